:- module(generating_tasks, [generating/3]).
:- use_module('../../core/generating/demands').
:- use_module('../../core/generating/generation').
:- use_module('../../core/generating/designs', [unsolvable_design/4, nearest_puzzles/5]).
:- use_module('../../core/teaching/grades', [grade/2]).
:- use_module(library(apply), [maplist/2]).

/** <module> New puzzles

What is wanted is a tier, or needing(Rule, Tier), where Tier may be the rule's `own`.
*/

:- meta_predicate generating(+, +, 1).

%!  generating(+Task, +Kind, :Reply) is det.
%
%   Carry out Task for a puzzle of Kind.

generating(Task, Kind, Reply) :-
    Task =.. [Name, Shape, Wanted, Seed],
    ( Wanted = needing(Rule, Tier) -> demand(Kind, Rule, Tier, Demand) ; Demand = Wanted ),
    (   Demand = refused(_)
    ->  call(Reply, Demand)
    ;   Name == nearest
    ->  nearest_puzzles(Kind, Shape, Demand, Seed, Reply)
    ;   Shape = design(_, _, _),
        unsolvable_design(Kind, Shape, Seed, Cause)
    ->  call(Reply, no_solution(Cause))
    ;   generate_puzzle(Kind, Shape, Demand, Seed, Puzzle, _)
    ->  made(Name, Puzzle, Made),
        term_variables(Made, Unsaid),
        maplist(=(any), Unsaid),
        call(Reply, Made)
    ;   call(Reply, none)
    ).

made(generate, puzzle(_, Description), puzzle(Description)).
made(generate_scored, puzzle(Kind, Description), puzzle(Description, Score)) :-
    grade(puzzle(Kind, Description), grade(_, _, Score)).
