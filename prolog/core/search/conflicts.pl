:- module(conflicts, [analyse/7, assumptions_behind/2]).
:- use_module('../variables').
:- use_module('../reasons').
:- use_module(notes).
:- use_module(nogoods).
:- use_module(library(lists), [reverse/2]).
:- set_prolog_flag(optimise, true).

/** <module> From a contradiction to its cause

A clash names some values that cannot all hold. Replacing a value by its premises keeps that true, so
the analysis replaces values of the latest level, newest first, until one is left: the first unique
implication point. With the values from earlier levels, it makes a nogood.
*/

%!  analyse(+Clash, +Trail, +Level, +Time, -Point, -Earlier, -Involved) is det.
%
%   The values of Point and Earlier cannot all hold. Trail is what Level has set, and Involved are the
%   variables met on the way, with the premises of Earlier.

analyse(Clash, Trail, Level, Time, Point, Earlier, Involved) :-
    clash_variables(Clash, Variables),
    meet_clash(Variables, Trail, Level, Count, Earlier0),
    reverse(Trail, Backwards),
    resolve(Backwards, Level, Time, Count, Point, Earlier0, Earlier1, Met, Earlier1),
    essential(Earlier1, Earlier),
    behind(Earlier, Met, Involved).

% A review may notice late that the earlier levels alone are contradictory. The latest guess then joins
% the nogood, which stays true and has a point to turn on.

meet_clash(Variables, [Guess|_], Level, Count, Earlier) :-
    meet(Variables, Level, 0, Found, [], Earlier),
    (   Found > 0
    ->  Count = Found
    ;   meet([Guess], Level, 0, Count, [], _)
    ).

resolve([Variable|Older], Level, Time, Count, Point, Earlier0, Earlier, Involved, Rest) :-
    notes(Variable, Notes),
    (   compound(Notes), seen(Notes, Mark), nonvar(Mark)
    ->  Involved = [Variable|More],
        (   Count == 1
        ->  Point = Variable, Earlier = Earlier0, More = Rest
        ;   reason(Variable, Reason),
            note_use(Reason, Time),
            premises(Reason, Premises),
            Fewer is Count - 1,
            meet(Premises, Level, Fewer, Count1, Earlier0, Earlier1),
            resolve(Older, Level, Time, Count1, Point, Earlier1, Earlier, More, Rest)
        )
    ;   resolve(Older, Level, Time, Count, Point, Earlier0, Earlier, Involved, Rest)
    ).

% Count the new variables of this level, and collect those of earlier ones. A variable still in the
% queue has no level yet. Level 0 holds whatever is guessed, so it is left out.

meet([], _, Count, Count, Earlier, Earlier).
meet([Variable|Variables], Level, Count0, Count, Earlier0, Earlier) :-
    Variable = v{level: At, notes: Notes},
    (   At == 0
    ->  meet(Variables, Level, Count0, Count, Earlier0, Earlier)
    ;   seen(Notes, Mark),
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
    (   atom(Reason)
    ->  Verdict = needed
    ;   Depth > 4
    ->  Verdict = needed
    ;   premises(Reason, Premises),
        Deeper is Depth + 1,
        all_implied(Premises, Variable, Deeper, Verdict)
    ).

all_implied([], _, _, implied).
all_implied([Premise|Premises], Variable, Depth, Verdict) :-
    Premise = v{level: At, notes: Notes},
    (   At == 0
    ->  all_implied(Premises, Variable, Depth, Verdict)
    ;   seen(Notes, Mark),
        (   Mark == implied
        ->  all_implied(Premises, Variable, Depth, Verdict)
        ;   Mark == needed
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

% Guessing soon at what lies behind the nogood's own values saves about a quarter of the conflicts.

behind([], Involved, Involved).
behind([Variable|Variables], Involved0, Involved) :-
    reason(Variable, Reason),
    premises(Reason, Premises),
    unmet(Premises, Involved0, Involved1),
    behind(Variables, Involved1, Involved).

unmet([], Involved, Involved).
unmet([Variable|Variables], Involved0, Involved) :-
    Variable = v{level: At, notes: Notes},
    (   At == 0
    ->  unmet(Variables, Involved0, Involved)
    ;   seen(Notes, Mark),
        (   Mark == implied
        ->  unmet(Variables, Involved0, Involved)
        ;   see_again(Notes, implied),
            unmet(Variables, [Variable|Involved0], Involved)
        )
    ).

%!  assumptions_behind(+Clash, -Assumed) is det.
%
%   Assumed are the assumed variables that Clash rests on. The list is built whole, for nb_linkarg/3.

assumptions_behind(Clash, Assumed) :-
    clash_variables(Clash, Variables),
    trace_back(Variables, [], Found),
    (   reason(Clash, assumed)
    ->  place(Clash, clash(Refused)),
        Assumed = [Refused|Found]
    ;   Assumed = Found
    ).

trace_back([], Assumed, Assumed).
trace_back([Variable|Variables], Assumed0, Assumed) :-
    Variable = v{reason: Reason, level: At, notes: Notes},
    (   At \== 0, seen(Notes, Mark), var(Mark)
    ->  Mark = implied,
        (   Reason == assumed
        ->  trace_back(Variables, [Variable|Assumed0], Assumed)
        ;   premises(Reason, Premises),
            trace_back(Premises, Assumed0, Assumed1),
            trace_back(Variables, Assumed1, Assumed)
        )
    ;   trace_back(Variables, Assumed0, Assumed)
    ).
