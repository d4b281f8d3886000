:- module(verdicts, [checker_verdict/2, full_verdict/2]).
:- use_module('../model').
:- use_module(mistakes, [mistakes/2]).
:- use_module(phrasing, [describe_violation/3]).
:- use_module(library(apply), [maplist/3]).

/** <module> What `check` says

The checker's verdict comes at once. Whether an unfinished board is right so far can take a search.
*/

%!  checker_verdict(+Puzzle, -Verdict) is det.
%
%   Verdict is violations(Described, Text).

checker_verdict(Puzzle, violations(Described, Text)) :-
    puzzle_violations(Puzzle, [], Violations),
    (   Violations == []
    ->  Described = [],
        Text = "Solved."
    ;   Puzzle = puzzle(Kind, _),
        maplist(describe_violation(Kind), Violations, Described),
        Text = "Not solved."
    ).

%!  full_verdict(+Puzzle, -Verdict) is det.
%
%   Puzzle is not solved, and Verdict is right_so_far(Text) or wrong(Marks, Text).

full_verdict(Puzzle, Verdict) :-
    mistakes(Puzzle, Judged),
    worded(Judged, Verdict).

worded(right_so_far, right_so_far("Not solved yet, but right so far.")).
worded(wrong(Marks, Blame), wrong(Marks, Text)) :-
    string_concat("Not solved. ", Blame, Text).
worded(no_solution(Cause), wrong([], Text)) :-
    string_concat("Not solved, and it cannot be from here. ", Cause, Text).
