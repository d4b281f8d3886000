:- module(tracks_transitions,
          [ one_state/3, no_states/1, transition_table/1, transition/3, bridge_domains/7,
            new_transition/3, known_domains/2, new_bridge_domains/2
          ]).
:- use_module('../../core/variables').
:- use_module(shapes).
:- use_module(library(apply), [foldl/4]).
:- use_module(library(lists), [append/3]).
:- set_prolog_flag(optimise, true).

/** <module> What one cell does to a walk, as tables

Between two cells, a walk along a line is in one of eight *states*: the colours of the two corners there,
and the parity of the rail so far. A set of states has the bit 2 * Pair + Parity for each. A ninth bit is
always set, so that no set is 0 and every set can index a table.

Tables are used because arg/3 takes a quarter of the time of the simplest `is`. Those for a set of shapes
are a `moves` record:

  - `forward` gives the states that the shapes lead to from a set.
  - `backward` gives the states from which they lead into a set.
  - `departures` is like `forward`, but keeps apart what comes from each pair of colours, in four fields
    of nine bits. A bit then names a shape, by the two pairs that it lies between.

A `transition` is for a slot with these `domains`. If its cell is open, `moves` are for the shapes with track
and `empty_moves` for those without. Otherwise `empty_moves` is `none`. It is `settled` if one shape is left.
*/

:- fields([transition(domains, settled, moves, empty_moves), moves(forward, backward, departures)]).

%!  no_states(-States) is det.
%!  one_state(+Colours, +Parity, -States) is det.
%
%   The empty set, and the set of one state. Parity is 0 or 1.

no_states(0x100).

one_state(Colours, Parity, States) :-
    once(pair_number(Colours, Pair)),
    States is 0x100 + (1 << (2 * Pair + Parity)).

%!  transition_table(-Table) is det.
%!  transition(+Domains, +Table, -Transition) is det.
%
%   Table has the Transition for each value of Domains. About a hundred ever occur, so each is made when
%   it is first needed. A thread keeps its table, and all threads share the work of making the entries.

:- dynamic known_transition/2.

transition_table(Table) :-
    (   nb_current(tracks_transitions, Known)
    ->  Table = Known
    ;   functor(Blank, transitions, 0xFFF),
        nb_setval(tracks_transitions, Blank),
        nb_getval(tracks_transitions, Table)
    ).

transition(Domains, Table, Transition) :-
    arg(Domains, Table, Entry),
    (   nonvar(Entry)
    ->  Transition = Entry
    ;   new_transition(Domains, Table, Transition)
    ).

%!  new_transition(+Domains, +Table, -Transition) is det.
%
%   Make an entry of Table. Exported because transition/3 is unfolded in its callers.

new_transition(Domains, Table, Transition) :-
    (   known_transition(Domains, Made)
    ->  true
    ;   make_transition(Domains, Made),
        assertz(known_transition(Domains, Made))
    ),
    nb_setarg(Domains, Table, Made),
    arg(Domains, Table, Transition).

make_transition(Domains, transition{domains: Domains, settled: Settled, moves: Moves, empty_moves: Empty}) :-
    ( shape(_, Domains, _, _) -> Settled = true ; Settled = false ),
    (   Domains /\ 3 =:= 3
    ->  WithTrack is Domains - 2,
        Without is Domains - 1,
        moves(WithTrack, Moves),
        moves(Without, Empty)
    ;   moves(Domains, Moves),
        Empty = none
    ).

moves(Domains, moves{forward: Forward, backward: Backward, departures: Departures}) :-
    findall(From-To, move(Domains, From, To), Moves),
    image_table(forward, Moves, 0x100, Forward),
    image_table(backward, Moves, 0x100, Backward),
    image_table(departures, Moves, 0, Departures).

move(Domains, From, To) :-
    fitting_shape(Domains, FromPair, _, ToPair, Solid),
    between(0, 1, Parity),
    From is 2 * FromPair + Parity,
    To is 2 * ToPair + (Parity xor Solid).

% The image of a set is the union of the images of its states, so each state in turn doubles the table.

image_table(Direction, Moves, Nothing, Table) :-
    foldl(add_state(Direction, Moves), [0, 1, 2, 3, 4, 5, 6, 7], [Nothing], Images),
    length(Unused, 0xFF),
    append(Unused, Images, Entries),
    Table =.. [images|Entries].

add_state(Direction, Moves, State, Without, Images) :-
    foldl(add_image(Direction, State), Moves, 0, Image),
    united(Without, Image, With),
    append(Without, With, Images).

add_image(Direction, State, From-To, Image0, Image) :-
    (   Direction == backward
    ->  ( To == State -> Image is Image0 \/ 1 << From ; Image = Image0 )
    ;   From \== State
    ->  Image = Image0
    ;   Direction == forward
    ->  Image is Image0 \/ 1 << To
    ;   Image is Image0 \/ 1 << (9 * (From // 2) + To)
    ).

united([], _, []).
united([Set|Sets], More, [Union|Unions]) :-
    Union is Set \/ More,
    united(Sets, More, Unions).

%!  bridge_domains(+From0, +From1, +From2, +To0, +To1, +To2, -Domains) is det.
%
%   A *bridge* is a shape that leads from one set of states into another. Domains are the narrowest that
%   allow the bridges of three such pairs of sets, each given as the departures from the first and the
%   second itself. Multiplying repeats the second in all four fields.

:- dynamic known_domains/2.

bridge_domains(From0, From1, From2, To0, To1, To2, Domains) :-
    Bridges is (From0 /\ (To0 * 0x8040201)) \/ (From1 /\ (To1 * 0x8040201)) \/ (From2 /\ (To2 * 0x8040201)),
    (   known_domains(Bridges, Known)
    ->  Domains = Known
    ;   new_bridge_domains(Bridges, Domains)
    ).

%!  known_domains(+Bridges, -Domains) is semidet.
%!  new_bridge_domains(+Bridges, -Domains) is det.
%
%   What has been worked out before, and what has not. Exported because bridge_domains/7 is unfolded too.

new_bridge_domains(Bridges, Domains) :-
    shapes_united(Bridges, 0, Domains),
    assertz(known_domains(Bridges, Domains)).

shapes_united(Bridges, Domains0, Domains) :-
    (   Bridges == 0
    ->  Domains = Domains0
    ;   Bit is lsb(Bridges),
        From is Bit // 9,
        To is Bit mod 9 // 2,
        once(shape(From, Shape, To, _)),
        Domains1 is Domains0 \/ Shape,
        Others is Bridges - (1 << Bit),
        shapes_united(Others, Domains1, Domains)
    ).

:- inline([no_states/1, transition/3, bridge_domains/7]).
