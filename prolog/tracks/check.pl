:- module(tracks_check, [violations/3]).
:- set_prolog_flag(optimise, true).

/** <module> The rules of Tracks, as a check

This shares no code with the solver, so that each can catch the other's mistakes. It works on what is
*drawn*: each cell is an unbound variable, `crossed_out`, or track(North, East, South, West, Visited),
with `yes` on each side that track leaves by.
*/

%!  violations(+Puzzle, +Marks, -Violations) is det.
%
%   Violations are the rules that Puzzle, with Marks drawn on it, breaks or has yet to meet. Cells that
%   nothing is said about count as empty. Each is one of:
%
%     - marks_disagree(Row-Column)
%     - branch(Row-Column)
%     - no_piece(Row-Column), for track with no shape
%     - loose_end(Row-Column)
%     - line_over(Axis, Index, Hint, Count) or line_short(Axis, Index, Hint, Count)
%     - loop(Positions)
%     - ends(Positions), when track leaves the board other than twice

violations(tracks(Width, Height, ColumnHints, RowHints, Givens), Marks, Violations) :-
    Size is Width * Height,
    functor(Drawn, drawn, Size),
    Board = board(Width, Height, Drawn),
    phrase(( draw(Givens, Board),
             draw(Marks, Board),
             { track_cells(1, Board, Track) },
             pieces_join(Track, Board, Exits),
             two_ends(Exits),
             hints_met(row, RowHints, Track),
             hints_met(column, ColumnHints, Track),
             no_loops(Track, Board)
           ), Violations).

piece(horiz, track(no,  yes, no,  yes, _)).
piece(vert,  track(yes, no,  yes, no,  _)).
piece(ne,    track(yes, yes, no,  no,  _)).
piece(nw,    track(yes, no,  no,  yes, _)).
piece(se,    track(no,  yes, yes, no,  _)).
piece(sw,    track(no,  no,  yes, yes, _)).

% direction(Side, Opposite, RowStep, ColumnStep), with sides numbered as the arguments of track/5.

direction(1, 3, -1,  0).
direction(2, 4,  0,  1).
direction(3, 1,  1,  0).
direction(4, 2,  0, -1).

square(board(Width, Height, Drawn), Row, Column, Square) :-
    Row >= 1, Row =< Height,
    Column >= 1, Column =< Width,
    Index is (Row - 1) * Width + Column,
    arg(Index, Drawn, Square).

% Nothing drawn may contradict what is there already.

draw([], _) --> [].
draw([Mark|Marks], Board) -->
    (   { drawn(Mark, Board) }
    ->  []
    ;   { arg(1, Mark, Row), arg(2, Mark, Column) },
        [marks_disagree(Row-Column)]
    ),
    draw(Marks, Board).

drawn(cell(Row, Column, State), Board) :-
    square(Board, Row, Column, Square),
    (   var(State)
    ->  true
    ;   State = cert(Piece)
    ->  ( var(Piece) -> Square = track(_, _, _, _, _) ; piece(Piece, Square) )
    ;   Square = crossed_out
    ).
drawn(east(Row, Column, Value), Board) :-
    drawn_side(Value, 2, Row, Column, Board).
drawn(south(Row, Column, Value), Board) :-
    drawn_side(Value, 3, Row, Column, Board).

drawn_side(Value, Side, Row, Column, Board) :-
    neighbour(Side, Row-Column, Opposite, NextRow-NextColumn),
    square(Board, Row, Column, Square),
    square(Board, NextRow, NextColumn, Next),
    (   Value == on
    ->  leaves(Square, Side),
        leaves(Next, Opposite)
    ;   \+ leads(Square, Side),
        \+ leads(Next, Opposite)
    ).

leaves(Square, Side) :-
    Square = track(_, _, _, _, _),
    arg(Side, Square, yes).

neighbour(Side, Row-Column, Opposite, NextRow-NextColumn) :-
    direction(Side, Opposite, RowStep, ColumnStep),
    NextRow is Row + RowStep,
    NextColumn is Column + ColumnStep.

% Track lists track(Position, Sides, Visited) for each cell that holds some.

