:- module(trails,
          [ settle_plainly/3, plainly/2, deductions/2, is_silent/2, is_aside/2,
            behind_clash/5, trace_back/3, is_needed/1, is_shown/1, flag_as_told/1, support/3
          ]).
:- use_module('../hooks').
:- use_module('../variables').
:- use_module('../propagation').
:- use_module('../reasons').
:- use_module(library(apply), [foldl/4, include/3, maplist/2, partition/4]).
:- use_module(library(lists), [append/3, member/2]).
:- set_prolog_flag(optimise, true).

/** <module> What followed from what

The trail has the variables in the order in which they were set. A *deduction* is Reason-Variables: all
that one use of a rule has set.
*/

%!  settle_plainly(:Rule, -Trail, -Outcome) is det.
%
%   As settle/3, with each variable on Trail given its plainest reason. It is no part of a solve, and is not traced.

:- meta_predicate settle_plainly(//, -, -).

settle_plainly(Rule, Trail, Outcome) :-
    call(Rule, Raw, Tail),
    propagate(Raw, Tail, 0, [], Outcome),
    plainly(Raw, Trail).

%!  plainly(+Raw, -Trail) is det.
%
%   Propagation may reach a variable by one rule while a plainer one is still waiting in the queue: a full
%   number rules out a cell that a light shines on anyway. Trail is Raw with the plainer reasons put in.
%   A silent reason is as plain as can be.

plainly(Raw, Trail) :-
    maplist(flag_as(waiting), Raw),
    replace_reasons(Raw, Trail).

replace_reasons([], []).
replace_reasons([Variable|Raw], Trail) :-
    reason(Variable, Reason),
    same_reason(Raw, Reason, Same, Later),
    partition(take_plainer_reason, [Variable|Same], Plain, Others),
    maplist(unflag, [Variable|Same]),
    append(Others, More, Rest),
    append(Plain, Rest, Trail),
    replace_reasons(Later, More).

take_plainer_reason(Variable) :-
    Variable = v{value: Value, reason: Old, node: Node},
    compound(Old),
    hooks:plainer_reason(Node, Value, Reason),
    reason_rule(Old, Rule),
    \+ hooks:narration(_, Rule, silent),
    \+ reason_rule(Reason, Rule),
    premises(Reason, Premises),
    \+ ( member(Premise, Premises), notes(Premise, Flag), Flag == waiting ),
    !,
    set_field(Variable, v{reason: Reason}).

flag_as(Flag, Variable) :-
    set_field(Variable, v{notes: Flag}).

unflag(Variable) :-
    flag_as(_, Variable).

%!  deductions(+Trail, -Deductions) is det.
%
%   Deductions are the uses of rules on Trail, in order.

deductions([], []).
deductions([Variable|Trail], Deductions) :-
    reason(Variable, Reason),
    (   ( atom(Reason) ; is_clash(Variable) )
    ->  deductions(Trail, Deductions)
    ;   same_reason(Trail, Reason, Same, Later),
        partition(is_clash, Same, _, Others),
        Deductions = [Reason-[Variable|Others]|Rest],
        deductions(Later, Rest)
    ).

%!  is_silent(+Kind, +Reason) is semidet.
%!  is_aside(+Kind, +Reason) is semidet.
%
%   A deduction is worth a step unless its reason is silent. An aside is silent, or is told with its cause.

is_silent(Kind, Reason) :-
    reason_rule(Reason, Rule),
    hooks:narration(Kind, Rule, silent).

is_aside(Kind, Reason) :-
    reason_rule(Reason, Rule),
    hooks:narration(Kind, Rule, How),
    memberchk(How, [silent, with_cause]),
    !.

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

%!  is_shown(+Variable) is semidet.
%
%   True when the reader of a step has the value of Variable on the board: it is their own mark, or a constant, or is
%   flagged as one to be told.

is_shown(Variable) :-
    reason(Variable, Reason),
    ( ( Reason == marked ; Reason == rules ) -> true ; is_traced(Variable) ).

%!  flag_as_told(+Deduction) is det.
%
%   Flag all that Deduction has set, as trace_back/3 would.

flag_as_told(_-Variables) :-
    maplist(flag_as(traced), Variables).

%!  support(+Kind, +Variable, -Reasons) is det.
%
%   Reasons are those of the steps that would have to be told to reach Variable. This leaves flags, as
%   trace_back/3 does.

support(Kind, Variable, Reasons) :-
    add_support(Kind, Variable, [], Reasons).

add_support(Kind, Variable, Reasons0, Reasons) :-
    Variable = v{reason: Reason, notes: Flag},
    (   ( nonvar(Flag) ; atom(Reason) ; one_of(Reason, Reasons0) )
    ->  Reasons = Reasons0
    ;   Flag = traced,
        ( is_silent(Kind, Reason) -> Reasons1 = Reasons0 ; Reasons1 = [Reason|Reasons0] ),
        premises(Reason, Premises),
        foldl(add_support(Kind), Premises, Reasons1, Reasons)
    ).
