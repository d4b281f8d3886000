:- module(clashes, [first_clash/3, smallest_clash/3]).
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
%   Model has no solution. Clash is the ordered set of the facts of those clues that a short search blames, or else of
%   all its clues.

first_clash(Model, Tell, Clash) :-
    blamed(Model, _, Clues, Proved),
    ( Proved == true -> tell_clash(Clues, Tell) ; true ),
    clue_facts(Clues, Clash).

blamed(Model, Search, Blamed, Proved) :-
    model_clues(Model, Clues),
    (   clue_search(Model, [], Search)
    ->  (   outcome_with(Search, Clues, 100, impossible(Core))
        ->  Blamed = Core, Proved = true
        ;   Blamed = Clues, Proved = false
        )
    ;   Blamed = [], Proved = false
    ).

%!  smallest_clash(+Puzzle, :Tell, -Smallest) is det.
%
%   Tell ever smaller sets clash(Facts) of clues that have no solution. The last is Smallest, which has one once any of
%   its clues is dropped.
%
%   This makes the short search again. What that learns leads to a clash near the mistake, with a short proof. A search
%   that is only given the clues that were blamed can take ten times as long.

smallest_clash(Puzzle, Tell, Smallest) :-
    puzzle_model(Puzzle, Model),
    blamed(Model, Search, Clues, _),
    shrink(Clues, [], [], 200, Search, Tell, Needed),
    tell_clash(Needed, Tell),
    clue_facts(Needed, Smallest).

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