track_cells(Index, Board, Track) :-
    Board = board(Width, _, Drawn),
    (   arg(Index, Drawn, Square)
    ->  (   compound(Square)
        ->  Row is (Index - 1) // Width + 1,
            Column is (Index - 1) mod Width + 1,
            Square = track(North, East, South, West, Visited),
            sides([North, East, South, West], 1, Sides),
            Track = [track(Row-Column, Sides, Visited)|Rest]
        ;   Track = Rest
        ),
        Next is Index + 1,
        track_cells(Next, Board, Rest)
    ;   Track = []
    ).

sides([], _, []).
sides([Leaves|More], Side, Sides) :-
    ( Leaves == yes -> Sides = [Side|Rest] ; Sides = Rest ),
    Next is Side + 1,
    sides(More, Next, Rest).

% A track cell has two sides, and each leads off the board or into a cell that leads back.

pieces_join([], _, []) --> [].
pieces_join([track(Position, Sides, _)|Track], Board, Exits) -->
    { follow(Sides, Position, Board, Exits, Later, Loose) },
    (   { Sides == [] }
    ->  [no_piece(Position)]
    ;   { Sides = [_, _, _|_] }
    ->  [branch(Position)]
    ;   { Sides = [_] ; Loose == yes }
    ->  [loose_end(Position)]
    ;   []
    ),
    pieces_join(Track, Board, Later).

follow([], _, _, Exits, Exits, _).
follow([Side|Sides], Position, Board, Exits0, Exits, Loose) :-
    neighbour(Side, Position, Opposite, Row-Column),
    (   square(Board, Row, Column, Square)
    ->  ( leads(Square, Opposite) -> true ; Loose = yes ),
        Exits0 = Exits1
    ;   Exits0 = [Position|Exits1]
    ),
    follow(Sides, Position, Board, Exits1, Exits, Loose).

leads(Square, Side) :-
    compound(Square),
    arg(Side, Square, Leaves),
    Leaves == yes.

two_ends(Exits) -->
    ( { Exits = [_, _] } -> [] ; [ends(Exits)] ).

% A line has as many track cells as its hint says.

hints_met(Axis, Hints, Track) -->
    { indexes(Track, Axis, Unsorted), msort(Unsorted, Indexes) },
    hints_met(Hints, 1, Axis, Indexes).

hints_met([], _, _, _) --> [].
hints_met([Hint|Hints], Index, Axis, Indexes) -->
    { leading(Indexes, Index, 0, Count, Later), Next is Index + 1 },
    (   { \+ integer(Hint) ; Count =:= Hint }
    ->  []
    ;   { Count > Hint }
    ->  [line_over(Axis, Index, Hint, Count)]
    ;   [line_short(Axis, Index, Hint, Count)]
    ),
    hints_met(Hints, Next, Axis, Later).

indexes([], _, []).
indexes([track(Row-Column, _, _)|Track], Axis, [Index|Indexes]) :-
    ( Axis == row -> Index = Row ; Index = Column ),
    indexes(Track, Axis, Indexes).

leading(Indexes, Index, Count0, Count, Later) :-
    (   Indexes = [Index|Rest]
    ->  Count1 is Count0 + 1,
        leading(Rest, Index, Count1, Count, Later)
    ;   Count = Count0,
        Later = Indexes
    ).

% Following the track from a cell never leads back to it. With two ends and no loose ones, that leaves
% a single track.

no_loops([], _) --> [].
no_loops([track(Position, Sides, Visited)|Track], Board) -->
    (   { var(Visited), Sides = [Side, _] }
    ->  { Visited = yes, walk(Position, Side, Board, Path, Last) },
        ( { Last == Position } -> [loop([Position|Path])] ; [] )
    ;   []
    ),
    no_loops(Track, Board).

walk(From, Side, Board, Path, Last) :-
    neighbour(Side, From, Entry, Row-Column),
    (   square(Board, Row, Column, Square),
        leads(Square, Entry)
    ->  Square = track(North, East, South, West, Visited),
        sides([North, East, South, West], 1, Sides),
        (   var(Visited),
            ( Sides = [Entry, Exit] ; Sides = [Exit, Entry] )
        ->  Visited = yes,
            Path = [Row-Column|Rest],
            walk(Row-Column, Exit, Board, Rest, Last)
        ;   Path = [],
            Last = Row-Column
        )
    ;   Path = [],
        Last = none
    ).
