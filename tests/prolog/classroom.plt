:- use_module(library(plunit)).
:- use_module('../../prolog/solver').
:- use_module('../../prolog/core/rulebook', [restore_rules/0]).

:- dynamic here/1.
:- prolog_load_context(directory, Folder), assertz(here(Folder)).

board(Text) :-
    restore_rules,
    tmp_file_stream(text, File, Out),
    call_cleanup(( write(Out, Text), close(Out), load_board(File) ), delete_file(File)).

lamps :- board("size(3, 4). wall_num(1, 2, 1). wall(2, 4). wall_num(3, 1, 2).").
corner :- board("size(2, 2). row_hint(1, 2). row_hint(2, 1). given(1, 1, horiz). given(2, 2, vert).").
starved :- board("size(5, 5). wall_num(2, 2, 3).").

printed(Goal, Text) :-
    with_output_to(string(Text), Goal).

tells(Goal, Words) :-
    printed(Goal, Text),
    once(sub_string(Text, _, _, _, Words)).

refused(Goal, Words) :-
    catch(( Goal, fail ), error(refused(Text), _), true),
    once(sub_string(Text, _, _, _, Words)).

dots(Count) :-
    printed(print, Text),
    aggregate_all(count, sub_string(Text, _, _, _, "."), Count).

example_rules(File) :-
    here(Folder),
    atom_concat(Folder, '/../release/written/0.2.0/rules/lightup.pl', File).

:- begin_tests(questions).

test(deductions_rest_on_the_board_alone,
     all(Step == [number_needs_all-[number(3-1, 2)]-[light(2-1), light(3-2)]])) :-
    lamps,
    deduction(Rule, Premises, Conclusions),
    rule_tier(Rule, easy),
    Step = Rule-Premises-Conclusions.

test(techniques_are_among_the_deductions,
     set(Conclusions == [[no_light(1-1)], [no_light(1-3)], [no_light(3-1)], [no_light(3-3)]])) :-
    starved,
    deduction(starves_number, [number(2-2, 3)], Conclusions, Sentence),
    string(Sentence).

test(solutions_on_backtracking, set(Marks == [[light(1-1), light(2-2)], [light(1-2), light(2-1)]])) :-
    board("size(2, 2)."),
    solution(Marks).

test(a_solution_of_tracks, all(Marks == [[piece(1-1, horiz), piece(1-2, sw), piece(2-2, vert)]])) :-
    corner,
    solution(Marks).

test(counts_solutions, Count == 24) :-
    board("size(4, 4)."),
    solution_count(Count).

test(a_hint_is_a_list_of_steps, Rule == number_needs_all) :-
    lamps,
    hint([step(Rule, _, _, _)]).

test(why_ends_with_the_cell_even_if_it_is_marked) :-
    lamps,
    solve,
    why(1, 3, Steps),
    last(Steps, step(_, _, Conclusions, _)),
    memberchk(light(1-3), Conclusions).

test(why_refuses_a_wall, error(refused(_))) :-
    lamps,
    why(2, 4, _).

test(an_explanation_reaches_every_light, set(Cell == [1-3, 2-1, 3-2])) :-
    lamps,
    explain(Steps),
    member(step(_, _, Conclusions, _), Steps),
    member(light(Cell), Conclusions).

test(a_grade_ignores_the_marks, Tier == easy) :-
    lamps,
    assertz(user:light(2, 2)),
    \+ hint(_),
    grade(Tier).

test(a_loose_board_has_no_grade, fail) :-
    starved,
    grade(_).

test(ask_speaks_the_vocabulary, all(Wall-Places == [(2-2)-[1-2, 2-1, 2-3, 3-2]])) :-
    starved,
    ask(( spare(Wall, 1), needs(Wall, 3), places(Wall, Places) )).

test(an_end_is_joined_to_the_outside, set(Other == [1-0, 1-2])) :-
    corner,
    ask(joined(1-1, Other)).

test(ask_reaches_nothing_internal, forall(member(Goal, [square(1-1, _), board_view(_), stored_puzzle(_)]))) :-
    starved,
    refused(ask(Goal), "is not a word of the vocabulary").

test(a_malformed_cell_is_refused,
     forall(member(Goal, [ ask(dark((3, 4))), ask(dark(a-b)), ask(sees(1-1, 3)), ask(places(r3c4, _)),
                           ask(( Cell = [3, 4], white(Cell) )), deduction(_, _, [light(3)])
                         ]))) :-
    starved,
    refused(Goal, "is not a cell").

test(a_malformed_line_is_refused) :-
    corner,
    refused(ask(needs(1, _)), "is not a line").

test(a_cell_off_the_board_is_only_false, fail) :-
    starved,
    ask(white(9-9)).

test(deduction_refuses_what_could_never_match) :-
    starved,
    refused(deduction(number_ful, _, _), "Did you mean number_full?"),
    refused(deduction(shared_fate, _, _), "no rule called shared_fate"),
    refused(deduction(_, _, light(1-1)), "are lists").

:- end_tests(questions).

:- begin_tests(commands).

test(steps_solve_the_puzzle, forall(member(Board, [lamps, corner]))) :-
    call(Board),
    \+ solved,
    once(( between(1, 9, _), printed(step, _), solved )).

test(advance_marks_what_a_tier_finds, Dots == [0, 4]) :-
    starved,
    advance(easy),
    dots(Before),
    advance(tricky),
    dots(After),
    Dots = [Before, After].

test(fresh_rubs_out_the_marks, forall(member(Board, [lamps, corner]))) :-
    call(Board),
    printed(print, Before),
    solve,
    solved,
    fresh,
    printed(print, Before).

test(a_tracks_answer_is_printed_with_its_pieces, Text == "? ? \n\u2550 \u2557 2\n  \u2551 1\n") :-
    corner,
    solve,
    printed(print, Text).

test(the_commands_tell_what_the_relations_give) :-
    lamps,
    tells(why(2, 1), "[number_needs_all]"),
    tells(explain, "[number_needs_all]"),
    tells(grade, "number_needs_all x2").

test(no_rule_is_broken_once_the_board_is_solved) :-
    lamps,
    broken_rules([_|_]),
    solve,
    broken_rules([]).

test(advance_names_the_tiers) :-
    lamps,
    refused(advance(expert), "easy, tricky or hard").

test(a_wrong_mark_is_named) :-
    corner,
    assertz(user:mark(2, 1, track)),
    tells(hint, "Your mark at row 2, column 1 is wrong.").

test(a_technique_can_be_taken_out_and_written_again) :-
    starved,
    without(starves_number),
    without(darkens_cell),
    \+ deduction(starves_number, _, _),
    \+ tells(rules, "starves_number"),
    example_rules(File),
    load_rules(File),
    once(deduction(starves_number, [number(2-2, 3)], [no_light(1-1)])),
    once(ask(starves_number(no_light(3-3)))).

test(the_source_can_be_read) :-
    tells(show_source('tracks/spec'), "Tracks, on one page").

test(an_easy_rule_stays, error(refused(_))) :-
    lamps,
    without(only_place).

:- end_tests(commands).
