:- module(inference, [infer/6, add_search_rules/3]).
:- use_module('../hooks').
:- use_module('../variables').
:- use_module('../propagation').
:- use_module('../tracing').
:- use_module(notes).
:- use_module(nogoods).
:- use_module(library(lists), [append/3]).
:- set_prolog_flag(optimise, true).

/** <module> All that the search infers between two guesses

Propagation and the puzzle's costlier rules take turns, the cheap one first, until neither has more to say.
*/

%!  infer(+Queue, +Tail, +Level, +Reviewer, -End, -Outcome) is det.
%
%   As propagate/5, with the help of Reviewer; see review//3.

infer(Queue, Tail, Level, Reviewer, End, Outcome) :-
    propagate_and_wake(Queue, Tail, Level, Rest, Result),
    (   Result == quiet
    ->  look_again(Queue, Rest, Level, Reviewer, End, Outcome)
    ;   End = Rest,
        Outcome = Result
    ).

% This is the loop of propagate/5 for variables that the search has notes on. It also wakes nogoods, and
% stops as soon as the alarm is raised.

propagation:propagate_noted(Queue, Tail, Level, End, Outcome) :-
    propagate_and_wake(Queue, Tail, Level, End, Outcome).

propagate_and_wake(Queue, Tail, Level, End, Outcome) :-
    (   var(Queue)
    ->  End = Tail,
        Outcome = quiet
    ;   Queue = [Variable|Rest],
        Variable = v{value: Value, level: Level, notes: Notes, place: Place},
        (   compound(Notes)
        ->  Notes = notes{alarm: Alarm, second_place: Second},
            (   var(Alarm)
            ->  hooks:react(Place, Value, Variable, Tail, Tail1),
                ( Second == none -> Tail2 = Tail1 ; hooks:react(Second, Value, Variable, Tail1, Tail2) ),
                literal_of(Notes, Value, Held),
                Held = literal{watches: Watches},
                ( Watches == [] -> Tail3 = Tail2 ; wake_nogoods(Watches, Held, Held, Tail2, Tail3) ),
                propagate_and_wake(Rest, Tail3, Level, End, Outcome)
            ;   End = Tail,
                Outcome = clash(Alarm)
            )
        ;   propagate(Queue, Tail, Level, End, Outcome)
        )
    ).

look_again(Changed, Queue, Level, Reviewer0, End, Outcome) :-
    (   Reviewer0 == no_reviewer
    ->  true
    ;   hooks:review(Reviewer0, Changed, Reviewer, Queue, Tail)
    ),
    (   var(Queue)
    ->  End = Queue,
        Outcome = quiet
    ;   infer(Queue, Tail, Level, Reviewer, End, Outcome)
    ).

%!  add_search_rules(+Board, -Variables, -Reviewer) is semidet.
%
%   Add the kind's rules for a search, if it has any, and infer what they make of their new Variables.
%   Fails on a contradiction.

add_search_rules(Board, Variables, Reviewer) :-
    kind_of(Board, Kind),
    (   hooks:search_rules(Kind, Board, Outcome)
    ->  Outcome = added(Variables, Reviewer),
        first_review(Variables, Reviewer)
    ;   Variables = [],
        Reviewer = no_reviewer
    ).

first_review(Variables, Reviewer) :-
    append(Variables, Queue, Changed),
    look_again(Changed, Queue, 0, Reviewer, _, Outcome),
    trace_event(0, followed(Queue, Outcome)),
    Outcome == quiet.
