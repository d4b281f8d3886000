:- module(open_steps, [open_steps/2]).
:- use_module('../core/variables').
:- use_module('../core/propagation').
:- use_module('../core/model').
:- use_module('../core/rulebook').
:- use_module('../core/techniques').
:- use_module('../core/teaching/steps').
:- use_module('../core/teaching/trails').
:- use_module(library(apply), [include/3]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(library(ordsets), [ord_disjoint/2]).
:- use_module(library(solution_sequences), [distinct/2]).

/** <module> The deductions that can be made straight from the board
*/

%!  open_steps(+Puzzle, -Steps) is det.
%
%   Steps rest on nothing but the givens and marks of Puzzle. There are none if the easy rules meet a contradiction.

open_steps(Puzzle, Steps) :-
    Puzzle = puzzle(Kind, _),
    puzzle_model(Puzzle, Model),
    settle(position(Model), Trail, Outcome),
    (   Outcome == quiet
    ->  trail_steps(Kind, Trail, Easy),
        findall(Step, technique_step(Model, Step), Harder),
        append(Easy, Harder, All),
        findall(Fact, ( member(step{conclusions: Facts}, Easy), member(Fact, Facts) ), Deduced),
        sort(Deduced, NotYet),
        include(rests_on_none_of(NotYet), All, Open),
        findall(Step, distinct(Gist, ( member(Step, Open), gist(Step, Gist) )), Steps)
    ;   Steps = []
    ).

trail_steps(Kind, Trail, Steps) :-
    deductions(Trail, Deductions),
    told_steps(Kind, Deductions, Steps).

technique_step(Model, Step) :-
    model_kind(Model, Kind),
    model_board(Model, Board),
    technique(Kind, hard, Technique),
    finding(Board, Technique, Found),
    apply_finding(Found, Set, []),
    trail_steps(Kind, Set, [Step]).

gist(step{rule: Rule, premises: Premises, conclusions: Conclusions}, Rule-Premises-Conclusions).

rests_on_none_of(Facts, step{premises: Premises}) :-
    sort(Premises, Sorted),
    ord_disjoint(Sorted, Facts).
