:- module(trials,
          [ clue_search/3, clue_search/4, forbid_solution/3, outcome/4, outcome_with/4, more_budget/2,
            puzzle_clues/2, clue_facts/2, clue_among/2, among/2
          ]).
:- use_module('../variables').
:- use_module('../propagation').
:- use_module('../model').
:- use_module('../search/search').
:- use_module(library(apply), [foldl/5, maplist/3]).
:- use_module(library(lists), [same_length/2]).
:- use_module(library(ordsets), [ord_memberchk/2]).

/** <module> Ask one search many questions about the same board

The clues are assumptions, so whatever the search learns from one question serves the next. Questions
differ wildly in difficulty: each gets a small budget of conflicts first, and those left undecided a
larger one in the next round.
*/

%!  clue_search(+Model, +Fixed, -Search) is semidet.
%!  clue_search(+Model, +Fixed, +Known, -Search) is semidet.
%
%   Search works on Model with its marks and the clues Fixed in force, and may be asked to assume other clues.
%   Known has a value for each variable that Fixed are known to settle. Fails if that is contradictory already.

clue_search(Model, Fixed, Search) :-
    model_variables(Model, Variables),
    same_length(Variables, Unknown),
    clue_search(Model, Fixed, Unknown, Search).

clue_search(Model, Fixed, Known, Search) :-
    Model = model{board: Board, variables: Variables, clues: Clues},
    settle(opening_with(Fixed, Model), _, quiet),
    foldl(known_literal, Variables, Known, Literals, []),
    assume(Literals, 0),
    new_search(Board, Variables, Clues, Search).

opening_with(Fixed, Model) -->
    set_all(Fixed, on, printed),
    { model_marks(Model, Marks) },
    marks(Marks),
    opening(Model).

known_literal(Variable, Value) -->
    ( { var(Value) } -> [] ; [Variable-Value] ).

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

%!  outcome_with(+Search, +Clues, +Budget, -Outcome) is det.
%
%   As outcome/4, with Clues in force.

outcome_with(Search, Clues, Budget, Outcome) :-
    all_to(Clues, on, Literals),
    outcome(Search, Literals, Budget, Found),
    Outcome = Found.

%!  more_budget(+Budget, -More) is det.
%
%   More is the budget for the round after one with Budget.

more_budget(Budget, More) :-
    More is Budget * 5.

%!  puzzle_clues(+Puzzle, -Facts) is det.
%!  clue_facts(+Clues, -Facts) is det.
%
%   Facts is the ordered set that states the clues of Puzzle, or the variables Clues.

puzzle_clues(Puzzle, Facts) :-
    puzzle_model(Puzzle, Model),
    model_clues(Model, Clues),
    clue_facts(Clues, Facts).

clue_facts(Clues, Facts) :-
    maplist(clue_fact, Clues, Unsorted),
    sort(Unsorted, Facts).

clue_fact(Clue, Fact) :-
    once(literal_fact(Clue-on, Fact)).

%!  clue_among(+Facts, +Clue) is semidet.
%
%   True when the ordered set Facts states the variable Clue.

clue_among(Facts, Clue) :-
    clue_fact(Clue, Fact),
    ord_memberchk(Fact, Facts).

%!  among(+Variables, +Variable) is semidet.
%
%   one_of/2, for include/3.

among(Variables, Variable) :-
    one_of(Variable, Variables).
