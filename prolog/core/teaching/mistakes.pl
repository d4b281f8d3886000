:- module(mistakes, [mistakes/2, judge_marks/3, mistake_text/3, mark_place/2]).
:- use_module('../variables').
:- use_module('../model').
:- use_module('../solutions').
:- use_module(phrasing).
:- use_module(positions).
:- use_module(teachers).
:- use_module(lessons).
:- use_module(library(apply), [exclude/3, maplist/3]).
:- use_module(library(lists), [append/2, append/3, member/2]).
:- use_module(library(pairs), [pairs_keys/2]).

/** <module> Am I right so far?

Marks are right so far when some solution has them all, whether or not they break a rule yet.
*/

%!  mistakes(+Puzzle, -Verdict) is det.
%
%   Verdict is `right_so_far`, wrong(Marks, Text) or no_solution(Cause).

mistakes(Puzzle, Verdict) :-
    puzzle_model(Puzzle, Model),
    judge_marks(Puzzle, Model, Judged),
    (   Judged = right(_)
    ->  Verdict = right_so_far
    ;   Judged = no_solution(_)
    ->  Verdict = Judged
    ;   arg(1, Judged, Marks),
        pairs_keys(Marks, Drawn),
        ( Judged = together(_) -> Mistake = together(Drawn) ; Mistake = each(Drawn) ),
        model_kind(Model, Kind),
        mistake_text(Kind, Mistake, Text),
        Verdict = wrong(Drawn, Text)
    ).

%!  judge_marks(+Puzzle, +Model, -Verdict) is det.
%
%   Model is left as it was, and Verdict is one of:
%
%     - right(Values): the solution Values has all the marks
%     - wrong(Wrong, Right, Values): no solution has any of Wrong, and Values has all of Right
%     - together(Marks): each is in some solution, but none has them all
%     - no_solution(Cause), whatever the marks

judge_marks(Puzzle, Model, Verdict) :-
    model_marks(Model, Marks),
    with_marks(Model, [], Fresh),
    (   solution_values(Model, Values)
    ->  Verdict = right(Values)
    ;   Marks \== [],
        solution_values(Fresh, Values)
    ->  split_marks(Fresh, Values, Marks, Right, Suspects),
        (   \+ \+ solution_count(Fresh, 2, 1)
        ->  Wrong = Suspects
        ;   exclude(possible_alone(Model), Suspects, Wrong)
        ),
        (   Wrong == []
        ->  irreducible(Marks, [], Model, Together),
            Verdict = together(Together)
        ;   Verdict = wrong(Wrong, Right, Values)
        )
    ;   no_solution_cause(Puzzle, Cause),
        Verdict = no_solution(Cause)
    ).

split_marks(Model, Values, Marks, Right, Suspects) :-
    model_variables(Model, Variables),
    findall(Agreement, ( values_of(Variables, Values), maplist(agreement, Marks, Agreement) ), [Agreements]),
    sort_out(Agreements, Marks, Right, Suspects).

agreement(_-Literals, Agreement) :-
    (   member(Variable-Value, Literals),
        \+ value(Variable, Value)
    ->  Agreement = differs
    ;   Agreement = agrees
    ).

sort_out([], [], [], []).
sort_out([agrees|Agreements], [Mark|Marks], [Mark|Right], Suspects) :-
    sort_out(Agreements, Marks, Right, Suspects).
sort_out([differs|Agreements], [Mark|Marks], Right, [Mark|Suspects]) :-
    sort_out(Agreements, Marks, Right, Suspects).

possible_alone(Model, Mark) :-
    possible(Model, [Mark]).

possible(Model, Marks) :-
    with_marks(Model, Marks, Trial),
    \+ \+ first_solution(Trial).

irreducible([], Kept, _, Kept).
irreducible([Mark|Marks], Kept, Model, Together) :-
    append(Kept, Marks, Others),
    (   possible(Model, Others)
    ->  irreducible(Marks, [Mark|Kept], Model, Together)
    ;   irreducible(Marks, Kept, Model, Together)
    ).

%!  mistake_text(+Kind, +Mistake, -Text) is det.
%
%   Text names the marks of Mistake, which is each(Marks) or together(Marks).

mistake_text(Kind, Mistake, Text) :-
    arg(1, Mistake, Marks),
    maplist(fact_positions, Marks, Lists),
    append(Lists, Positions),
    (   Mistake = each([Mark])
    ->  mark_place(Mark, Where),
        Parts = ["Your mark ", Where, " is wrong."]
    ;   Mistake = each(_)
    ->  Parts = ["Your marks at ", cells(Positions), " are wrong."]
    ;   Parts = ["Your marks at ", cells(Positions), " cannot all be right."]
    ),
    parts_text(Kind, Parts, Text).

%!  mark_place(+Mark, -Parts) is det.
%
%   Parts say where Mark is: at a cell, or between two.

mark_place(Mark, Parts) :-
    fact_positions(Mark, Positions),
    (   Positions = [Cell]
    ->  Parts = ["at ", at(Cell)]
    ;   Parts = ["between ", names(Positions)]
    ).
