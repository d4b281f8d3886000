:- module(requests, [serve/2]).
:- use_module('../core/model').
:- use_module('../core/solutions').
:- autoload('../core/analysis/analysis', [analyse_puzzle/2]).
:- autoload('../core/setting', [set_puzzle/5]).
:- autoload('../core/teach/lessons', [walkthrough/2, grade/2, no_solution_cause/2]).
:- autoload('../core/teach/hints', [next_hint/2, why/3]).
:- autoload('../core/teach/mistakes', [mistakes/2]).
:- autoload('../core/teach/phrasing', [describe_violation/2]).
:- autoload(library(apply), [maplist/3]).
:- autoload(library(solution_sequences), [limit/2]).

/** <module> What Python may ask for

A request is request(Kind, Task). Each task answers by calling Reply once or more, so that a slow one
can hand over what it has found before its time runs out.
*/

:- meta_predicate serve(+, 1).

%!  serve(+Request, :Reply) is det.
%
%   Carry out Request.

serve(request(Kind, Task), Reply) :-
    need(Kind, puzzle),
    task(Task, Kind, Reply).

% Only what a task needs is loaded, since loading is most of the time that one small puzzle takes.

:- dynamic loaded/2.

need(Kind, Part) :-
    (   loaded(Kind, Part)
    ->  true
    ;   module_property(requests, file(Here)),
        absolute_file_name('..'/Kind/Part, File, [relative_to(Here), file_type(prolog), access(read)]),
        use_module(File, []),
        assertz(loaded(Kind, Part))
    ).

task(solve(Puzzle), Kind, Reply) :-
    (   puzzle_model(Puzzle, Model),
        first_solution(Model)
    ->  checked_answer(Puzzle, Model, Answer),
        call(Reply, solution(Answer))
    ;   need(Kind, wording),
        no_solution_cause(Puzzle, Cause),
        call(Reply, no_solution(Cause))
    ).
task(solutions(Puzzle, Limit), _, Reply) :-
    puzzle_model(Puzzle, Model),
    forall(limit(Limit, solution(Model)),
           ( checked_answer(Puzzle, Model, Answer),
             call(Reply, solution(Answer))
           )).
task(count(Puzzle, Limit), _, Reply) :-
    puzzle_model(Puzzle, Model),
    solution_count(Model, Limit, Count),
    format(string(Hexadecimal), "~16r", [Count]),
    call(Reply, count(Hexadecimal)).
task(check(Puzzle, Depth), Kind, Reply) :-
    violations(Puzzle, [], Violations),
    (   Violations == []
    ->  call(Reply, violations([]))
    ;   need(Kind, wording),
        maplist(describe_violation, Violations, Described),
        call(Reply, violations(Described)),
        (   Depth == rules_only
        ->  true
        ;   mistakes(Puzzle, Verdict),
            call(Reply, Verdict)
        )
    ).
task(analyze(Puzzle), Kind, Reply) :-
    need(Kind, wording),
    analyse_puzzle(Puzzle, Reply).
task(explain(Puzzle), Kind, Reply) :-
    need(Kind, wording),
    walkthrough(Puzzle, Walkthrough),
    call(Reply, Walkthrough).
task(grade(Puzzle), Kind, Reply) :-
    need(Kind, wording),
    grade(Puzzle, Grade),
    call(Reply, Grade).
task(hint(Puzzle), Kind, Reply) :-
    need(Kind, wording),
    next_hint(Puzzle, Hint),
    call(Reply, Hint).
task(why(Puzzle, Row, Column), Kind, Reply) :-
    need(Kind, wording),
    why(Puzzle, Row-Column, Hint),
    call(Reply, Hint).
task(generate(Shape, Tier, Seed), Kind, Reply) :-
    need(Kind, wording),
    need(Kind, generate),
    (   set_puzzle(Shape, Tier, Seed, Puzzle, Answer)
    ->  call(Reply, puzzle(Puzzle, Answer))
    ;   call(Reply, none)
    ).
