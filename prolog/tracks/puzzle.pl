:- module(tracks_puzzle, []).
:- use_module('../core/hooks').
:- use_module('../core/variables').
:- use_module(board).
:- use_module(layout, []).
:- use_module(rules, []).
:- use_module(wording, []).
:- use_module(generating, []).
:- use_module(mending, []).
:- use_module(slips, []).
:- use_module('search/strategy', []).
:- use_module(check, [violations/3]).
:- use_module(library(pairs), [pairs_keys/2]).
:- use_module(library(ordsets), [ord_subtract/3]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3, nth1/3]).

/** <module> Tracks, as the core sees it

Loading this module teaches the core the kind `tracks`. The
hooks are described in core/hooks.pl, and the puzzle's term in layout.pl.
*/

hooks:node_fact(cell{row: Row, column: Column}, Value, fact(track, Row, Column, Value)).
hooks:node_fact(side{way: Way, before: view{cell: Cell}}, Value, fact(Way, Row, Column, Value)) :-
    cell_position(Cell, Row, Column).
hooks:node_fact(line_hint{axis: Axis, index: Index, number: Number}, _, Fact) :-
    (   Axis == row
    ->  Fact = fact(row, Index, 0, Number)
    ;   Fact = fact(column, 0, Index, Number)
    ).
hooks:node_fact(given{fact: Fact}, _, Fact).

hooks:cell_variables(tracks, board{width: Width, cells: Cells}, Row-Column, [Cell, North, East, South, West]) :-
    Index is (Row - 1) * Width + Column,
    nth1(Index, Cells, Cell),
    cell_sides(Cell, North, East, South, West).

hooks:clue_scope(given{literals: Literals}, Variables) :-
    pairs_keys(Literals, Variables).

% The answer lists the cells that hold track.

hooks:answer(tracks, board{cells: Cells}, Pieces) :-
    with_value(Cells, on, Track),
    maplist(cell_piece, Track, Pieces).

cell_piece(Cell, cell(Row, Column, cert(Piece))) :-
    node(Cell, Node),
    Node = cell{row: Row, column: Column, north: North, east: East, south: South, west: West},
    values_of([North, East, South, West], [N, E, S, W]),
    once(piece_sides(Piece, N, E, S, W)).

hooks:violations(tracks, played(Tracks, Marks), Answer, Violations) :-
    append(Answer, Marks, Drawn),
    violations(Tracks, Drawn, Violations).

hooks:unfinished(tracks, no_piece(_)).
hooks:unfinished(tracks, loose_end(_)).
hooks:unfinished(tracks, line_short(_, _, _, _)).

hooks:counting_clue(tracks, played(tracks(_, _, Columns, Rows, _), _), Position,
                    [line_over(Axis, Index, _, _), line_short(Axis, Index, _, _)]) :-
    (   Axis = row, nth1(Index, Rows, Hint), Position = Index-0
    ;   Axis = column, nth1(Index, Columns, Hint), Position = 0-Index
    ),
    integer(Hint).

hooks:fully_clued(tracks, played(tracks(Width, Height, Columns, Rows, Givens), Marks), Answer,
                  played(tracks(Width, Height, Columns, Rows, Full), Marks)) :-
    sort(Givens, Sorted),
    ord_subtract(Answer, Sorted, New),
    append(Givens, New, Full).
