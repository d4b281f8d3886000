:- module(rulebook,
          [ tier/2, listed_rule/3, rule_tier/3, rule_weight/3, usual_weight/2, rule_description/3,
            technique/3, built_in_technique/3, built_in_rule/4, common_rule/2, rule_summary/5, is_removed/1,
            without_rules/2, remove_rule/1, add_technique/5, restore_rules/0
          ]).
:- use_module(hooks).
:- use_module(library(apply), [maplist/2]).
:- use_module(library(lists), [member/2]).

/** <module> Which rules there are, and how hard each is

A kind lists its rules as rule(Kind, Name, Tier, How). How is one of:

  - propagated(Weight): an easy rule. It states part of the game, and runs by itself after every change.
  - `contradiction`: the same, for a rule that only ever finds that something is wrong.
  - technique(Weight, Program). The compiler writes these rows, from the files of techniques.

The *weight* of a rule is the effort that one use of it adds to a score. Techniques are tried by tier, and within
a tier the lightest first. Every step that is told or graded takes its tier from the list, so a rule that fires
without a row is an error.

A thread may take techniques out of the list and add its own. That changes its hints, grades and new puzzles,
but never the solver's answers.
*/

:- thread_local
    removed/1,                          % Name
    added/5.                            % Kind, Name, Tier, own(Weight, Program, Check), Description

%!  tier(?Tier, ?Rank) is nondet.
%!  usual_weight(?Tier, ?Weight) is nondet.
%
%   The tiers, from the easiest, and the Weight of a technique that states none. That is more than any built-in
%   one of its Tier has, so it is tried after those.

tier(easy, 1).
tier(tricky, 2).
tier(hard, 3).
tier(expert, 4).

usual_weight(easy, 5).
usual_weight(tricky, 25).
usual_weight(hard, 125).

%!  listed_rule(+Kind, ?Name, ?Tier) is nondet.
%!  rule_weight(+Kind, ?Name, -Weight) is nondet.
%
%   True when the rule Name, of Tier and with Weight, is in use for Kind.

listed_rule(Kind, Name, Tier) :-
    rule_in_use(Kind, Name, Tier, _).

rule_weight(Kind, Name, Weight) :-
    rule_in_use(Kind, Name, _, How),
    compound(How),
    arg(1, How, Weight).

rule_in_use(Kind, Name, Tier, How) :-
    (   added(Kind, _, _, _, _)
    ->  findall(Turn-rule(Name, Tier, How), ( listed_or_added(Kind, Name, Tier, How), turn(Tier, How, Turn) ), Rules),
        keysort(Rules, Ordered),
        member(_-rule(Name, Tier, How), Ordered)
    ;   listed_or_added(Kind, Name, Tier, How)
    ).

listed_or_added(Kind, Name, Tier, How) :-
    (   hooks:rule(Kind, Name, Tier, How),
        \+ removed(Name)
    ;   added(Kind, Name, Tier, How, _)
    ).

turn(Tier, How, Rank-Weight) :-
    tier(Tier, Rank),
    ( technique_parts(How, Weight, _, _) -> true ; Weight = 0 ).

technique_parts(technique(Weight, Program), Weight, Program, trusted).
technique_parts(own(Weight, Program, Check), Weight, Program, Check).

%!  built_in_rule(?Kind, ?Name, ?Tier, ?Role) is nondet.
%
%   True when Kind itself lists the rule Name. Role is `technique`, or `game` for a rule that states part of
%   the game, and so cannot be removed.

built_in_rule(Kind, Name, Tier, Role) :-
    hooks:rule(Kind, Name, Tier, How),
    ( How = technique(_, _) -> Role = technique ; Role = game ).

%!  rule_description(+Kind, +Name, -Text) is semidet.
%
%   Text is one line on the rule Name.

rule_description(Kind, Name, Text) :-
    (   added(Kind, Name, _, _, Own)
    ->  Text = Own
    ;   once(hooks:description(Kind, Name, Text))
    ).

%!  rule_summary(+Kind, ?Name, ?Tier, ?Role, -Text) is nondet.
%
%   The rules in use, in order, each with its description. Role is `own`, or as in built_in_rule/4.

rule_summary(Kind, Name, Tier, Role, Text) :-
    listed_rule(Kind, Name, Tier),
    ( added(Kind, Name, _, _, _) -> Role = own ; once(built_in_rule(Kind, Name, _, Role)) ),
    ( rule_description(Kind, Name, Found) -> Text = Found ; Text = "" ).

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

%!  common_rule(?Name, ?Tier) is nondet.
%
%   The steps that every kind has.

common_rule(marked,  easy).
common_rule(what_if, expert).
common_rule(assumed, expert).
common_rule(search,  expert).

%!  technique(+Kind, +Hardest, -Technique) is nondet.
%!  built_in_technique(+Kind, +Hardest, -Technique) is nondet.
%
%   Technique is each technique up to the tier Hardest, in order and in the form of techniques.pl: of those in
%   use, or of the kind's own.

technique(Kind, Hardest, Technique) :-
    rule_in_use(Kind, Name, Tier, How),
    technique(Name, Tier, How, Hardest, Technique).

built_in_technique(Kind, Hardest, Technique) :-
    hooks:rule(Kind, Name, Tier, How),
    technique(Name, Tier, How, Hardest, Technique).

technique(Name, Tier, How, Hardest, technique(Name, Program, Check)) :-
    technique_parts(How, _, Program, Check),
    tier(Tier, Rank),
    tier(Hardest, Limit),
    Rank =< Limit.

%!  without_rules(+Names, :Goal) is semidet.
%
%   Call Goal once, with no technique of any of these Names in use.

:- meta_predicate without_rules(+, 0).

without_rules(Names, Goal) :-
    findall(removed(Name), removed(Name), Removed),
    findall(added(Kind, Name, Tier, Own, Text), added(Kind, Name, Tier, Own, Text), Added),
    setup_call_cleanup(forall(member(Name, Names), remove_rule(Name)),
                       once(Goal),
                       ( restore_rules, maplist(assertz, Removed), maplist(assertz, Added) )).

%!  is_removed(?Name) is nondet.
%
%   True when the built-in technique Name is not in use.

is_removed(Name) :-
    removed(Name).

%!  remove_rule(+Name) is det.
%!  add_technique(+Kind, +Name, +Tier, +Own, +Description) is det.
%!  restore_rules is det.
%
%   Change the list for this thread, or undo all such changes. Own is own(Weight, Program, Check), whose
%   Weight may be `unstated`. A technique that replaces a built-in one of its tier then takes over that one's weight.

remove_rule(Name) :-
    retractall(added(_, Name, _, _, _)),
    assertz(removed(Name)).

add_technique(Kind, Name, Tier, own(Stated, Program, Check), Description) :-
    (   number(Stated)
    ->  Weight = Stated
    ;   hooks:rule(Kind, Name, Tier, technique(Replaced, _))
    ->  Weight = Replaced
    ;   usual_weight(Tier, Weight)
    ),
    retractall(added(Kind, Name, _, _, _)),
    assertz(added(Kind, Name, Tier, own(Weight, Program, Check), Description)).

restore_rules :-
    retractall(removed(_)),
    retractall(added(_, _, _, _, _)).

:- multifile prolog:error_message//1.

prolog:error_message(unlisted_rule(Kind, Name)) -->
    ['The rule ~q has no row in the list of the rules of ~w.'-[Name, Kind]].
