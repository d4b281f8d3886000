:- module(inference, [infer/6, first_review/2]).
:- use_module('../propagation').
:- use_module('../model').
:- use_module(library(lists), [append/3]).
:- set_prolog_flag(optimise, true).

/** <module> All that the search infers between two guesses

Propagation and the puzzle's costlier rules take turns, the cheap one first, until neither has more to say.
*/

%!  infer(+Queue, +Tail, +Level, +Reviewer, -End, -Outcome) is det.
%
%   As propagate/5, with the help of Reviewer; see review//3.

infer(Queue, Tail, Level, Reviewer, End, Outcome) :-
    propagate(Queue, Tail, Level, Rest, Result),
    (   Result == quiet
    ->  look_again(Queue, Rest, Level, Reviewer, End, Outcome)
    ;   End = Rest,
        Outcome = Result
    ).

look_again(Changed, Queue, Level, Reviewer0, End, Outcome) :-
    review(Reviewer0, Changed, Reviewer, Queue, Tail),
    (   var(Queue)
    ->  End = Queue,
        Outcome = quiet
    ;   infer(Queue, Tail, Level, Reviewer, End, Outcome)
    ).

%!  first_review(+Variables, +Reviewer) is semidet.
%
%   Infer what Reviewer makes of Variables, with no guess in force. Fails on a contradiction.

first_review(Variables, Reviewer) :-
    append(Variables, Queue, Changed),
    look_again(Changed, Queue, 0, Reviewer, _, Outcome),
    Outcome == quiet.
