:- module(lightup_vocabulary,
          [ white/1, wall/1, number/2, light/1, no_light/1, undecided/1, dark/1, sees/2,
            needs/2, spare/2, places/2
          ]).
:- reexport('../../classroom/looking', [size/2, cell/1, neighbour/2, diagonal/2]).
:- use_module('../../classroom/looking', [board_view/1, look/1, look_at_all/1, has_value/2]).
:- use_module('../../core/hooks').
:- use_module('../../core/variables').
:- use_module('../../core/tally').
:- use_module('../board').
:- use_module(library(apply), [maplist/2, maplist/3]).
:- use_module(library(lists), [append/3, member/2]).
:- set_prolog_flag(optimise, true).

/** <module> The words for a Light Up technique of your own

A cell is Row-Column. Any argument may be left unbound. A technique concludes light(Cell) or no_light(Cell).
*/

%!  white(?Cell) is nondet.
%!  wall(?Cell) is nondet.
%!  number(?Wall, ?Number) is nondet.
%
%   Cell is white, or a wall, and the wall shows Number.

white(Cell) :-
    white_variable(Cell, _).

wall(Cell) :-
    cell(Cell),
    \+ white(Cell).

number(Wall, Number) :-
    wall_tally(Wall, Number, _).

%!  light(?Cell) is nondet.
%!  no_light(?Cell) is nondet.
%!  undecided(?Cell) is nondet.
%
%   The white Cell is known to hold a light, known to hold none, or neither yet. A cell that a light shines
%   on holds none.

light(Cell)     :- white_variable(Cell, Variable), has_value(Variable, on).
no_light(Cell)  :- white_variable(Cell, Variable), has_value(Variable, off).
undecided(Cell) :- white_variable(Cell, Variable), has_value(Variable, open).

%!  dark(?Cell) is nondet.
%
%   No light shines on the white Cell yet.

dark(Cell) :-
    white_variable(Cell, Variable),
    (   is_dark(Variable)
    ->  true
    ;   white_runs(Variable, run{light: Across}, run{light: Down}),
        ( nonvar(Across) -> look(Across) ; look(Down) ),
        fail
    ).

%!  sees(?Cell, ?Other) is nondet.
%
%   A light in one of these two white cells would shine on the other.

sees(Cell, Other) :-
    (   \+ ground(Cell), ground(Other)
    ->  sees(Other, Cell)
    ;   white_variable(Cell, Variable),
        in_sight(Variable, Others),
        member(Seen, Others),
        position(Seen, Other)
    ).

%!  needs(?Wall, ?Count) is nondet.
%!  spare(?Wall, ?Count) is nondet.
%
%   Count of the undecided sides of the numbered Wall must get a light, or must go without one.

needs(Wall, Count) :- still_to_take(Wall, on, Count).
spare(Wall, Count) :- still_to_take(Wall, off, Count).

still_to_take(Wall, Value, Count) :-
    wall_tally(Wall, _, Tally),
    tally_members(Tally, Sides),
    with_value(Sides, Value, Counted),
    look_at_all(Counted),
    tally_left(Tally, Value, Left),
    Count = Left.

%!  places(?Cell, ?Places) is nondet.
%
%   Places, in reading order, are the undecided sides of the numbered wall Cell, or the undecided cells
%   from which the dark Cell could be lit.

places(Cell, Places) :-
    (   wall_tally(Cell, _, Tally),
        tally_members(Tally, Candidates)
    ;   dark(Cell),
        white_variable(Cell, Variable),
        in_sight(Variable, Others),
        Candidates = [Variable|Others]
    ),
    look_at_all(Candidates),
    still_open(Candidates, Open),
    maplist(position, Open, Positions),
    sort(Positions, Places).

% The view has the variable of each white cell and each number, and a hole for each plain wall.

square(Cell, Variable) :-
    cell(Cell),
    Cell = Row-Column,
    board_view(View),
    size(_, Columns),
    Index is (Row - 1) * Columns + Column,
    arg(Index, View, Square),
    nonvar(Square),
    Variable = Square.

white_variable(Cell, Variable) :-
    square(Cell, Variable),
    place(Variable, Place),
    Place = white{}.

wall_tally(Wall, Number, Tally) :-
    square(Wall, Clue),
    place(Clue, Place),
    Place = number{number: Number, tally: Tally},
    has_value(Clue, on).

in_sight(Variable, Others) :-
    white_runs(Variable, Across, Down),
    run_cells(Across, InRow),
    run_cells(Down, InColumn),
    append(InRow, InColumn, All),
    all_but(All, [Variable], Others).

position(Variable, Row-Column) :-
    place(Variable, Place),
    ( Place = white{row: Row, column: Column} -> true ; Place = number{row: Row, column: Column} ).

hooks:board_view(lightup, board{height: Rows, width: Columns, whites: Whites, numbers: Clues}, Rows-Columns, View) :-
    Size is Rows * Columns,
    functor(View, squares, Size),
    append(Whites, Clues, Variables),
    maplist(enter(View, Columns), Variables).

enter(View, Columns, Variable) :-
    position(Variable, Row-Column),
    Index is (Row - 1) * Columns + Column,
    arg(Index, View, Variable).

hooks:conclusion_literal(lightup, light(Cell), Variable-on)     :- white_variable(Cell, Variable).
hooks:conclusion_literal(lightup, no_light(Cell), Variable-off) :- white_variable(Cell, Variable).

hooks:fact_words(lightup, fact(light, Row, Column, on), light(Row-Column)).
hooks:fact_words(lightup, fact(light, Row, Column, off), no_light(Row-Column)).
hooks:fact_words(lightup, fact(number, Row, Column, Number), number(Row-Column, Number)).

hooks:snapshot(lightup, lightup([size(Rows, Columns)|Facts])) :-
    size(Rows, Columns),
    findall(Fact, shown(Fact), Facts).

shown(Fact) :-
    wall(Row-Column),
    ( number(Row-Column, Number) -> Fact = wall_num(Row, Column, Number) ; Fact = wall(Row, Column) ).
shown(light(Row, Column))    :- light(Row-Column).
shown(no_light(Row, Column)) :- no_light(Row-Column).
