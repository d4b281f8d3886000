:- module(solving_tasks, [solving/3]).
:- use_module('../../core/model').
:- use_module('../../core/solutions').
:- use_module('../../core/teaching/lessons', [no_solution_cause/2]).
:- use_module(library(solution_sequences), [limit/2]).

/** <module> One solution, all of them, or how many
*/

:- meta_predicate solving(+, +, 1).

%!  solving(+Task, +Kind, :Reply) is det.
%
%   Carry out Task on a puzzle of Kind.

solving(solve(Description), Kind, Reply) :-
    Puzzle = puzzle(Kind, Description),
    (   first_answer(Puzzle, Answer)
    ->  call(Reply, solution(Answer))
    ;   no_solution_cause(Puzzle, Cause),
        call(Reply, no_solution(Cause))
    ).
solving(solutions(Description, Limit), Kind, Reply) :-
    forall(limit(Limit, puzzle_answer(puzzle(Kind, Description), Answer)),
           call(Reply, solution(Answer))).
solving(count(Description, Limit), Kind, Reply) :-
    puzzle_model(puzzle(Kind, Description), Model),
    solution_count(Model, Limit, Count),
    format(string(Hexadecimal), "~16r", [Count]),
    call(Reply, count(Hexadecimal)).
