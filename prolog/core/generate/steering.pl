:- module(steering, [clues_that_need/5]).
:- use_module('../variables').
:- use_module('../model').
:- use_module('../rulebook').
:- use_module('../techniques').
:- use_module(clue_trials).

/** <module> Steer towards a puzzle that needs a technique

Play the board as a player who lacks the technique, and hand out clues one by one. That player is stuck
after each, and sooner or later is stuck where the technique has something to say: an *opening*. From then
on, hold back every clue that would spoil it.

The clues handed out then leave that player stuck, and so does any part of them. If they are enough for a
player who has the technique, they can be thinned as usual, and the puzzle is sure to need it.
*/

%!  clues_that_need(+Lack, +Weaker, +Numbers, +Trial, -Clues) is semidet.
%
%   Clues are as many of Numbers as can be given with the means Weaker still stuck. Lack is the technique
%   that Weaker lacks, as given by technique/3, or `tier` if it lacks all of a tier.

clues_that_need(Lack, Weaker, Numbers, Trial, Clues) :-
    trial_under(Weaker, Trial, Stuck),
    findall(Found,
            ( add_clues([], Stuck),
              \+ trial_solved(Stuck),
              until_opening(Numbers, Lack, Stuck, Found)
            ),
            [Clues]).

until_opening(Numbers, Lack, Trial, Clues) :-
    (   has_opening(Lack, Trial)
    ->  keeping_opening(Numbers, Lack, Trial, Clues)
    ;   next_clue(Numbers, Trial, Clues, More, Rest),
        until_opening(Rest, Lack, Trial, More)
    ).

% A clue that would finish the board is passed over. One that says nothing new may be of use after thinning.

next_clue([Number|Numbers], Trial, Clues, More, Rest) :-
    (   \+ has_more_to_say(Trial, Number)
    ->  Clues = [Number|Later],
        next_clue(Numbers, Trial, Later, More, Rest)
    ;   add_clues([Number], Trial),
        \+ trial_solved(Trial)
    ->  Clues = [Number|More],
        Rest = Numbers
    ;   next_clue(Numbers, Trial, Clues, More, Rest)
    ).

keeping_opening([], _, _, []).
keeping_opening([Number|Numbers], Lack, Trial, Clues) :-
    (   (   has_more_to_say(Trial, Number)
        ->  add_clues([Number], Trial),
            has_opening(Lack, Trial)
        ;   true
        )
    ->  Clues = [Number|More]
    ;   Clues = More
    ),
    keeping_opening(Numbers, Lack, Trial, More).

has_opening(Lack, Trial) :-
    \+ trial_solved(Trial),
    (   Lack == tier
    ->  true
    ;   Trial = trial{model: Model},
        model_board(Model, Board),
        \+ \+ finding(Board, Lack, _)
    ).
