:- module(clashes, [first_clash/3, clash_facts/2, smallest_clash/3]).
:- use_module('../variables').
:- use_module('../model').
:- use_module(trials).
:- use_module(library(apply), [include/3]).
:- use_module(library(lists), [append/3]).

/** <module> A minimal set of clues that clash

Drop each clue in turn. If the rest still have no solution, keep only those that the search blames.
*/

:- meta_predicate first_clash(+, 1, -), smallest_clash(+, 1, -).

%!  first_clash(+Model, :Tell, -Clash) is det.
%
%   Model has no solution. Clash holds those of its clues that a short search blames, or else all of them.

first_clash(Model, Tell, clash(Search, Core)) :-
    (   clue_search(Model, [], Search)
    ->  model_clues(Model, Clues),
        (   outcome_with(Search, Clues, 100, impossible(Core))
        ->  tell_clash(Core, Tell)
        ;   Core = Clues
        )
    ;   Core = []
    ).

%!  clash_facts(+Clash, -Facts) is det.
%
%   Facts is the ordered set of the clues of Clash.

clash_facts(clash(_, Clues), Facts) :-
    clue_facts(Clues, Facts).

%!  smallest_clash(+Clash, :Tell, -Needed) is det.
%
%   Tell ever smaller sets clash(Facts) of clues that have no solution. The last are the clues Needed, which
%   have one once any of them is dropped.

smallest_clash(clash(Search, Clues), Tell, Needed) :-
    shrink(Clues, [], [], 200, Search, Tell, Needed),
    tell_clash(Needed, Tell).

shrink([], Needed, Undecided, Budget, Search, Tell, Final) :-
    (   Undecided == []
    ->  Final = Needed
    ;   more_budget(Budget, More),
        shrink(Undecided, Needed, [], More, Search, Tell, Final)
    ).
shrink([Clue|Clues], Needed, Undecided, Budget, Search, Tell, Final) :-
    append(Undecided, Clues, Doubtful),
    append(Needed, Doubtful, Others),
    outcome_with(Search, Others, Budget, Outcome),
    (   Outcome = impossible(Core)
    ->  tell_clash(Core, Tell),
        include(among(Core), Clues, Left),
        include(among(Core), Undecided, StillUndecided),
        shrink(Left, Needed, StillUndecided, Budget, Search, Tell, Final)
    ;   Outcome == solved
    ->  shrink(Clues, [Clue|Needed], Undecided, Budget, Search, Tell, Final)
    ;   shrink(Clues, Needed, [Clue|Undecided], Budget, Search, Tell, Final)
    ).

tell_clash(Clues, Tell) :-
    clue_facts(Clues, Facts),
    call(Tell, clash(Facts)).
