:- module(tracks_layout, []).
:- use_module('../core/hooks').
:- use_module('../core/variables').
:- use_module('../core/tally').
:- use_module(board).
:- use_module(library(apply), [maplist/2, maplist/3, foldl/4]).
:- use_module(library(lists), [append/2, append/3]).
:- set_prolog_flag(optimise, true).

/** <module> From a Tracks puzzle to its board

A puzzle in play is played(tracks(Width, Height, ColumnHints, RowHints, Givens), Marks). A given or a mark is
cell(Row, Column, State), with State as in tracks.pl. A mark on one side is east(Row, Column, Value) or
south(Row, Column, Value).
*/

hooks:lay_out(tracks, played(tracks(Width, Height, ColumnHints, RowHints, Givens), Marks),
              Board, Variables, Clues, Drawn) :-
    Board = board{width: Width, height: Height, cells: Cells, grid: Grid, lines: Lines, ends: Ends},
    length(ColumnLines, Width),
    length(RowLines, Height),
    length(Top, Width),
    rows(RowLines, 1, ColumnLines, Top, Rows),
    append(Rows, Cells),
    maplist(row_term, Rows, RowTerms),
    Grid =.. [grid|RowTerms],
    givens(Givens, Board, Grid, Ends, GivenClues),
    constant(off, Border),
    join_cells(Cells, Board, Grid, Border, Variables),
    transposed(Rows, Columns),
    lines(RowHints, Rows, row, 1, RowLines, Lines, LinesOfColumns),
    lines(ColumnHints, Columns, column, 1, ColumnLines, LinesOfColumns, []),
    maplist(tally_clue, Lines, LineHints),
    append(GivenClues, LineHints, Clues),
    maplist(mark(Grid), Marks, Drawn).

row_term(Cells, Term) :-
    Term =.. [row|Cells].

cell_at(Grid, Row, Column, Cell) :-
    arg(Row, Grid, Cells),
    arg(Column, Cells, Found),
    Cell = Found.

:- inline([cell_at/4]).

% Neighbours share a logic variable for the side between them, which join_cells/5 fills in.

rows([], _, _, _, []).
rows([RowLine|RowLines], Row, ColumnLines, Norths, [Cells|Rows]) :-
    row(ColumnLines, Row, 1, RowLine, _West, Norths, Souths, Cells),
    Next is Row + 1,
    rows(RowLines, Next, ColumnLines, Souths, Rows).

row([], _, _, _, _, [], [], []).
row([ColumnLine|ColumnLines], Row, Column, RowLine, West, [North|Norths], [South|Souths], [Cell|Cells]) :-
    variable(cell{row: Row, column: Column, north: North, east: East, south: South, west: West,
                  row_line: RowLine, column_line: ColumnLine, fragment: alone},
             Cell),
    Next is Column + 1,
    row(ColumnLines, Row, Next, RowLine, East, Norths, Souths, Cells).

% A side on the edge of the board is the constant Border, unless an end has made it a way out.

join_cells([], _, _, _, []).
join_cells([Cell|Cells], Board, Grid, Border, [Cell|Variables]) :-
    node(Cell, Node),
    Node = cell{row: Row, column: Column, north: North, east: East, south: South, west: West},
    Board = board{width: Width, height: Height},
    ( var(North) -> North = Border ; true ),
    ( var(West) -> West = Border ; true ),
    (   Column < Width
    ->  Cells = [Right|_],
        cell_sides(Right, RightNorth, RightEast, RightSouth, _),
        variable(side{way: east, board: Board,
                      before: view{cell: Cell, a: North, b: South, c: West},
                      after: view{cell: Right, a: RightNorth, b: RightEast, c: RightSouth}},
                 East),
        Variables = [East|Variables1]
    ;   ( var(East) -> East = Border ; true ),
        Variables = Variables1
    ),
    (   Row < Height
    ->  Next is Row + 1,
        cell_at(Grid, Next, Column, Below),
        cell_sides(Below, _, BelowEast, BelowSouth, BelowWest),
        variable(side{way: south, board: Board,
                      before: view{cell: Cell, a: North, b: East, c: West},
                      after: view{cell: Below, a: BelowEast, b: BelowSouth, c: BelowWest}},
                 South),
        Variables1 = [South|Rest]
    ;   ( var(South) -> South = Border ; true ),
        Variables1 = Rest
    ),
    join_cells(Cells, Board, Grid, Border, Rest).

% The output is the lines that have a hint.

lines([], [], _, _, []) --> [].
lines([Hint|Hints], [Cells|Rest], Axis, Index, [Line|Lines]) -->
    (   { integer(Hint) }
    ->  { variable(line_hint{axis: Axis, index: Index, number: Hint, line: Line}, Clue),
          tally(Clue, Hint, Cells, rules(line_full, line_needs_all, line_over, line_short), Line)
        },
        [Line]
    ;   { Line = no_hint }
    ),
    { Next is Index + 1 },
    lines(Hints, Rest, Axis, Next, Lines).

% A given piece that points off the board is an end.

givens([], _, _, [], []).
givens([Given|Givens], Board, Grid, Ends, Clues) :-
    Given = cell(Row, Column, State),
    (   var(State)
    ->  givens(Givens, Board, Grid, Ends, Clues)
    ;   mark(Grid, Given, Fact-Literals),
        variable(given{fact: Fact, literals: Literals}, Clue),
        (   Board = board{width: Width, height: Height},
            ( Row == 1 ; Column == 1 ; Row == Height ; Column == Width ),
            Literals = [_|Sides],
            exits(Board, Row, Column, Sides, [Exit|Exits])
        ->  maplist(constant(on), [Exit|Exits]),
            Ends = [Clue|MoreEnds],
            givens(Givens, Board, Grid, MoreEnds, Clues)
        ;   Clues = [Clue|MoreClues],
            givens(Givens, Board, Grid, Ends, MoreClues)
        )
    ).

exits(board{width: Width, height: Height}, Row, Column, [North, East, South, West], Exits) :-
    foldl(exit, [North-Row-1, East-Column-Width, South-Row-Height, West-Column-1], Exits, []).

exit(Side-Value-Index-Last) -->
    ( { Value == on, Index == Last } -> [Side] ; [] ).

% From here on a mark goes by its fact, which is ground. The state cert(_) is not, and would match any piece.

mark(Grid, Mark, fact(About, Row, Column, Value)-Literals) :-
    Mark =.. [Part, Row, Column, State],
    cell_at(Grid, Row, Column, Cell),
    cell_sides(Cell, North, East, South, West),
    (   Part == east
    ->  About = east, Value = State, Literals = [East-State]
    ;   Part == south
    ->  About = south, Value = State, Literals = [South-State]
    ;   State == imposs
    ->  About = track, Value = off, Literals = [Cell-off]
    ;   State = cert(Piece), nonvar(Piece)
    ->  piece_sides(Piece, N, E, S, W),
        About = piece, Value = Piece, Literals = [Cell-on, North-N, East-E, South-S, West-W]
    ;   About = track, Value = on, Literals = [Cell-on]
    ).
