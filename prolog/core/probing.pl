:- module(probing, [probe/2]).
:- use_module(variables).
:- use_module(propagation).
:- use_module(tracing).
:- set_prolog_flag(optimise, true).

/** <module> Try a value, and keep the other if it fails at once

Nearly every published puzzle falls to this, for less than it costs to set up a search. On a loose
board it finds nothing, so it goes on only for as long as it pays.
*/

:- fields([prober(allowance, sweep)]).

%!  probe(+Tries, +Effort) is semidet.
%
%   Rule out those of the literals Tries that propagation refutes. The tries that come to nothing may set Effort
%   variables for each literal, and a hundred more for each that is refuted. Fails if both values of a variable are.

probe(Tries, Effort) :-
    length(Tries, Count),
    Allowance is Effort * Count,
    new_sweep(Tries, prober{allowance: Allowance, sweep: 0}).

% Each sweep runs the other way from the last, as deductions spread both ways. Its number is used by no
% other sweep, on any board.

new_sweep(Tries, Prober) :-
    flag(probing_sweep, Number, Number + 1),
    link_field(Prober, prober{sweep: Number}),
    sweep(Tries, [], idle, Prober).

sweep([], Left, Progress, Prober) :-
    (   Progress == idle
    ->  true
    ;   new_sweep(Left, Prober)
    ).
sweep([Try|Tries], Left, Progress, Prober) :-
    Try = Variable-Value,
    Variable = v{value: Current},
    (   nonvar(Current)
    ->  sweep(Tries, Left, Progress, Prober)
    ;   \+ survives(Variable, Value, Prober)
    ->  ( is_tracing -> \+ assume([Try], 1) ; true ),          % Only the tries that fail are told.
        earn(100, Prober),
        opposite(Value, Other),
        assume([Variable-Other], 0),
        sweep(Tries, Left, made, Prober)
    ;   sweep(Tries, [Try|Left], Progress, Prober)
    ).

earn(More, Prober) :-
    Prober = prober{allowance: Before},
    After is Before + More,
    link_field(Prober, prober{allowance: After}).

% What a surviving try has turned on would survive being turned on by itself, so this sweep need not try it.

survives(Variable, Value, Prober) :-
    Prober = prober{allowance: Before, sweep: Sweep},
    Variable = v{probed: Probed},
    (   Before < 0
    ->  true
    ;   Probed == Sweep, Value == on
    ->  true
    ;   fail_on_clash,
        set(Variable, Value, assumed, Trail, Tail),
        propagate(Trail, Tail, 1, [], quiet),
        note_survivors(Trail, Sweep, Before, After),
        link_field(Prober, prober{allowance: After})
    ).

note_survivors([], _, Allowance, Allowance).
note_survivors([Variable|Variables], Sweep, Before, Allowance) :-
    ( is_on(Variable) -> link_field(Variable, v{probed: Sweep}) ; true ),
    After is Before - 1,
    note_survivors(Variables, Sweep, After, Allowance).
