:- module(tracks_board,
          [ board_lines/2, cells_by/3, cell_position/3, cell_sides/5, cell_lines/3,
            side_cells/3, side_between/3, across/3, piece_sides/5
          ]).
:- use_module('../core/variables').
:- use_module('../core/tally').
:- use_module('../core/model').
:- use_module(library(apply), [maplist/2, maplist/3, foldl/4]).
:- use_module(library(lists), [append/3]).
:- set_prolog_flag(optimise, true).

/** <module> A Tracks puzzle as variables

There is a variable for each cell (it holds track) and for each side between two cells (track crosses
it). The sides on the border are constants, on at the two ends. The places are:

    cell(Row, Column, North, East, South, West, RowLine, ColumnLine, Fragment)
    side(east or south, View, View, Board, Corners)
    hint(row or column, Index, Number, Line)
    given(Row, Column, State, Literals)

A side has a view(Cell, A, B, C) of each of its cells, where A, B and C are that cell's other sides.
A line is a tally of its cells, or `no_hint`. Fragment belongs to fragments.pl, and Corners to
colouring.pl.

The board is tracks_board(Width, Height, Cells, Lines, Ends): Cells in reading order, the Lines that
have a hint, and the clues for the pieces at the two ends, which are always in force.
*/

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

board_lines(tracks_board(_, _, _, Lines, _), Lines).

%!  cells_by(+Axis, +Board, -Lists) is det.
%
%   Lists has the cells of each `row`, or of each `column`.

cells_by(row, tracks_board(Width, _, Cells, _, _), Rows) :-
    chunks(Cells, Width, Rows).
cells_by(column, Board, Columns) :-
    cells_by(row, Board, [Top|Rows]),
    transposed(Top, [Top|Rows], Columns).

chunks([], _, []).
chunks([Cell|Cells], Width, [Row|Rows]) :-
    length(Row, Width),
    append(Row, Rest, [Cell|Cells]),
    chunks(Rest, Width, Rows).

%!  cell_position(+Cell, -Row, -Column) is det.
%!  cell_sides(+Cell, -North, -East, -South, -West) is det.
%!  cell_lines(+Cell, -RowLine, -ColumnLine) is det.
%
%   Where a cell is, and what it touches.

cell_position(Cell, Row, Column) :-
    place(Cell, Place),
    Place = cell(Row, Column, _, _, _, _, _, _, _).

cell_sides(Cell, North, East, South, West) :-
    place(Cell, Place),
    Place = cell(_, _, North, East, South, West, _, _, _).

cell_lines(Cell, RowLine, ColumnLine) :-
    place(Cell, Place),
    Place = cell(_, _, _, _, _, _, RowLine, ColumnLine, _).

%!  side_cells(+Side, -Before, -After) is semidet.
%
%   True when Side lies between two cells. Before is the one above or to the left.

side_cells(Side, Before, After) :-
    place(Side, Place),
    Place = side(_, view(Before, _, _, _), view(After, _, _, _), _, _).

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
    place(Cell, Here),
    place(Other, There),
    Here = cell(Row, Column, North, East, South, West, _, _, _),
    There = cell(OtherRow, OtherColumn, _, _, _, _, _, _, _),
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

% A puzzle in play is played(Tracks, Marks). A mark is cell(Row, Column, State), or
% east(Row, Column, Value) or south(Row, Column, Value) for one side.

model:puzzle_model(played(tracks(Width, Height, ColumnHints, RowHints, Givens), Marks),
                   model(Board, Variables, Clues, Drawn)) :-
    Board = tracks_board(Width, Height, Cells, Lines, Ends),
    length(ColumnLines, Width),
    length(RowLines, Height),
    length(Top, Width),
    rows(RowLines, 1, ColumnLines, Top, Rows),
    foldl(append_row, Rows, Cells, []),
    Grid =.. [grid|Cells],
    givens(Givens, Board, Grid, Ends, GivenClues),
    constant(off, Closed),
    join_cells(Cells, Board, Grid, Closed, Variables),
    transposed(Top, Rows, Columns),
    lines(RowHints, Rows, row, 1, RowLines, Lines, Lines1, Hints, Hints1),
    lines(ColumnHints, Columns, column, 1, ColumnLines, Lines1, [], Hints1, []),
    append(GivenClues, Hints, Clues),
    maplist(mark(Width, Grid), Marks, Drawn).

mark(Width, Grid, Mark, Mark-Literals) :-
    mark_literals(Width, Grid, Mark, Literals, []).

append_row(Row, Cells, Rest) :-
    append(Row, Rest, Cells).

% Neighbours share a logic variable for the side between them, which join_cells/5 fills in.

rows([], _, _, _, []).
rows([RowLine|RowLines], Row, ColumnLines, Norths, [Cells|Rows]) :-
    row(ColumnLines, Row, 1, RowLine, _West, Norths, Souths, Cells),
    Next is Row + 1,
    rows(RowLines, Next, ColumnLines, Souths, Rows).

