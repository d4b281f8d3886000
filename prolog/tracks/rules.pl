:- module(tracks_rules, []).
:- use_module('../core/hooks').
:- use_module('../core/compiler/compiler', [built_in_techniques/1]).
:- use_module(easy, []).
:- use_module(vocabulary, []).
:- set_prolog_flag(optimise, true).

/** <module> The rules of Tracks, simplest first

They serve the solver, hints, grades and the generator. core/rulebook.pl says what a row means. The easy rules are in
easy.pl, and each technique declares itself in its own file.
*/

hooks:rule(tracks, given,           easy, propagated(1)).
hooks:rule(tracks, empty_cell,      easy, propagated(1.12)).
hooks:rule(tracks, adjacency,       easy, propagated(1.26)).
hooks:rule(tracks, two_sides,       easy, propagated(1.41)).
hooks:rule(tracks, two_ways,        easy, propagated(1.58)).
hooks:rule(tracks, dead_end,        easy, propagated(1.78)).
hooks:rule(tracks, line_full,       easy, propagated(1.99)).
hooks:rule(tracks, line_needs_all,  easy, propagated(2.24)).
hooks:rule(tracks, line_over,       easy, contradiction).
hooks:rule(tracks, line_short,      easy, contradiction).
hooks:rule(tracks, totals_differ,   easy, contradiction).
hooks:rule(tracks, no_loop,         easy, propagated(3.54)).
hooks:rule(tracks, no_early_finish, easy, propagated(3.97)).
hooks:rule(tracks, finished,        easy, propagated(4.46)).

:- built_in_techniques(techniques).
