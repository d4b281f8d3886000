:- module(memory, [new_memory/1, remember/3, remember_for_good/2]).
:- use_module('../variables').
:- use_module(nogoods).
:- use_module(library(lists), [append/3]).
:- set_prolog_flag(optimise, true).

/** <module> Which nogoods to keep

Every nogood kept slows every step, so from time to time the less useful half is forgotten. `room` is how
many more may be learnt before then.
*/

:- fields([memory(learnt, room, permanent)]).

capacity(2000).

%!  new_memory(-Memory) is det.
%
%   Nothing is known yet.

new_memory(memory{learnt: [], room: Room, permanent: []}) :-
    capacity(Room).

%!  remember(+Nogood, +Time, +Memory) is det.
%!  remember_for_good(+Nogood, +Memory) is det.
%
%   Keep Nogood for as long as it proves useful, or for ever.

remember(Nogood, Time, Memory) :-
    Memory = memory{learnt: Learnt, room: Room, permanent: Permanent},
    (   Room > 0
    ->  Kept = Learnt,
        Left is Room - 1
    ;   capacity(Capacity),
        Left is Capacity // 2,
        most_useful(Learnt, Time, Left, Kept),
        append(Permanent, [Nogood|Learnt], Before),
        append(Permanent, [Nogood|Kept], After),
        keep_only(Before, After)
    ),
    link_field(Memory, memory{learnt: [Nogood|Kept]}),
    link_field(Memory, memory{room: Left}).

remember_for_good(Nogood, Memory) :-
    Memory = memory{permanent: Permanent},
    link_field(Memory, memory{permanent: [Nogood|Permanent]}).

% A nogood is likely to serve again if it spans few levels and has served lately.

most_useful(Nogoods, Now, Count, Best) :-
    ranked(Nogoods, Now, Ranked),
    keysort(Ranked, Sorted),
    take(Count, Sorted, [], Best).

ranked([], _, []).
ranked([Nogood|Nogoods], Now, [Rank-Nogood|Ranked]) :-
    Nogood = nogood{glue: Glue, used: Used},
    Rank is (Now - Used + 100) * Glue * Glue,
    ranked(Nogoods, Now, Ranked).

take(Count, Ranked, Kept0, Kept) :-
    (   Count == 0
    ->  Kept = Kept0
    ;   Ranked = [_-Nogood|Rest],
        Fewer is Count - 1,
        take(Fewer, Rest, [Nogood|Kept0], Kept)
    ).
