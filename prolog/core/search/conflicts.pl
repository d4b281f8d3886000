:- module(conflicts, [analyse/7, assumptions_behind/2]).
:- use_module('../variables').
:- use_module('../reasons').
:- use_module(notes).
:- use_module(nogoods).
:- set_prolog_flag(optimise, true).

/** <module> From a contradiction to its cause

A clash names some values that cannot all hold. Replacing a value by its premises keeps that true, so
the analysis replaces values of the latest level, newest first, until one is left: the first unique
implication point. With the values from earlier levels, it makes a nogood.
*/

%!  analyse(+Clash, +Trail, +Level, +Time, -Point, -Earlier, -Involved) is det.
%
%   The values of Point and Earlier cannot all hold. Trail is what Level has set. Involved are the notes of
%   the variables met on the way, and of the premises of Earlier, as far as those are ever guessed at.

analyse(Clash, Trail, Level, Time, Point, Earlier, Involved) :-
    clash_variables(Clash, Variables),
    meet_clash(Variables, Trail, Level, Count, Earlier0),
    newest_first(Trail, [], Backwards),
    resolve(Backwards, Level-Time, Count, Earlier0, [], Point, Earlier1, Resolved),
    involve(Earlier1, Resolved, Met),
    essential(Earlier1, Earlier),
    behind(Earlier, Met, Involved).

newest_first([], Backwards, Backwards).
newest_first([Variable|Variables], Older, Backwards) :-
    newest_first(Variables, [Variable|Older], Backwards).

% A review may notice late that the earlier levels alone are contradictory. The latest guess then joins
% the nogood, which stays true and has a point to turn on.

meet_clash(Variables, [Guess|_], Level, Count, Earlier) :-
    meet(Variables, Level, 0, Found, [], Earlier),
    (   Found > 0
    ->  Count = Found
    ;   meet([Guess], Level, 0, Count, [], _)
    ).

% Count values of this level have been met and not yet replaced.

resolve(Backwards, Now, Count, Earlier0, Involved0, Point, Earlier, Involved) :-
    newest_met(Backwards, [Variable|Older]),
    Variable = v{reason: Reason, notes: Notes},
    Notes = notes{activity: Activity},
    ( Activity == none -> Involved1 = Involved0 ; Involved1 = [Notes|Involved0] ),
    (   Count == 1
    ->  Point = Variable, Earlier = Earlier0, Involved = Involved1
    ;   Now = Level-Time,
        premises_to_meet(Reason, Time, Premises),
        Fewer is Count - 1,
        meet(Premises, Level, Fewer, Count1, Earlier0, Earlier1),
        resolve(Older, Now, Count1, Earlier1, Involved1, Point, Earlier, Involved)
    ).

newest_met(Backwards, Found) :-
    Backwards = [v{notes: Notes}|Older],
    (   compound(Notes)
    ->  Notes = notes{mark: Mark},
        ( var(Mark) -> newest_met(Older, Found) ; Found = Backwards )
    ;   newest_met(Older, Found)
    ).

premises_to_meet(because(_, _, Premises), _, Premises) :-
    !.
premises_to_meet(Reason, Time, Premises) :-
    (   Reason = nogood{variables: Variables}
    ->  link_field(Reason, nogood{used: Time}),
        Premises = Variables
    ;   premises(Reason, Premises)
    ).

% Count the new variables of this level, and collect those of earlier ones. A variable still in the
% queue has no level yet. Level 0 holds whatever is guessed, so it is left out.

meet([], _, Count, Count, Earlier, Earlier).
meet([Variable|Variables], Level, Count0, Count, Earlier0, Earlier) :-
    Variable = v{level: At, notes: Notes},
    (   At == 0
    ->  meet(Variables, Level, Count0, Count, Earlier0, Earlier)
    ;   Notes = notes{mark: Mark},
        (   nonvar(Mark)
        ->  meet(Variables, Level, Count0, Count, Earlier0, Earlier)
        ;   Mark = implied,
            (   At = Level
            ->  Count1 is Count0 + 1,
                meet(Variables, Level, Count1, Count, Earlier0, Earlier)
            ;   meet(Variables, Level, Count0, Count, [Variable|Earlier0], Earlier)
            )
        )
    ).

