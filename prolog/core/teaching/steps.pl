:- module(steps, [new_step/6, step_text/2, told_steps/3, steps_to_clash/4, chain_steps/5, justified/4]).
:- use_module('../variables').
:- use_module('../reasons').
:- use_module('../model').
:- use_module('../rulebook').
:- use_module(phrasing).
:- use_module(positions).
:- use_module(trails).
:- use_module(library(apply), [convlist/3, exclude/3, foldl/4, include/3, maplist/3]).
:- use_module(library(lists), [append/2, append/3, list_to_set/2]).
:- set_prolog_flag(optimise, true).

/** <module> Deductions as steps

A *step* is a deduction as a plain term, which can be copied and sent. Its focus is gathered from its
sentence and its facts, so the words and the picture cannot disagree.
*/

:- fields([ step(rule, tier,
                 premises, conclusions, % facts
                 text,
                 chain,                 % the steps of a what-if, and otherwise []
                 focus,                 % the positions that it names or uses, its subject first
                 area)                  % the cells that it speaks of as one area
          ]).

%!  new_step(+Kind, +Rule, +Premises, +Conclusions, +Parts, -Step) is det.
%
%   Step draws the facts Conclusions from the facts Premises by Rule, in the words of Parts.

new_step(Kind, Rule, Premises, Conclusions, Parts, Step) :-
    new_step(Kind, Rule, Premises, Conclusions, Parts, [], Step).

new_step(Kind, Rule, Premises, Conclusions, Parts, Chain, Step) :-
    ( Rule == suppose -> Tier = expert ; rule_tier(Kind, Rule, Tier) ),
    spoken(Kind, Parts, Text, Named, Area),
    maplist(step_focus, Chain, InChain),
    append(Premises, Conclusions, Facts),
    maplist(fact_positions, Facts, InFacts),
    append([[Named], InChain, InFacts], Lists),
    append(Lists, Positions),
    list_to_set(Positions, Focus),
    Step = step{rule: Rule, tier: Tier, premises: Premises, conclusions: Conclusions, text: Text, chain: Chain,
                focus: Focus, area: Area}.

step_focus(step{focus: Focus}, Focus).

%!  step_text(+Step, -Text) is det.
%
%   Text is what Step says.

step_text(step{text: Text}, Text).

%!  told_steps(+Kind, +Deductions, -Steps) is det.
%
%   Steps tell those Deductions that are worth it.

told_steps(Kind, Deductions, Steps) :-
    steps_without(is_silent(Kind), Kind, Deductions, Steps).

% The reasons that satisfy Untold get no step, and their premises stand in for what they have set.

steps_without(Untold, Kind, Deductions, Steps) :-
    exclude(has_reason(Untold), Deductions, Told),
    maplist(deduction_step(Untold, Kind), Told, Steps).

has_reason(Test, Reason-_) :-
    call(Test, Reason).

deduction_step(Untold, Kind, Reason-Variables, Step) :-
    reason_rule(Reason, Rule),
    premises(Reason, Grounds),
    stated(Untold, Grounds, Premises),
    variable_facts(Variables, Conclusions),
    reason_sentence(Kind, Reason, Conclusions, Parts),
    ( Reason = because(what_if, chain(_, Steps), _) -> Chain = Steps ; Chain = [] ),
    new_step(Kind, Rule, Premises, Conclusions, Parts, Chain, Step).

stated(Untold, Variables, Facts) :-
    foldl(shown(Untold), Variables, Shown, []),
    variable_facts(Shown, Unsorted),
    sort(Unsorted, Facts).

shown(Untold, Variable) -->
    { reason(Variable, Reason) },
    (   { call(Untold, Reason) }
    ->  { premises(Reason, Premises) },
        foldl(shown(Untold), Premises)
    ;   [Variable]
    ).

%!  steps_to_clash(+Kind, +Deductions, +Clash, -Steps) is det.
%
%   Steps tell Deductions and then Clash, as a step with premises that cannot all hold and no conclusions.

steps_to_clash(Kind, Deductions, Clash, Steps) :-
    told_steps(Kind, Deductions, Told),
    clash_step(is_silent(Kind), Kind, Clash, [], Last),
    append(Told, [Last], Steps).

clash_step(Untold, Kind, Clash, Ending, Step) :-
    reason(Clash, Reason),
    reason_rule(Reason, Rule),
    clash_variables(Clash, Variables),
    stated(Untold, Variables, Premises),
    clash_sentence(Kind, Clash, Parts),
    new_step(Kind, Rule, Premises, [], [Parts, Ending], Step).

%!  chain_steps(+Kind, +Supposed, +Deductions, +Clash, -Steps) is det.
%
%   The same for a what-if, which starts from the fact Supposed. Its asides would only restate what has just
%   been supposed or drawn, so they are left out.

chain_steps(Kind, Supposed, Deductions, Clash, [First|Steps]) :-
    new_step(Kind, suppose, [], [Supposed], ["Suppose that ", that(Supposed), "."], First),
    Untold = is_supposed_aside(Kind),
    maplist(with_those_together, Deductions, Whole),
    steps_without(Untold, Kind, Whole, Told),
    clash_step(Untold, Kind, Clash, " That is a contradiction.", Last),
    append(Told, [Last], Steps).

:- public is_supposed_aside/2.

is_supposed_aside(Kind, Reason) :-
    (   is_silent(Kind, Reason)
    ->  true
    ;   is_aside(Kind, Reason),
        premises(Reason, [Cause]),
        level(Cause, Level),
        Level \== 0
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
    maplist(flag_as_told, Told),
    maplist(with_those_together, Told, Joined),
    maplist(with_all_counted(Kind), Joined, Whole),
    maplist(deduction_step(is_silent(Kind), Kind), Whole, Steps).

worth_telling(Kind, Targets, Reason-Variables, Reason-Told) :-
    (   is_silent(Kind, Reason)
    ->  all_but(Variables, Targets, Others),
        all_but(Variables, Others, Told),
        Told \== []
    ;   Told = Variables
    ).

% Where only some deductions are told, the reader lacks what the others have set. So a step also draws whatever its
% own sentence covers and no other step draws: both ways out of a cell, or the whole rest of a line.

with_those_together(Reason-Variables, Whole) :-
    (   Reason = because(_, together(All, _), _)
    ->  with_unshown(All, Reason-Variables, Whole)
    ;   Whole = Reason-Variables
    ).

with_all_counted(Kind, Reason-Variables, Whole) :-
    (   Reason = counted(_, _, Members, Counted)
    ->  opposite(Counted, Value),
        with_value(Members, Value, All),
        exclude(is_evident(Kind), All, Unseen),
        with_unshown(Unseen, Reason-Variables, Whole)
    ;   Whole = Reason-Variables
    ).

is_evident(Kind, Variable) :-
    reason(Variable, Reason),
    is_silent(Kind, Reason).

with_unshown(All, Reason-Variables, Reason-Whole) :-
    exclude(is_shown, All, Unshown),
    append(Variables, Unshown, Whole),
    flag_as_told(Reason-Unshown).
