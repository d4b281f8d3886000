:- module(culprits, [lone_culprits/3, joint_culprits/3]).
:- use_module('../hooks').
:- use_module('../variables').
:- use_module('../model').
:- use_module('../search/search').
:- use_module(trials).
:- use_module(library(apply), [exclude/3, foldl/4]).
:- use_module(library(lists), [append/2, clumped/2]).
:- use_module(library(ordsets), [ord_intersection/3, ord_memberchk/2, ord_subtract/3, ord_union/3]).

/** <module> The clues without which a draft would have a solution

Each time the search finds no solution, it blames some clues. A culprit that acts alone is in every such set,
and culprits that act together have a member in each. Clues go by their facts here, in ordered sets.
*/

%!  lone_culprits(+Puzzle, +Suspects, -Culprits) is det.
%
%   Puzzle has no solution. Culprits are the Suspects without any one of which it has.

lone_culprits(Puzzle, Suspects, Culprits) :-
    puzzle_model(Puzzle, Model),
    model_clues(Model, Clues),
    clues_among(Suspects, Clues, Doubted, Trusted),
    (   Suspects \== [],
        clue_search(Model, Trusted, Search)
    ->  each_left_out(Suspects, Doubted, Search, Culprits)
    ;   Culprits = []
    ).

each_left_out([], _, _, []).
each_left_out([Suspect|Suspects], Clues, Search, Culprits) :-
    (   blamed_without([Suspect], Clues, Search, Blamed)
    ->  ord_intersection(Suspects, Blamed, Left),
        each_left_out(Left, Clues, Search, Culprits)
    ;   Culprits = [Suspect|Others],
        each_left_out(Suspects, Clues, Search, Others)
    ).

% Fails if there is a solution without the facts LeftOut.

blamed_without(LeftOut, Clues, Search, Blamed) :-
    clues_among(LeftOut, Clues, _, Kept),
    outcome_with(Search, Kept, inf, impossible(Core)),
    clue_facts(Core, Blamed).

%!  joint_culprits(+Puzzle, -Culprits, -Answer) is semidet.
%
%   Answer solves Puzzle without the clues Culprits, and nothing does if any of them is put back. Fails if
%   there is no solution even with no clues.

joint_culprits(Puzzle, Culprits, Answer) :-
    puzzle_model(Puzzle, Model),
    model_clues(Model, Clues),
    clue_search(Model, [], Search),
    leave_out([], [], 20, Clues, Search, Enough),
    foldl(put_back(Clues, Search), Enough, Enough, Culprits),
    clues_among(Culprits, Clues, _, Kept),
    all_to(Kept, on, Literals),
    search(Search, assuming(Literals), inf, solved),
    model_board(Model, Board),
    kind_of(Board, Kind),
    hooks:answer(Kind, Board, Answer).

% For some Rounds, choose afresh a few clues that meet every set blamed so far. That finds a clue that is in
% many clashes, but it may not end soon, so after that all the blamed clues are left out.

leave_out(LeftOut, Clashes, Rounds, Clues, Search, Enough) :-
    (   blamed_without(LeftOut, Clues, Search, Blamed)
    ->  Blamed \== [],
        (   Rounds > 0
        ->  meeting_all([Blamed|Clashes], Next)
        ;   ord_union(LeftOut, Blamed, Next)
        ),
        Fewer is Rounds - 1,
        leave_out(Next, [Blamed|Clashes], Fewer, Clues, Search, Enough)
    ;   Enough = LeftOut
    ).

meeting_all([], []).
meeting_all([Set|Sets], Chosen) :-
    append([Set|Sets], Members),
    msort(Members, Sorted),
    clumped(Sorted, Counted),
    sort(2, @>=, Counted, [Commonest-_|_]),
    exclude(ord_memberchk(Commonest), [Set|Sets], Unmet),
    meeting_all(Unmet, Others),
    ord_union([Commonest], Others, Chosen).

put_back(Clues, Search, Fact, LeftOut0, LeftOut) :-
    ord_subtract(LeftOut0, [Fact], Fewer),
    (   blamed_without(Fewer, Clues, Search, _)
    ->  LeftOut = LeftOut0
    ;   LeftOut = Fewer
    ).
