:- module(tracks_board,
          [ board_lines/2, cells_by/3, lines_of/4, transposed/2, cell_position/3, cell_sides/5, cell_lines/3,
            side_cells/3, side_between/3, across/3, piece_sides/5, set_fragment/2
          ]).
:- use_module('../core/variables').
:- use_module(library(lists), [append/3]).
:- set_prolog_flag(optimise, true).

/** <module> A Tracks puzzle as variables

There is a variable for each `cell` (it holds track) and for each `side` between two cells (track crosses
it). A side that is off is *closed*. The sides on the border are constants, on at the two ends. There is a
clue for each `line_hint` and for each `given`. layout.pl builds all this.
*/

:- fields(tracks,
          [ board(width, height,
                  cells,                % in reading order
                  grid,                 % the same, with an argument for each row
                  lines,                % a tally for each row and column that has a hint
                  ends),                % the givens at the two ends, which are always in force
            cell(row, column, north, east, south, west,
                 row_line, column_line, % a tally, or no_hint
                 fragment),             % see fragments.pl
            side(way,                   % east or south, as seen from the cell before it
                 before, after,         % a view of each of its two cells
                 board),
            view(cell, a, b, c),        % a cell, and its three other sides
            line_hint(axis, index, number, line),
            given(fact, literals)
          ]).

%!  piece_sides(?Piece, ?North, ?East, ?South, ?West) is nondet.
%
%   True when Piece crosses the sides that are `on`.

piece_sides(horiz, off, on,  off, on).
piece_sides(vert,  on,  off, on,  off).
piece_sides(ne,    on,  on,  off, off).
piece_sides(nw,    on,  off, off, on).
piece_sides(se,    off, on,  on,  off).
piece_sides(sw,    off, off, on,  on).

%!  board_lines(+Board, -Lines) is det.
%
%   The lines that have a hint.

board_lines(board{lines: Lines}, Lines).

%!  cells_by(+Axis, +Board, -Lists) is det.
%
%   Lists has the cells of each `row`, or of each `column`.

cells_by(Axis, board{width: Width, cells: Cells}, Lists) :-
    lines_of(Axis, Width, Cells, Lists).

%!  lines_of(+Axis, +Width, +Grid, -Lists) is det.
%
%   Lists are each `row` or each `column` of Grid, a list in reading order.

lines_of(row, Width, Grid, Rows) :-
    chunks(Grid, Width, Rows).
lines_of(column, Width, Grid, Columns) :-
    chunks(Grid, Width, Rows),
    transposed(Rows, Columns).

chunks([], _, []).
chunks([Cell|Cells], Width, [Row|Rows]) :-
    length(Row, Width),
    append(Row, Rest, [Cell|Cells]),
    chunks(Rest, Width, Rows).

%!  transposed(+Rows, -Columns) is det.
%
%   Columns are those of the grid Rows.

transposed([Top|Rows], Columns) :-
    columns(Top, [Top|Rows], Columns).

columns([], _, []).
columns([_|More], Rows, [Column|Columns]) :-
    first_column(Rows, Column, Rest),
    columns(More, Rest, Columns).

first_column([], [], []).
first_column([[Cell|Cells]|Rows], [Cell|Column], [Cells|Rest]) :-
    first_column(Rows, Column, Rest).

%!  cell_position(+Cell, -Row, -Column) is det.
%!  cell_sides(+Cell, -North, -East, -South, -West) is det.
%!  cell_lines(+Cell, -RowLine, -ColumnLine) is det.
%
%   Where a cell is, and what it touches.

cell_position(Cell, Row, Column) :-
    node(Cell, Node),
    Node = cell{row: Row, column: Column}.

cell_sides(Cell, North, East, South, West) :-
    node(Cell, Node),
    Node = cell{north: North, east: East, south: South, west: West}.

cell_lines(Cell, RowLine, ColumnLine) :-
    node(Cell, Node),
    Node = cell{row_line: RowLine, column_line: ColumnLine}.

%!  side_cells(+Side, -Before, -After) is semidet.
%
%   True when Side lies between two cells. Before is the one above or to the left.

side_cells(Side, Before, After) :-
    node(Side, Node),
    Node = side{before: view{cell: Before}, after: view{cell: After}}.

:- inline([cell_position/3, cell_sides/5, cell_lines/3, side_cells/3]).

%!  across(+Cell, +Side, -Neighbour) is semidet.
%
%   True when Neighbour is on the other side of Side from Cell.

across(Cell, Side, Neighbour) :-
    side_cells(Side, Before, After),
    (   same_term(Before, Cell)
    ->  Neighbour = After
    ;   Neighbour = Before
    ).

%!  side_between(+Cell, +Other, -Side) is semidet.
%
%   True when the two cells meet at Side.

side_between(Cell, Other, Side) :-
    node(Cell, Here),
    node(Other, There),
    Here = cell{row: Row, column: Column, north: North, east: East, south: South, west: West},
    There = cell{row: OtherRow, column: OtherColumn},
    (   Row == OtherRow
    ->  (   OtherColumn =:= Column + 1
        ->  Side = East
        ;   OtherColumn =:= Column - 1,
            Side = West
        )
    ;   Column == OtherColumn,
        (   OtherRow =:= Row + 1
        ->  Side = South
        ;   OtherRow =:= Row - 1,
            Side = North
        )
    ).

%!  set_fragment(+Cell, +Fragment) is det.
%
%   Cell is now a tip of Fragment. Backtracking undoes that.

set_fragment(Cell, Fragment) :-
    node(Cell, Node),
    set_field(Node, cell{fragment: Fragment}).

:- inline([set_fragment/2]).