involve([], Involved, Involved).
involve([v{notes: Notes}|Variables], Involved0, Involved) :-
    Notes = notes{activity: Activity},
    (   Activity == none
    ->  involve(Variables, Involved0, Involved)
    ;   involve(Variables, [Notes|Involved0], Involved)
    ).

% A value that follows from the rest of the nogood adds nothing to it. Marks record the verdicts.

essential([], []).
essential([Variable|Variables], Essential) :-
    verdict(Variable, 0, Verdict),
    (   Verdict == implied
    ->  essential(Variables, Essential)
    ;   Essential = [Variable|Rest],
        essential(Variables, Rest)
    ).

verdict(Variable, Depth, Verdict) :-
    reason(Variable, Reason),
    Deeper is Depth + 1,
    (   atom(Reason)
    ->  Verdict = needed
    ;   Depth == 4
    ->  Verdict = needed
    ;   Reason = because(_, _, Premises)
    ->  all_implied(Premises, Variable, Deeper, Verdict)
    ;   premises(Reason, Premises),
        all_implied(Premises, Variable, Deeper, Verdict)
    ).

% The premises of a nogood include the variable that it ruled on, which is passed over.

all_implied([], _, _, implied).
all_implied([Premise|Premises], Variable, Depth, Verdict) :-
    Premise = v{level: At, notes: Notes},
    (   At == 0
    ->  all_implied(Premises, Variable, Depth, Verdict)
    ;   Notes = notes{mark: Mark},
        (   Mark == implied
        ->  all_implied(Premises, Variable, Depth, Verdict)
        ;   nonvar(Mark)
        ->  Verdict = needed
        ;   same_term(Premise, Variable)
        ->  all_implied(Premises, Variable, Depth, Verdict)
        ;   verdict(Premise, Depth, Mark),
            (   Mark == implied
            ->  all_implied(Premises, Variable, Depth, Verdict)
            ;   Verdict = needed
            )
        )
    ).

% Guessing soon at what lies behind the nogood's own values saves about a third of the conflicts. Behind them are their
% premises and, for a few steps, those of any premise that a simple rule has set.

behind([], Involved, Involved).
behind([v{reason: Reason}|Variables], Involved0, Involved) :-
    premises(Reason, Premises),
    involve_unmet(Premises, 3, Involved0, Involved1),
    behind(Variables, Involved1, Involved).

involve_unmet([], _, Involved, Involved).
involve_unmet([v{level: At, notes: Notes, reason: Reason}|Variables], Steps, Involved0, Involved) :-
    (   At == 0
    ->  involve_unmet(Variables, Steps, Involved0, Involved)
    ;   Notes = notes{activity: Activity, mark: Mark},
        (   Mark == implied
        ->  involve_unmet(Variables, Steps, Involved0, Involved)
        ;   ( var(Mark) -> Mark = implied ; set_field(Notes, notes{mark: implied}) ),
            ( Activity == none -> Involved1 = Involved0 ; Involved1 = [Notes|Involved0] ),
            (   Steps \== 0, Reason = because(_, _, Premises)
            ->  Fewer is Steps - 1,
                involve_unmet(Premises, Fewer, Involved1, Involved2),
                involve_unmet(Variables, Steps, Involved2, Involved)
            ;   involve_unmet(Variables, Steps, Involved1, Involved)
            )
        )
    ).

%!  assumptions_behind(+Clash, -Assumed) is det.
%
%   Assumed are the assumed variables that Clash rests on. The list is built whole, for link_field/2.

assumptions_behind(Clash, Assumed) :-
    clash_variables(Clash, Variables),
    trace_back(Variables, [], Found),
    (   reason(Clash, assumed)
    ->  node(Clash, clash(Refused)),
        Assumed = [Refused|Found]
    ;   Assumed = Found
    ).

trace_back([], Assumed, Assumed).
trace_back([Variable|Variables], Assumed0, Assumed) :-
    Variable = v{reason: Reason, level: At, notes: Notes},
    (   At \== 0, Notes = notes{mark: Mark}, var(Mark)
    ->  Mark = implied,
        (   Reason == assumed
        ->  trace_back(Variables, [Variable|Assumed0], Assumed)
        ;   premises(Reason, Premises),
            trace_back(Premises, Assumed0, Assumed1),
            trace_back(Variables, Assumed1, Assumed)
        )
    ;   trace_back(Variables, Assumed0, Assumed)
    ).
