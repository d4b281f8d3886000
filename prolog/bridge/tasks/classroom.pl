:- module(classroom_tasks, [classroom/3, with_own_rules/4, try_rules/2]).
:- use_module('../../core/compiler/declarations').
:- use_module('../../core/hooks').
:- use_module('../../core/macros/macros').
:- use_module('../../core/rulebook').
:- use_module('../../classroom/own_rules').
:- use_module('../../classroom/rule_files').
:- use_module('../../classroom/rule_testing', [try_technique/3]).
:- use_module(library(lists), [member/2]).

/** <module> The list of rules, and a student's own
*/

:- meta_predicate classroom(+, +, 1), with_own_rules(+, +, 0, 1), try_rules(+, 1), refusing(0, 1).

%!  with_own_rules(+Kind, +Options, :Goal, :Reply) is semidet.
%
%   Call Goal with the techniques that Options ask for. If anything is wrong with them, the last reply is
%   refused(Text). A doubt is a reply warning(Text). What they print goes to standard error, where it cannot spoil
%   a result.

with_own_rules(Kind, [rules(Files), without(Names)], Goal, Reply) :-
    refusing(call_cleanup(( use_rules(Kind, Files, Names, Warnings), warn(Warnings, Reply), once(Goal) ),
                          restore_rules),
             Reply).

warn(Warnings, Reply) :-
    forall(member(Text, Warnings), call(Reply, warning(Text))).

refusing(Goal, Reply) :-
    set_output(user_error),
    catch(Goal, error(refused(Text), _), call(Reply, refused(Text))).

%!  classroom(+Task, +Kind, :Reply) is det.
%
%   Carry out Task for Kind.

classroom(rules, Kind, Reply) :-
    findall(Text, hooks:game_rule(Kind, Text), Game),
    findall(rule(Name, Tier, Role, Text, Weight),
            ( rule_summary(Kind, Name, Tier, Role, Text), ( rule_weight(Kind, Name, Weight) -> true ; Weight = 0 ) ),
            Rules),
    rule_description(Kind, what_if, WhatIf),
    call(Reply, rules(Game, Rules, WhatIf)).

%!  try_rules(+File, :Reply) is det.
%
%   Try each technique of File against the solver.

try_rules(File, Reply) :-
    refusing(( file_techniques(File, Techniques, Warnings),
               warn(Warnings, Reply),
               forall(member(Own, Techniques), try(Own, Reply))
             ),
             Reply).

try(Own, Reply) :-
    Own = declared{kind: Kind, name: Name, tier: Tier},
    call(Reply, trying(Name)),
    try_technique(Own, Report, Text),
    call(Reply, tried(Name, Kind, Tier, Text, Report)).
