:- module(steps,
          [ deductions/2, is_told/2, told_steps/3, steps_to_clash/4, justified/4,
            behind_clash/5, trace_back/3, is_needed/1
          ]).
:- use_module('../hooks').
:- use_module('../variables').
:- use_module('../reasons').
:- use_module('../model').
:- use_module('../rulebook').
:- use_module(phrasing).
:- use_module(library(apply), [convlist/3, foldl/4, include/3, maplist/3]).
:- use_module(library(lists), [append/3, member/2]).
:- set_prolog_flag(optimise, true).

/** <module> Reading steps off the trail

A *deduction* is Reason-Variables: all that one use of a rule has set. A *step* is the same as a plain
term, which can be copied and sent:

    step(Rule, Tier, Premises, Conclusions, Text, Chain)

Premises and Conclusions are facts. Chain is [] except in a what-if.
*/

%!  deductions(+Trail, -Deductions) is det.
%
%   Deductions are the uses of rules on Trail, in order.

deductions([], []).
deductions([Variable|Trail], Deductions) :-
    reason(Variable, Reason),
    (   ( atom(Reason) ; place(Variable, clash(_)) )
    ->  deductions(Trail, Deductions)
    ;   Deductions = [Reason-[Variable|Same]|Rest],
        same_reason(Trail, Reason, Same, Later),
        deductions(Later, Rest)
    ).

same_reason(Trail, Reason, Same, Later) :-
    (   Trail = [Variable|Rest],
        reason(Variable, Its),
        same_term(Its, Reason)
    ->  ( place(Variable, clash(_)) -> Same = More ; Same = [Variable|More] ),
        same_reason(Rest, Reason, More, Later)
    ;   Same = [],
        Later = Trail
    ).

%!  is_told(+Kind, +Deduction) is semidet.
%
%   True when Deduction is worth a step of its own.

is_told(Kind, Reason-_) :-
    \+ is_silent(Kind, Reason).

is_silent(Kind, Reason) :-
    reason_rule(Reason, Rule),
    hooks:narration(Kind, Rule, silent).

%!  told_steps(+Kind, +Deductions, -Steps) is det.
%
%   Steps tell those Deductions that are worth it.

told_steps(Kind, Deductions, Steps) :-
    include(is_told(Kind), Deductions, Told),
    maplist(deduction_step(Kind), Told, Steps).

deduction_step(Kind, Reason-Variables, step(Rule, Tier, Premises, Conclusions, Text, Chain)) :-
    reason_rule(Reason, Rule),
    rule_tier(Kind, Rule, Tier),
    premises(Reason, Grounds),
    stated(Kind, Grounds, Premises),
    variable_facts(Variables, Conclusions),
    reason_text(Kind, Reason, Conclusions, Text),
    ( Reason = because(what_if, chain(_, Steps), _) -> Chain = Steps ; Chain = [] ).

%!  steps_to_clash(+Kind, +Deductions, +Clash, -Steps) is det.
%
%   Steps tell Deductions and then Clash, as a step with premises that cannot all hold and no conclusions.

steps_to_clash(Kind, Deductions, Clash, Steps) :-
    told_steps(Kind, Deductions, Told),
    clash_step(Kind, Clash, Last),
    append(Told, [Last], Steps).

clash_step(Kind, Clash, step(Rule, Tier, Premises, [], Text, [])) :-
    reason(Clash, Reason),
    reason_rule(Reason, Rule),
    rule_tier(Kind, Rule, Tier),
    clash_variables(Clash, Variables),
    stated(Kind, Variables, Premises),
    clash_text(Kind, Clash, Text).

stated(Kind, Variables, Facts) :-
    foldl(shown(Kind), Variables, Shown, []),
    variable_facts(Shown, Unsorted),
    sort(Unsorted, Facts).

shown(Kind, Variable) -->
    { reason(Variable, Reason) },
    (   { is_silent(Kind, Reason) }
    ->  { premises(Reason, Premises) },
        foldl(shown(Kind), Premises)
    ;   [Variable]
    ).

%!  justified(+Targets, +Model, +Trail, -Steps) is det.
%
%   Steps are those on Trail that the variables Targets rest on. A silent deduction is told if it sets
%   one of them, and then only as far as it does.

justified(Targets, Model, Trail, Steps) :-
    trace_back(Targets, 0, _),
    deductions(Trail, Deductions),
    include(is_needed, Deductions, Needed),
    model_kind(Model, Kind),
    convlist(worth_telling(Kind, Targets), Needed, Told),
    maplist(deduction_step(Kind), Told, Steps).

worth_telling(Kind, Targets, Reason-Variables, Reason-Told) :-
    (   is_silent(Kind, Reason)
    ->  all_but(Variables, Targets, Others),
        all_but(Variables, Others, Told),
        Told \== []
    ;   Told = Variables
    ).

%!  behind_clash(+Trail, +Clash, +Level, -Deductions, -Outside) is det.
%
%   Deductions are those on Trail that Clash rests on, and Outside the variables below Level that they use.

behind_clash(Trail, Clash, Level, Deductions, Outside) :-
    clash_variables(Clash, Variables),
    trace_back(Variables, Level, Outside),
    include(is_traced, Trail, Traced),
    deductions(Traced, Deductions).

%!  trace_back(+Variables, +Level, -Outside) is det.
%
%   Flag Variables and all that they follow from, as far back as Level. Outside are the variables of
%   lower levels that this reaches, in a list built whole. The flags are kept in the variables' notes, so they must
%   be undone before anything more is propagated.

trace_back(Variables, Level, Outside) :-
    trace_back(Variables, Level, [], Outside).

trace_back([], _, Outside, Outside).
trace_back([Variable|Variables], Level, Outside0, Outside) :-
    Variable = v{reason: Reason, level: At, notes: Flag},
    (   nonvar(Flag)
    ->  Outside1 = Outside0
    ;   Flag = traced,
        (   nonvar(At), At < Level
        ->  Outside1 = [Variable|Outside0]
        ;   premises(Reason, Premises),
            trace_back(Premises, Level, Outside0, Outside1)
        )
    ),
    trace_back(Variables, Level, Outside1, Outside).

is_traced(Variable) :-
    notes(Variable, Flag),
    Flag == traced.

%!  is_needed(+Deduction) is semidet.
%
%   True when trace_back/3 has flagged something that Deduction set.

is_needed(_-Variables) :-
    member(Variable, Variables),
    is_traced(Variable),
    !.
