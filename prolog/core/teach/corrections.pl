:- module(corrections, [correction/4]).
:- use_module('../variables').
:- use_module('../propagation').
:- use_module('../model').
:- use_module('../deduction').
:- use_module(phrasing).
:- use_module(steps).
:- use_module(derivation).
:- use_module(lessons).
:- use_module(mistakes).
:- use_module(what_if).
:- use_module(library(apply), [exclude/3]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(library(pairs), [pairs_keys/2]).

/** <module> Why a mark is wrong

Reason on from the right marks until a wrong one is contradicted, or fails as soon as it is supposed.
*/

%!  correction(+Verdict, +Puzzle, +Model, -Hint) is det.
%
%   Hint is wrong(Marks, Text, Steps), for a Verdict of judge_marks/3 that finds fault with the marks.

correction(together(Marks), _, Whole, Hint) :-
    with_marks(Whole, Marks, Model),
    contradiction(Model, Steps),
    pairs_keys(Marks, Drawn),
    blame(together(Drawn), steps(Steps), Hint).
correction(wrong(Wrong, Right, Values), Puzzle, Whole, Hint) :-
    with_marks(Whole, Right, Model),
    new_teacher(Puzzle, Model, Values, Teacher),
    derive(Model, Teacher, exposed(Wrong, Mark, Literal), Trail, Outcome),
    pairs_keys(Wrong, Drawn),
    (   Outcome == reached
    ->  Literal = Variable-_,
        standing(Variable, Standing),
        disproof(Standing, Literal, Model, Trail, Why)
    ;   Drawn = [Mark|_],
        Why = steps([])
    ),
    exclude(==(Mark), Drawn, Others),
    blame(each([Mark|Others]), Why, Hint).

exposed(Wrong, Mark, Variable-Value, _Latest) :-
    member(Plainest, [fixed, deduced, marked, open]),
    member(Mark-Literals, Wrong),
    member(Variable-Value, Literals),
    standing(Variable, Standing),
    Standing == Plainest,
    \+ assume([Variable-Value], 1),
    !.

standing(Variable, Standing) :-
    reason(Variable, Reason),
    (   is_open(Variable) -> Standing = open
    ;   Reason == rules   -> Standing = fixed
    ;   Reason == marked  -> Standing = marked
    ;   Standing = deduced
    ).

disproof(fixed, Variable-Value, _, _, said(Text)) :-
    settle(set(Variable, Value, marked), _, clash(Clash)),
    clash_text(Clash, Text).
disproof(marked, Variable-_, _, _, said(Text)) :-
    variable_fact(Variable, Fact),
    parts_text(["It does not fit a mark that is right, by which ", that(Fact), "."], Text).
disproof(deduced, Variable-_, Model, Trail, steps(Steps)) :-
    justified([Variable], Model, Trail, Steps).
disproof(open, Variable-Value, Model, Trail, steps(Steps)) :-
    model_board(Model, Board),
    refutation(Board, Variable-Value, Found),
    settle(apply_finding(Found), Latest, _),
    append(Trail, Latest, Longer),
    justified([Variable], Model, Longer, Steps).

blame(Mistake, Why, wrong(Marks, Text, Steps)) :-
    arg(1, Mistake, Marks),
    mistake_text(Mistake, Named),
    (   Why = steps([First|Rest])
    ->  Steps = [First|Rest],
        Text = Named
    ;   Steps = [],
        ( Why = said(Said) -> true ; Said = "No short argument shows it, but a search does." ),
        parts_text([Named, " ", Said], Text)
    ).
