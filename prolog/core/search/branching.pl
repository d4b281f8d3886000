:- module(branching, [next_guess/4, by_activity/2, bump/2, rescale/2]).
:- use_module('../variables').
:- use_module('../model').
:- use_module(notes).
:- use_module(library(pairs), [pairs_values/2]).
:- set_prolog_flag(optimise, true).

/** <module> What to guess next

Variables that keep turning up in conflicts are guessed first, with the value they last had.
*/

%!  next_guess(+Order, -Variable, -Value, -Rest) is semidet.
%
%   Variable is the first open one in Order. Fails when all are set.

next_guess([Candidate|Order], Variable, Value, Rest) :-
    (   is_open(Candidate)
    ->  Variable = Candidate,
        Rest = Order,
        notes(Candidate, Notes),
        phase(Notes, Phase),
        (   Phase == none
        ->  place(Candidate, Place),
            first_try(Place, Value)
        ;   Value = Phase
        )
    ;   next_guess(Order, Variable, Value, Rest)
    ).

%!  by_activity(+Variables, -Order) is det.
%
%   Order has the open Variables, most active first.

by_activity(Variables, Order) :-
    keyed(Variables, Keyed),
    sort(1, @>=, Keyed, Sorted),
    pairs_values(Sorted, Order).

keyed([], []).
keyed([Variable|Variables], Keyed) :-
    (   is_open(Variable)
    ->  notes(Variable, Notes),
        activity(Notes, Activity),
        Keyed = [Activity-Variable|Rest],
        keyed(Variables, Rest)
    ;   keyed(Variables, Keyed)
    ).

%!  bump(+Variables, +Amount) is det.
%!  rescale(+Variables, +Factor) is det.
%
%   Add to the activity of Variables, or multiply it.

bump([], _).
bump([Variable|Variables], Amount) :-
    notes(Variable, Notes),
    activity(Notes, Old),
    New is Old + Amount,
    set_activity(Notes, New),
    bump(Variables, Amount).

rescale([], _).
rescale([Variable|Variables], Factor) :-
    notes(Variable, Notes),
    activity(Notes, Old),
    New is Old * Factor,
    set_activity(Notes, New),
    rescale(Variables, Factor).
