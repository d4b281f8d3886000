:- module(tracks_vocabulary, []).
:- reexport('../core/compiler/words', [size/2, cell/1, neighbour/2, diagonal/2, gather/3, aside/1]).
:- reexport('vocabulary/cells', [track/1, empty/1, undecided/1, joined/2, closed/2, ways/2, end/1, laid_from/2]).
:- reexport('vocabulary/lines',
            [ line/1, in_line/2, line_hint/2, total/2, needs/2, spare/2, places/2,
              other_ways/3, must_run_on/3, runs_through/3, dead_ends/3, uses_up/3
            ]).
:- reexport('vocabulary/stretches', [stretch/5, contrary/2]).
:- reexport('vocabulary/areas', [flood/2, area/2, one_gap/3, crossings/2]).
:- use_module('vocabulary/cells', [side_variable/3]).
:- use_module('vocabulary/phrases', [wording/2]).
:- use_module('../core/compiler/words', [square/2]).
:- use_module('../core/hooks').
:- use_module('../core/variables').
:- use_module('../core/tally').
:- use_module(board).
:- use_module(library(apply), [foldl/4, maplist/3]).

/** <module> The words in which the techniques of Tracks are written

docs/own-rules.md lists them, and core/compiler/words.pl says what a vocabulary is.
*/

hooks:vocabulary(tracks, tracks_vocabulary).

:- public board_grid/2, board_variables/2, conclusion/2.

board_grid(board{grid: Grid}, Grid).

board_variables(board{cells: Cells, lines: Lines}, Variables) :-
    maplist(tally_clue, Lines, Clues),
    foldl(with_sides, Cells, Variables, Clues).

with_sides(Cell, [Cell, East, South|Variables], Variables) :-
    cell_sides(Cell, _, East, South, _).

conclusion(track(Cell), Variable-on)      :- square(Cell, Variable).
conclusion(empty(Cell), Variable-off)     :- square(Cell, Variable).
conclusion(joined(Cell, Other), Side-on)  :- side_variable(Cell, Other, Side).
conclusion(closed(Cell, Other), Side-off) :- side_variable(Cell, Other, Side).
