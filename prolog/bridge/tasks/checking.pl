:- module(checking_tasks, [checking/3]).
:- use_module('../../core/teaching/verdicts').
:- use_module('../../core/teaching/progress', [progress/2]).

/** <module> Is this board solved, and if not, is it right so far?
*/

:- meta_predicate checking(+, +, 1).

%!  checking(+Task, +Kind, :Reply) is det.
%
%   Carry out Task on a puzzle of Kind.

checking(check(Description, Depth), Kind, Reply) :-
    Puzzle = puzzle(Kind, Description),
    checker_verdict(Puzzle, Seen),
    call(Reply, Seen),
    (   ( Seen = violations([], _) ; Depth == rules_only )
    ->  true
    ;   full_verdict(Puzzle, Verdict),
        call(Reply, Verdict)
    ).
checking(progress(Description), Kind, Reply) :-
    progress(puzzle(Kind, Description), Progress),
    call(Reply, Progress).
