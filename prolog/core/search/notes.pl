:- module(notes, [take_notes/1, watcher/3, seen/2, activity/2, set_activity/2, phase/2, set_phase/2]).
:- use_module('../inline').
:- use_module('../variables').
:- set_prolog_flag(optimise, true).

/** <module> What the search keeps about a variable

The notes are notes(On, Off, Seen, Activity, Phase). They are attached only when a search starts, and
only to variables that are still open, so a puzzle that needs no search pays nothing for them.
*/

%!  take_notes(+Variables) is det.
%
%   Give each of the open Variables blank notes.

take_notes([]).
take_notes([Variable|Variables]) :-
    Variable = v(Current, _, _, Notes, _),
    Notes = notes(value([], Current, on, Variable), value([], Current, off, Variable), _, 0.0, none),
    take_notes(Variables).

%!  watcher(+Value, +Notes, -Watcher) is det.
%
%   Watcher stands for the variable having Value; see nogoods.pl.

watcher(Value, Notes, Watcher) :-
    (   Value == on
    ->  arg(1, Notes, On), Watcher = On
    ;   arg(2, Notes, Off), Watcher = Off
    ).

%!  seen(+Notes, -Mark) is det.
%
%   Mark is a logic variable for the analysis of one conflict to bind. The jump back clears it.

seen(Notes, Mark) :- arg(3, Notes, Mark).

%!  activity(+Notes, -Activity) is det.
%!  set_activity(+Notes, +Activity) is det.
%
%   How much the variable has figured in conflicts lately. Survives backtracking.

activity(Notes, Activity)     :- arg(4, Notes, Activity).
set_activity(Notes, Activity) :- nb_setarg(4, Notes, Activity).

%!  phase(+Notes, -Value) is det.
%!  set_phase(+Notes, +Value) is det.
%
%   The value to try first, or `none`. Survives backtracking.

phase(Notes, Value)     :- arg(5, Notes, Value).
set_phase(Notes, Value) :- nb_setarg(5, Notes, Value).

:- inline([watcher/3, seen/2, activity/2, set_activity/2, phase/2, set_phase/2]).
