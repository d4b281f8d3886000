:- module(tracks_scan, [line_scanner/3]).
:- use_module('../core/variables').
:- use_module('../core/propagation').
:- use_module('../core/tally').
:- use_module('../core/model').
:- use_module(board).
:- use_module(colouring).
:- use_module(passage).
:- use_module(slots).
:- use_module(library(apply), [maplist/3, maplist/4]).
:- use_module(library(lists), [last/2, nth1/3]).
:- set_prolog_flag(optimise, true).

/** <module> Solve a line whose hint is nearly used up

A hint counts cells, while the corners' colours say where track must cross its line. Taken together they
decide far more than each does alone, and a search that has to learn those deductions one conflict at a
time needs several times as many. So whenever propagation comes to rest, the search scans each line that
has changed, and sets whatever all the ways through it agree on; see passage.pl.

The scanner is scanner(Lines, Height, Pending). Lines has the rows and then the columns, and Pending a bit
for each that is still to be scanned. A line is line(Tally, From, To, Slots, Parts): the colours at its
two ends, and for each cell a slot of values and a slot of the variables that they belong to.
*/

%!  line_scanner(+Board, +Corners, -Scanner) is det.
%
%   Scanner reviews the lines of Board, which has been given Corners.

line_scanner(Board, Corners, scanner(Lines, Height, 0)) :-
    Board = tracks_board(Width, Height, _, Tallies, _),
    Count is Height + Width,
    functor(Lines, lines, Count),
    add_lines(Tallies, Corners, Height, Lines).

add_lines([], _, _, _).
add_lines([Tally|Tallies], Corners, Height, Lines) :-
    tally_clue(Tally, Clue),
    place(Clue, hint(Axis, Index, _, _)),
    tally_members(Tally, Cells),
    maplist(cell_parts(Axis, Corners), Cells, [Entry|_], Parts),
    maplist(slot_values, Parts, Slots),
    values_of(Entry, [FromLeft, FromRight]),
    last(Slots, slot(_, _, _, _, ToLeft, ToRight)),
    line_number(Axis, Index, Height, Number),
    arg(Number, Lines, line(Tally, FromLeft-FromRight, ToLeft-ToRight, Slots, Parts)),
    add_lines(Tallies, Corners, Height, Lines).

line_number(row, Row, _, Row).
line_number(column, Column, Height, Number) :-
    Number is Height + Column.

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

model:review(scanner(Lines, Height, Waiting), Changed, scanner(Lines, Height, Left)) -->
    { touched(Changed, Height, Waiting, Pending) },
    scan_until_news(Pending, Lines, Left).

% A corner touches the lines on both sides of it. A side that is set nearly always sets one of the others.

touched(Changed, Height, Pending0, Pending) :-
    (   var(Changed)
    ->  Pending = Pending0
    ;   Changed = [Variable|Rest],
        place(Variable, Place),
        touch(Place, Rest, Height, Pending0, Pending)
    ).

touch(side(_, _, _, _, _), Rest, Height, Pending0, Pending) :-
    touched(Rest, Height, Pending0, Pending).
touch(cell(Row, Column, _, _, _, _, _, _, _), Rest, Height, Pending0, Pending) :-
    Pending1 is Pending0 \/ 1 << Row \/ 1 << (Height + Column),
    touched(Rest, Height, Pending1, Pending).
touch(corner(Row, Column, _), Rest, Height, Pending0, Pending) :-
    Pending1 is Pending0 \/ 3 << Row \/ 3 << (Height + Column),
    touched(Rest, Height, Pending1, Pending).
touch(hint(Axis, Index, _, _), Rest, Height, Pending0, Pending) :-
    line_number(Axis, Index, Height, Number),
    Pending1 is Pending0 \/ 1 << Number,
    touched(Rest, Height, Pending1, Pending).
touch(given(_, _, _, _), Rest, Height, Pending0, Pending) :-
    touched(Rest, Height, Pending0, Pending).

% The tallies are out of date as soon as one scan has set something, so the other lines have to wait.

scan_until_news(Pending, Lines, Left, Queue, Tail) :-
    (   Pending == 0
    ->  Left = 0,
        Queue = Tail
    ;   Number is lsb(Pending),
        Others is Pending /\ (Pending - 1),
        (   arg(Number, Lines, Line),
            nonvar(Line),
            scan(Line, Queue, Tail)
        ->  Left = Others
        ;   scan_until_news(Others, Lines, Left, Queue, Tail)
        )
    ).

% Fails if there is nothing to say. The reasons keep a copy of the values as they are now.

scan(line(Tally, From, To, Slots, Parts)) -->
    { nearly_used_up(Tally, Scarce, Count),
      tally_clue(Tally, Clue),
      is_on(Clue),
      Walk = walk(Scarce, Count, From, To),
      slot_facts(Slots, Cells),
      forced_parts(Walk, Cells, Forced),
      Forced \== [],
      Scan = scan(Clue, Walk, Cells, Parts)
    },
    (   { Forced == impossible }
    ->  set(Clue, off, scanned(Scan, impossible, cache(unknown)))
    ;   set_forced(Forced, Parts, Scan)
    ).

nearly_used_up(Tally, Scarce, Count) :-
    tally_left(Tally, on, On),
    tally_left(Tally, off, Off),
    (   On =< Off
    ->  On > 0, On =< 3, Scarce = on, Count = On
    ;   Off =< 2, Scarce = off, Count = Off
    ).

set_forced([], _, _) --> [].
set_forced([Forced|Rest], Parts, Scan) -->
    { Forced = forced(Ahead, Part, Value),
      length(Parts, Length),
      Index is Length - Ahead,
      nth1(Index, Parts, Slot),
      arg(Part, Slot, Variable)
    },
    set(Variable, Value, scanned(Scan, forced(Index, Part, Value), cache(unknown))),
    set_forced(Rest, Parts, Scan).

% With the opposite of what was set there is no way through the line, and the premises are the parts needed
% to show that. Few reasons are ever asked for, but those often, so each keeps its answer.

propagation:premises(scanned(Scan, Denial, Cache), Premises) :-
    (   Cache = cache(unknown)
    ->  explain(Scan, Denial, Found), nb_linkarg(1, Cache, Found)
    ;   true
    ),
    Cache = cache(Premises).

explain(scan(Clue, Walk0, Cells0, Parts), Forced, Premises) :-
    deny(Forced, Walk0, Cells0, Walk, Cells),
    needed_parts(Walk, Cells, Parts, Needed),
    Premises = [Clue|Needed].

deny(impossible, Walk, Cells, Walk, Cells).
deny(forced(Index, Part, Value), walk(Scarce, Count0, From, To), Cells0, walk(Scarce, Count, From, To), Cells) :-
    opposite(Value, Other),
    ( Part == 1, Other == Scarce -> Count is Count0 - 1 ; Count = Count0 ),
    fact_bit(Part, Other, Fact),
    add_fact(Index, Fact, Cells0, Cells).

add_fact(Index, Fact, [Facts|Cells0], Cells) :-
    (   Index == 1
    ->  More is Facts + Fact,
        Cells = [More|Cells0]
    ;   Next is Index - 1,
        Cells = [Facts|Rest],
        add_fact(Next, Fact, Cells0, Rest)
    ).
