:- module(tracks_positions, [fact_words/2, position_in_view/1]).
:- reexport(samples, [sample/4]).
:- use_module('../../core/teaching/positions', [fact_positions/2]).
:- use_module('../board', [piece_sides/5]).
:- use_module('../vocabulary').
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2]).

/** <module> Tracks positions, to and from the words of the vocabulary

classroom/kinds.pl describes these predicates.
*/

%!  fact_words(+Fact, -Words) is det.

fact_words(fact(track, Row, Column, on), track(Row-Column)).
fact_words(fact(track, Row, Column, off), empty(Row-Column)).
fact_words(fact(piece, Row, Column, Piece), piece(Row-Column, Piece)).
fact_words(fact(row, Row, _, Number), line_hint(row(Row), Number)).
fact_words(fact(column, _, Column, Number), line_hint(column(Column), Number)).
fact_words(Fact, Words) :-
    Fact = fact(_, _, _, Value),
    fact_positions(Fact, [Cell, Other]),
    ( Value == on -> Words = joined(Cell, Other) ; Words = closed(Cell, Other) ).

%!  position_in_view(-Description) is det.
%
%   The ends are the only givens. All else that is decided becomes a mark.

position_in_view(played(tracks(Columns, Rows, ColumnNumbers, RowNumbers, Ends), Marks)) :-
    size(Rows, Columns),
    findall(Number, ( line(column(Column)), number_or_none(column(Column), Number) ), ColumnNumbers),
    findall(Number, ( line(row(Row)), number_or_none(row(Row), Number) ), RowNumbers),
    findall(End, end_piece(End), Ends),
    findall(Mark, mark(Mark), Marks).

number_or_none(Line, Shown) :-
    ( line_hint(Line, Number) -> Shown = Number ; Shown = none ).

end_piece(cell(Row, Column, cert(Piece))) :-
    end(Row-Column),
    Up is Row - 1, Right is Column + 1, Down is Row + 1, Left is Column - 1,
    maplist(side_value(Row-Column), [Up-Column, Row-Right, Down-Column, Row-Left], [North, East, South, West]),
    piece_sides(Piece, North, East, South, West).

mark(cell(Row, Column, cert(_))) :- track(Row-Column).
mark(cell(Row, Column, imposs))  :- empty(Row-Column).
mark(Mark) :-
    cell(Row-Column),
    Right is Column + 1, Down is Row + 1,
    member(Mark-Next, [east(Row, Column, Value)-(Row-Right), south(Row, Column, Value)-(Down-Column)]),
    cell(Next),
    side_value(Row-Column, Next, Value).

side_value(Cell, Other, on)  :- joined(Cell, Other).
side_value(Cell, Other, off) :- closed(Cell, Other).
