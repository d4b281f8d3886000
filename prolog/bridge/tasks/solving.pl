:- module(solving_tasks, [solving/3]).
:- use_module('../parts').
:- use_module('../../core/model').
:- use_module('../../core/solutions').
:- autoload('../../core/teaching/lessons', [no_solution_cause/2]).
:- autoload(library(solution_sequences), [limit/2]).

/** <module> One solution, all of them, or how many
*/

:- meta_predicate solving(+, +, 1).

%!  solving(+Task, +Kind, :Reply) is det.
%
%   Carry out Task on a puzzle of Kind.

solving(solve(Description), Kind, Reply) :-
    Puzzle = puzzle(Kind, Description),
    (   puzzle_model(Puzzle, Model),
        first_solution(Model)
    ->  checked_answer(Puzzle, Model, Answer),
        call(Reply, solution(Answer))
    ;   load_part(Kind, wording),
        no_solution_cause(Puzzle, Cause),
        call(Reply, no_solution(Cause))
    ).
solving(solutions(Description, Limit), Kind, Reply) :-
    Puzzle = puzzle(Kind, Description),
    puzzle_model(Puzzle, Model),
    forall(limit(Limit, solution(Model)),
           ( checked_answer(Puzzle, Model, Answer),
             call(Reply, solution(Answer))
           )).
solving(count(Description, Limit), Kind, Reply) :-
    puzzle_model(puzzle(Kind, Description), Model),
    solution_count(Model, Limit, Count),
    format(string(Hexadecimal), "~16r", [Count]),
    call(Reply, count(Hexadecimal)).
