:- module(solver, [solve/0, lights/1]).
:- reexport(checker).
:- use_module(core/model, [puzzle_model/2, checked_answer/3]).
:- use_module(core/solutions, [solution/1]).
:- use_module(lightup/puzzle, []).
:- use_module(lightup/check, [violations/2]).
:- use_module(lightup/facts).
:- use_module(library(lists), [member/2]).
:- use_module(library(ordsets), [ord_subtract/3]).

/** <module> Solve a Light Up board

    $ swipl prolog/solver.pl puzzles/lightup/facts/first.pl
    ?- solve.
    ?- solved.
    ?- print.

The board is described in checker.pl, and the rules are listed in lightup/rules.pl.
*/

%!  solve is semidet.
%
%   Add the light/2 facts that complete the board. Fails, and changes nothing, if none do.

solve :-
    once(lights(Lights)),
    board_facts([_|Facts]),
    ord_subtract(Lights, Facts, New),
    forall(member(Light, New), assertz(user:Light)).

%!  lights(-Lights) is nondet.
%
%   Lights, a list of light(Row, Column), is a solution that keeps the lights on the board.

lights(Lights) :-
    board_facts(Facts),
    violations(Facts, Violations),
    \+ memberchk(light_on_wall(_), Violations),
    Puzzle = puzzle(lightup, lightup(Facts)),
    puzzle_model(Puzzle, Model),
    solution(Model),
    checked_answer(Puzzle, Model, Lights).
