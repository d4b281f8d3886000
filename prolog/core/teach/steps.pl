:- module(steps,
          [ deductions/2, is_told/1, told_steps/3, steps_to_clash/4, justified/4,
            behind_clash/5, trace_back/3, is_needed/1
          ]).
:- use_module('../variables').
:- use_module('../propagation').
:- use_module('../model').
:- use_module('../deduction').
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

%!  is_told(+Deduction) is semidet.
%
%   True when Deduction is worth a step of its own.

is_told(Reason-_) :-
    \+ is_silent(Reason).

is_silent(Reason) :-
    reason_rule(Reason, Rule),
    telling(Rule, silent).

%!  told_steps(+Board, +Deductions, -Steps) is det.
%
%   Steps tell those Deductions that are worth it.

told_steps(Board, Deductions, Steps) :-
    include(is_told, Deductions, Told),
    maplist(deduction_step(Board), Told, Steps).

deduction_step(Board, Reason-Variables, step(Rule, Tier, Premises, Conclusions, Text, Chain)) :-
    rule_and_tier(Board, Reason, Rule, Tier),
    premises(Reason, Grounds),
    stated(Grounds, Premises),
    variable_facts(Variables, Conclusions),
    reason_text(Reason, Conclusions, Text),
    ( Reason = because(what_if, chain(_, Steps), _) -> Chain = Steps ; Chain = [] ).

%!  steps_to_clash(+Board, +Deductions, +Clash, -Steps) is det.
%
%   Steps tell Deductions and then Clash, as a step with premises that cannot all hold and no conclusions.

steps_to_clash(Board, Deductions, Clash, Steps) :-
    told_steps(Board, Deductions, Told),
    clash_step(Board, Clash, Last),
    append(Told, [Last], Steps).

clash_step(Board, Clash, step(Rule, Tier, Premises, [], Text, [])) :-
    reason(Clash, Reason),
    rule_and_tier(Board, Reason, Rule, Tier),
    clash_variables(Clash, Variables),
    stated(Variables, Premises),
    clash_text(Clash, Text).

rule_and_tier(Board, Reason, Rule, Tier) :-
    reason_rule(Reason, Rule),
    (   rule_tier(Board, Rule, Listed)
    ->  Tier = Listed
    ;   Rule == marked
    ->  Tier = easy
    ;   Tier = expert
    ).

stated(Variables, Facts) :-
    foldl(shown, Variables, Shown, []),
    variable_facts(Shown, Unsorted),
    sort(Unsorted, Facts).

shown(Variable) -->
    { reason(Variable, Reason) },
    (   { is_silent(Reason) }
    ->  { premises(Reason, Premises) },
        foldl(shown, Premises)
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
    convlist(worth_telling(Targets), Needed, Told),
    model_board(Model, Board),
    maplist(deduction_step(Board), Told, Steps).

worth_telling(Targets, Reason-Variables, Reason-Told) :-
    (   is_silent(Reason)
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
%   lower levels that this reaches, in a list built whole. The flags use the search's notes, so they must
%   be undone before anything more is propagated.

trace_back(Variables, Level, Outside) :-
    trace_back(Variables, Level, [], Outside).

trace_back([], _, Outside, Outside).
trace_back([Variable|Variables], Level, Outside0, Outside) :-
    Variable = v(_, Reason, At, Flag, _),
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
