:- module(lessons, [walkthrough/2, grade/2, no_solution_cause/2, contradiction/2, choice_told/3, solved_text/1]).
:- use_module('../variables').
:- use_module('../model').
:- use_module('../rulebook').
:- use_module('../solutions').
:- use_module(phrasing).
:- use_module(steps).
:- use_module(trails).
:- use_module(derivation).
:- autoload(grouping, [without_idle_steps/3, grouped/3]).
:- use_module(library(apply), [include/3, maplist/3]).
:- use_module(library(lists), [append/3, member/2, max_member/2]).
:- autoload(library(aggregate), [aggregate_all/3]).

/** <module> A whole puzzle: every step, its grade, or why it has no solution
*/

%!  walkthrough(+Puzzle, -Walkthrough) is det.
%
%   Walkthrough is solved(Steps), choice(Steps, Facts, Text) for a puzzle with several solutions, or
%   no_solution(Cause).

walkthrough(Puzzle, Walkthrough) :-
    puzzle_model(Puzzle, Model),
    (   solution_values(Model, Values)
    ->  new_teacher(Puzzle, Model, Values, Teacher),
        derive(Model, Teacher, finished(Model), Trail, Outcome),
        model_kind(Model, Kind),
        deductions(Trail, Deductions),
        told_steps(Kind, Deductions, Each),
        (   Outcome == reached
        ->  checked_answer(Puzzle, Model, _),
            without_idle_steps(Kind, Each, Useful),
            grouped(Kind, Useful, Steps),
            Walkthrough = solved(Steps)
        ;   grouped(Kind, Each, Steps),
            choice_told(Teacher, Facts, Text),
            Walkthrough = choice(Steps, Facts, Text)
        )
    ;   no_solution_cause(Puzzle, Cause),
        Walkthrough = no_solution(Cause)
    ).

finished(Model, _Latest) :-
    model_solved(Model).

%!  solved_text(-Text) is det.
%
%   Text ends a walkthrough that reaches the solution.

solved_text("The puzzle is solved.").

%!  choice_told(+Teacher, -Facts, -Text) is det.
%
%   Text says where a puzzle with several solutions leaves a choice: Facts hold in only some of them.

choice_told(Teacher, [Fact|Facts], Text) :-
    choice(Teacher, [Fact|Facts]),
    Fact = fact(About, Row, Column, on),
    teacher_kind(Teacher, Kind),
    parts_text(Kind,
               ["From here there is more than one solution, so you have a choice. In one, ", that(Fact),
                "; in another, ", that(fact(About, Row, Column, off)), "."], Text).

%!  grade(+Puzzle, -Grade) is det.
%
%   Grade is grade(Tier, Uses), `ambiguous` or no_solution(Cause). Uses has a use(Rule, Tier, Count) for
%   each rule that was told before the puzzle was solved or the techniques ran out.

grade(Puzzle, Grade) :-
    puzzle_model(Puzzle, Model),
    derive(Model, techniques_only, finished(Model), Trail, Outcome),
    model_kind(Model, Kind),
    uses(Kind, Trail, Uses),
    (   Outcome == reached
    ->  checked_answer(Puzzle, Model, _),
        hardest(Uses, Tier),
        Grade = grade(Tier, Uses)
    ;   puzzle_model(Puzzle, Untouched),
        solution_count(Untouched, 2, Count),
        unfinished_grade(Count, Puzzle, Uses, Grade)
    ).

unfinished_grade(0, Puzzle, _, no_solution(Cause)) :-
    no_solution_cause(Puzzle, Cause).
unfinished_grade(1, _, Uses, grade(expert, Uses)).
unfinished_grade(2, _, _, ambiguous).

uses(Kind, Trail, Uses) :-
    deductions(Trail, Deductions),
    include(is_told(Kind), Deductions, Told),
    maplist(deduction_rule, Told, Rules),
    sort(Rules, Used),
    maplist(rule_tier(Kind), Used, _),      % A rule with no row is an error, and is not passed over.
    findall(use(Rule, Tier, Count),
            ( listed_rule(Kind, Rule, Tier),
              aggregate_all(count, member(Rule, Rules), Count),
              Count > 0
            ),
            Uses).

hardest(Uses, Tier) :-
    findall(Rank-Used, ( member(use(_, Used, _), Uses), tier(Used, Rank) ), Ranked),
    max_member(_-Tier, [1-easy|Ranked]).

%!  no_solution_cause(+Puzzle, -Cause:string) is det.
%
%   Cause says, as far as the easy rules show it, why Puzzle has no solution.

no_solution_cause(Puzzle, Cause) :-
    puzzle_model(Puzzle, Model),
    contradiction(Model, Steps),
    maplist(step_text, Steps, Texts),
    (   Texts == []
    ->  Cause = "Every way of going on ends in a contradiction."
    ;   append([_, _, _|More], [Last], Texts)
    ->  length([_, _, _|More], Count),
        format(string(Cause), "After ~d forced steps comes a contradiction. ~s", [Count, Last])
    ;   atomic_list_concat(Texts, ' ', Joined),
        atom_string(Joined, Cause)
    ).

%!  contradiction(+Model, -Steps) is det.
%
%   Steps lead by the easy rules from the position to a contradiction, or are [] if those find none.

contradiction(Model, Steps) :-
    settle_plainly(position(Model), Trail, Outcome),
    (   Outcome = clash(Clash)
    ->  model_kind(Model, Kind),
        behind_clash(Trail, Clash, 0, Deductions, _),
        steps_to_clash(Kind, Deductions, Clash, Steps)
    ;   Steps = []
    ).
