:- module(tracks_spec, [tracks/4]).
:- use_module(library(clpfd)).
:- use_module(library(apply), [foldl/4, maplist/2, maplist/3]).
:- use_module(library(lists), [append/2, member/2, nth1/3, same_length/2]).

/** <module> Tracks, on one page

This is the whole puzzle, and it solves small boards. The rest of this folder finds the same solutions much
sooner, and can say why. A test holds the two to each other.

    ?- tracks([1, 2], [2, 1], [west(1), south(2)], Rows).
    Rows = [[cell(1, 0, 1, 0, 1), cell(1, 0, 0, 1, 1)], [cell(0, 0, 0, 0, 0), cell(1, 1, 0, 1, 0)]]
*/

%!  tracks(?ColumnHints, ?RowHints, +Ends, ?Rows) is nondet.
%
%   True when Rows hold one track between the two Ends, with as many track cells in each line as its hint
%   says. An end is north(Column), east(Row), south(Column) or west(Row). A cell is
%   cell(Track, North, East, South, West), with 1 if it holds track, and 1 on each side that track crosses.

tracks(ColumnHints, RowHints, Ends, Rows) :-
    maplist(row_like(ColumnHints), RowHints, Rows),
    transpose(Rows, Columns),
    append(Rows, Cells),
    maplist(empty_or_one_piece, Cells),
    foldl(row_joins_up(Ends), Rows, 1, _),
    foldl(column_joins_up(Ends), Columns, 1, _),
    maplist(has_its_hint, Rows, RowHints),
    maplist(has_its_hint, Columns, ColumnHints),
    term_variables(Cells, Choices),
    label(Choices),
    \+ has_a_loop(Rows).

row_like(ColumnHints, _, Row) :- same_length(ColumnHints, Row).

empty_or_one_piece(cell(Track, North, East, South, West)) :-
    [Track, North, East, South, West] ins 0..1,
    North + East + South + West #= 2 * Track.

% Neighbours share the side between them, and track crosses the border only at the ends.

row_joins_up(Ends, Cells, Row, Next) :-
    foldl(west_to_east, Cells, West, East),
    border(west(Row), Ends, West),
    border(east(Row), Ends, East),
    Next #= Row + 1.

column_joins_up(Ends, Cells, Column, Next) :-
    foldl(north_to_south, Cells, North, South),
    border(north(Column), Ends, North),
    border(south(Column), Ends, South),
    Next #= Column + 1.

west_to_east(cell(_, _, East, _, West), West, East).
north_to_south(cell(_, North, _, South, _), North, South).

border(Side, Ends, Crossed) :- ( memberchk(Side, Ends) -> Crossed = 1 ; Crossed = 0 ).

has_its_hint(Cells, Hint) :-
    maplist(arg(1), Cells, Tracks),
    sum(Tracks, #=, Hint).

% What is left is one track between the ends, and perhaps some loops. A loop leads from a cell back to it.

has_a_loop(Rows) :-
    joined(Rows, Start, Next),
    leads_to(Rows, Start, Next, Start).

leads_to(_, _, Goal, Goal).
leads_to(Rows, Previous, Here, Goal) :-
    joined(Rows, Here, Next),
    Next \== Previous,
    leads_to(Rows, Here, Next, Goal).

joined(Rows, Row-Column, NextRow-NextColumn) :-
    nth1(Row, Rows, Cells),
    nth1(Column, Cells, cell(1, North, East, South, West)),
    member(way(1, Down, Right), [way(North, -1, 0), way(East, 0, 1), way(South, 1, 0), way(West, 0, -1)]),
    NextRow #= Row + Down,
    NextColumn #= Column + Right.
