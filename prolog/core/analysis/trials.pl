:- module(trials,
          [ clue_search/3, clue_search/4, rival_searches/5, forbid_solution/3, by_region/3,
            outcome/4, outcome_with/4, more_budget/2,
            puzzle_clues/2, clue_facts/2, clues_among/4, among/2
          ]).
:- use_module('../hooks').
:- use_module('../variables').
:- use_module('../propagation').
:- use_module('../model').
:- use_module('../search/search').
:- use_module('../search/strategies', [regions/3]).
:- use_module(library(apply), [convlist/3, foldl/4, foldl/5, include/3, maplist/2, maplist/3, partition/4]).
:- use_module(library(assoc), [get_assoc/3, ord_list_to_assoc/2]).
:- use_module(library(lists), [same_length/2]).
:- use_module(library(pairs), [pairs_keys_values/3]).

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
    take_in(Model, Fixed, Known),
    new_search(Board, Variables, Clues, Search).

take_in(Model, Fixed, Known) :-
    settle(opening_with(Fixed, Model), _, quiet),
    model_variables(Model, Variables),
    foldl(known_literal, Variables, Known, Literals, []),
    assume(Literals, 0).

opening_with(Fixed, Model) -->
    set_all(Fixed, on, printed),
    { model_marks(Model, Marks) },
    marks(Marks),
    opening(Model).

known_literal(Variable, Value) -->
    ( { var(Value) } -> [] ; [Variable-Value] ).

%!  rival_searches(+Model, +Fixed, +Known, +Values, -Parts) is semidet.
%
%   As clue_search/4, for a *rival*: any solution but Values. A rival differs in some region, and each region is
%   searched apart, so that a question costs no more on a large board than on a small one. Parts has a
%   part(Search, Clues, Solution) for each region that may have a rival, with the open clues that bear on it and its
%   literals in the solution.

rival_searches(Model, Fixed, Known, Values, Parts) :-
    take_in(Model, Fixed, Known),
    Model = model{board: Board, variables: Variables, clues: Clues},
    pairs_keys_values(Solution, Variables, Values),
    still_open(Clues, OpenClues),
    still_open(Variables, Open),
    (   regions(Board, Open, Regions), Regions = [_, _|_]
    ->  convlist(in_scope, OpenClues, Placed),
        by_region(Regions, Placed, ClueGroups),
        convlist(open_literal, Solution, Literals),
        by_region(Regions, Literals, Solutions)
    ;   ClueGroups = [OpenClues],
        Solutions = [Solution]
    ),
    foldl(rival_search(Board), ClueGroups, Solutions, Parts, []).

in_scope(Clue, Variable-Clue) :-
    node(Clue, Node),
    hooks:clue_scope(Node, Scope),
    still_open(Scope, [Variable|_]).

open_literal(Variable-Value, Variable-(Variable-Value)) :-
    is_open(Variable).

rival_search(Board, Clues, Solution) -->
    { pairs_keys_values(Solution, Variables, _),
      new_search(Board, Variables, Clues, Search)
    },
    ( { forbid_literals(Search, Solution) } -> [part(Search, Clues, Solution)] ; [] ).

%!  by_region(+Regions, +Pairs, -Groups) is det.
%
%   Groups has a list for each of Regions, with the Item of each pair Variable-Item whose Variable is in it. Giving each
%   variable its region's number for a moment sorts them without comparing variables.

by_region(Regions, Pairs, Groups) :-
    pairs_keys_values(Pairs, Variables, Items),
    findall(Found, ( foldl(number_region, Regions, 1, _), values_of(Variables, Found) ), [Numbers]),
    pairs_keys_values(Numbered, Numbers, Items),
    keysort(Numbered, Sorted),
    foldl(take_group, Regions, Groups, 1-Sorted, _).

number_region(Region, Number, Next) :-
    maplist(has_value(Number), Region),
    Next is Number + 1.

has_value(Value, Variable) :-
    value(Variable, Value).

take_group(Region, Group, Number-Sorted, Later) :-
    (   Sorted = [Number-Item|Rest]
    ->  Group = [Item|More],
        take_group(Region, More, Number-Rest, Later)
    ;   Group = [],
        Next is Number + 1,
        Later = Next-Sorted
    ).

%!  forbid_solution(+Search, +Model, +Values) is semidet.
%
%   Search will not find the solution Values. No solution contains another, so it is enough to forbid
%   what is on. Fails if that leaves nothing open, since there is then no other solution.

forbid_solution(Search, Model, Values) :-
    model_variables(Model, Variables),
    pairs_keys_values(Solution, Variables, Values),
    forbid_literals(Search, Solution).

forbid_literals(Search, Solution) :-
    include(is_open_and_on, Solution, Literals),
    Literals \== [],
    forbid(Search, Literals).

is_open_and_on(Variable-on) :-
    is_open(Variable).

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

%!  clues_among(+Facts, +Clues, -Among, -Others) is det.
%
%   The ordered set Facts states the variables Among of Clues, and not the Others.

clues_among(Facts, Clues, Among, Others) :-
    pairs_keys_values(Pairs, Facts, Facts),
    ord_list_to_assoc(Pairs, Stated),
    partition(is_stated(Stated), Clues, Among, Others).

is_stated(Stated, Clue) :-
    clue_fact(Clue, Fact),
    get_assoc(Fact, Stated, _).

%!  among(+Variables, +Variable) is semidet.
%
%   one_of/2, for include/3.

among(Variables, Variable) :-
    one_of(Variable, Variables).
