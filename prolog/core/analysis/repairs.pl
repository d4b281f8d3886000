:- module(repairs, [repairs/5]).
:- use_module('../hooks').
:- use_module('../variables').
:- use_module('../model').
:- use_module('../parallel').
:- use_module('../search/search').
:- use_module(culprits).
:- use_module(trials).
:- use_module(library(apply), [exclude/3, foldl/4, maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module(library(ordsets), [ord_intersection/3, ord_memberchk/2, ord_subtract/3]).
:- use_module(library(pairs), [group_pairs_by_key/2]).

/** <module> The smallest changes of clues that give a draft a solution

The likeliest slips are tried first: two neighbours swapped, and one clue altered. Unless such a swap helps, or
an alteration leaves exactly one solution, clues further apart are swapped too. If nothing has helped at all,
several clues are changed together.

Each repair is proved by solving the changed puzzle from the start, so each trial is an errand of its own.
*/

:- meta_predicate repairs(+, +, +, 1, -).

%!  repairs(+Puzzle, +Clash, +Helpers, :Tell, -Best) is det.
%
%   Puzzle has no solution, and nor have the facts Clash, which are among its clues. Tell each
%   repair(Rank, Changes, Answer, Solutions), where Solutions is `one` or `many` and the lowest Rank is the
%   likeliest. Best is the fewest Solutions of any, or `none`.

repairs(Puzzle, Clash, Helpers, Tell, Best) :-
    Bench = bench(Puzzle, Helpers, Tell),
    swaps(Puzzle, Clash, Near, Far),
    start_errand(Helpers, alterations(Puzzle, Clash), Choosing),
    maplist(start_trial(Bench, neighbours_swapped), Near, NearTrials),
    foldl(finish_trial(Bench), NearTrials, none, Best1),
    finish_errand(Choosing, Tell, Alterations-Culprits),
    maplist(start_alterations(Bench), Alterations, AlterationTrials),
    foldl(finish_alterations(Bench, Culprits), AlterationTrials, Best1, Best2),
    (   Best1 == none, Best2 \== one
    ->  maplist(start_trial(Bench, swapped), Far, FarTrials),
        foldl(finish_trial(Bench), FarTrials, Best2, Best3)
    ;   Best3 = Best2
    ),
    ( Best3 == none -> change_several(Bench, Best) ; Best = Best3 ).

% A change that touches no clue of the clash leaves it standing.

swaps(puzzle(Kind, Description), Clash, Near, Far) :-
    findall(Distance-[change(One, OtherValue), change(Other, Value)],
            ( hooks:swap(Kind, Description, One, Other, Distance),
              once(( ord_memberchk(One, Clash) ; ord_memberchk(Other, Clash) )),
              One = fact(_, _, _, Value),
              Other = fact(_, _, _, OtherValue)
            ),
            Unsorted),
    keysort(Unsorted, Swaps),
    findall(Changes, member(1-Changes, Swaps), Near),
    findall(Changes, ( member(Distance-Changes, Swaps), Distance > 1 ), Far).

% Alterations are pairs Clue-Values. What the model takes for granted, such as an end, is in no clash and is
% always tried. Where a clue has several values, it is quicker to ask first whether there is a solution without it.

alterations(Puzzle, Clash, _Tell, Alterations-Culprits) :-
    Puzzle = puzzle(Kind, Description),
    puzzle_clues(Puzzle, Clues),
    ord_subtract(Clues, Clash, Blameless),
    findall(Clue-Value, hooks:alteration(Kind, Description, Clue, Value), Pairs),
    group_pairs_by_key(Pairs, All),
    exclude(alters_one_of(Blameless), All, Blamed),
    findall(Clue, member(Clue-[_, _|_], Blamed), Unsorted),
    sort(Unsorted, WithSeveral),
    ord_intersection(WithSeveral, Clash, Suspects),
    lone_culprits(Puzzle, Suspects, Culprits),
    ord_subtract(Suspects, Culprits, Cleared),
    exclude(alters_one_of(Cleared), Blamed, Alterations).

alters_one_of(Clues, Clue-_) :-
    ord_memberchk(Clue, Clues).

start_alterations(Bench, Clue-Values, Clue-Trials) :-
    findall([change(Clue, Value)], member(Value, Values), Each),
    maplist(start_trial(Bench, altered), Each, Trials).

finish_alterations(Bench, Culprits, Clue-Trials, Best0, Best) :-
    foldl(finish_trial(Bench), Trials, none, Found),
    (   Found == none, ord_memberchk(Clue, Culprits)
    ->  start_trial(Bench, removed, [change(Clue, none)], Trial),
        finish_trial(Bench, Trial, Best0, Best)
    ;   better(Best0, Found, Best)
    ).

change_several(Bench, Best) :-
    Bench = bench(Puzzle, _, _),
    (   joint_culprits(Puzzle, Culprits, Answer),
        Puzzle = puzzle(Kind, _),
        maplist(change_to_suit(Kind, Answer), Culprits, Changes)
    ->  start_trial(Bench, several, Changes, Trial),
        finish_trial(Bench, Trial, none, Best)
    ;   Best = none
    ).

change_to_suit(Kind, Answer, Clue, change(Clue, Value)) :-
    hooks:value_in_answer(Kind, Answer, Clue, Value).

start_trial(bench(Puzzle, Helpers, _), Slip, Changes, Trial) :-
    start_errand(Helpers, try(Puzzle, Slip, Changes), Trial).

finish_trial(bench(_, _, Tell), Trial, Best0, Best) :-
    finish_errand(Trial, Tell, Solutions),
    better(Best0, Solutions, Best).

try(puzzle(Kind, Description), Slip, Changes, Tell, Solutions) :-
    hooks:edited(Kind, Description, Changes, Edited),
    (   solved(puzzle(Kind, Edited), Answer, Solutions)
    ->  preference(Solutions, Uniqueness),
        likelihood(Slip, Likelihood),
        call(Tell, repair([Uniqueness, Likelihood], Changes, Answer, Solutions))
    ;   Solutions = none
    ).

% Most changes leave no solution, and a search finds that out sooner than the solver's probing does.

solved(Puzzle, Answer, Solutions) :-
    puzzle_model(Puzzle, Model),
    Model = model{variables: Variables, clues: Clues},
    clue_search(Model, Clues, Search),
    findall(Found-Values,
            ( search(Search, alone, inf, solved),
              checked_answer(Puzzle, Model, Found),
              values_of(Variables, Values)
            ),
            [Answer-Values]),
    (   forbid_solution(Search, Model, Values),
        search(Search, alone, inf, solved)
    ->  checked_answer(Puzzle, Model, _),
        Solutions = many
    ;   Solutions = one
    ).

better(One, Other, Best) :-
    preference(One, Rank),
    preference(Other, OtherRank),
    ( Rank =< OtherRank -> Best = One ; Best = Other ).

preference(one,  1).
preference(many, 2).
preference(none, 3).

likelihood(neighbours_swapped, 1).
likelihood(altered,            2).
likelihood(swapped,            3).
likelihood(removed,            4).
likelihood(several,            5).
