:- module(tracks_scan, [scan_lines/4, scan//3]).
:- use_module('../../core/hooks').
:- use_module('../../core/variables').
:- use_module('../../core/tally').
:- use_module('../../core/search/shared').
:- use_module('../board').
:- use_module(colouring).
:- use_module(line_walk).
:- use_module(rails).
:- use_module(shapes).
:- use_module(transitions).
:- use_module(library(apply), [foldl/5, maplist/4, maplist/5]).
:- use_module(library(lists), [last/2]).
:- set_prolog_flag(optimise, true).

/** <module> Solve one line

A hint counts cells, the corners' colours say where track must cross its line, and the rail beside it has
a parity. Together they decide far more than each does alone. A *scan* sets whatever all the ways through
the line agree on; see line_walk.pl.
*/

:- fields([ line(tally,
                 start, end,            % the states at its two ends
                 slots)                 % for each cell, a slot of values paired with the slot of variables
          ]).

%!  scan_lines(+Board, +Axis, +Corners, -Lines) is det.
%
%   Lines are each `row` or each `column` of Board, ready to be scanned, or `no_hint`.

scan_lines(Board, Axis, Corners, Lines) :-
    cells_by(Axis, Board, [Border|Inner]),
    maplist(outer_corners(Axis, Corners), Border, [First|_], Others),
    values_of([First|Others], Colours),
    border_parity(Colours, Parity),
    foldl(scan_line(Axis, Corners), [Border|Inner], Lines, Parity, _).

outer_corners(Axis, Corners, Cell, Behind, Ahead) :-
    cell_slot(Axis, Corners, Cell, [Behind, _], _-slot(_, _, _, _, Ahead, _)).

scan_line(Axis, Corners, Cells, Line, Near, Far) :-
    maplist(cell_slot(Axis, Corners), Cells, [Entry|_], Slots),
    values_of(Entry, [FromLeft, FromRight]),
    last(Slots, slot(_, _, _, _, ToLeft, ToRight)-_),
    Cells = [First|_],
    ( Axis == row -> cell_lines(First, Tally, _) ; cell_lines(First, _, Tally) ),
    next_parity(Tally, FromLeft-FromRight, ToLeft-ToRight, Near, Far),
    (   Tally == no_hint
    ->  Line = no_hint
    ;   end_states(end(FromLeft-FromRight, 0), Start),
        end_states(end(ToLeft-ToRight, Far), End),
        slot_domains(slot(_, _, _, _, FromLeft, FromRight), Domains),
        Line = line{tally: Tally, start: start(Start, Domains), end: End, slots: Slots}
    ).

cell_slot(Axis, Corners, Cell, Entry, Slot-Parts) :-
    cell_sides(Cell, North, East, South, West),
    cell_corners(Corners, Cell, NW, NE, SW, SE),
    (   Axis == row
    ->  Entry = [NW, SW], Variables = [Cell, North, South, East, NE, SE]
    ;   Entry = [NW, NE], Variables = [Cell, West, East, South, SW, SE]
    ),
    values_of(Variables, Values),
    Parts =.. [slot|Variables],
    Slot =.. [slot|Values].

%!  scan(+Line, +Scarce, +Count)// is semidet.
%
%   Count more cells of Line are to take the value Scarce. Fails if nothing follows from that.

scan(line{tally: Tally, start: Start, end: End, slots: Slots}, Scarce, Count, Queue, Tail) :-
    tally_clue(Tally, Clue),
    is_on(Clue),
    walk_out(Slots, Scarce, Count, Start, Visits, Reached),
    shared_reason(deferred(tracks, scan, walked(Clue, Scarce, Visits)), Reason),
    no_states(Nothing),
    (   Reached /\ End =:= Nothing
    ->  set(Clue, off, Reason, Queue, Tail)
    ;   walk_back(Visits, Scarce, End, Reason, Queue, Tail),
        nonvar(Queue)
    ).

hooks:deferred_premises(tracks, scan, walked(Clue, Scarce, Visits), Premises) :-
    walk_premises(Visits, Scarce, [Clue], Premises).
