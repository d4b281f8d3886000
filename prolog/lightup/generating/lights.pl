:- module(lightup_lights, [random_lights/4, any_lights/2]).
:- use_module('../../core/hooks').
:- use_module('../../core/variables').
:- use_module('../../core/propagation').
:- use_module('../../core/model').
:- use_module('../../core/generating/chance').
:- use_module('../board').
:- use_module('../../core/solutions', [first_solution/1]).
:- use_module(library(apply), [include/3]).
:- set_prolog_flag(optimise, true).

/** <module> Random lights

Both predicates solve a board whose walls mostly have no numbers yet. Lights are light(Row, Column),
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
