:- use_module(library(plunit)).
:- use_module('../../prolog/tracks').

% Track comes in at the top left and leaves at the bottom right. States are the other cells, in order.

square(Columns, Rows, [B, C, D, E, F, G, H], tracks(3, 3, Columns, Rows, Cells)) :-
    Cells = [ [cell(1, 1, cert(horiz)), cell(1, 2, B), cell(1, 3, C)],
              [cell(2, 1, D),           cell(2, 2, E), cell(2, 3, F)],
              [cell(3, 1, G),           cell(3, 2, H), cell(3, 3, cert(vert))] ].

:- begin_tests(tracks).

test(binds_every_state, all(States == [[cert(horiz), cert(sw), imposs, imposs, cert(vert), imposs, imposs]])) :-
    square([1, 1, 3], [3, 1, 1], States, Puzzle),
    solve(Puzzle).

test(backtracks_over_solutions, set(B-E == [cert(horiz)-imposs, cert(sw)-cert(ne)])) :-
    square([_, _, _], [?, ?, ?], [B, _, _, E|_], Puzzle),
    solve(Puzzle).

test(keeps_some_track, all(E == [cert(ne)])) :-
    E = cert(_),
    square([_, _, _], [_, _, _], [_, _, _, E|_], Puzzle),
    solve(Puzzle).

test(keeps_a_blocked_cell, all(B == [cert(sw)])) :-
    square([_, _, _], [_, _, _], [B, imposs|_], Puzzle),
    solve(Puzzle).

test(cells_may_be_left_out, all(State == [cert(sw)])) :-
    solve(tracks(2, 2, [1, 2], [2, 1], [cell(1, 1, cert(horiz)), cell(1, 2, State), cell(2, 2, cert(vert))])).

test(a_solution_lists_every_cell, all(States == [[cert(horiz), cert(sw), imposs, cert(vert)]])) :-
    solution(tracks(2, 2, [1, 2], [2, 1], [cell(1, 1, cert(horiz)), cell(2, 2, cert(vert))]), Solved),
    solved(Solved),
    arg(5, Solved, Cells),
    maplist(arg(3), Cells, States).

test(only_an_answer_is_solved) :-
    square([1, 1, 3], [3, 1, 1], _, Puzzle),
    \+ solved(Puzzle),
    once(solve(Puzzle)),
    solved(Puzzle).

test(names_a_loose_end, true(memberchk(loose_end(1-1), Violations))) :-
    square([1, 1, 3], [3, 1, 1], _, Puzzle),
    broken_rules(Puzzle, Violations).

test(rejects_before_search, Cause == "The row numbers add up to 6, but the column numbers allow only 5.") :-
    square([1, 1, 3], [3, 2, 1], _, Puzzle),
    \+ solve(Puzzle),
    rejected(Puzzle, Cause).

test(does_not_reject_a_good_board, fail) :-
    square([1, 1, 3], [3, 1, 1], _, Puzzle),
    rejected(Puzzle, _).

test(refuses_an_unknown_piece, error(domain_error(cell_state, cert(zigzag)))) :-
    square([_, _, _], [_, _, _], [cert(zigzag)|_], Puzzle),
    solve(Puzzle).

test(prints_as_a_course_file, Text == "? 1 1 \n\u2550 _ \u2550 3\n") :-
    Puzzle = tracks(3, 1, [?, 1, 1], [3], [cell(1, 1, cert(horiz)), cell(1, 3, cert(horiz))]),
    with_output_to(string(Text), print_tracks(Puzzle)).

:- end_tests(tracks).
