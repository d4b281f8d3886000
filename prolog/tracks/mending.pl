:- module(tracks_mending, []).
:- use_module('../core/hooks').
:- use_module(board).
:- use_module(library(apply), [foldl/4, include/3, maplist/2]).
:- use_module(library(lists), [append/3, member/2, nth1/3, nth1/4, selectchk/3, sum_list/2]).

/** <module> How the clues of a Tracks draft can be changed

The hooks are described in core/hooks.pl, and the puzzle's term in layout.pl.
*/

% The rows and the columns count the same cells, so any one hint follows from all the others.

hooks:implied_clue(tracks, played(tracks(_, _, Columns, Rows, _), _), fact(Axis, _, _, _)) :-
    memberchk(Axis, [row, column]),
    maplist(integer, Columns),
    maplist(integer, Rows).

hooks:alteration(tracks, played(Tracks, _), Clue, Value) :-
    (   line_hint(Tracks, Axis, Index, Hint),
        hint_fact(Axis, Index, Hint, Clue),
        other_hint(Tracks, Axis, Hint, Value)
    ;   Tracks = tracks(_, _, _, _, Givens),
        member(Given, Givens),
        given_fact(Given, Clue),
        other_given(Tracks, Clue, Value)
    ).

hooks:swap(tracks, played(Tracks, _), One, Other, Distance) :-
    line_hint(Tracks, Axis, Index, Hint),
    line_hint(Tracks, Axis, Later, OtherHint),
    Later > Index,
    Hint \== OtherHint,
    Distance is Later - Index,
    hint_fact(Axis, Index, Hint, One),
    hint_fact(Axis, Later, OtherHint, Other).

line_hint(Tracks, Axis, Index, Hint) :-
    axis(Axis, Tracks, Hints, _, _),
    nth1(Index, Hints, Hint),
    integer(Hint).

% The lines along Axis have Hints and are Length cells long. The lines that cross them have Crossing.

axis(column, tracks(_, Length, Hints, Crossing, _), Hints, Length, Crossing).
axis(row,    tracks(Length, _, Crossing, Hints, _), Hints, Length, Crossing).

hint_fact(row,    Index, Hint, fact(row, Index, 0, Hint)).
hint_fact(column, Index, Hint, fact(column, 0, Index, Hint)).

given_fact(cell(Row, Column, State), fact(About, Row, Column, Value)) :-
    nonvar(State),
    (   State == imposs
    ->  About = track, Value = off
    ;   State = cert(Piece), nonvar(Piece)
    ->  About = piece, Value = Piece
    ;   About = track, Value = on
    ).

% With no hint missing, only one value makes the two totals agree. Otherwise the nearest come first.

other_hint(Tracks, Axis, Hint, Value) :-
    axis(Axis, Tracks, Hints, Length, Crossing),
    (   maplist(integer, Hints),
        maplist(integer, Crossing)
    ->  sum_list(Hints, Total),
        sum_list(Crossing, Wanted),
        Value is Hint + Wanted - Total
    ;   between(0, Length, Step),
        ( Value is min(Hint, Length) - Step ; Step > 0, Value is Hint + Step )
    ),
    Value \== Hint,
    between(0, Length, Value).

% An end must leave the board where it did, and no other piece may become an end.

other_given(_, fact(track, _, _, on), off).
other_given(_, fact(track, _, _, off), on).
other_given(Tracks, fact(piece, Row, Column, Piece), Other) :-
    exits(Tracks, Row-Column, Piece, Exits),
    piece_sides(Other, _, _, _, _),
    Other \== Piece,
    exits(Tracks, Row-Column, Other, Exits).

exits(tracks(Width, Height, _, _, _), Row-Column, Piece, Exits) :-
    piece_sides(Piece, North, East, South, West),
    findall(Way,
            member(Way-on-Edge-Edge, [north-North-Row-1, east-East-Column-Width,
                                      south-South-Row-Height, west-West-Column-1]),
            Exits).

hooks:value_in_answer(tracks, Answer, fact(About, Row, Column, _), Value) :-
    (   About == piece
    ->  ( memberchk(cell(Row, Column, cert(Piece)), Answer) -> Value = Piece ; Value = none )
    ;   About == track
    ->  ( memberchk(cell(Row, Column, _), Answer) -> Value = on ; Value = off )
    ;   include(in_line(Row, Column), Answer, Cells),
        length(Cells, Value)
    ).

in_line(Row, Column, cell(CellRow, CellColumn, _)) :-
    ( CellRow == Row -> true ; CellColumn == Column ).

hooks:edited(tracks, played(Tracks, Marks), Changes, played(Edited, Marks)) :-
    foldl(edit, Changes, Tracks, Edited).

edit(change(fact(About, Row, Column, _), Value), tracks(Width, Height, Columns0, Rows0, Givens0),
     tracks(Width, Height, Columns, Rows, Givens)) :-
    ( About == column -> replaced(Column, Columns0, Value, Columns) ; Columns = Columns0 ),
    ( About == row -> replaced(Row, Rows0, Value, Rows) ; Rows = Rows0 ),
    (   selectchk(cell(Row, Column, _), Givens0, Others)
    ->  given_cells(Value, Row, Column, Cells),
        append(Cells, Others, Unsorted),
        msort(Unsorted, Givens)
    ;   Givens = Givens0
    ).

replaced(Index, Hints, Hint, Changed) :-
    nth1(Index, Hints, _, Others),
    nth1(Index, Changed, Hint, Others).

given_cells(Value, Row, Column, Cells) :-
    (   Value == none -> Cells = []
    ;   Value == off  -> Cells = [cell(Row, Column, imposs)]
    ;   Value == on   -> Cells = [cell(Row, Column, cert(_))]
    ;   Cells = [cell(Row, Column, cert(Value))]
    ).

% Wording

hooks:advice(tracks, Subject, Parts) :- advice(Subject, Parts).

advice(unquestioned, "the two ends").
advice(hopeless, "No track can join the two ends, whatever the other clues.").
advice(clue(Clue), Parts) :-
    (   hint_fact(Axis, Index, Hint, Clue)
    ->  Parts = ["the number ", Hint, " of ", Axis, " ", Index]
    ;   Clue = fact(_, _, _, Value),
        advice(value(Value), Symbol),
        Parts = ["the ", Symbol, " at ", at(Clue)]
    ).
advice(value(Value), Parts) :-
    ( integer(Value) -> Parts = Value ; Parts = ["{", Value, "}"] ).
advice(swap(One, Other), ["swap the numbers of ", Axis, "s ", Index, " and ", OtherIndex]) :-
    hint_fact(Axis, Index, _, One),
    hint_fact(Axis, OtherIndex, _, Other).
