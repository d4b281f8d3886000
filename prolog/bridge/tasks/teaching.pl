:- module(teaching_tasks, [teaching/3]).
:- use_module('../parts').
:- use_module('../../core/teach/lessons').
:- autoload('../../core/teach/hints', [next_hint/2, why/3]).

/** <module> Hints, walkthroughs and grades
*/

:- meta_predicate teaching(+, +, 1).

%!  teaching(+Task, +Kind, :Reply) is det.
%
%   Carry out Task on a puzzle of Kind.

teaching(Task, Kind, Reply) :-
    load_part(Kind, wording),
    answer(Task, Kind, Answer),
    call(Reply, Answer).

answer(explain(Description), Kind, Walkthrough) :-
    walkthrough(puzzle(Kind, Description), Walkthrough).
answer(grade(Description), Kind, Grade) :-
    grade(puzzle(Kind, Description), Grade).
answer(hint(Description), Kind, Hint) :-
    next_hint(puzzle(Kind, Description), Hint).
answer(why(Description, Row, Column), Kind, Hint) :-
    why(puzzle(Kind, Description), Row-Column, Hint).
