:- module(teaching_tasks, [teaching/3]).
:- use_module('../../core/teaching/lessons', [walkthrough/2, solved_text/1]).
:- use_module('../../core/teaching/grades', [grade/2]).
:- use_module('../../core/teaching/hints', [next_hint/3, why/3, hint_text/2]).

/** <module> Hints, walkthroughs and grades
*/

:- meta_predicate teaching(+, +, 1).

%!  teaching(+Task, +Kind, :Reply) is det.
%
%   Carry out Task on a puzzle of Kind.

teaching(Task, Kind, Reply) :-
    answer(Task, Kind, Answer),
    call(Reply, Answer).

answer(explain(Description), Kind, Answer) :-
    walkthrough(puzzle(Kind, Description), Walkthrough),
    (   Walkthrough = solved(Steps)
    ->  solved_text(Text),
        Answer = solved(Steps, [], Text)
    ;   Answer = Walkthrough
    ).
answer(grade(Description), Kind, Grade) :-
    grade(puzzle(Kind, Description), Grade).
answer(hint(Description, Level), Kind, Answer) :-
    next_hint(puzzle(Kind, Description), Level, Hint),
    with_text(Hint, Answer).
answer(why(Description, Row, Column), Kind, Answer) :-
    why(puzzle(Kind, Description), Row-Column, Hint),
    with_text(Hint, Answer).

with_text(Hint, Answer) :-
    (   Hint = no_solution(_)
    ->  Answer = Hint
    ;   hint_text(Hint, Text),
        Answer = told(Text, Hint)
    ).
