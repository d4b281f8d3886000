:- module(reasons,
          [premises/2, reason_rule/2, reason_details/2, same_reason/4, is_clash/1, clash_variables/2]).
:- use_module(hooks).
:- use_module(variables).

/** <module> Why a variable has its value

Whatever sets a variable gives a *reason*. That one record serves the search, hints, grades, the analysis
and the generator. A rule gives one of these two:

  - because(Rule, Details, Premises). The values of the variables Premises, with the rules of the game,
    imply what was set. Details is whatever the rule's sentence needs. If it is together(Variables, _), the
    sentence speaks of all those Variables, so a step draws them all.
  - deferred(Kind, Rule, Details), where the premises would take time to gather. The kind's hook
    deferred_premises/4 works them out if anyone asks.

The other reasons are atoms, and have no premises: `rules` of the game, `printed` in the puzzle, `marked`
by the player, `assumed` for the sake of an argument, and `guessed`.
*/

%!  premises(+Reason, -Variables) is det.
%
%   The present values of Variables imply what was set for Reason. A module of the core that gives
%   reasons of its own adds a clause.

:- multifile premises/2.

premises(because(_Rule, _Details, Variables), Variables).
premises(deferred(Kind, Rule, Details), Variables) :-
    hooks:deferred_premises(Kind, Rule, Details, Variables),
    !.
premises(counted(_Rule, Clue, Members, Value), [Clue|Counted]) :-       % A tally's; see tally.pl.
    with_value(Members, Value, Counted).
premises(rules, []).
premises(printed, []).
premises(marked, []).
premises(assumed, []).
premises(guessed, []).

%!  reason_rule(+Reason, -Rule) is det.
%!  reason_details(+Reason, -Details) is det.
%
%   The name of the rule that gave Reason, and what it noted for its sentence.

reason_rule(Reason, Rule) :-
    reason_parts(Reason, Rule, _).

reason_details(Reason, Details) :-
    reason_parts(Reason, _, Details).

reason_parts(Reason, Rule, Details) :-
    (   Reason = because(Name, Noted, _)    -> Rule = Name, Details = Noted
    ;   Reason = deferred(_, Name, Noted)   -> Rule = Name, Details = Noted
    ;   Reason = counted(Name, Clue, _, _)  -> Rule = Name, Details = Clue
    ;   functor(Reason, Rule, _), Details = none
    ).

%!  same_reason(+Trail, +Reason, -Same, -Later) is det.
%
%   Trail, which may be a partial list, starts with the variables Same that this one use of a rule has set.

same_reason(Trail, Reason, Same, Later) :-
    (   nonvar(Trail),
        Trail = [Variable|Rest],
        reason(Variable, Its),
        same_term(Its, Reason)
    ->  Same = [Variable|More],
        same_reason(Rest, Reason, More, Later)
    ;   Same = [],
        Later = Trail
    ).

%!  is_clash(+Variable) is semidet.
%
%   True when Variable, on a trail, records a contradiction.

is_clash(Variable) :-
    node(Variable, clash(_)).

%!  clash_variables(+Clash, -Variables) is det.
%
%   The present values of Variables cannot all hold.

clash_variables(Clash, [Variable|Premises]) :-
    node(Clash, clash(Variable)),
    reason(Clash, Reason),
    premises(Reason, Premises).
