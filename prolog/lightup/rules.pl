:- module(lightup_rules, []).
:- use_module('../core/hooks').
:- use_module('../core/compiler/compiler', [built_in_techniques/1]).
:- use_module(easy, []).
:- use_module(vocabulary, []).
:- set_prolog_flag(optimise, true).

/** <module> The rules of Light Up, simplest first

They serve the solver, hints, grades and the generator. core/rulebook.pl says what a row means. The easy rules are in
easy.pl, and each technique declares itself in its own file.
*/

hooks:rule(lightup, sight_line,       easy, propagated(1)).
hooks:rule(lightup, number_full,      easy, propagated(1.31)).
hooks:rule(lightup, number_needs_all, easy, propagated(1.71)).
hooks:rule(lightup, number_over,      easy, contradiction).
hooks:rule(lightup, number_short,     easy, contradiction).
hooks:rule(lightup, only_place,       easy, propagated(3.82)).

:- built_in_techniques(techniques).
