:- module(additions, [additions/6]).
:- use_module('../variables').
:- use_module('../propagation').
:- use_module('../model').
:- use_module('../search/search').
:- use_module(targets).
:- use_module(trials).
:- use_module(library(apply), [maplist/3, maplist/4]).
:- use_module(library(lists), [append/2, append/3, max_member/2, member/2, nth1/3, nth1/4]).
:- use_module(library(solution_sequences), [distinct/2, limit/2]).

/** <module> A few more clues that leave one solution

First choose a solution that clues can single out at all; see targets.pl. Then add the most productive clue that a
rival solution breaks, until there is no rival, and drop the clues that later ones have made needless. Some solutions
take far fewer clues than others, so on a small board several are tried.
*/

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
    (   limit(Tries, distinct(Values, target(Puzzle, Intended, Solutions, Known, Full, Values))),
        single_out(Full, Values, Known, Printed, tell_if_fewer(Best, Tell)),
        Best = best([_])
    ->  true
    ;   true
    ),
    Best = best(Fewest).

single_out(Full, Values, Known, Printed, Tell) :-
    puzzle_model(Full, Model),
    model_clues(Model, Clues),
    clues_among(Printed, Clues, Fixed, _),
    rival_searches(Model, Fixed, Known, Values, Parts),
    maplist(enough_clues, Parts, Enough),
    tell_clues(Enough, Tell),
    maplist(needed_clues, Parts, Enough, Needed),
    tell_clues(Needed, Tell),
    !.

enough_clues(part(Search, Candidates, _), Enough) :-
    grow(Candidates, [], Search, Enough).

needed_clues(part(Search, _, _), Enough, Needed) :-
    prune(Enough, [], Search, Needed).

tell_clues(Lists, Tell) :-
    append(Lists, Clues),
    clue_facts(Clues, Facts),
    call(Tell, Facts).

tell_if_fewer(Best, Tell, Facts) :-
    length(Facts, Count),
    (   Best = best(Fewest), length(Fewest, Least), between(1, Count, Least)
    ->  true
    ;   nb_setarg(1, Best, Facts),
        call(Tell, additions(Facts))
    ).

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

prune([], Needed, _, Needed).
prune([Clue|Clues], Kept, Search, Needed) :-
    append(Kept, Clues, Others),
    (   outcome_with(Search, Others, 300, impossible(_))
    ->  prune(Clues, Kept, Search, Needed)
    ;   prune(Clues, [Clue|Kept], Search, Needed)
    ).
