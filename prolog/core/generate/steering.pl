:- module(steering, [clues_that_need/5, clues_beyond/4]).
:- use_module('../variables').
:- use_module('../propagation').
:- use_module('../model').
:- use_module('../rulebook').
:- use_module('../techniques').
:- use_module(chance).
:- use_module(clue_trials).
:- use_module(library(lists), [append/3]).

/** <module> Steer towards a puzzle that needs a technique

Play the board as a player who lacks the technique, and hand out clues one by one. That player is stuck
after each, and sooner or later is stuck where the technique has something to say: an *opening*. From then
on, hold back every clue that would spoil it.

The clues handed out then leave that player stuck, and so does any part of them. If they are enough for a
player who has the technique, they can be thinned as usual, and the puzzle is sure to need it.
*/

%!  clues_that_need(+Technique, +Numbers, +Trial, +Chance, -Clues) is nondet.
%
%   Clues are some of Numbers, in a random order, that leave Trial stuck without Technique, which is as given by
%   technique/3. Openings are rare, so each one gives several answers.

clues_that_need(Technique, Numbers, Trial, Chance, Clues) :-
    Technique = technique(Rule, _, _),
    Trial = trial{means: Tier},
    trial_under(without(Rule, Tier), Trial, Lacking),
    shuffled(Chance, Numbers, Order),
    findall(Before-After, without_rules([Rule], opening(Order, Technique, Trial, Before, After)), [Given-Others]),
    between(1, 4, _),
    shuffled(Chance, Others, Rest),
    findall(Found, ( add_clues(Given, Lacking), harmless(Rest, has_opening(Technique), Lacking, Found) ), [More]),
    append(Given, More, Clues).

% The other techniques cost far more than this one, so they are tried only while it has something to say.

opening(Numbers, Technique, Trial, Given, Others) :-
    Trial = trial{model: Model, means: Tier},
    model_board(Model, Board),
    (   has_opening(Technique, Trial)
    ->  (   simplest_finding(Board, Tier, Found)
        ->  settle(apply_finding(Found), _, quiet),
            opening(Numbers, Technique, Trial, Given, Others)
        ;   Given = [],
            Others = Numbers
        )
    ;   ( tier_below(Tier, Below) -> Lower = Below ; Lower = Tier ),
        trial_under(Lower, Trial, Quick),
        next_clue(Numbers, Quick, Given, More, Rest),
        opening(Rest, Technique, Trial, More, Others)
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

has_opening(Technique, trial{model: Model}) :-
    model_board(Model, Board),
    \+ \+ finding(Board, Technique, _).

%!  clues_beyond(+Tier, +Numbers, +Trial, -Clues) is semidet.
%
%   Clues are as many of Numbers as can be given with the techniques up to Tier still stuck.

clues_beyond(Tier, Numbers, Trial, Clues) :-
    trial_under(Tier, Trial, Lacking),
    findall(Found, ( add_clues([], Lacking), unsolved(Lacking), harmless(Numbers, unsolved, Lacking, Found) ), [Clues]).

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
