:- module(tracks_images, []).
:- use_module('../core/hooks').
:- use_module(board).
:- use_module(library(apply), [convlist/3]).
:- use_module(library(lists), [reverse/2]).

/** <module> A Tracks puzzle in a mirror
*/

hooks:reflection(tracks, Mirror, played(tracks(Width, Height, Columns, Rows, Givens), _), played(Image, [])) :-
    convlist(given_image(Mirror, Width), Givens, Unsorted),
    msort(Unsorted, Reflected),
    (   Mirror == upright
    ->  reverse(Columns, Reversed),
        Image = tracks(Width, Height, Reversed, Rows, Reflected)
    ;   Image = tracks(Height, Width, Rows, Columns, Reflected)
    ).

given_image(Mirror, Width, cell(Row, Column, State), cell(Down, Across, Image)) :-
    nonvar(State),
    (   Mirror == upright
    ->  Down = Row, Across is Width + 1 - Column
    ;   Down = Column, Across = Row
    ),
    (   State = cert(Piece), nonvar(Piece)
    ->  piece_image(Mirror, Piece, Reflected),
        Image = cert(Reflected)
    ;   Image = State
    ).

piece_image(Mirror, Piece, Image) :-
    piece_sides(Piece, North, East, South, West),
    (   Mirror == upright
    ->  once(piece_sides(Image, North, West, South, East))
    ;   once(piece_sides(Image, West, South, East, North))
    ).
