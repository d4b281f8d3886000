:- module(clue_trials,
          [ new_trial/5, trial_numbers/2, trial_clue/3, trial_facts/3, trial_under/3,
            add_clues/2, trial_solved/1, are_enough/2,
            has_more_to_say/2, says_more/1, reason_up_to/2, tier_below/2
          ]).
:- use_module('../hooks').
:- use_module('../variables').
:- use_module('../propagation').
:- use_module('../model').
:- use_module('../rulebook').
:- use_module('../techniques').
:- use_module(chance).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(ordsets), [ord_memberchk/2]).
:- set_prolog_flag(optimise, true).

/** <module> Try a board with only some of its clues

A *trial* is a board that has every clue it can have, of which the optional ones are not yet in force.
Adding one is a step forward, and backtracking takes it away again. The clues go by their numbers, because
findall/3 would copy the board along with a clue.

The *means* of a trial say how far it reasons: a tier, without(Rules, Tier), or `propagation` alone.
*/

:- fields([trial(model, clues, means)]).

%!  new_trial(+Full, +Staying, +Tier, +Chance, -Trial) is semidet.
%
%   Trial is the puzzle Full, with its optional clues numbered in a random order. The clues whose facts are
%   in the ordered set Staying are not optional. Only the easy rules have run.

new_trial(Full, Staying, Tier, Chance, trial{model: Model, clues: Clues, means: Means}) :-
    Full = puzzle(Kind, _),
    ( Tier == easy, \+ technique(Kind, easy, _) -> Means = propagation ; Means = Tier ),
    puzzle_model(Full, Model),
    model_clues(Model, All),
    optional_clues(All, Staying, Optional, Fixed),
    shuffled(Chance, Optional, Order),
    compound_name_arguments(Clues, clues, Order),
    settle(beginning(Model, Fixed), _, Outcome),
    Outcome == quiet.

optional_clues([], _, [], []).
optional_clues([Clue|Clues], Staying, Optional, Fixed) :-
    node(Clue, Node),
    (   hooks:optional_clue(Node),
        (   Staying == []
        ->  true
        ;   variable_fact(Clue, Fact),
            \+ ord_memberchk(Fact, Staying)
        )
    ->  Optional = [Clue|More],
        optional_clues(Clues, Staying, More, Fixed)
    ;   Fixed = [Clue|More],
        optional_clues(Clues, Staying, Optional, More)
    ).

beginning(Model, Fixed) -->
    set_all(Fixed, on, printed),
    opening(Model).

%!  trial_numbers(+Trial, -Numbers) is det.
%!  trial_clue(+Trial, +Number, -Clue) is det.
%!  trial_facts(+Trial, +Numbers, -Facts) is det.
%
%   The numbers of all the optional clues, one such clue, and what some of them say.

trial_numbers(trial{clues: Clues}, Numbers) :-
    compound_name_arity(Clues, _, Count),
    findall(Number, between(1, Count, Number), Numbers).

trial_clue(trial{clues: Clues}, Number, Clue) :-
    arg(Number, Clues, Clue).

trial_facts(Trial, Numbers, Facts) :-
    maplist(trial_clue(Trial), Numbers, Clues),
    variable_facts(Clues, Facts).

%!  trial_under(+Means, +Trial, -Other) is det.
%
%   Other is the same board, sharing its variables, but reasons by Means.

trial_under(Means, trial{model: Model, clues: Clues}, trial{model: Model, clues: Clues, means: Means}).

%!  add_clues(+Numbers, +Trial) is semidet.
%
%   Put these clues in force, and deduce all that the trial's means allow.

add_clues(Numbers, trial{model: Model, clues: Clues, means: Means}) :-
    settle(in_force(Numbers, Clues), _, Outcome),
    Outcome == quiet,
    reason_up_to(Means, Model).

in_force([], _) --> [].
in_force([Number|Numbers], Clues) -->
    { arg(Number, Clues, Clue) },
    set(Clue, on, printed),
    in_force(Numbers, Clues).

%!  trial_solved(+Trial) is semidet.
%
%   True when the clues in force have been enough.

trial_solved(trial{model: Model}) :-
    model_solved(Model).

%!  are_enough(+Numbers, +Trial) is semidet.
%
%   True when adding these clues would solve Trial.

are_enough(Numbers, Trial) :-
    \+ \+ ( add_clues(Numbers, Trial), trial_solved(Trial) ).

%!  has_more_to_say(+Trial, +Number) is semidet.
%!  says_more(+Node) is semidet.
%
%   True when the clue with that Number, or at that Node, speaks of something that is still open.

has_more_to_say(trial{clues: Clues}, Number) :-
    arg(Number, Clues, Clue),
    node(Clue, Node),
    says_more(Node).

says_more(Node) :-
    hooks:clue_scope(Node, Variables),
    some_open(Variables).

some_open([Variable|Variables]) :-
    ( is_open(Variable) -> true ; some_open(Variables) ).

%!  tier_below(+Tier, -Lower) is semidet.
%
%   Lower is the next easier tier.

tier_below(Tier, Lower) :-
    tier(Tier, Rank),
    Below is Rank - 1,
    once(tier(Lower, Below)).

%!  reason_up_to(+Means, +Model) is semidet.
%
%   Deduce all that Means allow. For `expert` that includes what-ifs, which make up for the hard
%   techniques at less cost. Means may also be through(Technique, Tier), which is like Tier, but fails unless
%   the other techniques get stuck where Technique has something to say.

reason_up_to(Means, Model) :-
    model_board(Model, Board),
    (   Means == propagation
    ->  true
    ;   Means = without(Rules, Tier)
    ->  without_rules(Rules, saturate(Board, Tier))
    ;   Means = through(Technique, Tier)
    ->  Technique = technique(Rule, _, _),
        without_rules([Rule], stuck_at_opening(Board, Technique, Tier)),
        saturate(Board, Tier)
    ;   Means == expert
    ->  saturate(Board, tricky),
        model_variables(Model, Variables),
        still_open(Variables, Open),
        what_ifs(Open, [], idle)
    ;   saturate(Board, Means)
    ).

% Most boards have no opening after the tier below, which is far quicker to find out.

stuck_at_opening(Board, Technique, Tier) :-
    ( tier_below(Tier, Lower) -> saturate(Board, Lower) ; true ),
    \+ \+ finding(Board, Technique, _),
    saturate(Board, Tier),
    \+ \+ finding(Board, Technique, _).

% Suppose that each variable is on, and keep the other value if the easy rules refute that. The solver's probing
% tries only the likeliest, which the hard techniques mostly cover.

what_ifs([], Left, Progress) :-
    ( Progress == idle -> true ; what_ifs(Left, [], idle) ).
what_ifs([Variable|Variables], Left, Progress) :-
    (   \+ is_open(Variable)
    ->  what_ifs(Variables, Left, Progress)
    ;   \+ ( fail_on_clash, assume([Variable-on], 1) )
    ->  assume([Variable-off], 0),
        what_ifs(Variables, Left, made)
    ;   what_ifs(Variables, [Variable|Left], Progress)
    ).
