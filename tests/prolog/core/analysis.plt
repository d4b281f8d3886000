:- use_module(library(plunit)).
:- use_module(library(aggregate)).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../../../prolog/core/analysis/analysis').
:- use_module('../../../prolog/core/analysis/advice').
:- use_module('../../../prolog/core/analysis/culprits').
:- use_module('../../../prolog/tracks/puzzle', []).
:- use_module('../../../prolog/tracks/wording', []).
:- use_module('../../../prolog/tracks/mending', []).
:- use_module('../../../prolog/lightup/puzzle', []).
:- use_module('../../../prolog/lightup/wording', []).
:- use_module('../../../prolog/lightup/mending', []).
:- use_module('../../../docs/takuzu').

findings(Puzzle, Findings) :-
    Told = told([]),
    analyse_puzzle(Puzzle, note(Told)),
    arg(1, Told, Backwards),
    reverse(Backwards, Findings).

note(Told, Finding) :-
    arg(1, Told, Earlier),
    nb_setarg(1, Told, [Finding|Earlier]).

told(Puzzle, Finding) :-
    findings(Puzzle, Findings),
    member(Finding, Findings).

last_told(Puzzle, Finding) :-
    findall(Finding, told(Puzzle, Finding), All),
    last(All, Finding).

lightup(Facts, puzzle(lightup, lightup(Facts))).

% The track runs from the left of row 2 to the foot of column 2, if the columns have 1, 3, 2 and 0.

tracks(Columns, Givens, puzzle(tracks, played(tracks(4, 4, Columns, [0, 2, 2, 2], All), []))) :-
    All = [cell(2, 1, cert(horiz)), cell(4, 2, cert(se))|Givens].

% Takuzu has none of the hooks for mending.

takuzu(Blacks, puzzle(takuzu, takuzu(4, Givens, []))) :-
    findall(fact(black, Row, Column, on), member(Row-Column, Blacks), Givens).

:- begin_tests(analysis).

test(the_verdict_comes_first_and_each_topic_is_finished, Outlines == Expected) :-
    Expected = [[none, repairs, clash], [solution, unique, spare], [solution, second_solution, shared, additions]],
    findall(Outline,
            ( member(Walls, [[wall_num(1, 2, 3)], [wall_num(1, 2, 2)], []]),
              lightup([size(1, 3)|Walls], Puzzle),
              findall(Step, ( told(Puzzle, Finding), milestone(Finding, Step) ), Outline)
            ),
            Outlines).

milestone(finished(Topic, _), Topic).
milestone(Finding, Name) :-
    functor(Finding, Name, _),
    memberchk(Name, [none, solution, unique, second_solution]).

test(a_clash_leaves_out_a_clue_that_plays_no_part, Clash == [fact(number, 1, 1, 1), fact(number, 1, 4, 1)]) :-
    lightup([size(1, 7), wall_num(1, 1, 1), wall_num(1, 4, 1), wall(1, 5), wall_num(1, 7, 1)], Puzzle),
    last_told(Puzzle, clash(Clash)).

test(swapped_hints_are_swapped_back,
     all(Changes == [[change(fact(column, 0, 2, 2), 3), change(fact(column, 0, 3, 3), 2)]])) :-
    tracks([1, 2, 3, 0], [], Puzzle),
    told(Puzzle, repair(_, Changes, _, one)).

test(a_hint_is_altered_to_make_the_totals_agree, all(Changes == [[change(fact(column, 0, 3, 4), 2)]])) :-
    tracks([1, 3, 4, 0], [], Puzzle),
    told(Puzzle, repair(_, Changes, _, _)).

test(a_given_is_removed_only_if_no_piece_would_do, Each == [[sw], [none]]) :-
    findall(Values,
            ( member(Given, [cell(2, 2, cert(vert)), cell(2, 4, cert(vert))]),
              tracks([1, 3, 2, 0], [Given], Puzzle),
              findall(Value, told(Puzzle, repair(_, [change(_, Value)], _, _)), Values)
            ),
            Each).

test(a_clue_in_every_clash_is_the_one_lone_culprit, Culprits == [fact(number, 1, 4, 2)]) :-
    lightup([size(1, 7), wall_num(1, 1, 1), wall_num(1, 4, 2), wall_num(1, 7, 1)], Puzzle),
    lone_culprits(Puzzle, [fact(number, 1, 1, 1), fact(number, 1, 4, 2), fact(number, 1, 7, 1)], Culprits).

test(two_slips_are_mended_together, all(Values == [[1, 1]])) :-
    lightup([size(1, 5), wall_num(1, 1, 3), wall(1, 3), wall_num(1, 5, 0)], Puzzle),
    told(Puzzle, repair(_, Changes, _, one)),
    maplist(arg(2), Changes, Values).

test(any_one_hint_follows_from_the_rest, Count == 8) :-
    tracks([1, 3, 2, 0], [], Puzzle),
    aggregate_all(count, ( told(Puzzle, spare(Facts)), member(_, Facts) ), Count).

test(each_value_is_either_shared_or_loose, Shared-Loose == [4]-[1, 2]) :-
    lightup([size(1, 4), wall(1, 3)], Puzzle),
    setof(Column, Facts^( told(Puzzle, shared(Facts)), member(fact(light, 1, Column, on), Facts) ), Shared),
    setof(Column, Facts^Value^( told(Puzzle, loose(Facts)), member(fact(light, 1, Column, Value), Facts) ), Loose).

test(one_number_tells_two_solutions_apart, Node == 1-3) :-
    lightup([size(1, 4), wall(1, 3)], Puzzle),
    last_told(Puzzle, additions([fact(number, Row, Column, _)])),
    Node = Row-Column.

test(a_kind_with_no_hooks_for_mending_still_gets_its_clash, Names-Repaired == Expected-none) :-
    Expected = ["the clue at row 1, column 1", "the clue at row 1, column 2", "the clue at row 1, column 4"],
    takuzu([1-1, 1-2, 1-4], Puzzle),
    last_told(Puzzle, finished(repairs, Repaired)),
    last_told(Puzzle, clash(Clash)),
    finding_words(takuzu, clash(Clash), Words),
    findall(Name, member(name(_, Name), Words), Names).

test(a_kind_with_no_hooks_for_mending_still_gets_its_shared_cells, Whites == [3, 4]) :-
    takuzu([1-1, 1-2], Puzzle),
    setof(Column, Facts^( told(Puzzle, shared(Facts)), member(fact(black, 1, Column, off), Facts) ), Whites).

test(a_repair_is_worded_with_its_effect, Text == Expected) :-
    Expected = "Remove the {vert} at row 2, column 4 and change the number 1 of row 3 to 2, which gives several solutions.",
    Changes = [change(fact(piece, 2, 4, vert), none), change(fact(row, 3, 0, 1), 2)],
    finding_words(tracks, repair(_, Changes, _, many), Words),
    memberchk(offer(Text), Words).

:- end_tests(analysis).
