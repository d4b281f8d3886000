:- module(propagation, [propagate/5, settle/3, assume/2]).
:- use_module(hooks).
:- use_module(variables).
:- use_module(tracing).
:- set_prolog_flag(optimise, true).

/** <module> Follow up every change until nothing more follows

The variables that have been set form one partial list, oldest first. Behind the point reached it is the
*trail*, which says what followed from what. Ahead, it is the queue of changes to follow up.
*/

%!  propagate(+Queue, +Tail, +Level, -End, -Outcome) is det.
%
%   Follow up the variables from Queue to Tail, and those they set in turn, which end at End.
%   Outcome is `quiet`, or clash(Clash) for the first contradiction.

propagate(Queue, Tail, Level, End, Outcome) :-
    (   var(Queue)
    ->  End = Tail,
        Outcome = quiet
    ;   Queue = [Variable|Rest],
        Variable = v{value: Value, level: Level, notes: Notes, node: Node},
        (   var(Notes)
        ->  hooks:react(Node, Value, Variable, Tail, Tail1),
            propagate(Rest, Tail1, Level, End, Outcome)
        ;   Notes == clash
        ->  End = Tail,
            Outcome = clash(Variable)
        ;   propagate_noted(Queue, Tail, Level, End, Outcome)
        )
    ).

%!  propagate_noted(+Queue, +Tail, +Level, -End, -Outcome) is det.
%
%   A module that keeps notes on variables defines this, and takes over when one of them changes.

:- multifile propagate_noted/5.

%!  settle(:Rule, -Trail, -Outcome) is det.
%
%   Apply the grammar rule Rule and propagate, with no guess in force. Trail is all that was set.

:- meta_predicate settle(//, -, -).

settle(Rule, Trail, Outcome) :-
    call(Rule, Trail, Tail),
    propagate(Trail, Tail, 0, [], Outcome),
    trace_event(0, followed(Trail, Outcome)).

%!  assume(+Literals, +Level) is semidet.
%
%   Set Literals and propagate. Fails on a contradiction.

assume(Literals, Level) :-
    set_each(Literals, assumed, Trail, Tail),
    propagate(Trail, Tail, Level, _, Outcome),
    trace_event(Level, followed(Trail, Outcome)),
    Outcome == quiet.
