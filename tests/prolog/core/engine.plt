:- use_module(library(plunit)).
:- use_module('../../../prolog/core/variables').
:- use_module('../../../prolog/core/propagation').
:- use_module('../../../prolog/core/reasons').
:- use_module('../../../prolog/core/model').
:- use_module('../../../prolog/core/rulebook').
:- use_module('../../../prolog/core/techniques').
:- use_module('../../../prolog/core/solutions').
:- use_module(toy).

% A board is cyclic, so each test hands plunit plain values alone.

reason_facts(Variable, Rule, Facts) :-
    reason(Variable, Reason),
    reason_rule(Reason, Rule),
    premises(Reason, Premises),
    variable_facts(Premises, Facts).

:- begin_tests(variables).

test(setting_twice_is_news_once, Length == 1) :-
    variable(anywhere, Variable),
    phrase(( set(Variable, on, assumed), set(Variable, on, marked) ), News),
    reason(Variable, assumed),
    length(News, Length).

test(the_other_value_is_a_clash_and_changes_nothing, Value == on) :-
    variable(anywhere, Variable),
    phrase(( set(Variable, on, assumed), set(Variable, off, marked) ), [_, Clash]),
    node(Clash, clash(_)),
    value(Variable, Value).

:- end_tests(variables).

:- begin_tests(propagation).

test(follows_a_chain_of_sums, Values == [on, off, on]) :-
    toy_model(3, [1-[1], 1-[1, 2], 1-[2, 3]], Model, Switches),
    start(Model),
    values_of(Switches, Values).

test(each_value_has_its_rule_and_premises, Rule-Facts == full-[fact(sum, 0, 0, 1), fact(switch, 1, 1, on)]) :-
    toy_model(2, [1-[1], 1-[1, 2]], Model, [_, Second]),
    start(Model),
    reason_facts(Second, Rule, Facts).

test(a_clue_that_is_not_in_force_says_nothing) :-
    toy_model(2, [1-[1, 2]], _, [First, Second]),
    assume([First-on, Second-on], 0).

test(a_contradiction_fails, fail) :-
    toy_model(2, [2-[1, 2], 0-[2]], Model, _),
    start(Model).

test(backtracking_restores_a_tally, all(Other == [off, on])) :-
    toy_model(2, [1-[1, 2]], Model, [First, Second]),
    start(Model),
    member(Value, [on, off]),
    assume([First-Value], 1),
    value(Second, Other).

:- end_tests(propagation).

:- begin_tests(solutions).

test(gives_each_once, Sorted == [[off, off, on], [off, on, off], [on, off, off]]) :-
    toy_model(3, [1-[1, 2, 3]], Model, Switches),
    findall(Values, ( solution(Model), values_of(Switches, Values) ), All),
    msort(All, Sorted).

test(counts_past_those_that_it_remembers, Counts == [252, 100]) :-
    numlist(1, 10, All),
    findall(Count, ( member(Limit, [inf, 100]), toy_model(10, [5-All], Model, _), solution_count(Model, Limit, Count) ),
            Counts).

test(an_odd_ring_needs_a_search_to_refute, Count == 0) :-
    toy_model(3, [1-[1, 2], 1-[2, 3], 1-[1, 3]], Model, _),
    \+ \+ start(Model),
    solution_count(Model, inf, Count).

test(the_checker_has_the_last_word, error(wrong_answer([miscount([1, 2])]))) :-
    toy_model(2, [1-[1, 2]], Model, [First, Second]),
    assume([First-on, Second-on], 0),
    toy_puzzle(2, [1-[1, 2]], Puzzle),
    checked_answer(Puzzle, Model, _).

:- end_tests(solutions).

:- begin_tests(rulebook).

saturated(Tier, Values) :-
    toy_model(2, [], Model, Switches),
    model_board(Model, Board),
    saturate(Board, Tier),
    values_of(Switches, Values).

test(a_tier_takes_in_those_below, all(Values =@= [[_, _], [on, _], [on, off]])) :-
    member(Tier, [easy, tricky, hard]),
    saturated(Tier, Values).

test(a_technique_can_be_left_out_for_a_while, Without-With =@= [_, off]-[on, off]) :-
    without_rules([first], saturated(hard, Without)),
    saturated(hard, With).

test(an_added_technique_comes_last_in_its_tier,
     [cleanup(restore_rules), Names == [full, needs_all, first, mine, second]]) :-
    add_technique(toy, mine, tricky, own(unstated, no_program, trusted), ""),
    findall(Name, listed_rule(toy, Name, _), Names).

test(a_rule_with_no_row_is_an_error, error(unlisted_rule(toy, over))) :-
    rule_tier(toy, over, _).

:- end_tests(rulebook).
