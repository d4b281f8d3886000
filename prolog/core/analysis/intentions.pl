:- module(intentions, [analyse_for_answer/4]).
:- use_module('../hooks').
:- use_module('../model').
:- use_module('../solutions').
:- use_module(analysis).

/** <module> The analysis of a draft whose setter has drawn the answer, or part of it
*/

:- meta_predicate analyse_for_answer(+, +, +, 1).

%!  analyse_for_answer(+Puzzle, +Intended, +Cores, :Tell) is det.
%
%   As analyse_puzzle/4, where Intended is Puzzle with marks that its answer must have. If no solution has them,
%   the verdict is that there is none. Every repair and addition keeps them.

analyse_for_answer(Puzzle, Intended, Cores, Tell) :-
    puzzle_model(Intended, Model),
    (   \+ first_solution(Model)
    ->  analyse_puzzle(Intended, Intended, Cores, recounted(Puzzle, Tell))
    ;   analyse_puzzle(Puzzle, Intended, Cores, Tell)
    ).

% Players will not see the marks, so a repair gives exactly one solution only if it does so without them.

recounted(puzzle(Kind, Description), Tell, Finding) :-
    (   Finding = repair([_|Rank], Changes, Answer, one),
        hooks:edited(Kind, Description, Changes, Edited),
        puzzle_model(puzzle(Kind, Edited), Model),
        solution_count(Model, 2, 2)
    ->  call(Tell, repair([2|Rank], Changes, Answer, many))
    ;   call(Tell, Finding)
    ).
