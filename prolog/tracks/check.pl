:- module(tracks_check, [violations/3]).
:- use_module(library(lists), [member/2]).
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
%     - marks_disagree(Row-Column), or marks_disagree(Row-Column, Next) for a mark on the side between two cells
%     - branch(Row-Column)
%     - no_piece(Row-Column), for track with no shape
%     - loose_end(Row-Column), or loose_end(Row-Column, Obstacle) if it cannot be joined up: the Obstacle is
%       crossed_out(Next), or third_way(Next) into a cell that has two others
%     - line_over(Axis, Index, Hint, Count) or line_short(Axis, Index, Hint, Count)
%     - loop(Positions)
%     - ends(Positions), when track leaves the board other than twice

violations(tracks(Width, Height, ColumnHints, RowHints, Givens), Marks, Violations) :-
    length(Rows, Height),
    blank_rows(Rows, Width),
    Board =.. [board|Rows],
    phrase(( draw(Givens, Board),
             draw(Marks, Board),
             { track_cells(Rows, 1, Track, []) },
             pieces_join(Track, Board, Exits),
             two_ends(Exits),
             hints_met(row, RowHints, Track),
             hints_met(column, ColumnHints, Track),
             no_loops(Track, Board)
           ), Violations).

blank_rows([], _).
blank_rows([Squares|Rows], Width) :-
    functor(Squares, row, Width),
    blank_rows(Rows, Width).

piece(horiz, track(no,  yes, no,  yes, _)).
piece(vert,  track(yes, no,  yes, no,  _)).
piece(ne,    track(yes, yes, no,  no,  _)).
piece(nw,    track(yes, no,  no,  yes, _)).
piece(se,    track(no,  yes, yes, no,  _)).
piece(sw,    track(no,  no,  yes, yes, _)).

% Leaving a cell by Side enters its neighbour by Opposite. Sides are numbered as the arguments of track/5.

neighbour(1, Row-Column, 3, Up-Column)   :- Up is Row - 1.
neighbour(2, Row-Column, 4, Row-Right)   :- Right is Column + 1.
neighbour(3, Row-Column, 1, Down-Column) :- Down is Row + 1.
neighbour(4, Row-Column, 2, Row-Left)    :- Left is Column - 1.

% Fails beyond the edge of the board.

square(Board, Row, Column, Square) :-
    arg(Row, Board, Squares),
    arg(Column, Squares, Found),
    Square = Found.

% Nothing drawn may contradict what is there already.

draw([], _) --> [].
draw([Mark|Marks], Board) -->
    (   { drawn(Mark, Board) }
    ->  []
    ;   { disagreement(Mark, Violation) },
        [Violation]
    ),
    draw(Marks, Board).

disagreement(cell(Row, Column, _), marks_disagree(Row-Column)).
disagreement(east(Row, Column, _), marks_disagree(Row-Column, Next)) :- neighbour(2, Row-Column, _, Next).
disagreement(south(Row, Column, _), marks_disagree(Row-Column, Next)) :- neighbour(3, Row-Column, _, Next).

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

% The output is track(Position, Sides, Visited) for each cell that holds some.

track_cells([], _) --> [].
track_cells([Squares|Rows], Row) -->
    { Squares =.. [row|Cells], Next is Row + 1 },
    track_in_row(Cells, Row, 1),
    track_cells(Rows, Next).

track_in_row([], _, _, Track, Track).
track_in_row([Square|Squares], Row, Column, Track0, Track) :-
    (   compound(Square)
    ->  sides(Square, Sides, Visited),
        Track0 = [track(Row-Column, Sides, Visited)|Track1]
    ;   Track0 = Track1
    ),
    Next is Column + 1,
    track_in_row(Squares, Row, Next, Track1, Track).

sides(track(North, East, South, West, Visited), Sides, Visited) :-
    ( West == yes  -> FromWest = [4]             ; FromWest = [] ),
    ( South == yes -> FromSouth = [3|FromWest]   ; FromSouth = FromWest ),
    ( East == yes  -> FromEast = [2|FromSouth]   ; FromEast = FromSouth ),
    ( North == yes -> Sides = [1|FromEast]       ; Sides = FromEast ).

% A track cell has two sides, and each leads off the board or into a cell that leads back.

pieces_join([], _, []) --> [].
pieces_join([track(Position, Sides, _)|Track], Board, Exits) -->
    { follow(Sides, Position, Board, Exits, Later, Loose) },
    (   { Sides == [] }
    ->  [no_piece(Position)]
    ;   { Sides = [_, _, _|_] }
    ->  [branch(Position)]
    ;   { Loose == yes, member(Side, Sides), obstacle(Position, Side, Board, Obstacle) }
    ->  [loose_end(Position, Obstacle)]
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

obstacle(From, Side, Board, Obstacle) :-
    neighbour(Side, From, Entry, Row-Column),
    square(Board, Row, Column, Square),
    \+ leads(Square, Entry),
    (   Square == crossed_out
    ->  Obstacle = crossed_out(Row-Column)
    ;   findall(Way, way_in(Row-Column, Square, Board, Way), [_, _, _|_]),
        Obstacle = third_way(Row-Column)
    ).

way_in(Position, Square, Board, Side) :-
    between(1, 4, Side),
    neighbour(Side, Position, Opposite, Row-Column),
    (   leads(Square, Side)
    ->  true
    ;   square(Board, Row, Column, Next),
        leads(Next, Opposite)
    ).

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
    ->  sides(Square, Sides, Visited),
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
