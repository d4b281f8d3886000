:- module(memory, [new_memory/1, remember/2, remember_for_good/2, keep_lemma/2, recall//1]).
:- use_module('../variables').
:- use_module('../reasons').
:- use_module(nogoods).
:- use_module(notes).
:- use_module(library(lists), [append/3]).
:- set_prolog_flag(optimise, true).

/** <module> Which nogoods to keep

Every nogood kept slows every step, so from time to time the less useful half is forgotten. `room` is how
many more may be learnt before then.
*/

:- fields([memory(learnt, room, permanent,
                  facts,                % the nogoods of one literal
                  now)                  % when the latest was learnt
          ]).

capacity(3000).

%!  new_memory(-Memory) is det.
%
%   Nothing is known yet.

new_memory(memory{learnt: [], room: Room, permanent: [], facts: [], now: 0}) :-
    capacity(Room).

%!  remember(+Nogood, +Memory) is det.
%!  remember_for_good(+Nogood, +Memory) is det.
%
%   Keep Nogood for as long as it proves useful, or for ever.

remember(Nogood, Memory) :-
    Nogood = nogood{used: Time},
    link_field(Memory, memory{now: Time}),
    note_if_fact(Nogood, Memory),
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
    note_if_fact(Nogood, Memory),
    Memory = memory{permanent: Permanent},
    link_field(Memory, memory{permanent: [Nogood|Permanent]}).

note_if_fact(Nogood, Memory) :-
    (   Nogood = nogood{literals: [_]}
    ->  Memory = memory{facts: Facts},
        link_field(Memory, memory{facts: [Nogood|Facts]})
    ;   true
    ).

%!  recall(+Memory)// is det.
%
%   Set what is known to hold whatever is guessed. No other literal would wake those nogoods.

recall(memory{facts: Facts}) -->
    rule_out(Facts).

%!  keep_lemma(+Found, +Memory) is det.
%
%   Found is a variable that a reviewer has just set, or its clash. Keep the deduction as a nogood. It is easier to
%   find again than what a conflict teaches, so it counts as one that spans many levels.

keep_lemma(Found, Memory) :-
    Memory = memory{now: Time},
    Glue = 7,
    (   is_clash(Found)
    ->  clash_variables(Found, Variables),
        (   by_level(Variables, [First|Others])
        ->  add_nogood([First|Others], Glue, Time, Lemma),
            remember(Lemma, Memory)
        ;   true
        )
    ;   Found = v{reason: because(_, _, Premises)},
        by_level(Premises, Ordered),
        add_lemma(Ordered, Found, Glue, Time, Lemma),
        remember(Lemma, Memory)
    ).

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
