:- module(progress, [progress/2]).
:- use_module('../hooks').
:- use_module('../model').
:- use_module(phrasing).
:- use_module(library(apply), [exclude/3, maplist/3]).

/** <module> What a player can see for themselves

This is the checker's view alone. Nothing is deduced, so it is quick enough to follow every move, and it
spoils nothing.
*/

%!  progress(+Puzzle, -Progress) is det.
%
%   Progress is progress(Solved, Broken, Met). Solved is `true` or `false`, Broken describes the rules that
%   are broken already, and Met has the positions of the counts that are exactly met.

progress(Puzzle, progress(Solved, Described, Met)) :-
    Puzzle = puzzle(Kind, Description),
    puzzle_violations(Puzzle, [], Violations),
    ( Violations == [] -> Solved = true ; Solved = false ),
    exclude(hooks:unfinished(Kind), Violations, Broken),
    maplist(describe_violation(Kind), Broken, Described),
    findall(Position,
            ( hooks:counting_clue(Kind, Description, Position, Miscounts),
              \+ any_among(Miscounts, Violations)
            ),
            Met).

any_among([Pattern|Patterns], Violations) :-
    (   memberchk(Pattern, Violations)
    ->  true
    ;   any_among(Patterns, Violations)
    ).
