:- module(rulebook, [tier/2, listed_rule/3, rule_tier/3, technique/3]).
:- use_module(hooks).

/** <module> Which rules there are, and how hard each is

A kind lists its rules as rule(Kind, Name, Tier, How), simplest first. How is one of:

  - `propagated`: an easy rule. It states part of the game, and runs by itself after every change.
  - `contradiction`: the same, for a rule that only ever finds that something is wrong.
  - Module:each(Scope): a *technique*, the predicate Name/2, to try at each spot of Scope. See techniques.pl.

The list decides which techniques are tried, and in what order. Every step that is told or graded takes its
tier from the list, so a rule that fires without a row is an error.
*/

%!  tier(?Tier, ?Rank) is nondet.
%
%   The tiers, from the easiest.

tier(easy, 1).
tier(tricky, 2).
tier(hard, 3).
tier(expert, 4).

%!  listed_rule(+Kind, ?Name, ?Tier) is nondet.
%
%   True when Kind lists the rule Name under Tier.

listed_rule(Kind, Name, Tier) :-
    hooks:rule(Kind, Name, Tier, _).

%!  rule_tier(+Kind, +Name, -Tier) is det.
%
%   A step by the rule Name is of Tier.
%
%   @error unlisted_rule(Kind, Name) if there is no such rule.

rule_tier(Kind, Name, Tier) :-
    (   ( listed_rule(Kind, Name, Found) ; common_rule(Name, Found) )
    ->  Tier = Found
    ;   throw(error(unlisted_rule(Kind, Name), _))
    ).

% The steps that every kind has.

common_rule(marked,  easy).
common_rule(what_if, expert).
common_rule(assumed, expert).
common_rule(search,  expert).

%!  technique(+Kind, +Hardest, -Technique) is nondet.
%
%   Technique is technique(Name, Scope, Goal), for each technique up to the tier Hardest, in order.

technique(Kind, Hardest, technique(Name, Scope, Module:Name)) :-
    tier(Hardest, Limit),
    hooks:rule(Kind, Name, Tier, Module:each(Scope)),
    tier(Tier, Rank),
    Rank =< Limit.

:- multifile prolog:error_message//1.

prolog:error_message(unlisted_rule(Kind, Name)) -->
    ['The rule ~q has no row in the list of the rules of ~w.'-[Name, Kind]].
