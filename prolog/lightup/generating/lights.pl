:- module(lightup_lights, [random_lights/4, forced_lights/5, any_lights/2]).
:- use_module('../../core/hooks').
:- use_module('../../core/variables').
:- use_module('../../core/propagation').
:- use_module('../../core/model').
:- use_module('../../core/generating/chance').
:- use_module('../board').
:- use_module('../../core/solutions', [first_solution/1]).
:- use_module(library(apply), [convlist/3, foldl/4, include/3, maplist/3]).
:- set_prolog_flag(optimise, true).

/** <module> Random lights

These predicates solve a board whose walls mostly have no numbers yet. Lights are light(Row, Column),
in reading order.
*/

%!  random_lights(+Model, +Preferred, +Chance, -Lights) is semidet.
%
%   Put a light on any dark cell of Model, which has been started, until there is none, with the lights Preferred
%   first and then the sides of numbers. That never fails on a board without numbers or marks.

random_lights(Model, Preferred, Chance, Lights) :-
    model_variables(Model, Whites),
    light_preferred(Preferred, Whites),
    still_open(Whites, Open),
    shuffled(Chance, Open, Order),
    ( model_clues(Model, []) -> true ; include(is_beside_number, Order, Urgent), light_each(Urgent) ),
    light_each(Order),
    model_lights(Model, Lights).

is_beside_number(Cell) :-
    white_numbers(Cell, [_|_]).

light_preferred([], _).
light_preferred([light(Row, Column)|Lights], Cells) :-
    from_position(Cells, Row, Column, Later),
    ( Later = [Cell|_], white_position(Cell, Row, Column) -> light_if_possible(Cell) ; true ),
    light_preferred(Lights, Later).

from_position(Cells, Row, Column, Later) :-
    (   Cells = [Cell|Rest],
        white_position(Cell, CellRow, CellColumn),
        ( CellRow < Row ; CellRow == Row, CellColumn < Column )
    ->  from_position(Rest, Row, Column, Later)
    ;   Later = Cells
    ).

light_each([]).
light_each([Cell|Cells]) :-
    light_if_possible(Cell),
    light_each(Cells).

light_if_possible(Cell) :-
    (   \+ is_open(Cell)
    ->  true
    ;   assume([Cell-on], 0)
    ->  true
    ;   assume([Cell-off], 0)
    ).

%!  forced_lights(+Model, +Walls, +Chance, -Lights, -Guessed) is multi.
%
%   Lights solve Model, which has only the plain Walls and has been started. They are chosen in the way that a player
%   will find them: wall by wall, each open side gets a light or none does, which is what the wall's number will then
%   force. Guessed are the cells that this leaves open. With none, the easy rules solve the numbered board.
%   There are other choices without end on backtracking.

forced_lights(Model, Walls, Chance, Lights, Guessed) :-
    model_board(Model, Board),
    Board = board{whites: Whites, grid: Grid},
    maplist(whites_beside(Grid), Walls, Sides),
    repeat,
    shuffled(Chance, Sides, Order),
    foldl(settle_walls(Chance), [1, 2, 4, 4], Order, _),
    still_open(Whites, Guessed),
    light_each(Guessed),
    model_lights(Model, Lights).

% Walls with at Most so many open sides are settled, unless neither way is possible yet. Those with few go first, as
% they give the 1s, of which published puzzles have the most.

settle_walls(Chance, Most, Walls, Unsettled) :-
    settle_each(Walls, Most, Chance, Unsettled).

settle_each([], _, _, []).
settle_each([Sides|Walls], Most, Chance, Unsettled) :-
    still_open(Sides, Open),
    length(Open, Count),
    (   ( Count == 0 ; Count =< Most, all_alike(Open, Count, Chance) )
    ->  Unsettled = Later
    ;   Unsettled = [Open|Later]
    ),
    settle_each(Walls, Most, Chance, Later).

all_alike(Open, Count, Chance) :-
    percent_lit(Count, Percent),
    below(Chance, 100, Luck),
    ( Luck < Percent -> First = on ; First = off ),
    ( Value = First ; opposite(First, Value) ),
    settle(set_all(Open, Value, assumed), _, Outcome),
    Outcome == quiet.

% How often so many open sides all get lights. These odds give the numbers the mix that published puzzles have.

percent_lit(1, 90).
percent_lit(2, 42).
percent_lit(3, 25).
percent_lit(4, 10).

whites_beside(Grid, Row-Column, Whites) :-
    North is Row - 1, West is Column - 1, East is Column + 1, South is Row + 1,
    convlist(white_at(Grid), [North-Column, Row-West, Row-East, South-Column], Whites).

white_at(Grid, Row-Column, Cell) :-
    arg(Row, Grid, Squares),
    arg(Column, Squares, Cell),
    Cell = v{}.

%!  any_lights(+Facts, -Lights) is semidet.
%
%   Lights are the solver's first answer for the board Facts. Fails only if there is none.

any_lights(Facts, Lights) :-
    puzzle_model(puzzle(lightup, lightup(Facts)), Model),
    first_solution(Model),
    model_lights(Model, Lights).

model_lights(Model, Lights) :-
    model_board(Model, Board),
    hooks:answer(lightup, Board, Lights).
