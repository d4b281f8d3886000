:- module(tracks_lines,
          [last_cell/2, loose_ends/2, shared_fate/2, straight_run/2, no_room/2, last_empty/2, line_grounds//2]).
:- use_module('../core/variables').
:- use_module('../core/tally').
:- use_module(board).
:- use_module(library(lists), [append/2, append/3, member/2]).
:- set_prolog_flag(optimise, true).

/** <module> Tracks techniques that weigh a line's hint against the shape of its track

All of them ask which cells of a line *lean* on a neighbour in it: a cell cannot hold track unless it
has two ways out, and if fewer than two lead elsewhere, one must lead to an undecided cell of the line.

A cell of a line is seen as slot(Cell, Back, Forward, Left, Right): its two sides along the line, and
its two sides across it.
*/

%!  last_cell(+Line, -Finding) is semidet.
%
%   A line has one track cell to come, and a track cell in it must be continued along the line. So the
%   one to come adjoins that cell, and the others are empty.

last_cell(Line, Finding) :-
    tally_left(Line, on, 1),
    spoken_for(Line, 1, Finding).

%!  loose_ends(+Line, -Finding) is semidet.
%
%   The same with several: as many track cells must be continued, each into a different cell, as the
%   line has track cells to come.

loose_ends(Line, Finding) :-
    tally_left(Line, on, Left),
    Left > 1,
    spoken_for(Line, Left, Finding).

spoken_for(Line, Left, finding(Literals, Clue-Leaning, Premises)) :-
    line_slots(Line, Clue, Slots),
    claims(Slots, Leaning, Unclaimed),
    length(Leaning, Left),
    all_to(Unclaimed, off, Literals),
    grounds(Line, on, Leaning, Premises).

% A track cell with one side across closed, between two undecided cells, claims one of those two.

claims([], [], []).
claims([slot(Cell, _, _, _, _)|Slots], Leaning, Unclaimed) :-
    (   is_open(Cell)
    ->  (   Slots = [slot(Middle, _, _, Left, Right), slot(Beyond, _, _, _, _)|Later],
            is_on(Middle),
            is_open(Beyond),
            ( is_off(Left) ; is_off(Right) )
        ->  Leaning = [Middle|More],
            claims(Later, More, Unclaimed)
        ;   Unclaimed = [Cell|More],
            claims(Slots, Leaning, More)
        )
    ;   claims(Slots, Leaning, Unclaimed)
    ).

%!  shared_fate(+Line, -Finding) is semidet.
%
%   A line has room for one more track cell. Any cell that could hold track only together with an
%   undecided neighbour in the line is therefore empty.

shared_fate(Line, finding(Literals, Clue, Premises)) :-
    tally_left(Line, on, 1),
    line_slots(Line, Clue, Slots),
    never_alone(Slots, Cells),
    Cells \== [],
    all_to(Cells, off, Literals),
    grounds(Line, on, Cells, Premises).

never_alone([], []).
never_alone([slot(Cell, Back, Forward, Left, Right)|Slots], Cells) :-
    (   is_open(Cell),
        free_ways([Left, Right], 0, Across),
        way_to_track(Cell, Back, Across, Count),
        way_to_track(Cell, Forward, Count, Ways),
        Ways < 2
    ->  Cells = [Cell|Rest]
    ;   Cells = Rest
    ),
    never_alone(Slots, Rest).

free_ways([], Count, Count).
free_ways([Side|Sides], Count0, Count) :-
    ( is_off(Side) -> Count1 = Count0 ; Count1 is Count0 + 1 ),
    free_ways(Sides, Count1, Count).

way_to_track(Cell, Side, Count0, Count) :-
    (   is_open(Side), across(Cell, Side, Neighbour), is_on(Neighbour)
    ->  Count is Count0 + 1
    ;   Count = Count0
    ).

%!  straight_run(+Line, -Finding) is nondet.
%
%   Track in a cell would have to run straight on along the line, through more cells than the hint has
%   left. So the cell is empty.

straight_run(Line, finding([Cell-off], run(Clue, Cell, Chain, Left), Premises)) :-
    tally_left(Line, on, Left),
    Left > 1,
    chain(Line, on, Left, Clue, Cell, Chain),
    grounds(Line, on, Chain, Premises).

%!  no_room(+Line, -Finding) is semidet.
%
%   A line has room for one more track cell, so no two of its undecided cells can join.

no_room(Line, finding(Literals, Clue, Premises)) :-
    tally_left(Line, on, 1),
    line_slots(Line, Clue, Slots),
    sides_between_undecided(Slots, Sides),
    all_to(Sides, off, Literals),
    grounds(Line, on, [], Premises).

sides_between_undecided([_], []).
sides_between_undecided([slot(Cell, _, Forward, _, _), Slot|Slots], Sides) :-
    (   Slot = slot(Next, _, _, _, _),
        is_open(Cell),
        is_open(Next)
    ->  Sides = [Forward|Rest]
    ;   Sides = Rest
    ),
    sides_between_undecided([Slot|Slots], Rest).

%!  last_empty(+Line, -Finding) is nondet.
%
%   Leaving a cell empty would leave its neighbours in the line without two ways out, and so empty more
%   cells than the line can spare. So the cell holds track.

last_empty(Line, finding([Cell-on], run(Clue, Cell, Chain, Left), Premises)) :-
    tally_left(Line, off, Left),
    chain(Line, off, Left, Clue, Cell, Chain),
    grounds(Line, off, Chain, Premises).

two_ways_only(Cell) :-
    place(Cell, Place),
    Place = cell{north: North, east: East, south: South, west: West},
    ( is_off(North) -> A = 0 ; A = 1 ),
    ( is_off(East) -> B = 0 ; B = 1 ),
    ( is_off(South) -> C = 0 ; C = 1 ),
    ( is_off(West) -> D = 0 ; D = 1 ),
    A + B + C + D =:= 2.

% The most undecided cells in a row that have only two ways out.

longest_narrows([], _, Longest, Longest).
longest_narrows([Cell|Cells], Run0, Longest0, Longest) :-
    (   is_open(Cell), two_ways_only(Cell)
    ->  Run is Run0 + 1,
        Longest1 is max(Longest0, Run),
        longest_narrows(Cells, Run, Longest1, Longest)
    ;   longest_narrows(Cells, 0, Longest0, Longest)
    ).

% If the undecided Cell took Value, so would all of Chain, which is longer than Most. All but Cell, or all but
% its two ends, have only two ways out, which rules out most lines at a glance.

chain(Line, Value, Most, Clue, Cell, Chain) :-
    tally_clue(Line, Clue),
    place(Clue, line_hint{axis: Axis}),
    tally_members(Line, Cells),
    longest_narrows(Cells, 0, 0, Narrows),
    Narrows > 0,
    2 * Narrows + 1 > Most,
    member(Cell, Cells),
    is_open(Cell),
    slot(Axis, Cell, slot(_, Back, Forward, _, _)),
    dragged(Value, Axis, Cell, Back, Behind),
    dragged(Value, Axis, Cell, Forward, Ahead),
    append(Behind, [Cell|Ahead], Chain),
    length(Chain, Length),
    Length > Most.

dragged(Value, Axis, Cell, Side, Dragged) :-
    (   is_open(Side),
        across(Cell, Side, Next),
        is_open(Next),
        ( Value == on -> two_ways_only(Cell) ; two_ways_only(Next) )
    ->  Dragged = [Next|Further],
        slot(Axis, Next, slot(_, Back, Forward, _, _)),
        ( same_term(Back, Side) -> Onward = Forward ; Onward = Back ),
        dragged(Value, Axis, Next, Onward, Further)
    ;   Dragged = []
    ).

line_slots(Line, Clue, Slots) :-
    tally_clue(Line, Clue),
    place(Clue, line_hint{axis: Axis}),
    tally_members(Line, Cells),
    slots(Cells, Axis, Slots).

slots([], _, []).
slots([Cell|Cells], Axis, [Slot|Slots]) :-
    slot(Axis, Cell, Slot),
    slots(Cells, Axis, Slots).

slot(row, Cell, slot(Cell, West, East, North, South)) :-
    cell_sides(Cell, North, East, South, West).
slot(column, Cell, slot(Cell, North, South, West, East)) :-
    cell_sides(Cell, North, East, South, West).

% Each finding rests on the hint, the cells it has counted, and the closed sides of some Cells.

grounds(Line, Value, Cells, Premises) :-
    closed_sides(Cells, Lists),
    append(Lists, Closed),
    line_grounds(Line, Value, Premises, Closed).

%!  line_grounds(+Line, +Value)// is det.
%
%   The hint of Line and its cells that have Value, from which it follows how many more can have it.

line_grounds(Line, Value, [Clue|Premises], Rest) :-
    tally_clue(Line, Clue),
    tally_members(Line, Members),
    with_value(Members, Value, Counted),
    append(Counted, Rest, Premises).

closed_sides([], []).
closed_sides([Cell|Cells], [Closed|Rest]) :-
    cell_sides(Cell, North, East, South, West),
    with_value([North, East, South, West], off, Closed),
    closed_sides(Cells, Rest).
