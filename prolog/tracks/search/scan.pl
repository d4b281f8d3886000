:- module(tracks_scan, [scan_lines/5, scan//3]).
:- use_module('../../core/hooks').
:- use_module('../../core/variables').
:- use_module('../../core/tally').
:- use_module('../../core/search/shared').
:- use_module('../board').
:- use_module(colouring).
:- use_module(line_walk).
:- use_module(shapes).
:- use_module(transitions).
:- use_module(library(apply), [maplist/4]).
:- use_module(library(lists), [last/2]).
:- set_prolog_flag(optimise, true).

/** <module> Solve one line

A hint counts cells, the corners' colours say where track must cross its line, and the rail beside it has
a parity. Together they decide far more than each does alone. A *scan* sets whatever all the ways through
the line agree on; see line_walk.pl.
*/

:- fields([ line(tally,
                 rail,                  % the parity of the rail on its right
                 start,
                 even, odd,             % the states at its far end, for each parity
                 slots)                 % for each cell, a slot of values paired with the slot of variables
          ]).

%!  scan_lines(+Board, +Axis, +Corners, +Rails, -Lines) is det.
%
%   Lines are each `row` or each `column` of Board, ready to be scanned, or `no_hint`.

scan_lines(Board, Axis, Corners, Rails, Lines) :-
    cells_by(Axis, Board, Cells),
    maplist(scan_line(Axis, Corners), Cells, Rails, Lines).

scan_line(Axis, Corners, [First|Others], Rail, Line) :-
    ( Axis == row -> cell_lines(First, Tally, _) ; cell_lines(First, _, Tally) ),
    (   Tally == no_hint
    ->  Line = no_hint
    ;   maplist(cell_slot(Axis, Corners), [First|Others], [Entry|_], Slots),
        values_of(Entry, [FromLeft, FromRight]),
        last(Slots, slot(_, _, _, _, ToLeft, ToRight)-_),
        one_state(FromLeft-FromRight, 0, Start),
        one_state(ToLeft-ToRight, 0, Even),
        one_state(ToLeft-ToRight, 1, Odd),
        slot_domains(slot(_, _, _, _, FromLeft, FromRight), Domains),
        Line = line{tally: Tally, rail: Rail, start: start(Start, Domains), even: Even, odd: Odd, slots: Slots}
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

scan(Line, Scarce, Count, Queue, Tail) :-
    Line = line{tally: Tally, rail: Rail, start: Start, even: Even, odd: Odd, slots: Slots},
    tally_clue(Tally, Clue),
    is_on(Clue),
    walk_out(Slots, Scarce, Count, Start, Visits, Reached),
    (   is_open(Rail)
    ->  KnownRail = none, End is Reached /\ (Even \/ Odd)
    ;   KnownRail = Rail, ( is_on(Rail) -> End is Reached /\ Odd ; End is Reached /\ Even )
    ),
    shared_reason(deferred(tracks, scan, walked(Clue, KnownRail, Scarce, Visits)), Reason),
    conclude(End, Line, Scarce, Visits, Reason, Queue, Tail),
    nonvar(Queue).

conclude(End, line{tally: Tally, rail: Rail, even: Even, odd: Odd}, Scarce, Visits, Reason) -->
    { no_states(Nothing) },
    (   { End == Nothing }
    ->  { tally_clue(Tally, Clue) },
        set(Clue, off, Reason)
    ;   (   { End == Even }
        ->  set(Rail, off, Reason)
        ;   { End == Odd }
        ->  set(Rail, on, Reason)
        ;   []
        ),
        walk_back(Visits, Scarce, End, Reason)
    ).

hooks:deferred_premises(tracks, scan, walked(Clue, KnownRail, Scarce, Visits), Premises) :-
    (   KnownRail == none
    ->  walk_premises(Visits, Scarce, [Clue], Premises)
    ;   walk_premises(Visits, Scarce, [KnownRail, Clue], Premises)
    ).
