:- use_module('../../../prolog/core/model').
:- use_module('../../../prolog/core/solutions').
:- use_module('../../../prolog/core/search/search').
:- use_module('../../../prolog/lightup/puzzle', []).
:- use_module('../../../prolog/tracks/puzzle', []).
:- use_module(library(apply), [maplist/2]).
:- use_module(library(plunit)).

:- begin_tests(search).

% The board HOPELESS of tests/test_search.py.

hopeless(Model) :-
    Numbers = [wall_num(3, 3, 1), wall_num(4, 1, 1), wall_num(4, 5, 1), wall_num(5, 3, 1)],
    puzzle_model(puzzle(lightup, lightup([size(5, 5)|Numbers])), Model).

test(probing_leaves_a_region_that_only_a_search_refutes, Outcome == impossible([])) :-
    hopeless(Model),
    what_is_left(Model, Board, [Region]),
    new_search(Board, Region, [], Search),
    search(Search, alone, inf, Outcome).

test(a_search_gives_up_when_its_budget_is_spent, Outcome == undecided) :-
    hopeless(Model),
    what_is_left(Model, Board, [Region]),
    new_search(Board, Region, [], Search),
    search(Search, alone, 0, Outcome).

% A Tracks board with no hints, both ends in the top row, and a piece far below them.

open_field(Board, Search) :-
    length(Hints, 12),
    maplist(=(none), Hints),
    Givens = [cell(1, 1, cert(horiz)), cell(1, 12, cert(horiz)), cell(9, 6, cert(horiz))],
    puzzle_model(puzzle(tracks, played(tracks(12, 12, Hints, Hints, Givens), [])), Model),
    start(Model),
    model_board(Model, Board),
    model_variables(Model, Variables),
    new_search(Board, Variables, [], Search).

emptied([], _, _, []).
emptied([Column|Columns], Row, Board, [Cell-off|Literals]) :-
    hooks:cell_variables(tracks, Board, Row-Column, [Cell|_]),
    emptied(Columns, Row, Board, Literals).

test(track_that_is_cut_off_is_refuted_without_a_guess) :-
    open_field(Board, Search),
    emptied([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12], 4, Board, Literals),
    search(Search, assuming(Literals), 0, Outcome),
    Outcome = impossible(Core),
    length(Core, 12).

test(track_that_can_get_through_is_not_refuted, Outcome == solved) :-
    open_field(Board, Search),
    emptied([2, 3, 4, 5, 6, 7, 8, 9, 10, 11], 4, Board, Literals),
    search(Search, assuming(Literals), inf, Outcome).

test(a_later_search_starts_from_what_is_known_to_hold, Outcome == impossible([])) :-
    hopeless(Model),
    what_is_left(Model, Board, [[Cell|Cells]]),
    new_search(Board, [Cell|Cells], [], Search),
    forbid(Search, [Cell-on]),
    forbid(Search, [Cell-off]),
    search(Search, alone, 0, Outcome).

:- end_tests(search).
