:- module(tracks_puzzle, []).
:- use_module('../core/model').
:- use_module('../core/propagation').
:- use_module('../core/tally').
:- use_module(board).
:- use_module(rules).
:- use_module(check, [violations/3 as check]).
:- autoload(colouring, [add_corners/4, corner_variables/2]).
:- autoload(scanner, [line_scanner/3]).
:- autoload(library(pairs), [pairs_keys/2]).
:- autoload(library(ordsets), [ord_subtract/3]).
:- use_module(library(lists), [append/3, nth1/3]).

/** <module> Tracks, as the core sees it

Loading this module teaches the core the puzzle played(Tracks, Marks); see board.pl. The hooks are
described in core/model.pl.
*/

model:violations(played(Tracks, Marks), Answer, Violations) :-
    append(Answer, Marks, Drawn),
    check(Tracks, Drawn, Violations).

model:fully_clued(played(tracks(Width, Height, Columns, Rows, Givens), Marks), Answer,
                  played(tracks(Width, Height, Columns, Rows, Full), Marks)) :-
    sort(Givens, Sorted),
    ord_subtract(Answer, Sorted, New),
    append(Givens, New, Full).

model:place_fact(cell(Row, Column, _, _, _, _, _, _, _), Value, fact(track, Row, Column, Value)).
model:place_fact(side(Way, view(Cell, _, _, _), _, _, _), Value, fact(Way, Row, Column, Value)) :-
    cell_position(Cell, Row, Column).
model:place_fact(hint(Axis, Index, Number, _), _, Fact) :-
    (   Axis == row
    ->  Fact = fact(row, Index, 0, Number)
    ;   Fact = fact(column, 0, Index, Number)
    ).
model:place_fact(given(Row, Column, State, _), _, Fact) :-
    (   State == imposs
    ->  Fact = fact(track, Row, Column, off)
    ;   State = cert(Piece), nonvar(Piece)
    ->  Fact = fact(piece, Row, Column, Piece)
    ;   Fact = fact(track, Row, Column, on)
    ).

model:cell_variables(tracks_board(Width, _, Cells, _, _), Row-Column, [Cell, North, East, South, West]) :-
    Index is (Row - 1) * Width + Column,
    nth1(Index, Cells, Cell),
    cell_sides(Cell, North, East, South, West).

model:clue_scope(given(_, _, _, Literals), Variables) :-
    pairs_keys(Literals, Variables).

model:worth_applying(tracks_board(_, _, _, _, _), tricky).

model:worth_probing(cell(_, _, _, _, _, _, _, _, _), on).
model:worth_probing(cell(_, _, _, _, _, _, _, _, _), off).
model:worth_probing(side(_, _, _, _, _), on).

model:worth_guessing(cell(_, _, _, _, _, _, _, _, _)).
model:worth_guessing(corner(_, _, _)).

% A cell is guessed to hold track if its row and column together make that the likelier.

model:first_try(cell(_, _, _, _, _, _, Row, Column, _), Value) :-
    odds(Row, RowOn, RowOff),
    odds(Column, ColumnOn, ColumnOff),
    ( RowOn * ColumnOn > RowOff * ColumnOff -> Value = on ; Value = off ).
model:first_try(side(_, _, _, _, _), off).
model:first_try(corner(_, _, _), off).

odds(Line, On, Off) :-
    (   Line == no_hint
    ->  On = 1, Off = 1
    ;   tally_left(Line, on, On), tally_left(Line, off, Off)
    ).

model:reinforce(tracks_board(Width, Height, Cells, Lines, Ends), Variables, Scanner) :-
    Board = tracks_board(Width, Height, Cells, Lines, Ends),
    settle(add_corners(Board, Corners), _, Outcome),
    Outcome == quiet,
    corner_variables(Corners, Variables),
    line_scanner(Board, Corners, Scanner).
