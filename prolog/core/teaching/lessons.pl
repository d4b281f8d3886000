:- module(lessons, [walkthrough/2, no_solution_cause/2, contradiction/2, choice_told/3, solved_text/1]).
:- use_module('../variables').
:- use_module('../model').
:- use_module(phrasing).
:- use_module(steps).
:- use_module(trails).
:- use_module(derivation).
:- use_module(teachers).
:- use_module(detours).
:- use_module(grouping, [without_idle_steps/3, grouped/3]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3]).

/** <module> A whole puzzle: every step, or why it has no solution
*/

%!  walkthrough(+Puzzle, -Walkthrough) is det.
%
%   Walkthrough is solved(Steps), choice(Steps, Facts, Text) for a puzzle with several solutions, or
%   no_solution(Cause).

walkthrough(Puzzle, Walkthrough) :-
    puzzle_model(Puzzle, First),
    (   solution_values(First, Values)
    ->  new_teacher(Puzzle, First, Values, Teacher),
        direct_solve(Puzzle, First, Teacher, Model, Trail),
        model_kind(Model, Kind),
        trace_back(Trail, 0, _),
        deductions(Trail, Deductions),
        told_steps(Kind, Deductions, Each),
        (   model_solved(Model)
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

% If the first solve took a detour, the puzzle is solved again with the other hard steps in mind. Each sentence is then
% true of the board that the reader has at that step.

direct_solve(Puzzle, First, Teacher, Model, Trail) :-
    derive(First, Teacher, fail, FirstTrail, _),
    (   direct_way(Puzzle, First, FirstTrail, Aims)
    ->  puzzle_model(Puzzle, Model),
        derive(Model, Teacher, Aims, fail, Trail, _)
    ;   Model = First,
        Trail = FirstTrail
    ).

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
