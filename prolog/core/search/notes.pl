:- module(notes,
          [take_notes/2, add_second_node/2, literal_of/3, set_activity/2, by_activity/2, by_level/2]).
:- use_module('../variables').
:- set_prolog_flag(optimise, true).

/** <module> What the search keeps about a variable

Notes are attached only when a search starts, and only to variables that are still open, so a puzzle that
needs no search pays nothing for them.
*/

:- fields([ notes(activity,             % its part in recent conflicts, or `none`; see branching.pl
                  mark,                 % unbound, except while a conflict is analysed
                  alarm,                % shared by all: unbound until the first clash, and then that clash
                  second_node,         % see add_second_node/2
                  on, off,              % its two literals
                  phase,                % the value to try first, or `none`
                  variable),
            literal(watches,            % the nogoods that wait for it to hold; see nogoods.pl
                    current,            % the variable's own logic variable: the literal holds if that is `value`
                    value, opposite,
                    variable)
          ]).

%!  take_notes(+Variables, ?Alarm) is det.
%
%   Give each of the open Variables notes, which share Alarm.

take_notes([], _).
take_notes([Variable|Variables], Alarm) :-
    notes_of(Variable, notes{alarm: Alarm}),
    take_notes(Variables, Alarm).

notes_of(Variable, Wanted) :-
    Variable = v{value: Current, notes: Notes},
    (   var(Notes)
    ->  Notes = notes{activity: none, second_node: none, phase: none, variable: Variable,
                      on: literal{watches: [], current: Current, value: on, opposite: off, variable: Variable},
                      off: literal{watches: [], current: Current, value: off, opposite: on, variable: Variable}}
    ;   true
    ),
    Wanted = Notes.

%!  add_second_node(+Variable, +Node) is det.
%
%   When the open Variable is set, the hook react//3 is to be called for Node as well as for its own. So a
%   kind can add a rule for the search without a word in the files of its other rules.

add_second_node(Variable, Node) :-
    notes_of(Variable, Notes),
    set_field(Notes, notes{second_node: Node}).

%!  literal_of(+Notes, +Value, -Literal) is det.
%
%   Literal says that the variable with these Notes has Value.

literal_of(Notes, Value, Literal) :-
    (   Value == on
    ->  Notes = notes{on: Literal}
    ;   Notes = notes{off: Literal}
    ).

%!  set_activity(+Notes, +Activity) is det.
%!  by_activity(+AllNotes, -Sorted) is det.
%
%   Backtracking does not undo a change of activity. Sorted has the most active first.

set_activity(Notes, Activity) :-
    link_field(Notes, notes{activity: Activity}).

by_activity(AllNotes, Sorted) :-
    sort(1, @>=, AllNotes, Sorted).

%!  by_level(+Variables, -Ordered) is det.
%
%   Ordered has Variables from the lowest level up, without those of level 0, which hold whatever is guessed.

by_level(Variables, Ordered) :-
    sort(3, @=<, Variables, Sorted),
    above_level_0(Sorted, Ordered).

above_level_0([], []).
above_level_0([Variable|Variables], Above) :-
    level(Variable, Level),
    (   Level == 0
    ->  above_level_0(Variables, Above)
    ;   Above = [Variable|Variables]
    ).

:- inline([literal_of/3, set_activity/2]).

variables:notice_clash(notes{alarm: Alarm}, Clash) :-
    ( var(Alarm) -> Alarm = Clash ; true ).
