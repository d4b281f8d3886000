:- module(tracks_printing, [print_board/2]).
:- use_module(library(lists), [append/3, member/2, nth1/3]).

/** <module> Write a Tracks board as in a course file
*/

%!  print_board(+Tracks, +Marks) is det.
%
%   Write the givens of Tracks with Marks. A cell whose marks cross two of its sides shows that piece.

print_board(tracks(Width, _, ColumnHints, RowHints, Givens), Marks) :-
    append(Givens, Marks, Drawn),
    forall(member(Hint, ColumnHints), ( write_hint(Hint), write(' ') )),
    nl,
    forall(nth1(Row, RowHints, Hint),
           ( forall(between(1, Width, Column), ( symbol(Drawn, Marks, Row, Column, Symbol), format("~w ", [Symbol]) )),
             write_hint(Hint),
             nl
           )).

write_hint(Hint) :-
    ( integer(Hint) -> write(Hint) ; write(?) ).

symbol(Drawn, Marks, Row, Column, Symbol) :-
    findall(State, ( member(cell(Row, Column, State), Drawn), nonvar(State) ), States),
    (   member(cert(Piece), States), nonvar(Piece)
    ->  glyph(Piece, _, Symbol)
    ;   memberchk(imposs, States)
    ->  Symbol = ' '
    ;   Marks \== [],
        findall(Side, crossed(Drawn, Row, Column, Side), Sides),
        glyph(_, Sides, Glyph)
    ->  Symbol = Glyph
    ;   States == []
    ->  Symbol = '_'
    ;   Symbol = (+)
    ).

crossed(Drawn, Row, Column, Side) :-
    Up is Row - 1, Right is Column + 1, Down is Row + 1, Left is Column - 1,
    member(way(Side, Mark, Neighbour, Piece, Back),
           [ way(n, south(Up, Column, on), cell(Up, Column, cert(Piece)), Piece, s),
             way(e, east(Row, Column, on), cell(Row, Right, cert(Piece)), Piece, w),
             way(s, south(Row, Column, on), cell(Down, Column, cert(Piece)), Piece, n),
             way(w, east(Row, Left, on), cell(Row, Left, cert(Piece)), Piece, e)
           ]),
    once(( memberchk(Mark, Drawn)
         ; member(Cell, Drawn), ground(Cell), Cell = Neighbour, glyph(Piece, Sides, _), memberchk(Back, Sides)
         )).

glyph(horiz, [e, w], '\u2550').
glyph(vert,  [n, s], '\u2551').
glyph(ne,    [n, e], '\u255A').
glyph(nw,    [n, w], '\u255D').
glyph(se,    [e, s], '\u2554').
glyph(sw,    [s, w], '\u2557').
