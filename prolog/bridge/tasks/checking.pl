:- module(checking_tasks, [checking/3]).
:- use_module('../../core/teaching/verdicts').
:- use_module('../../core/teaching/phrasing', [describe_violation/3]).
:- use_module('../../core/solutions', [first_answer/2]).
:- use_module('../../core/near_misses').
:- use_module(library(apply), [maplist/2]).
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
checking(near_misses(Description), Kind, Reply) :-
    Puzzle = puzzle(Kind, Description),
    (   first_answer(Puzzle, Answer)
    ->  findall(Rule, near_miss_rule(Kind, Rule), Rules),
        call(Reply, solution(Answer, Rules)),
        forall(near_miss(Puzzle, Answer, Changed-Marks, Violation),
               ( describe_violation(Kind, Violation, Described),
                 term_variables(Changed, Shapes),    % Those of any givens that only say "track".
                 maplist(=(unknown), Shapes),
                 call(Reply, near_miss(Changed, Marks, Described))
               ))
    ;   true
    ).
