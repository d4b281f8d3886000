:- module(solver, [lights/1]).
:- ensure_loaded(user:checker).
:- reexport('classroom/commands', [solve/0, solved/0, print/0]).
:- reexport('classroom/questions', [broken_rules/1]).
:- reexport('classroom/board_files').
:- use_module('classroom/questions', [solution/1]).
:- use_module(library(lists), [member/2]).

/** <module> Solve a Light Up board

    $ swipl prolog/solver.pl puzzles/lightup/facts/first.pl
    ?- solve.
    ?- solved.
    ?- print.

The board is described in checker.pl. Read lightup/spec.pl first, and then lightup/rules.pl.
*/

%!  lights(-Lights) is nondet.
%
%   Lights, a list of light(Row, Column), is a solution that keeps the lights on the board.

lights(Lights) :-
    solution(Marks),
    findall(light(Row, Column), member(light(Row-Column), Marks), Found),
    Lights = Found.
