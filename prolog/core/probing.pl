:- module(probing, [probe/2]).
:- use_module(hooks).
:- use_module(variables).
:- use_module(propagation).
:- set_prolog_flag(optimise, true).

/** <module> Try a value, and keep the other if it fails at once

Nearly every published puzzle falls to this, for less than it costs to set up a search. On a loose
board it finds nothing, so the effort is capped.
*/

%!  probe(+Open, +Effort) is semidet.
%
%   Rule out values of the variables Open that propagation refutes. The tries that come to nothing may
%   set Effort variables for each one in Open. Fails if both values of a variable are refuted.

probe(Open, Effort) :-
    length(Open, Count),
    Allowance is Effort * Count,
    sweep(Open, [], idle, allowance(Allowance)).

% Each sweep runs the other way from the last, as deductions spread both ways.

sweep([], Left, Progress, Allowance) :-
    (   Progress == idle
    ->  true
    ;   sweep(Left, [], idle, Allowance)
    ).
sweep([Variable|Variables], Left, Progress, Allowance) :-
    (   is_open(Variable)
    ->  (   place(Variable, Place),
            hooks:worth_probing(Place, Value),
            \+ survives(Variable, Value, Allowance)
        ->  opposite(Value, Other),
            assume([Variable-Other], 0),
            sweep(Variables, Left, made, Allowance)
        ;   sweep(Variables, [Variable|Left], Progress, Allowance)
        )
    ;   sweep(Variables, Left, Progress, Allowance)
    ).

survives(Variable, Value, Allowance) :-
    arg(1, Allowance, Before),
    (   Before < 0
    ->  true
    ;   set(Variable, Value, assumed, Trail, Tail),
        propagate(Trail, Tail, 1, [], Outcome),
        Outcome == quiet,
        length(Trail, Spent),
        After is Before - Spent,
        nb_setarg(1, Allowance, After)
    ).
