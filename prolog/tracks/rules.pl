:- module(tracks_rules, []).
:- use_module('../core/variables').
:- use_module('../core/tally').
:- use_module('../core/deduction').
:- use_module(board).
:- use_module(easy).
:- use_module(lines).
:- autoload(areas, [parity/2, pocket/2, bottleneck/2]).

/** <module> The rules of Tracks, simplest first

This one list serves the solver, hints, grades and the generator.
*/

rule(given,           easy,   propagated).
rule(empty_cell,      easy,   propagated).
rule(adjacency,       easy,   propagated).
rule(two_sides,       easy,   propagated).
rule(two_ways,        easy,   propagated).
rule(dead_end,        easy,   propagated).
rule(line_full,       easy,   propagated).
rule(line_needs_all,  easy,   propagated).
rule(line_over,       easy,   contradiction).
rule(line_short,      easy,   contradiction).
rule(totals_differ,   easy,   contradiction).
rule(no_loop,         easy,   propagated).
rule(no_early_finish, easy,   propagated).
rule(finished,        easy,   propagated).
rule(last_cell,       tricky, each(line)).
rule(shared_fate,     tricky, each(line)).
rule(loose_ends,      tricky, each(line)).
rule(straight_run,    tricky, each(line)).
rule(last_empty,      hard,   each(line)).
rule(pocket,          hard,   each(board)).
rule(parity,          hard,   each(board)).
rule(bottleneck,      hard,   each(board)).

deduction:rule(tracks_board(_, _, _, _, _), Name, Tier, tracks_rules:How) :-
    rule(Name, Tier, How).

deduction:spots(board, Board, [Board]).
deduction:spots(line, Board, Unfinished) :-
    board_lines(Board, Lines),
    unfinished_tallies(Lines, Unfinished).
