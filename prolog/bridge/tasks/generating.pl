:- module(generating_tasks, [generating/3]).
:- use_module('../parts').
:- use_module('../../core/generate/generation').

/** <module> New puzzles
*/

:- meta_predicate generating(+, +, 1).

%!  generating(+Task, +Kind, :Reply) is det.
%
%   Carry out Task for a puzzle of Kind.

generating(generate(Shape, Tier, Seed), Kind, Reply) :-
    load_part(Kind, wording),
    load_part(Kind, generate),
    (   generate_puzzle(Kind, Shape, Tier, Seed, puzzle(Kind, Description), Answer)
    ->  call(Reply, puzzle(Description, Answer))
    ;   call(Reply, none)
    ).
