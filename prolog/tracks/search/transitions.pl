:- module(tracks_transitions,
          [no_states/1, first_states/1, one_state/3, transition/3, widened/4, transition_table/2]).
:- use_module('../../core/variables').
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [foldl/4, maplist/2, maplist/3]).
:- use_module(library(lists), [append/3, member/2, nth1/3, numlist/3]).
:- use_module(library(pairs), [transpose_pairs/2]).
:- use_module(library(terms), [mapargs/3]).
:- set_prolog_flag(optimise, true).

/** <module> What one cell does to a walk along its line

Between two cells, a walk is in one of eight *states*: the colours of the corners on its left and its right, and
the parity of the right rail so far. A set of states is an integer with a bit for each. A ninth bit is always
set, so that no set is 0 and every set can index a table. Tables are used because arg/3 takes a quarter of the
time of the simplest `is`.

A `slot` is one cell as the walk meets it: the cell, the two corners behind it, and its sides on the two rails.
The walk has a *view* of each of three parts of it:

  - of the cell: `on`, `off` or `open`
  - of each rail: corner(Colour) if that is known, else side(Value) if that is, else `open`. Where a corner and a
    side are both known, so is the next corner, and the next slot shows it.

Three views make a `transition`. Its `free` moves cost nothing. If the cell is open, its `counted` moves are those
that give the cell the value which the line is short of; otherwise there are `none`. `moves` are two tables: the
states that follow from a set, and those that lead into it.
*/

:- fields([ slot(cell, left_corner, right_corner, left_side, right_side),
            transition(free, counted,
                       agreement,       % for each set of states, an open corner that they agree on, or `none`
                       cell, left, right),      % the numbers of its views
            moves(forward, backward)
          ]).

cell_views([open, on, off]).
rail_views([open, corner(on), corner(off), side(on), side(off)]).

%!  no_states(-States) is det.
%!  first_states(-States) is det.
%!  one_state(+Colours, +Parity, -States) is det.
%
%   The empty set, the states in which a walk starts, and the set of one. Colours is a pair Left-Right.

no_states(0x100).

first_states(0x155).

one_state(Colours, Parity, States) :-
    once(state(Number, Colours, Parity)),
    States is 0x100 + (1 << Number).

state(0, off-off, 0).   state(1, off-off, 1).
state(2, off-on,  0).   state(3, off-on,  1).
state(4, on-off,  0).   state(5, on-off,  1).
state(6, on-on,   0).   state(7, on-on,   1).

%!  transition(+Slot, +Table, -Transition) is det.
%
%   Transition is for what is known of Slot, whose fields are the values of its variables.

rail_entry(Corner, Side, Entries, Entry) :-
    (   nonvar(Corner)
    ->  ( Corner == on -> arg(2, Entries, Entry) ; arg(3, Entries, Entry) )
    ;   var(Side)
    ->  arg(1, Entries, Entry)
    ;   ( Side == on -> arg(4, Entries, Entry) ; arg(5, Entries, Entry) )
    ).

:- inline([rail_entry/4]).

transition(Slot, Table, Transition) :-
    Slot = slot{cell: Cell, left_corner: LeftCorner, right_corner: RightCorner, left_side: LeftSide,
                right_side: RightSide},
    (   var(Cell)
    ->  arg(1, Table, ForCell)
    ;   ( Cell == on -> arg(2, Table, ForCell) ; arg(3, Table, ForCell) )
    ),
    rail_entry(LeftCorner, LeftSide, ForCell, ForLeft),
    rail_entry(RightCorner, RightSide, ForLeft, Transition).

:- inline([no_states/1, transition/3]).

%!  widened(+Part, +Table, +Transition, -Wider) is det.
%
%   Wider is Transition with nothing known of Part, which is `cell`, `left` or `right`.

widened(cell,  Table, transition{left: Left, right: Right}, Wider) :- entry(1, Left, Right, Table, Wider).
widened(left,  Table, transition{cell: Cell, right: Right}, Wider) :- entry(Cell, 1, Right, Table, Wider).
widened(right, Table, transition{cell: Cell, left: Left},   Wider) :- entry(Cell, Left, 1, Table, Wider).

entry(Cell, Left, Right, Table, Transition) :-
    arg(Cell, Table, ForCell),
    arg(Left, ForCell, ForLeft),
    arg(Right, ForLeft, Transition).

%!  transition_table(+Scarce, -Table) is det.
%
%   Table has the transitions for a line that is short of the value Scarce, by the numbers of their three views.
%   Each thread makes its tables when it first needs them.

