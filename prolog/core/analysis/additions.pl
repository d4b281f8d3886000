:- module(additions, [additions/6]).
:- use_module('../hooks').
:- use_module('../variables').
:- use_module('../propagation').
:- use_module('../model').
:- use_module('../solutions').
:- use_module('../search/search').
:- use_module(trials).
:- use_module(library(apply), [foldl/6, partition/4]).
:- use_module(library(lists), [append/3, max_member/2, member/2, nth1/3, nth1/4]).
:- use_module(library(solution_sequences), [distinct/2, limit/2]).

/** <module> A few more clues that leave one solution

First choose a solution that clues can single out at all: in Light Up, two solutions may put the same
number on every wall. Then add the most productive clue that a rival solution breaks, until there is no
rival, and drop the clues that later ones have made needless. Some solutions take far fewer clues than
others, so on a small board several are tried.
*/

:- fields([target(full,                 % the puzzle with every clue that the solution bears out
                  values)]).

:- meta_predicate additions(+, +, +, +, 1, -).

%!  additions(+Puzzle, +Intended, +Solutions, +Known, :Tell, -Fewest) is det.
%
%   Solutions are lists of values that solve Puzzle, and Known has those that all its solutions share. Tell
%   ever smaller sets additions(Facts) that make it unique. Fewest is the last, or [] if none is found.
%   The solution that is left has the marks of Intended, which is otherwise the same puzzle.

additions(Puzzle, Intended, Solutions, Known, Tell, Fewest) :-
    puzzle_clues(Puzzle, Printed),
    length(Known, Size),
    Tries is max(1, min(12, 1000 // Size)),
    Best = best([]),
    (   limit(Tries, distinct(Values, target(Puzzle, Intended, Solutions, Known, target{full: Full, values: Values}))),
        single_out(Full, Values, Known, Printed, tell_if_fewer(Best, Tell)),
        Best = best([_])
    ->  true
    ;   true
    ),
    Best = best(Fewest).

single_out(Full, Values, Known, Printed, Tell) :-
    puzzle_model(Full, Model),
    model_clues(Model, Clues),
    partition(clue_among(Printed), Clues, Fixed, Candidates),
    clue_search(Model, Fixed, Known, Search),
    forbid_solution(Search, Model, Values),
    grow(Candidates, [], Search, Enough),
    prune(Enough, [], Search, Tell),
    !.

tell_if_fewer(Best, Tell, Facts) :-
    length(Facts, Count),
    (   Best = best(Fewest), length(Fewest, Least), between(1, Count, Least)
    ->  true
    ;   nb_setarg(1, Best, Facts),
        call(Tell, additions(Facts))
    ).

% The solutions in hand are tried first. Steering away from each pattern of lights that has a twin then finds
% one quickly on a large board, but may overlook one. Plain enumeration makes up for that on a small board.

target(Puzzle, Intended, Solutions, Known, Target) :-
    (   Intended =@= Puzzle,
        member(Values, Solutions),
        puzzle_model(Puzzle, Model),
        model_variables(Model, Variables),
        values_of(Variables, Values),
        twin_difference(Puzzle, Model, Target, [])
    ;   once(steered(Puzzle, Intended, Known, Target))
    ;   length(Known, Size),
        Most is min(200, 2_000_000 // Size ** 2),
        puzzle_model(Intended, Model),
        limit(Most, solution(Model)),
        twin_difference(Puzzle, Model, Target, [])
    ).

steered(Puzzle, Intended, Known, Target) :-
    puzzle_model(Intended, Model),
    model_clues(Model, Clues),
    clue_search(Model, Clues, Known, Search),
    between(1, 200, _),
    (   search(Search, alone, inf, solved)
    ->  twin_difference(Puzzle, Model, Target, Difference),
        (   Difference == []
        ->  true
        ;   forbid(Search, Difference),
            fail
        )
    ;   !,
        fail
    ).

% Difference is what is on in the solution that Model holds, but off in a twin that no clue tells from it.

twin_difference(Puzzle, Model, target{full: Full, values: Values}, Difference) :-
    checked_answer(Puzzle, Model, Answer),
    Puzzle = puzzle(Kind, Description),
    once(hooks:fully_clued(Kind, Description, Answer, WithAll)),
    Full = puzzle(Kind, WithAll),
    model_variables(Model, Variables),
    values_of(Variables, Values),
    puzzle_model(Full, Clued),
    model_variables(Clued, CluedVariables),
    findall(Twin, once(( solution(Clued), values_of(CluedVariables, Twin), Twin \== Values )), Twins),
    (   Twins = [Twin]
    ->  foldl(on_here_only, Variables, Values, Twin, Found, [])
    ;   Found = []
    ),
    Difference = Found.

on_here_only(Variable, Value, Other) -->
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
    clue_facts(All, Facts),
    call(Tell, Facts),
    prune_next(Clues, Needed, Search, Tell).

prune_next([], _, _, _).
prune_next([Clue|Clues], Needed, Search, Tell) :-
    append(Needed, Clues, Others),
    (   outcome_with(Search, Others, 300, impossible(_))
    ->  prune(Clues, Needed, Search, Tell)
    ;   prune_next(Clues, [Clue|Needed], Search, Tell)
    ).
