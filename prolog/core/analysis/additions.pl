:- module(additions, [additions/2]).
:- use_module('../hooks').
:- use_module('../variables').
:- use_module('../propagation').
:- use_module('../model').
:- use_module('../solutions').
:- use_module('../search/search').
:- use_module(trials).
:- use_module(library(apply), [foldl/6, partition/4]).
:- use_module(library(lists), [append/3, max_member/2, member/2, nth1/3, nth1/4]).
:- use_module(library(ordsets), [ord_memberchk/2]).
:- use_module(library(solution_sequences), [limit/2]).

/** <module> A few more clues that leave one solution

First choose a solution that clues can single out at all: in Light Up, two solutions may put the same
number on every wall. Then add the most productive clue that a rival solution breaks, until there is no
rival, and drop the clues that later ones have made needless. Some solutions take far fewer clues than
others, so on a small board several are tried.
*/

:- meta_predicate additions(+, 1), single_out(+, +, +, 1), tell_if_fewer(+, 1, +), prune(+, +, +, 1).

%!  additions(+Puzzle, :Tell) is det.
%
%   Puzzle has several solutions. Tell ever smaller sets additions(Facts) that make it unique, or
%   nothing if none is found.

additions(Puzzle, Tell) :-
    puzzle_model(Puzzle, Original),
    model_clues(Original, Clues),
    variable_facts(Clues, Facts),
    sort(Facts, Printed),
    model_variables(Original, Variables),
    length(Variables, Size),
    Tries is max(1, min(12, 1000 // Size)),
    findall(Full-Values, limit(Tries, distinguishable(Puzzle, Full, Values)), Targets),
    Fewest = fewest(inf),
    forall(member(Full-Values, Targets), single_out(Full, Values, Printed, tell_if_fewer(Fewest, Tell))).

single_out(Full, Values, Printed, Tell) :-
    puzzle_model(Full, Model),
    model_clues(Model, Clues),
    partition(printed(Printed), Clues, Fixed, Candidates),
    clue_search(Model, Fixed, Search),
    forbid_solution(Search, Model, Values),
    grow(Candidates, [], Search, Enough),
    prune(Enough, [], Search, Tell).

tell_if_fewer(Fewest, Tell, Facts) :-
    length(Facts, Count),
    (   arg(1, Fewest, Least), Count < Least
    ->  nb_setarg(1, Fewest, Count),
        call(Tell, additions(Facts))
    ;   true
    ).

printed(Facts, Clue) :-
    variable_fact(Clue, Fact),
    ord_memberchk(Fact, Facts).

% Steering away from each pattern of lights that has a twin finds a solution quickly on a large board,
% but may overlook one. Plain enumeration makes up for that on a small board.

distinguishable(Puzzle, Full, Values) :-
    (   once(steered(Puzzle, Full, Values))
    ;   enumerated(Puzzle, Full, Values)
    ).

steered(Puzzle, Full, Values) :-
    puzzle_model(Puzzle, Model),
    model_clues(Model, Clues),
    clue_search(Model, Clues, Search),
    between(1, 200, _),
    (   search(Search, alone, inf, solved)
    ->  without_twin(Puzzle, Model, Full, Values, Telltale),
        (   Telltale == []
        ->  true
        ;   forbid(Search, Telltale),
            fail
        )
    ;   !,
        fail
    ).

enumerated(Puzzle, Full, Values) :-
    puzzle_model(Puzzle, Model),
    limit(200, solution(Model)),
    without_twin(Puzzle, Model, Full, Values, Telltale),
    Telltale == [].

% Telltale is what is on in the solution that Model holds, but off in a twin that no clue tells from it.

without_twin(Puzzle, Model, Full, Values, Telltale) :-
    checked_answer(Puzzle, Model, Answer),
    Puzzle = puzzle(Kind, Description),
    hooks:fully_clued(Kind, Description, Answer, WithAll),
    Full = puzzle(Kind, WithAll),
    model_variables(Model, Variables),
    values_of(Variables, Values),
    puzzle_model(Full, Clued),
    model_variables(Clued, CluedVariables),
    findall(Twin, once(( solution(Clued), values_of(CluedVariables, Twin), Twin \== Values )), Twins),
    (   Twins = [Twin]
    ->  foldl(telltale, Variables, Values, Twin, Telltale, [])
    ;   Telltale = []
    ).

telltale(Variable, Value, Other) -->
    ( { Value == on, Other == off } -> [Variable-on] ; [] ).

% When the search runs out of budget there is no rival to go by, and any clue may help.

grow(Candidates, Chosen, Search, Enough) :-
    all_to(Chosen, on, Literals),
    ( Candidates == [] -> Budget = inf ; Budget = 150 ),
    findall(Verdict,
            ( search(Search, assuming(Literals), Budget, Outcome),
              against(Outcome, Candidates, Verdict)
            ),
            [Verdict]),
    (   Verdict = one_of(Numbers)
    ->  findall(Reach-Number,
                ( assume(Literals, 1),
                  member(Number, Numbers),
                  nth1(Number, Candidates, Clue),
                  reach(Clue, Reach)
                ),
                Ranked),
        max_member(_-Best, Ranked),
        nth1(Best, Candidates, Added, Rest),
        grow(Rest, [Added|Chosen], Search, Enough)
    ;   Enough = Chosen
    ).

against(impossible(_), _, enough).
against(solved, Candidates, one_of(Numbers)) :-
    findall(Number, ( nth1(Number, Candidates, Clue), \+ assume([Clue-on], 1) ), Numbers).
against(undecided, Candidates, one_of(Numbers)) :-
    findall(Number, nth1(Number, Candidates, _), Numbers).

reach(Clue, Reach) :-
    set(Clue, on, assumed, Trail, Tail),
    propagate(Trail, Tail, 1, [], Outcome),
    ( Outcome == quiet -> length(Trail, Reach) ; Reach = 1_000_000 ).

prune(Clues, Needed, Search, Tell) :-
    append(Needed, Clues, All),
    variable_facts(All, Facts),
    sort(Facts, Sorted),
    call(Tell, Sorted),
    prune_next(Clues, Needed, Search, Tell).

prune_next([], _, _, _).
prune_next([Clue|Clues], Needed, Search, Tell) :-
    append(Needed, Clues, Others),
    all_to(Others, on, Literals),
    (   outcome(Search, Literals, 300, impossible(_))
    ->  prune(Clues, Needed, Search, Tell)
    ;   prune_next(Clues, [Clue|Needed], Search, Tell)
    ).
