:- module(designs, [unsolvable_design/4, nearest_puzzles/5]).
:- use_module('../hooks').
:- use_module('../model').
:- use_module('../rulebook').
:- use_module('../solutions').
:- use_module('../teaching/lessons', [no_solution_cause/2]).
:- use_module('../teaching/phrasing', [describe_violation/3, parts_text/3]).
:- use_module(chance).
:- use_module(generation).
:- use_module(library(lists), [member/2, min_member/2]).
:- use_module(library(ordsets), [ord_subtract/3]).
:- use_module(library(solution_sequences), [limit/2]).

/** <module> Why a setter's design gives no puzzle, and what comes nearest
*/

%!  unsolvable_design(+Kind, +Shape, +Seed, -Cause) is semidet.
%
%   The design Shape has no solution, for the reason Cause. Making it fit to be laid out may take a guess,
%   such as where a track ends, so one failure is not enough.

unsolvable_design(Kind, design(_, _, Drawn), Seed, Cause) :-
    new_chance(Seed, Chance),
    findall(Design, ( between(1, 20, _), tidy_design(Kind, Drawn, Chance, Design) ), Guesses),
    sort(Guesses, [First|Others]),
    \+ ( member(Design, [First|Others]),
         puzzle_model(puzzle(Kind, Design), Model),
         first_solution(Model)
       ),
    (   broken_as_drawn(Kind, Drawn, First, Violation)
    ->  describe_violation(Kind, Violation, violation(_, _, Cause, _))
    ;   no_solution_cause(puzzle(Kind, First), Cause)
    ).

% An argument from the tidied design may start at a guess, which the setter never drew.

broken_as_drawn(Kind, Drawn, Tidy, Violation) :-
    Tidy \=@= Drawn,
    puzzle_violations(puzzle(Kind, Drawn), [], Violations),
    puzzle_violations(puzzle(Kind, Tidy), [], Remaining),
    member(Violation, Violations),
    \+ hooks:unfinished(Kind, Violation),
    memberchk(Violation, Remaining).

%!  nearest_puzzles(+Kind, +Shape, +Failed, +Seed, :Tell) is det.
%
%   No puzzle was found on the design Shape for the demand Failed. Tell is called on tier(Tier) for each tier
%   at which there is one, or else on ambiguous(Facts, Text): even with every clue, Facts hold in one solution
%   and not in another.

:- meta_predicate nearest_puzzles(+, +, +, +, 1).

nearest_puzzles(Kind, Shape, Failed, Seed, Tell) :-
    new_chance(Seed, Chance),
    (   least_ambiguity(Kind, Shape, Chance, Facts)
    ->  parts_text(Kind, ["Even with every clue, the nearest has solutions that differ at ", cells(Facts), "."], Text),
        call(Tell, ambiguous(Facts, Text))
    ;   tries_allowed(Shape, Usual),
        Tries is Usual // 3,
        forall(( tier(Tier, _), Tier \== Failed, puzzle_within(Tries, Kind, Shape, Tier, Chance, _) ),
               call(Tell, tier(Tier)))
    ).

least_ambiguity(Kind, Shape, Chance, Facts) :-
    ambiguity(Kind, Shape, Chance, First),
    ambiguity(Kind, Shape, Chance, Second),
    min_member(_-Facts, [First, Second]).

ambiguity(Kind, Shape, Chance, Count-Facts) :-
    once(full_draft(Kind, Shape, expert, Chance, Full, _)),
    puzzle_model(puzzle(Kind, Full), Model),
    model_variables(Model, Variables),
    findall(Set, ( limit(2, solution(Model)), variable_facts(Variables, Found), sort(Found, Set) ), [One, Other]),
    ord_subtract(One, Other, Facts),
    length(Facts, Count).
