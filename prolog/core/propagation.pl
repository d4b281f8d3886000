:- module(propagation, [propagate/5, settle/3, assume/2, premises/2, clash_variables/2]).
:- use_module(variables).
:- autoload('search/nogoods', [wake_nogoods/4]).
:- set_prolog_flag(optimise, true).

/** <module> Follow up every change until nothing more follows

The variables that have been set form one open list, oldest first. Behind the point reached it is the
*trail*, which says what followed from what; ahead, it is the queue of changes to follow up.
*/

%!  react(+Place, +Value, +Variable)// is det.
%
%   Hook: what follows at once now that Variable, at Place, has Value.

%!  premises(+Reason, -Variables) is det.
%
%   Hook: the present values of Variables, with the rules of the game, imply what was set for Reason.
%   Called only when someone asks why, so a reason can stay a small term.

:- multifile react//3, premises/2.

premises(because(_Rule, _Details, Variables), Variables).
premises(rules, []).
premises(printed, []).
premises(marked, []).
premises(assumed, []).
premises(guessed, []).

%!  propagate(+Queue, +Tail, +Level, -End, -Outcome) is det.
%
%   Follow up the variables from Queue to Tail, and those they set in turn, which end at End.
%   Outcome is `quiet`, or clash(Clash) for the first contradiction.

propagate(Queue, Tail, Level, End, Outcome) :-
    (   var(Queue)
    ->  End = Tail,
        Outcome = quiet
    ;   Queue = [Variable|Rest],
        Variable = v(Value, _, Level, Notes, Place),
        (   var(Notes)
        ->  react(Place, Value, Variable, Tail, Tail1),
            propagate(Rest, Tail1, Level, End, Outcome)
        ;   Notes == clash
        ->  End = Tail,
            Outcome = clash(Variable)
        ;   arg(1, Notes, Alarm),
            (   var(Alarm)
            ->  react(Place, Value, Variable, Tail, Tail1),
                wake_nogoods(Value, Notes, Tail1, Tail2),
                propagate(Rest, Tail2, Level, End, Outcome)
            ;   End = Tail,
                Outcome = clash(Alarm)
            )
        )
    ).

%!  clash_variables(+Clash, -Variables) is det.
%
%   The present values of Variables cannot all hold.

clash_variables(Clash, [Variable|Premises]) :-
    place(Clash, clash(Variable)),
    reason(Clash, Reason),
    premises(Reason, Premises).

%!  settle(:Rule, -Trail, -Outcome) is det.
%
%   Apply the grammar rule Rule and propagate, with no guess in force. Trail is all that was set.

:- meta_predicate settle(//, -, -).

settle(Rule, Trail, Outcome) :-
    call(Rule, Trail, Tail),
    propagate(Trail, Tail, 0, [], Outcome).

%!  assume(+Literals, +Level) is semidet.
%
%   Set Literals and propagate. Fails on a contradiction.

assume(Literals, Level) :-
    set_each(Literals, assumed, Trail, Tail),
    propagate(Trail, Tail, Level, _, Outcome),
    Outcome == quiet.
