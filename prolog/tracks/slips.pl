:- module(tracks_slips, []).
:- use_module('../core/hooks').
:- use_module('../core/generating/chance', [shuffled/3]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [foldl/4, foldl/5, maplist/2, maplist/3]).
:- use_module(library(lists), [append/3, member/2, nth1/3, nth1/4, numlist/3, selectchk/3]).

/** <module> Ways to get a Tracks board nearly right

See core/near_misses.pl. Each slip relates a solved board to a spoilt one. A board is played(Tracks, [])-Track, where
Track has cell(Row, Column, cert(Piece)) for each piece, given or not.
*/

hooks:slip(tracks, line_over,  tracks_slips:hint_changed(row, -1)).
hooks:slip(tracks, line_over,  tracks_slips:hint_changed(column, -1)).
hooks:slip(tracks, line_short, tracks_slips:hint_changed(row, 1)).
hooks:slip(tracks, line_short, tracks_slips:hint_changed(column, 1)).
hooks:slip(tracks, loose_end,  tracks_slips:piece_turned).
hooks:slip(tracks, loose_end,  tracks_slips:given_left_out).
hooks:slip(tracks, loop,       tracks_slips:stray_loop).
hooks:slip(tracks, ends,       tracks_slips:two_tracks).

piece(horiz, east, west).
piece(vert,  north, south).
piece(ne,    north, east).
piece(nw,    north, west).
piece(se,    south, east).
piece(sw,    south, west).

joins(Piece, One, Other) :- piece(Piece, One, Other).
joins(Piece, One, Other) :- piece(Piece, Other, One).

step(north, Row-Column, south, Up-Column)   :- Up is Row - 1.
step(south, Row-Column, north, Down-Column) :- Down is Row + 1.
step(west,  Row-Column, east,  Row-Left)    :- Left is Column - 1.
step(east,  Row-Column, west,  Row-Right)   :- Right is Column + 1.

on_board(played(tracks(Width, Height, _, _, _), _), Row-Column) :-
    between(1, Height, Row),
    between(1, Width, Column).

is_free(played(tracks(_, _, _, _, Givens), _), Row-Column) :-
    \+ memberchk(cell(Row, Column, _), Givens).

is_empty(Puzzle, Track, Row-Column) :-
    on_board(Puzzle, Row-Column),
    is_free(Puzzle, Row-Column),
    \+ memberchk(cell(Row, Column, _), Track).

% The slips

hint_changed(Axis, Change, Chance, Puzzle-Track, Changed-Track) :-
    hints(Axis, Puzzle, Hints, Changed, NewHints),
    length(Hints, Count),
    numlist(1, Count, Indexes),
    shuffled(Chance, Indexes, Shuffled),
    member(Index, Shuffled),
    nth1(Index, Hints, _, Others),
    pieces_in_line(Track, Axis, Index, Pieces),
    Hint is Pieces + Change,
    Hint >= 0,
    nth1(Index, NewHints, Hint, Others).

piece_turned(Chance, Puzzle-Track, Puzzle-Turned) :-
    shuffled(Chance, Track, Shuffled),
    member(cell(Row, Column, _), Shuffled),
    is_free(Puzzle, Row-Column),
    member(From, [north, east, south, west]),
    member(To, [north, east, south, west]),
    turned(Row-Column, From-To, Track, Turned).

% The track from end to end is whole, and there is one more given that it does not reach.

given_left_out(Chance, Puzzle-Track, Changed-[Given|Track]) :-
    some_empty_cell(Chance, Puzzle, Track, Row-Column),
    piece(Piece, _, _),
    Given = cell(Row, Column, cert(Piece)),
    Puzzle = played(tracks(Width, Height, Columns, Rows, Givens), Marks),
    recounted(played(tracks(Width, Height, Columns, Rows, [Given|Givens]), Marks), [Given|Track], Changed).

% Where the track runs beside itself, the two stretches can be joined the other way. That may cut off a loop, and it
% leaves every hint as it was. Failing that, a ring goes in four empty cells, on a larger board if need be.

stray_loop(Chance, Puzzle-Track, Puzzle-Rejoined) :-
    shuffled(Chance, Track, Shuffled),
    member(cell(Row, Column, _), Shuffled),
    member(Along-Aside, [east-south, south-east]),
    step(Along, Row-Column, Back, Second),
    step(Aside, Row-Column, Inward, Third),
    step(Along, Third, Back, Fourth),
    maplist(is_free(Puzzle), [Row-Column, Second, Third, Fourth]),
    Turns = [Along-Aside, Back-Aside, Along-Inward, Back-Inward],
    foldl(turned, [Row-Column, Second, Third, Fourth], Turns, Track, Rejoined).
