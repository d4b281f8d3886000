:- module(trials, [clue_search/3, forbid_solution/3, outcome/4, more_budget/2, among/2]).
:- use_module('../variables').
:- use_module('../propagation').
:- use_module('../model').
:- use_module('../search/search').
:- use_module(library(apply), [foldl/5]).

/** <module> Ask one search many questions about the same board

The clues are assumptions, so whatever the search learns from one question serves the next. Questions
differ wildly in difficulty: each gets a small budget of conflicts first, and those left undecided a
larger one in the next round.
*/

%!  clue_search(+Model, +Fixed, -Search) is semidet.
%
%   Search works on Model with the clues Fixed in force, and may be asked to assume any others. Fails if
%   that is contradictory already.

clue_search(Model, Fixed, Search) :-
    settle(opening(Model), _, quiet),
    all_to(Fixed, on, Literals),
    assume(Literals, 0),
    Model = model{board: Board, variables: Variables, clues: Clues},
    new_search(Board, Variables, Clues, Search).

%!  forbid_solution(+Search, +Model, +Values) is semidet.
%
%   Search will not find the solution Values. No solution contains another, so it is enough to forbid
%   what is on. Fails if that leaves nothing open, since there is then no other solution.

forbid_solution(Search, Model, Values) :-
    model_variables(Model, Variables),
    foldl(open_and_on, Variables, Values, Literals, []),
    Literals \== [],
    forbid(Search, Literals).

open_and_on(Variable, Value) -->
    ( { Value == on, is_open(Variable) } -> [Variable-on] ; [] ).

%!  outcome(+Search, +Literals, +Budget, -Outcome) is det.
%
%   As search/4, assuming Literals, but nothing is left set.

outcome(Search, Literals, Budget, Outcome) :-
    (   \+ \+ search(Search, assuming(Literals), Budget, solved)
    ->  Outcome = solved
    ;   last_failure(Search, Outcome)
    ).

%!  more_budget(+Budget, -More) is det.
%
%   More is the budget for the round after one with Budget.

more_budget(Budget, More) :-
    More is Budget * 5.

%!  among(+Variables, +Variable) is semidet.
%
%   one_of/2, for include/3.

among(Variables, Variable) :-
    one_of(Variable, Variables).
