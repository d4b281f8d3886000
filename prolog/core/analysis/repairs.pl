:- module(repairs, [repairs/4]).
:- use_module('../hooks').
:- use_module('../variables').
:- use_module('../model').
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

Each repair is proved by solving the changed puzzle from the start.
*/

:- meta_predicate repairs(+, +, 1, -).

%!  repairs(+Puzzle, +Clash, :Tell, -Best) is det.
%
%   Puzzle has no solution, and nor have the facts Clash, which are among its clues. Tell each
%   repair(Rank, Changes, Answer, Solutions), where Solutions is `one` or `many` and the lowest Rank is the
%   likeliest. Best is the fewest Solutions of any, or `none`.

repairs(Puzzle, Clash, Tell, Best) :-
    Trial = trial(Puzzle, Tell),
    swaps(Puzzle, Clash, Near, Far),
    foldl(try(Trial, neighbours_swapped), Near, none, Best1),
    alterations(Puzzle, Clash, Alterations, Culprits),
    foldl(alter(Trial, Culprits), Alterations, Best1, Best2),
    (   Best1 == none, Best2 \== one
    ->  foldl(try(Trial, swapped), Far, Best2, Best3)
    ;   Best3 = Best2
    ),
    ( Best3 == none -> change_several(Trial, Best) ; Best = Best3 ).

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

alterations(Puzzle, Clash, Alterations, Culprits) :-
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

alter(Trial, Culprits, Clue-Values, Best0, Best) :-
    findall([change(Clue, Value)], member(Value, Values), Each),
    foldl(try(Trial, altered), Each, none, Found),
    (   Found == none, ord_memberchk(Clue, Culprits)
    ->  try(Trial, removed, [change(Clue, none)], Best0, Best)
    ;   better(Best0, Found, Best)
    ).

change_several(Trial, Best) :-
    Trial = trial(Puzzle, _),
    (   joint_culprits(Puzzle, Culprits, Answer),
        Puzzle = puzzle(Kind, _),
        maplist(change_to_suit(Kind, Answer), Culprits, Changes)
    ->  try(Trial, several, Changes, none, Best)
    ;   Best = none
    ).

change_to_suit(Kind, Answer, Clue, change(Clue, Value)) :-
    hooks:value_in_answer(Kind, Answer, Clue, Value).

try(trial(puzzle(Kind, Description), Tell), Slip, Changes, Best0, Best) :-
    hooks:edited(Kind, Description, Changes, Edited),
    (   solved(puzzle(Kind, Edited), Answer, Solutions)
    ->  preference(Solutions, Uniqueness),
        likelihood(Slip, Likelihood),
        call(Tell, repair([Uniqueness, Likelihood], Changes, Answer, Solutions)),
        better(Best0, Solutions, Best)
    ;   Best = Best0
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
