:- module(tracks, [solve/1, solution/2, solved/1, broken_rules/2, rejected/2, print_tracks/1]).
:- use_module('core/model', [puzzle_model/2, start/1]).
:- use_module('core/solutions', [puzzle_answer/2]).
:- use_module('core/teaching/lessons', [no_solution_cause/2]).
:- use_module('tracks/puzzle', []).
:- use_module('tracks/check', [violations/3]).
:- use_module('tracks/classroom/validation', [valid_tracks/2]).
:- use_module('tracks/classroom/printing', [print_board/2]).
:- use_module('classroom/top_level').
:- use_module(library(apply), [maplist/2]).
:- use_module(library(assoc), [list_to_assoc/2, get_assoc/3]).
:- use_module(library(lists), [member/2]).

/** <module> Tracks

Lay one track from end to end, with as many track cells in each row and column as its hint says.

A puzzle is tracks(Width, Height, ColumnHints, RowHints, Cells). A hint that is not given is unbound,
or `?`. Cells is a list, or a list of rows, of cell(Row, Column, State), counted from 1; a cell that is
left out is unknown. State is one of:

  - unbound: unknown
  - `imposs`: no track
  - cert(_): some track
  - cert(Piece): `horiz`, `vert`, `ne`, `nw`, `se` or `sw`

The two ends are given pieces that point off the board.

    ?- solve(tracks(2, 2, [1, 2], [2, 1],
                    [ cell(1, 1, cert(horiz)), cell(1, 2, A),
                      cell(2, 1, B),           cell(2, 2, cert(vert)) ])).
    A = cert(sw),
    B = imposs ;
    false.

A puzzle can also be a file of facts, as tracks/classroom/facts.pl describes. classroom/top_level.pl lists what can then
be asked.

    $ swipl prolog/tracks.pl puzzles/tracks/facts/first.pl
    ?- hint.

Read tracks/spec.pl first, and then tracks/rules.pl.
*/

%!  solve(?Puzzle) is nondet.
%
%   Bind the states of the cells that Puzzle lists to each of its solutions in turn.
%
%   @error domain_error or type_error if Puzzle is not well formed.

solve(Puzzle) :-
    valid_tracks(Puzzle, Tracks),
    copy_term(Tracks, Givens),
    puzzle_answer(puzzle(tracks, played(Givens, [])), Pieces),
    findall((Row-Column)-State, member(cell(Row, Column, State), Pieces), Pairs),
    list_to_assoc(Pairs, Track),
    arg(5, Tracks, Cells),
    maplist(bind_state(Track), Cells).

bind_state(Track, cell(Row, Column, State)) :-
    (   get_assoc(Row-Column, Track, Piece)
    ->  State = Piece
    ;   State = imposs
    ).

%!  solution(+Puzzle, -Solved) is nondet.
%
%   Solved is a solution of Puzzle that lists every cell, so Puzzle need list only its givens.

solution(Puzzle, tracks(Width, Height, ColumnHints, RowHints, Cells)) :-
    valid_tracks(Puzzle, Tracks),
    copy_term(Tracks, tracks(Width, Height, ColumnHints, RowHints, Givens)),
    findall(cell(Row, Column, State),
            ( between(1, Height, Row),
              between(1, Width, Column),
              ignore(memberchk(cell(Row, Column, State), Givens))
            ),
            All),
    solve(tracks(Width, Height, ColumnHints, RowHints, All)),
    Cells = All.

%!  solved(+Puzzle) is semidet.
%!  broken_rules(+Puzzle, -Violations) is det.
%
%   True when the pieces on Puzzle are a solution, and Violations say what keeps them from being one.
%   Unknown cells count as empty. See tracks/check.pl.

solved(Puzzle) :-
    broken_rules(Puzzle, []).

broken_rules(Puzzle, Violations) :-
    valid_tracks(Puzzle, Tracks),
    violations(Tracks, [], Found),
    Violations = Found.

%!  rejected(+Puzzle, -Cause:string) is semidet.
%
%   True when the easy rules alone show that Puzzle has no solution, because of Cause.

rejected(Puzzle, Cause) :-
    valid_tracks(Puzzle, Tracks),
    Played = puzzle(tracks, played(Tracks, [])),
    puzzle_model(Played, Model),
    \+ start(Model),
    no_solution_cause(Played, Cause).

%!  print_tracks(+Puzzle) is det.
%
%   Write Puzzle as in a course file.

print_tracks(Puzzle) :-
    valid_tracks(Puzzle, Tracks),
    print_board(Tracks, []).
