:- module(steering, [clues_that_need/5, clues_beyond/3, tier_techniques/3]).
:- use_module('../variables').
:- use_module('../propagation').
:- use_module('../model').
:- use_module('../rulebook').
:- use_module('../techniques').
:- use_module('../halves').
:- use_module(chance).
:- use_module(clue_trials).
:- use_module(library(lists), [append/3, member/2, selectchk/3]).

/** <module> Steer towards a puzzle that needs a technique

An *opening* is a place where the technique has something to say. What is wanted is a set of clues that leaves a
player who lacks the technique stuck at an opening, and is enough for one who has it. Any part of the set leaves
the first player stuck too, so it can be thinned as usual. There are two ways to find one:

  - Take clues away until the tier below only just fails. If that leaves an opening, the technique alone is
    often enough to finish, which makes the best lesson.
  - Where openings are rare, hand out clues one by one until there is one that no other technique takes away.
    From then on, hold back every clue that would spoil it.
*/

%!  clues_that_need(+Technique, +Trial, +Chance, -Clues, -Means) is nondet.
%
%   Clues leave Trial stuck without Technique, which is as given by technique/3, and are enough for Means.

clues_that_need(Technique, Trial, Chance, Clues, Means) :-
    Technique = technique(Rule, _, _),
    Trial = trial{model: Model, means: Tier},
    model_kind(Model, Kind),
    tier_techniques(Kind, Tier, Rules),
    ( selectchk(Rule, Rules, Rivals) -> true ; Rivals = [] ),
    ( tier_below(Tier, Lower) -> true ; Lower = without(Rules, Tier) ),
    trial_under(Lower, Trial, Easier),
    trial_under(without([Rule], Tier), Trial, Lacking),
    near_misses(has_opening(Technique), Easier, Chance, Misses),
    (   member(Clues, Misses),
        Means = without(Rivals, Tier),
        trial_under(Means, Trial, Taught),
        are_enough(Clues, Taught),
        \+ are_enough(Clues, Lacking)
    ;   Misses == [],
        between(1, 2, _),
        clues_keeping_opening(Technique, Easier-Lacking, Chance, Clues),
        Means = Tier,
        are_enough(Clues, Trial)
    ).

%!  tier_techniques(+Kind, +Tier, -Rules) is det.
%
%   Rules are the names of the techniques of just that Tier, simplest first.

tier_techniques(Kind, Tier, Rules) :-
    findall(Rule, ( technique(Kind, Tier, technique(Rule, _, _)), listed_rule(Kind, Rule, Tier) ), Rules).

has_opening(Technique, trial{model: Model}) :-
    model_board(Model, Board),
    \+ \+ finding(Board, Technique, _).

% Thin the clues in a random order, as thinning.pl does. A clue that turns out to be needed leaves a *near miss*
% when it is taken away. Misses are those of which Condition holds.

:- meta_predicate near_misses(1, +, +, -), near_misses(+, +, 1, +, -), near_misses_beside(+, +, +, 1, +, -).

near_misses(Condition, Trial, Chance, Misses) :-
    trial_numbers(Trial, Numbers),
    shuffled(Chance, Numbers, Order),
    near_misses_beside([], Order, [], Condition, Trial, _-Misses).

near_misses(Numbers, InForce, Condition, Trial, Needed-Misses) :-
    (   trial_solved(Trial)
    ->  Needed = [], Misses = []
    ;   Numbers \= [_, _|_]
    ->  Needed = Numbers,
        ( call(Condition, Trial) -> Misses = [InForce] ; Misses = [] )
    ;   halves(Numbers, Earlier, Later),
        near_misses_beside(Later, Earlier, InForce, Condition, Trial, FromEarlier-First),
        near_misses_beside(FromEarlier, Later, InForce, Condition, Trial, FromLater-Second),
        append(FromEarlier, FromLater, Needed),
        append(First, Second, Misses)
    ).

near_misses_beside(Others, Numbers, InForce, Condition, Trial, Outcome) :-
    append(Others, InForce, Now),
    findall(Found, ( add_clues(Others, Trial), near_misses(Numbers, Now, Condition, Trial, Found) ), [Outcome]).

% An opening that lasts is rare, so it gets two tries.

clues_keeping_opening(Technique, Easier-Lacking, Chance, Clues) :-
    Lacking = trial{means: without(Rules, Tier)},
    trial_numbers(Lacking, All),
    shuffled(Chance, All, Numbers),
    findall(Before-After,
            without_rules(Rules, lasting_opening(Numbers, Technique, Tier, Easier, Before, After)),
            [Given-Others]),
    between(1, 2, _),
    shuffled(Chance, Others, Order),
    findall(Found, ( add_clues(Given, Lacking), harmless(Order, has_opening(Technique), Lacking, Found) ), [More]),
    append(Given, More, Clues).

% The other techniques of the tier cost far more than this one, so they are tried only while it has an opening.

lasting_opening(Numbers, Technique, Tier, Trial, Given, Others) :-
    (   has_opening(Technique, Trial)
    ->  Trial = trial{model: Model},
        model_board(Model, Board),
        (   simplest_finding(Board, Tier, Found)
        ->  settle(apply_finding(Found), _, quiet),
            lasting_opening(Numbers, Technique, Tier, Trial, Given, Others)
        ;   Given = [],
            Others = Numbers
        )
    ;   next_clue(Numbers, Trial, Given, More, Rest),
        lasting_opening(Rest, Technique, Tier, Trial, More, Others)
    ).

% A clue that would finish the board is passed over. One that says nothing new may be of use after thinning.

next_clue([Number|Numbers], Trial, Given, More, Rest) :-
    (   \+ has_more_to_say(Trial, Number)
    ->  Given = [Number|Later],
        next_clue(Numbers, Trial, Later, More, Rest)
    ;   add_clues([Number], Trial),
        unsolved(Trial)
    ->  Given = [Number|More],
        Rest = Numbers
    ;   next_clue(Numbers, Trial, Given, More, Rest)
    ).

%!  clues_beyond(+Tier, +Trial, -Clues) is semidet.
%
%   Clues are as many as can be given with the techniques up to Tier still stuck.

clues_beyond(Tier, Trial, Clues) :-
    trial_under(Tier, Trial, Easier),
    trial_numbers(Trial, Numbers),
    findall(Found, ( add_clues([], Easier), unsolved(Easier), harmless(Numbers, unsolved, Easier, Found) ), [Clues]).

unsolved(Trial) :-
    \+ trial_solved(Trial).

% Give each clue after which Condition still holds of the trial.

:- meta_predicate harmless(+, 1, +, -).

harmless([], _, _, []).
harmless([Number|Numbers], Condition, Trial, Clues) :-
    (   (   has_more_to_say(Trial, Number)
        ->  add_clues([Number], Trial),
            call(Condition, Trial)
        ;   true
        )
    ->  Clues = [Number|More]
    ;   Clues = More
    ),
    harmless(Numbers, Condition, Trial, More).
