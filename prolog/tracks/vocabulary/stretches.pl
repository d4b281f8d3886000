:- module(tracks_stretches, [stretch/5, contrary/2]).
:- use_module('../../core/compiler/words').
:- use_module('../../core/variables').
:- use_module('../../core/tally').
:- use_module('../board').
:- use_module(cells).
:- use_module(lines).
:- use_module(library(apply), [foldl/4, include/3]).
:- use_module(library(lists), [append/3, select/3]).
:- set_prolog_flag(optimise, true).
:- set_prolog_flag(generate_debug_info, false).

/** <module> The Tracks words for track that has no choice

Track that enters a cell with only two ways out has to leave by the other. A *stretch* is what one small
supposition lays in that way, until it has a choice again or meets other track.
*/

:- public rests_on/2.

%!  stretch(?Start, -Supposed, -Cells, -Tips, -How) is nondet.
%
%   If Supposed held, track would run through Start, fill the undecided Cells, and stop at the two Tips. How tells that
%   in a sentence or two. Supposed is one of:
%
%     - track(Start). If Start has more than two ways out, that is all: there are no Tips.
%     - joined(Start, Next), for the next cell to the right or below, where both have a choice.
%     - closed(Start, Next), where Start holds track and has three ways out.
%     - empty(Next), where that is all that a line through both can spare, and Start has three ways out.

stretch(Start, Supposed, Cells, Tips, laying(Start, Supposed, Cells, Tips)) :-
    square(Start, Cell),
    cell_sides(Cell, North, East, South, West),
    still_open([North, East, South, West], Open),
    Open \== [],
    (   is_open(Cell)
    ->  from_undecided(Open, Cell, Start, Supposed, Cells, Tips)
    ;   from_track(Open, Cell, Start, Supposed, Cells, Tips)
    ).

from_undecided(Open, Cell, Start, Supposed, Cells, Tips) :-
    (   Open = [One, Other]
    ->  Supposed = track(Start),
        through(Cell, One, Other, [Start], Cells, Tips)
    ;   (   Supposed = track(Start), Cells = [Start], Tips = []
        ;   joining(Cell, Start, [Start], Supposed, Cells, Tips)
        ;   Open = [_, _, _],
            select(Side, Open, [One, Other]),
            across(Cell, Side, Neighbour),
            is_open(Neighbour),
            spares_one(Cell, Side),
            position(Neighbour, Next),
            Supposed = empty(Next),
            through(Cell, One, Other, [Start], Cells, Tips)
        )
    ).

from_track(Open, Cell, Start, Supposed, Cells, Tips) :-
    (   joining(Cell, Start, [], Supposed, Cells, Tips)
    ;   Open = [_, _, _],
        cell_sides(Cell, North, East, South, West),
        with_value([North, East, South, West], on, []),
        select(Side, Open, [One, Other]),
        across(Cell, Side, Neighbour),
        position(Neighbour, Next),
        Supposed = closed(Start, Next),
        through(Cell, One, Other, [], Cells, Tips)
    ).

% A side of an undecided cell with only two ways out is tried with that cell.

joining(Cell, Start, Own, joined(Start, Next), Cells, [Start, Next]) :-
    cell_sides(Cell, _, East, South, _),
    ( Side = East ; Side = South ),
    is_open(Side),
    side_cells(Side, _, Neighbour),
    position(Neighbour, Next),
    (   is_open(Neighbour)
    ->  \+ has_two_ways(Neighbour),
        Cells = [Next|Own]
    ;   Cells = Own
    ).

spares_one(Cell, Side) :-
    cell_lines(Cell, Row, Column),
    ( node(Side, side{way: east}) -> Line = Row ; Line = Column ),
    Line = tally{off_left: 1, clue: Clue},
    is_on(Clue).

through(Cell, One, Other, Own, Cells, [First, Last]) :-
    onward(Cell, One, First, Own, SoFar),
    onward(Cell, Other, Last, SoFar, Cells).

onward(From, Entry, Tip, Cells0, Cells) :-
    across(From, Entry, Cell),
    position(Cell, Here),
    (   ( is_on(Cell) ; memberchk(Here, Cells0) )
    ->  Tip = Here,
        Cells = Cells0
    ;   has_two_ways(Cell)
    ->  cell_sides(Cell, North, East, South, West),
        still_open([North, East, South, West], [One, Other]),
        ( same_term(One, Entry) -> Exit = Other ; Exit = One ),
        onward(Cell, Exit, Tip, [Here|Cells0], Cells)
    ;   Tip = Here,
        Cells = [Here|Cells0]
    ).

rests_on(stretch(Start, Supposed, Cells, _, _), Variables) :-
    include(has_no_choice, Cells, Narrow),
    foldl(closed_sides, Narrow, Variables, Rest),
    start_grounds(Supposed, Start, Rest).

has_no_choice(Cell) :-
    ways(Cell, [_, _]).

start_grounds(track(_), _, []).
start_grounds(joined(_, _), _, []).
start_grounds(closed(_, _), Start, [Cell|Closed]) :-
    square(Start, Cell),
    closed_sides(Start, Closed, []).
start_grounds(empty(Next), Start, Variables) :-
    in_line(Line, Start),
    in_line(Line, Next),
    counted(Line, off, Counted),
    closed_sides(Start, Closed, []),
    append(Counted, Closed, Variables).

%!  contrary(?Word, ?Contrary) is nondet.
%
%   One of these two conclusions holds, and the other does not.

contrary(track(Cell), empty(Cell)).
contrary(empty(Cell), track(Cell)).
contrary(joined(Cell, Other), closed(Cell, Other)).
contrary(closed(Cell, Other), joined(Cell, Other)).
