:- module(tracks_strategy, []).
:- use_module('../../core/hooks').
:- use_module('../../core/variables').
:- use_module('../../core/tally').
:- use_module('../../core/techniques').
:- use_module('../../core/probing').
:- use_module('../../core/search/strategies', [one_region/3]).
:- use_module('../board').
:- use_module(reviewer, [add_search_rules/3]).
:- use_module(library(apply), [foldl/4, partition/4]).
:- use_module(library(lists), [append/3]).
:- use_module(library(pairs), [map_list_to_pairs/3, pairs_values/2]).
:- set_prolog_flag(optimise, true).

/** <module> What is worth trying on a Tracks board

This changes how soon an answer is found, and never what counts as one.
*/

hooks:strategy(tracks, tracks_strategy:simplify, strategies:one_region, tracks_strategy:plan).

% The tricky techniques are quicker than probing for what they find.

simplify(Board, Open) :-
    saturate_built_in(Board, tricky),
    still_open(Open, Harder),
    foldl(tries, Harder, Tries, []),
    probe(Tries, 8).

tries(Variable) -->
    ( { is_cell(Variable) } -> [Variable-on, Variable-off] ; [Variable-on] ).

is_cell(v{node: cell{}}).

% A search stays near its first conflicts, so it should start where lines have the least choice left.

plan(Board, Region, plan{guesses: Guesses, others: Others, first_try: tracks_strategy:likelier, reviewer: Reviewer}) :-
    add_search_rules(Board, Corners, Reviewer),
    still_open(Region, Open),
    partition(is_cell, Open, Cells, Others),
    map_list_to_pairs(urgency, Cells, Pairs),
    sort(1, @>=, Pairs, Sorted),
    pairs_values(Sorted, Ordered),
    still_open(Corners, Uncoloured),
    append(Ordered, Uncoloured, Guesses).

urgency(Cell, Urgency) :-
    cell_lines(Cell, Row, Column),
    tightness(Row, Across),
    tightness(Column, Down),
    Urgency is Across + Down.

tightness(Line, Tightness) :-
    (   Line == no_hint
    ->  Tightness = 0
    ;   scarcer_value(Line, _, Left),
        Tightness is 1_000_000 // (1 + max(Left, 0))
    ).

% A cell is guessed to hold track if its row and column together make that the likelier.

likelier(Variable, Value) :-
    (   Variable = v{node: cell{row_line: Row, column_line: Column}},
        odds(Row, RowOn, RowOff),
        odds(Column, ColumnOn, ColumnOff),
        RowOn * ColumnOn > RowOff * ColumnOff
    ->  Value = on
    ;   Value = off
    ).

odds(Line, On, Off) :-
    (   Line \== no_hint, tally_clue(Line, Clue), is_on(Clue)
    ->  tally_left(Line, on, On), tally_left(Line, off, Off)
    ;   On = 1, Off = 1
    ).
