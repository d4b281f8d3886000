:- module(lightup_diagonals, [starve_no_number//1]).
:- use_module('../../core/variables').
:- use_module('../../core/tally').
:- use_module('../board').
:- set_prolog_flag(optimise, true).

/** <module> One quick pass of the technique starves_number

If a number can spare only one of its open sides, no light goes diagonally between two of them. That is the
commonest step in published puzzles, and finding it here saves a third of the probes. The technique itself
is slower, because it gathers what a hint needs.
*/

%!  starve_no_number(+Board)// is det.
%
%   Rule out those lights, once.

starve_no_number(board{numbers: Clues}) -->
    diagonals(Clues).

diagonals([]) --> [].
diagonals([Clue|Clues]) -->
    { Clue = v{value: InForce, node: number{row: Row, tally: Tally}},
      Tally = tally{off_left: Spare, members: Sides}
    },
    (   { Spare == 1, InForce == on }
    ->  { open_sides(Sides, Row, Runs, Columns) },
        rule_out(Runs, Columns, counted(starves_number, Clue, Sides, off))
    ;   []
    ),
    diagonals(Clues).

% Runs go across the open sides above and below the number, and Columns are those of the ones beside it.

open_sides([], _, [], []).
open_sides([Side|Sides], NumberRow, Runs, Columns) :-
    Side = v{value: Value, node: white{row: Row, column: Column, across: Run}},
    (   nonvar(Value)
    ->  open_sides(Sides, NumberRow, Runs, Columns)
    ;   Row == NumberRow
    ->  Columns = [Column|More],
        open_sides(Sides, NumberRow, Runs, More)
    ;   Runs = [Run|More],
        open_sides(Sides, NumberRow, More, Columns)
    ).

rule_out([], _, _) --> [].
rule_out([run{cells: Cells}|Runs], Columns, Reason) -->
    in_columns(Columns, Cells, Reason),
    rule_out(Runs, Columns, Reason).

in_columns([], _, _) --> [].
in_columns([Column|Columns], Cells, Reason) -->
    ( { cell_in_column(Cells, Column, Cell) } -> set(Cell, off, Reason) ; [] ),
    in_columns(Columns, Cells, Reason).

cell_in_column([Candidate|Cells], Wanted, Cell) :-
    Candidate = v{node: white{column: Column}},
    ( Column == Wanted -> Cell = Candidate ; cell_in_column(Cells, Wanted, Cell) ).
