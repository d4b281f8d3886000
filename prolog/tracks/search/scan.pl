:- module(tracks_scan, [scan_lines/4, scan//3]).
:- use_module('../../core/variables').
:- use_module('../../core/hooks').
:- use_module('../../core/tally').
:- use_module('../board').
:- use_module(colouring).
:- use_module(line_walk).
:- use_module(rails).
:- use_module(slots).
:- use_module(library(apply), [foldl/5, maplist/3, maplist/4]).
:- use_module(library(lists), [last/2]).
:- set_prolog_flag(optimise, true).

/** <module> Solve one line

A hint counts cells, the corners' colours say where track must cross its line, and the rail beside it has
a parity. Together they decide far more than each does alone. A *scan* sets whatever all the ways through
the line agree on; see line_walk.pl.

A line is `no_hint` or line(Tally, From, To, Slots, Parts). From and To are its two ends, each as
end(Colours, Parity). For each cell there is a slot of values, and in Parts a slot of their variables.
*/

%!  scan_lines(+Board, +Axis, +Corners, -Lines) is det.
%
%   Lines are each `row` or each `column` of Board, ready to be scanned.

scan_lines(Board, Axis, Corners, Lines) :-
    cells_by(Axis, Board, [Border|Inner]),
    maplist(outer_corners(Axis, Corners), Border, [First|_], Others),
    values_of([First|Others], Colours),
    border_parity(Colours, Parity),
    foldl(scan_line(Axis, Corners), [Border|Inner], Lines, Parity, _).

outer_corners(Axis, Corners, Cell, Behind, Ahead) :-
    cell_parts(Axis, Corners, Cell, [Behind, _], slot(_, _, _, _, Ahead, _)).

scan_line(Axis, Corners, Cells, Line, Near, Far) :-
    maplist(cell_parts(Axis, Corners), Cells, [Entry|_], Parts),
    maplist(slot_values, Parts, Slots),
    values_of(Entry, [FromLeft, FromRight]),
    last(Slots, slot(_, _, _, _, ToLeft, ToRight)),
    Cells = [First|_],
    ( Axis == row -> cell_lines(First, Tally, _) ; cell_lines(First, _, Tally) ),
    next_parity(Tally, FromLeft-FromRight, ToLeft-ToRight, Near, Far),
    (   Tally == no_hint
    ->  Line = no_hint
    ;   Line = line(Tally, end(FromLeft-FromRight, 0), end(ToLeft-ToRight, Far), Slots, Parts)
    ).

cell_parts(Axis, Corners, Cell, Entry, Parts) :-
    cell_sides(Cell, North, East, South, West),
    cell_corners(Corners, Cell, NW, NE, SW, SE),
    (   Axis == row
    ->  Entry = [NW, SW], Parts = slot(Cell, North, South, East, NE, SE)
    ;   Entry = [NW, NE], Parts = slot(Cell, West, East, South, SW, SE)
    ).

slot_values(Parts, Slot) :-
    Parts =.. [slot|Variables],
    values_of(Variables, Values),
    Slot =.. [slot|Values].

%!  scan(+Line, +Scarce, +Count)// is semidet.
%
%   Count more cells of Line are to take the value Scarce. Fails if nothing follows from that.

scan(line(Tally, From, To, Slots, Parts), Scarce, Count) -->
    { tally_clue(Tally, Clue),
      is_on(Clue),
      Walk = walk(Scarce, Count, From, To),
      slot_facts(Slots, Cells),
      forced_parts(Walk, Cells, Parts, Forced),
      Forced \== [],
      Scan = scan(Clue, Walk, Cells, Parts)
    },
    (   { Forced == impossible }
    ->  set(Clue, off, deferred(tracks, scan, scanned(Scan, impossible, cache(unknown))))
    ;   set_forced(Forced, Scan)
    ).

set_forced([], _) --> [].
set_forced([Forced|Rest], Scan) -->
    { Forced = forced(Slot, Part, Value), arg(Part, Slot, Variable) },
    set(Variable, Value, deferred(tracks, scan, scanned(Scan, Forced, cache(unknown)))),
    set_forced(Rest, Scan).

% With the opposite of what was set there is no way through the line, and the premises are the parts needed
% to show that. Few reasons are ever asked for, but those often, so each keeps its answer.

hooks:deferred_premises(tracks, scan, scanned(Scan, Denial, Cache), Premises) :-
    (   Cache = cache(unknown)
    ->  explain(Scan, Denial, Found), nb_linkarg(1, Cache, Found)
    ;   true
    ),
    Cache = cache(Premises).

explain(scan(Clue, Walk, Cells, Parts), Forced, Premises) :-
    (   Forced = forced(Slot, Part, Value)
    ->  opposite(Value, Other),
        fact_bit(Part, Other, Fact),
        add_fact(Parts, Cells, Slot, Fact, Denied),
        Walk = walk(Scarce, Count, From, To),
        ( Part == 1, Other == Scarce -> Left is Count - 1 ; Left = Count ),
        needed_parts(walk(Scarce, Left, From, To), Denied, Parts, Needed)
    ;   needed_parts(Walk, Cells, Parts, Needed)
    ),
    Premises = [Clue|Needed].

add_fact([Here|Parts], [Facts|Cells0], Slot, Fact, Cells) :-
    (   same_term(Here, Slot)
    ->  More is Facts + Fact,
        Cells = [More|Cells0]
    ;   Cells = [Facts|Rest],
        add_fact(Parts, Cells0, Slot, Fact, Rest)
    ).
