:- use_module(library(plunit)).
:- use_module('../../prolog/solver').

board(Facts) :-
    forall(member(Old, [size(_, _), wall(_, _), wall_num(_, _, _), light(_, _)]), retractall(user:Old)),
    forall(member(Fact, Facts), assertz(user:Fact)).

:- begin_tests(lightup).

test(solve_adds_the_lights, Text == "_ * _\n* 4 *\n_ * _\n") :-
    board([size(3, 3), wall_num(2, 2, 4)]),
    \+ solved,
    solve,
    solved,
    with_output_to(string(Text), print).

test(gives_every_solution, set(Lights == [[light(1, 1), light(2, 2)], [light(1, 2), light(2, 1)]])) :-
    board([size(2, 2)]),
    lights(Lights).

test(keeps_a_light, all(Lights == [[light(1, 2), light(2, 1)]])) :-
    board([size(2, 2), light(2, 1)]),
    lights(Lights).

test(failure_changes_nothing, all(Column == [1])) :-
    board([size(1, 3), wall_num(1, 2, 0), light(1, 1)]),
    \+ solve,
    user:light(_, Column).

test(names_broken_rules, Violations == [lights_see_each_other(1-1, 1-2)]) :-
    board([size(1, 2), light(1, 1), light(1, 2)]),
    broken_rules(Violations).

test(a_light_on_a_wall_is_wrong) :-
    board([size(1, 2), wall(1, 1), light(1, 1), light(1, 2)]),
    \+ solved,
    \+ solve.

test(refuses_a_fact_off_the_board, error(domain_error(on_the_board, wall(3, 1)))) :-
    board([size(2, 2), wall(3, 1)]),
    solve.

:- end_tests(lightup).
