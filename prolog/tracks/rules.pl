:- module(tracks_rules, []).
:- use_module('../core/hooks').
:- use_module('../core/variables').
:- use_module('../core/tally').
:- use_module(board).
:- use_module(easy).
:- use_module(lines).
:- use_module(forced, [forced_loop/2, overrun/2, fills_line/2]).
:- use_module(areas, [parity/2, pocket/2, bottleneck/2]).

/** <module> The rules of Tracks, simplest first

This one list serves the solver, hints, grades and the generator. core/rulebook.pl says what a row means.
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
rule(no_room,         hard,   each(line)).
rule(last_empty,      hard,   each(line)).
rule(forced_loop,     hard,   each(cell)).
rule(overrun,         hard,   each(cell)).
rule(fills_line,      hard,   each(cell)).
rule(pocket,          hard,   each(board)).
rule(parity,          hard,   each(board)).
rule(bottleneck,      hard,   each(board)).

hooks:rule(tracks, Name, Tier, How) :-
    rule(Name, Tier, Listed),
    ( Listed = each(_) -> How = tracks_rules:Listed ; How = Listed ).

hooks:spots(tracks, board, Board, [Board]).
hooks:spots(tracks, cell, board{cells: Cells}, Unsettled) :-
    unsettled(Cells, Unsettled).
hooks:spots(tracks, line, Board, Unfinished) :-
    board_lines(Board, Lines),
    unfinished_tallies(Lines, Unfinished).

unsettled([], []).
unsettled([Cell|Cells], Unsettled) :-
    cell_sides(Cell, North, East, South, West),
    (   ( is_open(North) ; is_open(East) ; is_open(South) ; is_open(West) )
    ->  Unsettled = [Cell|Rest]
    ;   Unsettled = Rest
    ),
    unsettled(Cells, Rest).
