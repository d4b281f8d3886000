:- module(rulebook,
          [ tier/2, listed_rule/3, rule_tier/3, rule_description/3, technique/3, built_in_technique/3,
            built_in_rule/4, common_rule/2, rule_summary/5, is_removed/1,
            without_rules/2, remove_rule/1, add_technique/5, restore_rules/0
          ]).
:- use_module(hooks).
:- use_module(library(apply), [maplist/2]).
:- use_module(library(lists), [member/2]).

/** <module> Which rules there are, and how hard each is

A kind lists its rules as rule(Kind, Name, Tier, How), simplest first. How is one of:

  - `propagated`: an easy rule. It states part of the game, and runs by itself after every change.
  - `contradiction`: the same, for a rule that only ever finds that something is wrong.
  - Module:each(Scope): a *technique*, the predicate Name/2, to try at each spot of Scope. See techniques.pl.

The list decides which techniques are tried, and in what order. Every step that is told or graded takes its
tier from the list, so a rule that fires without a row is an error.

A thread may take techniques out of the list and add its own. That changes its hints, grades and new puzzles,
but never the solver's answers.
*/

:- thread_local
    removed/1,                          % Name
    added/5.                            % Kind, Name, Tier, Goal, Description

%!  tier(?Tier, ?Rank) is nondet.
%
%   The tiers, from the easiest.

tier(easy, 1).
tier(tricky, 2).
tier(hard, 3).
tier(expert, 4).

%!  listed_rule(+Kind, ?Name, ?Tier) is nondet.
%
%   True when the rule Name, of Tier, is in use for Kind.

listed_rule(Kind, Name, Tier) :-
    rule_in_use(Kind, Name, Tier, _).

% An added technique comes last in its tier, unless it takes the place of a removed one of the same name.

rule_in_use(Kind, Name, Tier, How) :-
    (   ( removed(_) ; added(Kind, _, _, _, _) )
    ->  tier(Tier, _),
        (   hooks:rule(Kind, Name, Tier, Listed),
            ( removed(Name) -> added_rule(Kind, Name, Tier, How) ; How = Listed )
        ;   added_rule(Kind, Name, Tier, How),
            \+ hooks:rule(Kind, Name, Tier, _)
        )
    ;   hooks:rule(Kind, Name, Tier, How)
    ).

added_rule(Kind, Name, Tier, added(Goal)) :-
    added(Kind, Name, Tier, Goal, _).

%!  built_in_rule(?Kind, ?Name, ?Tier, ?Role) is nondet.
%
%   True when Kind itself lists the rule Name. Role is `technique`, or `game` for a rule that states part of
%   the game, and so cannot be removed.

built_in_rule(Kind, Name, Tier, Role) :-
    hooks:rule(Kind, Name, Tier, How),
    ( How = _:each(_) -> Role = technique ; Role = game ).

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
%   Technique is technique(Name, Scope, Goal), for each technique up to the tier Hardest, in order: of those
%   in use, or of the kind's own.

technique(Kind, Hardest, Technique) :-
    rule_in_use(Kind, Name, Tier, How),
    technique(Name, Tier, How, Hardest, Technique).

built_in_technique(Kind, Hardest, Technique) :-
    hooks:rule(Kind, Name, Tier, How),
    technique(Name, Tier, How, Hardest, Technique).

technique(Name, Tier, How, Hardest, technique(Name, Scope, Goal)) :-
    (   How = Module:each(Scope)
    ->  Goal = Module:Name
    ;   How = added(Goal),
        Scope = whole_board
    ),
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
%!  add_technique(+Kind, +Name, +Tier, +Goal, +Description) is det.
%!  restore_rules is det.
%
%   Change the list for this thread, or undo all such changes. Goal is called as a technique, with the whole
%   board as its spot.

remove_rule(Name) :-
    retractall(added(_, Name, _, _, _)),
    assertz(removed(Name)).

add_technique(Kind, Name, Tier, Goal, Description) :-
    retractall(added(Kind, Name, _, _, _)),
    assertz(added(Kind, Name, Tier, Goal, Description)).

restore_rules :-
    retractall(removed(_)),
    retractall(added(_, _, _, _, _)).

:- multifile prolog:error_message//1.

prolog:error_message(unlisted_rule(Kind, Name)) -->
    ['The rule ~q has no row in the list of the rules of ~w.'-[Name, Kind]].
