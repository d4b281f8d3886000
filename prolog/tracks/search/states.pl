:- module(tracks_states, [end_states/3, matrices/3, image/3, bridges/4, is_bridge/3]).
:- use_module('../../core/macros/macros').
:- use_module(slots).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2, sum_list/2]).
:- set_prolog_flag(optimise, true).

/** <module> Sets of states as integers

A state of a walk along a line is a pair of colours, a count from 0 to 2, and a parity. A set of states has
a field of twelve bits for each pair, and in it the bit 3 * Count + Parity. This is the only module that
knows so.

A shape moves the states of one field to another, shifting them by 3 if it adds to the count and by 1 if it
adds to the parity. Multiplying a field by a sum of powers of two makes all such moves at once. So a cell
is a matrix(A, B, C, D, Shift), with a multiplier for each field and a final shift to the right.
*/

%!  end_states(+End, +Count, -States) is det.
%
%   States are those at end(Colours, Parity) with Count. Parity may be `unknown`.

end_states(end(Colours, Parity), Count, States) :-
    pair_number(Colours, Pair),
    ( Parity == unknown -> Parities = 0b11 ; Parities is 1 << Parity ),
    States is Parities << (12 * Pair + 3 * Count).

%!  matrices(+Moves, -Forward, -Backward) is det.
%
%   The two matrices make Moves, and undo them. A move is move(From, To, Counted, Solid): between two
%   numbered pairs, adding 0 or 1 to the count and to the parity.

matrices(Moves, matrix(A, B, C, D, 0), matrix(E, F, G, H, 3)) :-
    maplist(multiplier(forward, Moves), [0, 1, 2, 3], [A, B, C, D]),
    maplist(multiplier(backward, Moves), [0, 1, 2, 3], [E, F, G, H]).

multiplier(Direction, Moves, Pair, Multiplier) :-
    findall(Power, ( member(Move, Moves), power(Direction, Move, Pair, Power) ), Powers),
    sum_list(Powers, Multiplier).

power(forward, move(From, To, Counted, Solid), From, Power) :-
    Power is 1 << (12 * To + 3 * Counted + Solid).
power(backward, move(From, To, Counted, Solid), To, Power) :-
    Power is 1 << (12 * From + 3 * (1 - Counted) + Solid).

%!  image(+Matrix, +States, -Image) is det.
%
%   Matrix takes States to Image. A parity of 2 is folded back to 0, and counts out of range are dropped.

image(matrix(A, B, C, D, Shift), States, Image) :-
    Moved is (  ((States /\ 0xFFF) * A)
             \/ (((States >> 12) /\ 0xFFF) * B)
             \/ (((States >> 24) /\ 0xFFF) * C)
             \/ ((States >> 36) * D)
             ) >> Shift,
    Image is (Moved /\ 0x0DB0DB0DB0DB) \/ ((Moved >> 2) /\ 0x049049049049).

% Bit 9 of each field of Arrivals says whether Field is moved to a state of Goal there. Adding 0x1FF carries
% into that bit unless the field is empty.

arrivals(Field, Multiplier, Goal, Arrivals) :-
    Arrivals is (((Field * Multiplier) /\ Goal) + 0x1FF1FF1FF1FF) /\ 0x200200200200.

:- inline([image/3, arrivals/4]).

%!  bridges(+Forward, +Before, +After, -Bridges) is det.
%!  is_bridge(+Bridges, +From, +To) is semidet.
%
%   Bridges is the set of Forward's moves that lead from a state of Before to one of After. Its lowest
%   14 bits are free.

bridges(matrix(A, B, C, D, _), Before, After, Bridges) :-
    Goal is After \/ ((After /\ 0x049049049049) << 2),
    arrivals(Before /\ 0xFFF, A, Goal, FromA),
    arrivals((Before >> 12) /\ 0xFFF, B, Goal, FromB),
    arrivals((Before >> 24) /\ 0xFFF, C, Goal, FromC),
    arrivals(Before >> 36, D, Goal, FromD),
    Bridges is (FromA << 5) \/ (FromB << 6) \/ (FromC << 7) \/ (FromD << 8).

is_bridge(Bridges, From, To) :-
    getbit(Bridges, 14 + 12 * To + From) =:= 1.
