:- module(rounds, [technique_rounds/3, what_if_rounds/3]).
:- use_module('../variables').
:- use_module('../reasons').
:- use_module('../model').
:- use_module('../rulebook').
:- use_module('../techniques').
:- use_module(teachers).
:- use_module(trails).
:- use_module(what_if, [refutable/3, by_reach/2, negation/2]).
:- use_module(library(apply), [foldl/4, include/3, maplist/2, maplist/3]).
:- use_module(library(lists), [append/3]).
:- use_module(library(pairs), [group_pairs_by_key/2, pairs_keys_values/3, pairs_values/2]).
:- set_prolog_flag(optimise, true).

/** <module> A whole solve, in rounds

A *round* is a list of the moves that are on offer at once, and they are all taken. A move is the name of a rule,
what_if(Length) or `search`. A harder rule has a round only when no simpler one has anything to offer.
*/

%!  technique_rounds(+Model, -Rounds, -Outcome) is det.
%
%   Rounds take Model as far as the techniques go. Outcome is `solved`, `stuck` or `contradiction`.

technique_rounds(Model, Rounds, Outcome) :-
    phrase(rounds_from(position(Model), Model, Outcome), Rounds).

rounds_from(Start, Model, Outcome) -->
    { settle_plainly(Start, Trail, Result), model_board(Model, Board), kind_of(Board, Kind) },
    (   { Result \== quiet }
    ->  { Outcome = contradiction }
    ;   waves(Kind, Trail),
        (   { model_solved(Model) }
        ->  { Outcome = solved }
        ;   { technique(Kind, hard, Technique), bare_findings(Board, Technique, [Found|Founds]) }
        ->  rounds_from(foldl(apply_finding, [Found|Founds]), Model, Outcome)
        ;   { Outcome = stuck }
        )
    ).

%!  what_if_rounds(+Model, +Values, -Rounds) is det.
%
%   Rounds take Model, on which the techniques are stuck, to its only solution Values. A round of what-ifs has
%   the shortest, and those that are at most half as long again.

what_if_rounds(Model, Values, [Moves|Rounds]) :-
    model_kind(Model, Kind),
    model_variables(Model, Variables),
    wrong_literals(Variables, Values, Suspects),
    refutable(Kind, Suspects, Refutable),
    (   Refutable = [Shortest-_|_]
    ->  include(not_much_longer(Shortest), Refutable, Short),
        pairs_keys_values(Short, Lengths, Refuted),
        maplist(what_if_move, Lengths, Moves),
        maplist(negation, Refuted, Learnt)
    ;   maplist(negation, Suspects, Truths),
        by_reach(Truths, [Best|_]),
        Moves = [search],
        Learnt = [Best]
    ),
    phrase(rounds_from(set_each(Learnt, assumed), Model, Outcome), Rounds, Later),
    (   Outcome == stuck
    ->  what_if_rounds(Model, Values, Later)
    ;   Later = []
    ).

not_much_longer(Shortest, Length-_) :-
    2 * Length =< 3 * Shortest.

what_if_move(Length, what_if(Length)).

% The moves on a stretch of the trail fall into rounds by how many moves lie between them and its start.
% Meanwhile each variable keeps that number in its notes.

waves(Kind, Trail, Rounds, Later) :-
    deductions(Trail, Deductions),
    findall(Found, foldl(in_wave(Kind), Deductions, Found, []), [Keyed]),
    keysort(Keyed, Sorted),
    group_pairs_by_key(Sorted, Groups),
    pairs_values(Groups, Waves),
    append(Waves, Later, Rounds).

in_wave(Kind, Reason-Variables) -->
    { premises(Reason, Premises), foldl(deeper, Premises, 0, Before) },
    (   { is_silent(Kind, Reason) }
    ->  { Wave = Before }
    ;   { Wave is Before + 1, reason_rule(Reason, Rule) },
        [Wave-Rule]
    ),
    { maplist(note_wave(Wave), Variables) }.

deeper(Variable, Wave0, Wave) :-
    notes(Variable, Its),
    ( var(Its) -> Wave = Wave0 ; Wave is max(Wave0, Its) ).

note_wave(Wave, Variable) :-
    notes(Variable, Wave).