stray_loop(Chance, Solved, Changed-Looped) :-
    ( Puzzle-Track = Solved ; enlarged(Solved, Puzzle-Track) ),
    some_empty_cell(Chance, Puzzle, Track, Row-Column),
    Down is Row + 1,
    Right is Column + 1,
    maplist(is_empty(Puzzle, Track), [Row-Right, Down-Column, Down-Right]),
    Looped = [ cell(Row, Column, cert(se)),  cell(Row, Right, cert(sw)),
               cell(Down, Column, cert(ne)), cell(Down, Right, cert(nw))
             | Track
             ],
    recounted(Puzzle, Looped, Changed).

% Two pieces at the edge lead off the board instead of into each other.

two_tracks(Chance, Puzzle-Track, Puzzle-Cut) :-
    shuffled(Chance, Track, Shuffled),
    member(cell(Row, Column, _), Shuffled),
    member(Along-Out, [east-north, east-south, south-west, south-east]),
    step(Out, Row-Column, _, Beyond),
    \+ on_board(Puzzle, Beyond),
    step(Along, Row-Column, Back, Next),
    maplist(is_free(Puzzle), [Row-Column, Next]),
    foldl(turned, [Row-Column, Next], [Along-Out, Back-Out], Track, Cut).

% Their parts

% The piece in a cell leads To instead of From.

turned(Row-Column, From-To, Track, [cell(Row, Column, cert(New))|Others]) :-
    From \== To,
    selectchk(cell(Row, Column, cert(Old)), Track, Others),
    joins(Old, From, Kept),
    joins(New, To, Kept).

some_empty_cell(Chance, Puzzle, Track, Position) :-
    findall(Empty, is_empty(Puzzle, Track, Empty), Empties),
    shuffled(Chance, Empties, Shuffled),
    member(Position, Shuffled).

hints(row,    played(tracks(W, H, Columns, Old, G), M), Old, played(tracks(W, H, Columns, New, G), M), New).
hints(column, played(tracks(W, H, Old, Rows, G), M),    Old, played(tracks(W, H, New, Rows, G), M),    New).

recounted(Puzzle, Track, Recounted) :-
    foldl(recounted_lines(Track), [row, column], Puzzle, Recounted).

recounted_lines(Track, Axis, Puzzle, Recounted) :-
    hints(Axis, Puzzle, Hints, Recounted, NewHints),
    findall(New,
            ( nth1(Index, Hints, Hint), ( integer(Hint) -> pieces_in_line(Track, Axis, Index, New) ; New = Hint ) ),
            NewHints).

pieces_in_line(Track, row, Row, Count)       :- aggregate_all(count, member(cell(Row, _, _), Track), Count).
pieces_in_line(Track, column, Column, Count) :- aggregate_all(count, member(cell(_, Column, _), Track), Count).

% The board has two more lines on a side that has no end.

enlarged(played(tracks(_, _, Columns, Rows, Givens), Marks)-Track,
         played(tracks(NewWidth, NewHeight, NewColumns, NewRows, NewGivens), Marks)-NewTrack) :-
    member(Side-Top-Left, [south-0-0, east-0-0, north-2-0, west-0-2]),
    \+ ( member(cell(Row, Column, cert(Piece)), Track),
         joins(Piece, Side, _),
         step(Side, Row-Column, _, NextRow-NextColumn),
         \+ memberchk(cell(NextRow, NextColumn, _), Track)
       ),
    padded(Side, Columns-Rows, NewColumns-NewRows),
    length(NewColumns, NewWidth),
    length(NewRows, NewHeight),
    maplist(moved(Top, Left), Givens, NewGivens),
    maplist(moved(Top, Left), Track, NewTrack).

padded(north, Columns-Rows, Columns-[0, 0|Rows]).
padded(west,  Columns-Rows, [0, 0|Columns]-Rows).
padded(south, Columns-Rows, Columns-More) :- append(Rows, [0, 0], More).
padded(east,  Columns-Rows, More-Rows)    :- append(Columns, [0, 0], More).

moved(Down, Across, cell(Row, Column, State), cell(NewRow, NewColumn, State)) :-
    NewRow is Row + Down,
    NewColumn is Column + Across.
