:- module(clashes, [clashing_clues/2]).
:- use_module('../variables').
:- use_module('../model').
:- use_module(trials).
:- use_module(library(apply), [include/3]).
:- use_module(library(lists), [append/3]).

/** <module> A minimal set of clues that clash

Drop each clue in turn. If the rest still have no solution, keep only those that the search blames.
*/

:- meta_predicate clashing_clues(+, 1).

%!  clashing_clues(+Model, :Tell) is det.
%
%   Model has no solution. Tell ever smaller sets clash(Facts) of clues that have none, ending with one
%   that has a solution once any clue is dropped.

clashing_clues(Model, Tell) :-
    (   clue_search(Model, [], Search)
    ->  model_clues(Model, Clues),
        blame(Search, Clues, inf, impossible(Core)),
        tell_clash(Core, Tell),
        shrink(Core, [], [], 200, Search, Tell)
    ;   tell_clash([], Tell)
    ).

blame(Search, Clues, Budget, Outcome) :-
    all_to(Clues, on, Literals),
    outcome(Search, Literals, Budget, Outcome).

shrink([], Needed, Undecided, Budget, Search, Tell) :-
    (   Undecided == []
    ->  true
    ;   more_budget(Budget, More),
        shrink(Undecided, Needed, [], More, Search, Tell)
    ).
shrink([Clue|Clues], Needed, Undecided, Budget, Search, Tell) :-
    append(Undecided, Clues, Doubtful),
    append(Needed, Doubtful, Others),
    blame(Search, Others, Budget, Outcome),
    (   Outcome = impossible(Core)
    ->  tell_clash(Core, Tell),
        include(among(Core), Clues, Left),
        include(among(Core), Undecided, StillUndecided),
        shrink(Left, Needed, StillUndecided, Budget, Search, Tell)
    ;   Outcome == solved
    ->  shrink(Clues, [Clue|Needed], Undecided, Budget, Search, Tell)
    ;   shrink(Clues, Needed, [Clue|Undecided], Budget, Search, Tell)
    ).

tell_clash(Clues, Tell) :-
    variable_facts(Clues, Facts),
    sort(Facts, Sorted),
    call(Tell, clash(Sorted)).
