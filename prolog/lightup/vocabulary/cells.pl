:- module(lightup_cells,
          [ white/1, wall/1, number/2, light/1, no_light/1, undecided/1, dark/1, sees/2, shines_on/2, beside/2,
            white_variable/2, white_variables/2, number_clue/2, position/2, positions/2, in_sight/2, open_in_sight/2
          ]).
:- use_module('../../core/compiler/words').
:- use_module('../../core/variables').
:- use_module('../../core/tally').
:- use_module('../board').
:- use_module(library(apply), [include/3]).
:- use_module(library(lists), [member/2]).
:- set_prolog_flag(optimise, true).
:- set_prolog_flag(generate_debug_info, false).

/** <module> The Light Up words for one cell, or two

The words come last. Before them is the way from a cell to its variable and back, which the other words need too.
*/

:- public looks_at/2.
:- discontiguous looks_at/2.

%!  white_variable(?Cell, -Variable) is nondet.
%!  white_variables(+Cells, -Variables) is semidet.
%!  number_clue(?Wall, -Clue) is nondet.
%
%   Variable is that of the white Cell, and Clue is that of the number on Wall, whether or not it is in force.

white_variable(Cell, Variable) :-
    square(Cell, Square),
    Square = v{},
    Variable = Square.

number_clue(Wall, Clue) :-
    (   var(Wall)
    ->  board_in_view(Board),
        Board = board{numbers: Clues},
        member(Clue, Clues),
        Clue = v{node: number{row: Row, column: Column}},
        Wall = Row-Column
    ;   square(Wall, Square),
        Square = wall(Clue),
        nonvar(Clue)
    ).

%!  position(+Variable, -Cell) is det.
%!  positions(+Variables, -Cells) is det.
%
%   The variable of a white cell, or the clue of a number, is at Cell.

position(Variable, Cell) :-
    node(Variable, Node),
    arg(1, Node, Row),
    arg(2, Node, Column),
    Cell = Row-Column.

%!  in_sight(+Variable, +Other) is semidet.
%!  open_in_sight(+Variable, -Other) is nondet.
%
%   The variables are of two different cells in the same run, and Other is open.

in_sight(Variable, Other) :-
    white_runs(Variable, Across, Down),
    white_runs(Other, OtherAcross, OtherDown),
    (   same_term(Across, OtherAcross)
    ->  \+ same_term(Down, OtherDown)
    ;   same_term(Down, OtherDown)
    ).

:- inline([white_variable/2, position/2, in_sight/2]).

white_variables([], []).
white_variables([Cell|Cells], [Variable|Variables]) :-
    white_variable(Cell, Variable),
    white_variables(Cells, Variables).

positions([], []).
positions([Variable|Variables], [Cell|Cells]) :-
    position(Variable, Cell),
    positions(Variables, Cells).

open_in_sight(Variable, Other) :-
    white_runs(Variable, run{cells: Across}, run{cells: Down}),
    ( open_member(Across, Other) ; open_member(Down, Other) ),
    \+ same_term(Other, Variable).

open_member([First|Rest], Variable) :-
    (   is_open(First)
    ->  ( Variable = First ; open_member(Rest, Variable) )
    ;   open_member(Rest, Variable)
    ).

% -------------------- The words --------------------

%!  white(?Cell) is nondet.
%!  wall(?Cell) is nondet.
%!  number(?Wall, ?Number) is nondet.
%
%   Cell is white, or a wall, and the wall shows Number.

white(Cell) :-
    white_variable(Cell, _).

wall(Cell) :-
    square(Cell, wall(_)).

number(Wall, Number) :-
    number_clue(Wall, Clue),
    is_on(Clue),
    node(Clue, number{number: Number}).

looks_at(number(Wall, _), [Clue]) :-
    number_clue(Wall, Clue).

%!  light(?Cell) is nondet.
%!  no_light(?Cell) is nondet.
%!  undecided(?Cell) is nondet.
%
%   The white Cell is known to hold a light, known to hold none, or neither yet. A cell that a light shines
%   on holds none.

light(Cell)     :- white_variable(Cell, Variable), is_on(Variable).
no_light(Cell)  :- white_variable(Cell, Variable), is_off(Variable).
undecided(Cell) :- white_variable(Cell, Variable), is_open(Variable).

looks_at(light(Cell), [Variable])     :- white_variable(Cell, Variable).
looks_at(no_light(Cell), [Variable])  :- white_variable(Cell, Variable).
looks_at(undecided(Cell), [Variable]) :- white_variable(Cell, Variable).

%!  dark(?Cell) is nondet.
%
%   No light shines on the white Cell yet.

dark(Cell) :-
    white_variable(Cell, Variable),
    is_dark(Variable).

looks_at(dark(Cell), Lights) :-
    white_variable(Cell, Variable),
    white_runs(Variable, run{light: Across}, run{light: Down}),
    include(nonvar, [Across, Down], Lights).

%!  sees(?Cell, ?Other) is nondet.
%!  shines_on(?Cell, ?Other) is nondet.
%
%   A light in the white Cell would shine on Other. For shines_on/2, Other is undecided too.

sees(Cell, Other) :-
    (   Cell = Row-Column, Other = OtherRow-OtherColumn,
        integer(Row), integer(Column), integer(OtherRow), integer(OtherColumn)
    ->  ( Row == OtherRow -> true ; Column == OtherColumn ),
        white_variable(Cell, Variable),
        white_variable(Other, Seen),
        in_sight(Variable, Seen)
    ;   \+ ground(Cell), ground(Other)
    ->  sees(Other, Cell)
    ;   white_variable(Cell, Variable),
        white_runs(Variable, run{cells: Across}, run{cells: Down}),
        ( member(Seen, Across) ; member(Seen, Down) ),
        \+ same_term(Seen, Variable),
        position(Seen, Other)
    ).

shines_on(Cell, Other) :-
    white_variable(Cell, Variable),
    open_in_sight(Variable, Seen),
    position(Seen, Other).

looks_at(shines_on(Cell, Other), [Seen]) :-
    sees(Cell, Other),
    white_variable(Other, Seen).

%!  beside(?Cell, ?Wall) is nondet.
%
%   The white Cell shares a side with Wall, which has a number.

beside(Cell, Wall) :-
    next_to_clue(Cell, Wall, Clue),
    is_on(Clue).

looks_at(beside(Cell, Wall), [Clue]) :-
    next_to_clue(Cell, Wall, Clue).

next_to_clue(Cell, Wall, Clue) :-
    (   ground(Cell)
    ->  white_variable(Cell, Variable),
        white_numbers(Variable, Tallies),
        member(Tally, Tallies),
        tally_clue(Tally, Clue),
        position(Clue, Wall)
    ;   number_clue(Wall, Clue),
        Clue = v{node: number{tally: tally{members: Sides}}},
        member(Side, Sides),
        position(Side, Cell)
    ).
