:- module(inference, [infer/6, review_at_once/2]).
:- use_module('../hooks').
:- use_module('../variables').
:- use_module('../propagation').
:- use_module('../tracing').
:- use_module(notes).
:- use_module(memory).
:- use_module(nogoods).
:- use_module(library(lists), [append/3]).
:- set_prolog_flag(optimise, true).

/** <module> All that the search infers between two guesses

Propagation and the puzzle's costlier rules take turns, the cheap one first, until neither has more to say.
What a costly rule finds is kept as a *lemma*: a nogood that makes the same deduction next time, cheaply.
*/

%!  infer(+Queue, +Tail, +Level, +Helpers, -End, -Outcome) is det.
%
%   As propagate/5. Helpers is a pair of the plan's reviewer and the memory that keeps its lemmas.

infer(Queue, Tail, Level, Helpers, End, Outcome) :-
    propagate_and_wake(Queue, Tail, Queue, Level, Rest, Result),
    (   Result == quiet
    ->  look_again(Queue, Rest, Level, Helpers, End, Outcome)
    ;   End = Rest,
        Outcome = Result
    ).

propagation:propagate_noted(Queue, Tail, Level, End, Outcome) :-
    propagate_and_wake(Queue, Tail, Queue, Level, End, Outcome).

% Nogoods wait until the easy rules have come to rest. More of their literals have values by then, so far fewer
% watches move. Unheard is the part of the trail that they have yet to hear of.

propagate_and_wake(Queue, Tail, Unheard, Level, End, Outcome) :-
    react_to(Queue, Tail, Level, Rest, Result),
    (   Result == quiet
    ->  wake_some(Unheard, StillUnheard, Rest, Tail1),
        (   var(Rest)
        ->  End = Rest,
            Outcome = quiet
        ;   propagate_and_wake(Rest, Tail1, StillUnheard, Level, End, Outcome)
        )
    ;   End = Rest,
        Outcome = Result
    ).

% This is the loop of propagate/5 for variables that the search has notes on. It stops as soon as the alarm is raised.

react_to(Queue, Tail, Level, End, Outcome) :-
    (   var(Queue)
    ->  End = Tail,
        Outcome = quiet
    ;   Queue = [Variable|Rest],
        Variable = v{value: Value, level: Level, notes: Notes, node: Node},
        (   compound(Notes)
        ->  Notes = notes{alarm: Alarm, second_node: Second},
            (   nonvar(Alarm)
            ->  End = Tail,
                Outcome = clash(Alarm)
            ;   hooks:react(Node, Value, Variable, Tail, Tail1),
                (   Second == none
                ->  react_to(Rest, Tail1, Level, End, Outcome)
                ;   hooks:react(Second, Value, Variable, Tail1, Tail2),
                    react_to(Rest, Tail2, Level, End, Outcome)
                )
            )
        ;   Notes == clash
        ->  End = Tail,
            Outcome = clash(Variable)
        ;   hooks:react(Node, Value, Variable, Tail, Tail1),
            react_to(Rest, Tail1, Level, End, Outcome)
        )
    ).

% Wake the nogoods of each variable on the partial list Unheard, until one has news.

wake_some(Unheard, Later, Queue, Tail) :-
    (   var(Unheard)
    ->  Tail = Queue
    ;   Unheard = [v{value: Value, notes: Notes}|Rest],
        (   var(Notes)
        ->  wake_some(Rest, Later, Queue, Tail)
        ;   literal_of(Notes, Value, Held),
            Held = literal{watches: Watches},
            (   Watches == []
            ->  wake_some(Rest, Later, Queue, Tail)
            ;   wake_nogoods(Watches, Held, Queue, Tail1),
                ( var(Queue) -> wake_some(Rest, Later, Queue, Tail) ; Later = Rest, Tail = Tail1 )
            )
        )
    ).

look_again(Changed, Queue, Level, Reviewer-Memory, End, Outcome) :-
    (   Reviewer == none
    ->  true
    ;   call(Reviewer, Changed, Next, Queue, Tail)
    ),
    (   var(Queue)
    ->  End = Queue,
        Outcome = quiet
    ;   Queue = [First|_],
        ( Level == 0 -> true ; keep_lemma(First, Memory) ),
        infer(Queue, Tail, Level, Next-Memory, End, Outcome)
    ).

%!  review_at_once(+Variables, +Reviewer) is semidet.
%
%   Infer all that Reviewer makes of Variables, before any guess. Fails on a contradiction.

review_at_once(Variables, Reviewer) :-
    append(Variables, Queue, Changed),
    look_again(Changed, Queue, 0, Reviewer-no_memory, _, Outcome),
    trace_event(0, followed(Queue, Outcome)),
    Outcome == quiet.