transition_table(Scarce, Table) :-
    (   nb_current(tracks_transitions, ShortOfOn-ShortOfOff)
    ->  ( Scarce == on -> Table = ShortOfOn ; Table = ShortOfOff )
    ;   new_tables(Tables),
        nb_setval(tracks_transitions, Tables),
        transition_table(Scarce, Table)
    ).

new_tables(ShortOfOn-ShortOfOff) :-
    maplist(agreement, [[left, right], [left], [right]], Agreements),
    rail_views(Views),
    view_table(Views, for_left(Views, Agreements), Ways),
    cell_views(CellViews),
    view_table(CellViews, for_cell(on, Ways), ShortOfOn),
    view_table(CellViews, for_cell(off, Ways), ShortOfOff).

% Table has call(Goal, Number-View, Entry) for each of Views.

view_table(Views, Goal, Table) :-
    findall(Number-View, nth1(Number, Views, View), Numbered),
    maplist(Goal, Numbered, Entries),
    Table =.. [views|Entries].

% The moves for two views of the rails are made once, and shared by all the transitions with those views.

for_left(Views, Agreements, Left, Table) :-
    view_table(Views, ways(Agreements, Left), Table).

ways(Agreements, Left-LeftView, Right-RightView, ways(Left, Right, Track, Empty, Agreement)) :-
    moves(on, LeftView, RightView, Track),
    moves(off, LeftView, RightView, Empty),
    findall(Rail, ( member(Rail-View, [left-LeftView, right-RightView]), View \= corner(_) ), Open),
    ( memberchk(Open-Table, Agreements) -> Agreement = Table ; Agreement = none ).

for_cell(Scarce, Ways, Cell, Table) :-
    mapargs(mapargs(ways_transition(Scarce, Cell)), Ways, Table).

ways_transition(Scarce, Cell-View, ways(Left, Right, Track, Empty, Agreement), Transition) :-
    Transition = transition{free: Free, counted: Counted, agreement: Agreement, cell: Cell, left: Left, right: Right},
    (   View == on      ->  Free = Track, Counted = none
    ;   View == off     ->  Free = Empty, Counted = none
    ;   Scarce == on    ->  Free = Empty, Counted = Track
    ;                       Free = Track, Counted = Empty
    ).

moves(Cell, LeftView, RightView, moves{forward: Forward, backward: Backward}) :-
    findall(From-To, move(Cell, LeftView, RightView, From, To), Moves),
    transpose_pairs(Moves, Reversed),
    image_table(Moves, Forward),
    image_table(Reversed, Backward).

% Track crosses two sides of a cell, or none if its four corners are alike. It cannot cross all four. The parity
% changes when both corners on the right are on.

move(Cell, LeftView, RightView, From, To) :-
    state(From, Left-Right, Parity),
    state(To, NextLeft-NextRight, NextParity),
    fits(LeftView, Left, NextLeft),
    fits(RightView, Right, NextRight),
    \+ ( Left \== Right, NextLeft-NextRight == Right-Left ),
    ( maplist(==(Left), [Right, NextLeft, NextRight]) -> Cell == off ; Cell == on ),
    ( Right-NextRight == on-on -> NextParity \== Parity ; NextParity == Parity ).

fits(open, _, _).
fits(corner(Colour), Colour, _).
fits(side(off), Colour, Colour).
fits(side(on), Colour, Other) :-
    opposite(Colour, Other).

% The image of a set is the union of the images of its states, so each state in turn doubles the table.

image_table(Moves, Table) :-
    no_states(Nothing),
    foldl(add_state(Moves), [0, 1, 2, 3, 4, 5, 6, 7], [Nothing], Images),
    set_table(Images, Table).

add_state(Moves, State, Without, Images) :-
    aggregate_all(sum(1 << To), member(State-To, Moves), Image),
    maplist(union(Image), Without, With),
    append(Without, With, Images).

union(Set, Other, Union) :-
    Union is Set \/ Other.

agreement(Rails, Rails-Table) :-
    numlist(0x100, 0x1FF, Sets),
    maplist(agreed(Rails), Sets, Entries),
    set_table(Entries, Table).

agreed(Rails, States, Entry) :-
    (   member(Rail, Rails),
        states_with(Rail, Colour, Those),
        States /\ Those =:= States
    ->  Entry = Rail-Colour
    ;   Entry = none
    ).

states_with(left,  off, 0x10F).
states_with(left,  on,  0x1F0).
states_with(right, off, 0x133).
states_with(right, on,  0x1CC).

set_table(Entries, Table) :-
    length(Unused, 0xFF),
    append(Unused, Entries, Arguments),
    Table =.. [sets|Arguments].