row([], _, _, _, _, [], [], []).
row([ColumnLine|ColumnLines], Row, Column, RowLine, West, [North|Norths], [South|Souths], [Cell|Cells]) :-
    variable(cell(Row, Column, North, East, South, West, RowLine, ColumnLine, alone), Cell),
    Next is Column + 1,
    row(ColumnLines, Row, Next, RowLine, East, Norths, Souths, Cells).

join_cells([], _, _, _, []).
join_cells([Cell|Cells], Board, Grid, Closed, [Cell|Variables]) :-
    place(Cell, Place),
    Place = cell(Row, Column, North, East, South, West, _, _, _),
    Board = tracks_board(Width, Height, _, _, _),
    ( var(North) -> North = Closed ; true ),
    ( var(West) -> West = Closed ; true ),
    (   Column < Width
    ->  Cells = [Right|_],
        cell_sides(Right, RightNorth, RightEast, RightSouth, _),
        variable(side(east, view(Cell, North, South, West), view(Right, RightNorth, RightEast, RightSouth),
                      Board, _), East),
        Variables = [East|Variables1]
    ;   ( var(East) -> East = Closed ; true ),
        Variables = Variables1
    ),
    (   Row < Height
    ->  Index is Row * Width + Column,
        arg(Index, Grid, Below),
        cell_sides(Below, _, BelowEast, BelowSouth, BelowWest),
        variable(side(south, view(Cell, North, East, West), view(Below, BelowEast, BelowSouth, BelowWest),
                      Board, _), South),
        Variables1 = [South|Rest]
    ;   ( var(South) -> South = Closed ; true ),
        Variables1 = Rest
    ),
    join_cells(Cells, Board, Grid, Closed, Rest).

transposed([], _, []).
transposed([_|More], Rows, [Column|Columns]) :-
    first_column(Rows, Column, Rest),
    transposed(More, Rest, Columns).

first_column([], [], []).
first_column([[Cell|Cells]|Rows], [Cell|Column], [Cells|Rest]) :-
    first_column(Rows, Column, Rest).

lines([], [], _, _, [], Lines, Lines, Clues, Clues).
lines([Hint|Hints], [Cells|Rest], Axis, Index, [Line|Slots], Lines0, Lines, Clues0, Clues) :-
    (   integer(Hint)
    ->  variable(hint(Axis, Index, Hint, Line), Clue),
        tally(Clue, Hint, Cells, rules(line_full, line_needs_all, line_over, line_short), Line),
        Lines0 = [Line|Lines1],
        Clues0 = [Clue|Clues1]
    ;   Line = no_hint,
        Lines0 = Lines1,
        Clues0 = Clues1
    ),
    Next is Index + 1,
    lines(Hints, Rest, Axis, Next, Slots, Lines1, Lines, Clues1, Clues).

givens([], _, _, [], []).
givens([cell(Row, Column, State)|Givens], Board, Grid, Ends, Clues) :-
    Board = tracks_board(Width, _, _, _, _),
    (   var(State)
    ->  givens(Givens, Board, Grid, Ends, Clues)
    ;   mark_literals(Width, Grid, cell(Row, Column, State), Literals, []),
        variable(given(Row, Column, State, Literals), Clue),
        (   Literals = [_|Sides],
            exits(Board, Row, Column, Sides, [Exit|Exits])
        ->  maplist(constant(on), [Exit|Exits]),
            Ends = [Clue|MoreEnds],
            givens(Givens, Board, Grid, MoreEnds, Clues)
        ;   Clues = [Clue|MoreClues],
            givens(Givens, Board, Grid, Ends, MoreClues)
        )
    ).

exits(tracks_board(Width, Height, _, _, _), Row, Column, [North, East, South, West], Exits) :-
    foldl(exit, [North-Row-1, East-Column-Width, South-Row-Height, West-Column-1], Exits, []).

exit(Side-Value-Index-Last) -->
    ( { Value == on, Index == Last } -> [Side] ; [] ).

mark_literals(Width, Grid, Mark) -->
    { Mark =.. [Kind, Row, Column, State],
      Index is (Row - 1) * Width + Column,
      arg(Index, Grid, Cell),
      cell_sides(Cell, North, East, South, West)
    },
    (   { Kind == east }
    ->  [East-State]
    ;   { Kind == south }
    ->  [South-State]
    ;   { State == imposs }
    ->  [Cell-off]
    ;   { State = cert(Piece), nonvar(Piece) }
    ->  { piece_sides(Piece, N, E, S, W) },
        [Cell-on, North-N, East-E, South-S, West-W]
    ;   [Cell-on]
    ).

% The one track ties the whole board together.

model:regions(tracks_board(_, _, _, _, _), Open, [Open]).

% The answer lists the cells that hold track.

model:answer(tracks_board(_, _, Cells, _, _), Pieces) :-
    with_value(Cells, on, Track),
    maplist(cell_piece, Track, Pieces).

cell_piece(Cell, cell(Row, Column, cert(Piece))) :-
    place(Cell, Place),
    Place = cell(Row, Column, North, East, South, West, _, _, _),
    values_of([North, East, South, West], [N, E, S, W]),
    once(piece_sides(Piece, N, E, S, W)).
