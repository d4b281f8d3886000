:- module(deduction,
          [ tier/2, listed_rule/3, rule_tier/3, reason_rule/2,
            simplest_finding/3, apply_finding//1, saturate/2
          ]).
:- use_module(variables).
:- use_module(propagation).
:- set_prolog_flag(optimise, true).

/** <module> Apply a puzzle's techniques, simplest first

The easy rules run by themselves, as propagation. A *technique* is a harder rule that has to be looked
for: a predicate Name(+Spot, -Finding), where Finding is finding(Literals, Details, Premises). It says
that the values of the variables Premises imply Literals; Details is for its sentence.

A technique must stay available as the board fills, or else give way to one that is no harder. Then the
order in which they are applied cannot change how far they get, and a grade belongs to the puzzle.
*/

%!  rule(?Board, ?Name, ?Tier, ?How) is nondet.
%
%   Hook: the ordered list of a puzzle's rules. How is Module:`propagated`, Module:`contradiction` for a
%   rule that only ever finds one, or Module:each(Scope) for a technique to try at each spot of Scope.

%!  spots(+Scope, +Board, -Spots) is det.
%
%   Hook: the lines, numbers or cells at which a technique of this Scope may apply now.

:- multifile rule/4, spots/3.

%!  tier(?Tier, ?Rank) is nondet.
%
%   The tiers, from the easiest.

tier(easy, 1).
tier(tricky, 2).
tier(hard, 3).
tier(expert, 4).

%!  listed_rule(+Board, ?Name, ?Tier) is nondet.
%!  rule_tier(+Board, +Name, -Tier) is semidet.
%
%   True when the puzzle lists the rule Name under Tier.

listed_rule(Board, Name, Tier) :-
    rule(Board, Name, Tier, _).

rule_tier(Board, Name, Tier) :-
    once(rule(Board, Name, Tier, _)).

%!  reason_rule(+Reason, -Name) is det.
%
%   Name is the rule that gave Reason.

reason_rule(Reason, Name) :-
    (   Reason = because(Rule, _, _)
    ->  Name = Rule
    ;   Reason = counted(Rule, _, _, _)
    ->  Name = Rule
    ;   functor(Reason, Name, _)
    ).

%!  simplest_finding(+Board, +Tier, -Found) is semidet.
%
%   Found comes from the first technique, up to Tier, that has something new to say.

simplest_finding(Board, Tier, Found) :-
    technique(Board, Tier, technique(Name, Scope, Technique)),
    spots(Scope, Board, Spots),
    first_finding(Spots, Name, Technique, Found),
    !.

technique(Board, Hardest, technique(Name, Scope, Technique)) :-
    tier(Hardest, Limit),
    rule(Board, Name, Tier, Module:each(Scope)),
    Technique = Module:Name,
    tier(Tier, Rank),
    Rank =< Limit.

first_finding([Spot|Spots], Name, Technique, Found) :-
    (   finding_at(Spot, Name, Technique, First)
    ->  Found = First
    ;   first_finding(Spots, Name, Technique, Found)
    ).

finding_at(Spot, Name, Technique, found(Literals, because(Name, Details, Premises))) :-
    call(Technique, Spot, finding(Literals, Details, Premises)),
    news(Literals).

news([Variable-Value|Literals]) :-
    value(Variable, Current),
    (   Current == Value
    ->  news(Literals)
    ;   true
    ).

%!  apply_finding(+Found)// is det.
%
%   Set what a technique has found.

apply_finding(found(Literals, Reason)) -->
    set_each(Literals, Reason).

%!  saturate(+Board, +Tier) is semidet.
%
%   Apply the techniques up to Tier until none has more to say. Fails on a contradiction. This gets as
%   far as simplest_finding/3 would, but it sweeps the board instead of starting again after each step.

saturate(Board, Tier) :-
    findall(Technique, technique(Board, Tier, Technique), Techniques),
    saturate(Techniques, Techniques, Board).

saturate([], _, _).
saturate([technique(Name, Scope, Technique)|Harder], All, Board) :-
    spots(Scope, Board, Spots),
    sweep(Spots, Name, Technique, idle, Progress),
    (   Progress == idle
    ->  saturate(Harder, All, Board)
    ;   saturate(All, All, Board)
    ).

sweep([], _, _, Progress, Progress).
sweep([Spot|Spots], Name, Technique, Progress0, Progress) :-
    (   finding_at(Spot, Name, Technique, Found)
    ->  settle(apply_finding(Found), _, Outcome),
        Outcome == quiet,
        sweep([Spot|Spots], Name, Technique, made, Progress)
    ;   sweep(Spots, Name, Technique, Progress0, Progress)
    ).
