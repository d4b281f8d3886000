:- module(notes,
          [ take_notes/2, alarm/2, watcher/3, seen/2, see_again/2, activity/2, set_activity/2, by_activity/2,
            phase/2, set_phase/2, noted_variable/2
          ]).
:- use_module('../hooks').
:- use_module('../variables').
:- set_prolog_flag(optimise, true).

/** <module> What the search keeps about a variable

The notes are notes(Alarm, On, Off, Seen, Activity, Phase, Variable). They are attached only when a search
starts, and only to variables that are still open, so a puzzle that needs no search pays nothing for them.
*/

%!  take_notes(+Variables, ?Alarm) is det.
%
%   Give each of the open Variables blank notes. They share Alarm.

take_notes([], _).
take_notes([Variable|Variables], Alarm) :-
    Variable = v{value: Current, notes: Notes, place: Place},
    ( hooks:guessed_last(Place) -> Activity = none ; Activity = 0 ),
    On = value([], Current, on, off, Variable),
    Off = value([], Current, off, on, Variable),
    Notes = notes(Alarm, On, Off, _, Activity, none, Variable),
    take_notes(Variables, Alarm).

%!  alarm(+Notes, -Alarm) is det.
%
%   Alarm is unbound until the first clash on any variable of the search, and is then that clash.

alarm(Notes, Alarm) :- arg(1, Notes, Alarm).

variables:notice_clash(Notes, Clash) :-
    alarm(Notes, Alarm),
    ( var(Alarm) -> Alarm = Clash ; true ).

%!  watcher(+Value, +Notes, -Watcher) is det.
%
%   Watcher stands for the variable having Value; see nogoods.pl.

watcher(Value, Notes, Watcher) :-
    (   Value == on
    ->  arg(2, Notes, On), Watcher = On
    ;   arg(3, Notes, Off), Watcher = Off
    ).

%!  seen(+Notes, -Mark) is det.
%!  see_again(+Notes, +Mark) is det.
%
%   Mark is a logic variable for the analysis of one conflict to bind, or to replace. The jump back
%   clears it.

seen(Notes, Mark)      :- arg(4, Notes, Mark).
see_again(Notes, Mark) :- setarg(4, Notes, Mark).

%!  activity(+Notes, -Activity) is det.
%!  set_activity(+Notes, +Activity) is det.
%!  by_activity(+AllNotes, -Sorted) is det.
%
%   How much the variable has figured in conflicts lately, or `none` if it is not worth guessing.
%   Survives backtracking. Sorted has the most active first.

activity(Notes, Activity)     :- arg(5, Notes, Activity).
set_activity(Notes, Activity) :- nb_setarg(5, Notes, Activity).
by_activity(AllNotes, Sorted) :- sort(5, @>=, AllNotes, Sorted).

%!  phase(+Notes, -Value) is det.
%!  set_phase(+Notes, +Value) is det.
%
%   The value to try first, or `none`. Survives backtracking.

phase(Notes, Value)     :- arg(6, Notes, Value).
set_phase(Notes, Value) :- nb_setarg(6, Notes, Value).

%!  noted_variable(+Notes, -Variable) is det.
%
%   These are the notes of Variable.

noted_variable(Notes, Variable) :- arg(7, Notes, Variable).

:- inline([ alarm/2, watcher/3, seen/2, see_again/2, activity/2, set_activity/2, phase/2, set_phase/2,
            noted_variable/2
          ]).
