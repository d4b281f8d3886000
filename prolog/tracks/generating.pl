:- module(tracks_generating, []).
:- use_module('../core/hooks').
:- use_module('../core/variables').
:- use_module(board).
:- use_module('generating/routes').
:- use_module('generating/appeal', []).
:- use_module('generating/designs', [with_two_ends/3, design_route/3]).
:- use_module(library(apply), [exclude/3]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(library(pairs), [pairs_keys_values/3]).
:- set_prolog_flag(optimise, true).

/** <module> Tracks, as the generator sees it

The shape is tracks(Width, Height, Sides), where Sides says where the ends lie; see routes.pl. A random track
that misses a row or a column is thrown away.
*/

hooks:draft(tracks, tracks(Width, Height, Sides), _, Chance, Full) :-
    between(1, 20, _),
    random_route(Width-Height, Sides, Chance, Route),
    route_puzzle(Width, Height, Route, [], Full),
    Full = played(tracks(_, _, Columns, Rows, _), _),
    \+ memberchk(0, Columns),
    \+ memberchk(0, Rows),
    !.
hooks:draft(tracks, design(Width, Height, Design), _, Chance, Full) :-
    design_route(Design, Chance, Route),
    Design = played(tracks(_, _, _, _, Givens), _),
    exclude(is_piece, Givens, Others),
    route_puzzle(Width, Height, Route, Others, Full).

hooks:design(tracks, Drawn, Chance, Design) :-
    with_two_ends(Drawn, Chance, Design).

hooks:optional_clue(given{}).

% The two ends come first among the givens of a full puzzle, and only pieces are ever left out.

hooks:keeping(tracks, played(tracks(Width, Height, Columns, Rows, [First, Last|Givens]), Marks), Facts,
              played(tracks(Width, Height, Columns, Rows, Kept), Marks)) :-
    exclude(is_piece, Givens, Others),
    findall(cell(Row, Column, cert(Piece)), member(fact(piece, Row, Column, Piece), Facts), Pieces),
    sort([First, Last|Pieces], Shown),
    append(Others, Shown, Kept).

is_piece(cell(_, _, cert(Piece))) :-
    nonvar(Piece).

route_puzzle(Width, Height, Route, Others, played(tracks(Width, Height, Columns, Rows, Givens), [])) :-
    Route = [Outside, Start|Rest],
    pieces(Rest, Outside, Start, [First|Later], Positions),
    ( append(Between, [Last], Later) -> Pieces = [First, Last|Between] ; Pieces = [First] ),
    append(Pieces, Others, Givens),
    pairs_keys_values(Positions, RowsUsed, ColumnsUsed),
    hints(RowsUsed, Height, Rows),
    hints(ColumnsUsed, Width, Columns).

pieces([], _, _, [], []).
pieces([After|Route], Before, Here, [cell(Row, Column, cert(Piece))|Pieces], [Here|Positions]) :-
    Here = Row-Column,
    Before = RowBefore-ColumnBefore,
    After = RowAfter-ColumnAfter,
    Down is RowBefore + RowAfter - 2 * Row,
    Right is ColumnBefore + ColumnAfter - 2 * Column,
    (   Down < 0      -> ( Right > 0 -> Piece = ne ; Piece = nw )
    ;   Down > 0      -> ( Right > 0 -> Piece = se ; Piece = sw )
    ;   RowBefore == Row -> Piece = horiz
    ;   Piece = vert
    ),
    pieces(Route, Here, After, Pieces, Positions).

hints(Indexes, Count, Hints) :-
    msort(Indexes, Sorted),
    hints(Sorted, 1, 0, Count, Hints).

hints(Indexes, Index, Found, Count, Hints) :-
    (   Indexes = [Index|Rest]
    ->  More is Found + 1,
        hints(Rest, Index, More, Count, Hints)
    ;   Index < Count
    ->  Hints = [Found|Later],
        Next is Index + 1,
        hints(Indexes, Next, 0, Count, Later)
    ;   Hints = [Found]
    ).
