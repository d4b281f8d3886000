:- module(checking_tasks, [checking/3]).
:- use_module('../parts').
:- use_module('../../core/model').
:- autoload('../../core/teach/mistakes', [mistakes/2]).
:- autoload('../../core/teach/phrasing', [describe_violation/3]).
:- autoload('../../core/teach/progress', [progress/2]).
:- autoload(library(apply), [maplist/3]).

/** <module> Is this board solved, and if not, is it right so far?
*/

:- meta_predicate checking(+, +, 1).

%!  checking(+Task, +Kind, :Reply) is det.
%
%   Carry out Task on a puzzle of Kind.

checking(check(Description, Depth), Kind, Reply) :-
    Puzzle = puzzle(Kind, Description),
    puzzle_violations(Puzzle, [], Violations),
    (   Violations == []
    ->  call(Reply, violations([]))
    ;   load_part(Kind, wording),
        maplist(describe_violation(Kind), Violations, Described),
        call(Reply, violations(Described)),
        (   Depth == rules_only
        ->  true
        ;   mistakes(Puzzle, Verdict),
            call(Reply, Verdict)
        )
    ).
checking(progress(Description), Kind, Reply) :-
    load_part(Kind, wording),
    progress(puzzle(Kind, Description), Progress),
    call(Reply, Progress).
