:- module(corrections, [correction/4]).
:- use_module('../variables').
:- use_module('../propagation').
:- use_module('../model').
:- use_module('../techniques').
:- use_module(phrasing).
:- use_module(steps).
:- use_module(derivation).
:- use_module(teachers).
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

correction(together(Marks), puzzle(Kind, _), Whole, Hint) :-
    with_marks(Whole, Marks, Model),
    contradiction(Model, Steps),
    pairs_keys(Marks, Drawn),
    blame(Kind, together(Drawn), why("", Steps), Hint).
correction(wrong(Wrong, Right, Values), Puzzle, Whole, Hint) :-
    Puzzle = puzzle(Kind, _),
    with_marks(Whole, Right, Model),
    new_teacher(Puzzle, Model, Values, Teacher),
    derive(Model, Teacher, exposed(Wrong, Mark, Literal), Trail, Outcome),
    pairs_keys(Wrong, Drawn),
    (   Outcome == reached
    ->  Literal = Variable-_,
        standing(Variable, Standing),
        disproof(Standing, Literal, Model, Trail, Shown),
        memberchk(Mark-Literals, Wrong),
        claim(Kind, Literals, Literal, Shown, Why)
    ;   Drawn = [Mark|_],
        Why = why("", [])
    ),
    exclude(==(Mark), Drawn, Others),
    blame(Kind, each([Mark|Others]), Why, Hint).

% A mark such as a piece says several things, so it is worth naming the one that is disproved.

claim(Kind, Literals, Literal, Shown, Why) :-
    (   Literals = [_, _|_],
        Shown = why("", [Step|Steps]),
        negation(Literal, Opposite),
        literal_fact(Opposite, Truth)
    ->  parts_text(Kind, ["In fact ", that(Truth), "."], Text),
        Why = why(Text, [Step|Steps])
    ;   Why = Shown
    ).

exposed(Wrong, Mark, Variable-Value) :-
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

disproof(fixed, Variable-Value, Model, _, why(Text, [])) :-
    model_kind(Model, Kind),
    settle(set(Variable, Value, marked), _, clash(Clash)),
    clash_sentence(Kind, Clash, Parts),
    parts_text(Kind, Parts, Text).
disproof(marked, Variable-_, Model, _, why(Text, [])) :-
    model_kind(Model, Kind),
    variable_fact(Variable, Fact),
    parts_text(Kind, ["It does not fit a mark that is right, by which ", that(Fact), "."], Text).
disproof(deduced, Variable-_, Model, Trail, why("", Steps)) :-
    justified([Variable], Model, Trail, Steps).
disproof(open, Variable-Value, Model, Trail, why("", Steps)) :-
    model_board(Model, Board),
    refutation(Board, Variable-Value, Found),
    settle(apply_finding(Found), Latest, _),
    append(Trail, Latest, Longer),
    justified([Variable], Model, Longer, Steps).

blame(Kind, Mistake, why(Said, Steps), wrong(Marks, Text, Steps)) :-
    arg(1, Mistake, Marks),
    mistake_text(Kind, Mistake, All),
    (   Mistake = each([First, _|_])
    ->  mark_place(First, Where),
        parts_text(Kind, [All, " Take the one ", Where, "."], Named)
    ;   Named = All
    ),
    (   Said \== ""
    ->  parts_text(Kind, [Named, " ", Said], Text)
    ;   Steps == []
    ->  parts_text(Kind, [Named, " No short argument shows it, but a search does."], Text)
    ;   Text = Named
    ).
