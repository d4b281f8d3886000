:- module(tracks_vocabulary,
          [ track/1, empty/1, undecided/1, joined/2, closed/2, ways/2,
            line/1, in_line/2, line_hint/2, needs/2, spare/2, places/2
          ]).
:- reexport('../../classroom/looking', [size/2, cell/1, neighbour/2, diagonal/2]).
:- use_module('../../classroom/looking', [board_view/1, look/1, look_at_all/1, has_value/2]).
:- use_module('../../classroom/refusals').
:- use_module('../../core/hooks').
:- use_module('../../core/variables').
:- use_module('../../core/model').
:- use_module('../../core/tally').
:- use_module('../board').
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module(library(pairs), [pairs_values/2]).
:- set_prolog_flag(optimise, true).

/** <module> The words for a Tracks technique of your own

A cell is Row-Column, and a line is row(Row) or column(Column). Any argument may be left unbound. A technique
concludes track(Cell), empty(Cell), joined(Cell, Other) or closed(Cell, Other).

At an end, the track is joined to a position just off the board, such as 3-0.
*/

%!  track(?Cell) is nondet.
%!  empty(?Cell) is nondet.
%!  undecided(?Cell) is nondet.
%
%   Cell is known to hold track, known to hold none, or neither yet.

track(Cell)     :- cell_variable(Cell, Variable), has_value(Variable, on).
empty(Cell)     :- cell_variable(Cell, Variable), has_value(Variable, off).
undecided(Cell) :- cell_variable(Cell, Variable), has_value(Variable, open).

%!  joined(?Cell, ?Other) is nondet.
%!  closed(?Cell, ?Other) is nondet.
%
%   Track is known to run between two neighbours, or known not to.

joined(Cell, Other) :- side_variable(Cell, Other, Side), has_value(Side, on).
closed(Cell, Other) :- side_variable(Cell, Other, Side), has_value(Side, off).

%!  ways(?Cell, ?Others) is nondet.
%
%   Others, in reading order, are the neighbours that Cell is joined to, or still could be.

ways(Cell, Others) :-
    sides(Cell, Sides),
    not_closed(Sides, Others).

not_closed([], []).
not_closed([Other-Side|Sides], Others) :-
    (   is_off(Side)
    ->  look(Side),
        Others = Rest
    ;   Others = [Other|Rest]
    ),
    not_closed(Sides, Rest).

%!  line(?Line) is nondet.
%!  in_line(?Line, ?Cell) is nondet.
%!  line_hint(?Line, ?Number) is nondet.
%
%   Line is a row or a column, Cell lies in it, and its hint is Number.

line(Line) :-
    must_be_line(Line),
    size(Rows, Columns),
    (   Line = row(Row), between(1, Rows, Row)
    ;   Line = column(Column), between(1, Columns, Column)
    ).

in_line(Line, Cell) :-
    must_be_line(Line),
    ( Cell = Row-Column -> true ; not_a_cell(Cell) ),
    ( Line = row(Row) ; Line = column(Column) ),
    cell(Cell).

must_be_line(Line) :-
    (   Line \= row(_), Line \= column(_)
    ->  term_text(Line, Text),
        refuse("~s is not a line. Write row(3) or column(4)", [Text])
    ;   true
    ).

line_hint(Line, Number) :-
    line_tally(Line, Tally),
    tally_clue(Tally, Clue),
    place(Clue, Place),
    Place = line_hint{number: Number}.

%!  needs(?Line, ?Count) is nondet.
%!  spare(?Line, ?Count) is nondet.
%
%   By its hint, Count of the undecided cells of Line must hold track, or must be empty.

needs(Line, Count) :- still_to_take(Line, on, Count).
spare(Line, Count) :- still_to_take(Line, off, Count).

still_to_take(Line, Value, Count) :-
    line_tally(Line, Tally),
    tally_members(Tally, Cells),
    with_value(Cells, Value, Counted),
    look_at_all(Counted),
    tally_left(Tally, Value, Left),
    Count = Left.

%!  places(?Line, ?Cells) is nondet.
%
%   Cells are the undecided cells of Line, in order.

places(Line, Cells) :-
    line(Line),
    findall(Cell, in_line(Line, Cell), All),
    maplist(cell_variable, All, Variables),
    look_at_all(Variables),
    still_open(Variables, Open),
    maplist(position, Open, Cells).

position(Variable, Row-Column) :-
    cell_position(Variable, Row, Column).

cell_variable(Cell, Variable) :-
    cell(Cell),
    Cell = Row-Column,
    board_view(View),
    size(_, Columns),
    Index is (Row - 1) * Columns + Column,
    arg(Index, View, Variable).

sides(Cell, [(Up-Column)-North, (Row-Left)-West, (Row-Right)-East, (Down-Column)-South]) :-
    cell_variable(Cell, Variable),
    Cell = Row-Column,
    cell_sides(Variable, North, East, South, West),
    Up is Row - 1, Left is Column - 1, Right is Column + 1, Down is Row + 1.

side_variable(Cell, Other, Side) :-
    (   ground(Other), cell(Other), \+ ( ground(Cell), cell(Cell) )
    ->  side_variable(Other, Cell, Side)
    ;   sides(Cell, Sides),
        member(Other-Side, Sides)
    ).

line_tally(Line, Tally) :-
    line(Line),
    once(in_line(Line, First)),
    cell_variable(First, Variable),
    cell_lines(Variable, Across, Down),
    ( Line = row(_) -> Tally = Across ; Tally = Down ),
    Tally \== no_hint,
    tally_clue(Tally, Clue),
    has_value(Clue, on).

hooks:board_view(tracks, board{width: Width, height: Height, cells: Cells}, Height-Width, View) :-
    View =.. [cells|Cells].

hooks:conclusion_literal(tracks, track(Cell), Variable-on)     :- cell_variable(Cell, Variable).
hooks:conclusion_literal(tracks, empty(Cell), Variable-off)    :- cell_variable(Cell, Variable).
hooks:conclusion_literal(tracks, joined(Cell, Other), Side-on)  :- side_variable(Cell, Other, Side).
hooks:conclusion_literal(tracks, closed(Cell, Other), Side-off) :- side_variable(Cell, Other, Side).

hooks:fact_words(tracks, fact(About, Row, Column, Value), Words) :-
    fact_words(About, Row-Column, Value, Words).

fact_words(track, Cell, Value, Words) :-
    ( Value == on -> Words = track(Cell) ; Words = empty(Cell) ).
fact_words(piece, Cell, Piece, piece(Cell, Piece)).
fact_words(row, Row-_, Number, line_hint(row(Row), Number)).
fact_words(column, _-Column, Number, line_hint(column(Column), Number)).
fact_words(east, Row-Column, Value, Words) :-
    Next is Column + 1,
    side_words(Value, Row-Column, Row-Next, Words).
fact_words(south, Row-Column, Value, Words) :-
    Next is Row + 1,
    side_words(Value, Row-Column, Next-Column, Words).

side_words(on, Cell, Other, joined(Cell, Other)).
side_words(off, Cell, Other, closed(Cell, Other)).

% The ends are the only givens. All else that is decided becomes a mark.

hooks:snapshot(tracks, played(tracks(Columns, Rows, ColumnHints, RowHints, Ends), Marks)) :-
    size(Rows, Columns),
    findall(Hint, ( line(column(Column)), hint_or_none(column(Column), Hint) ), ColumnHints),
    findall(Hint, ( line(row(Row)), hint_or_none(row(Row), Hint) ), RowHints),
    findall(End, end(End), Found),
    sort(Found, Ends),
    findall(Mark, mark(Mark), Marks).

hint_or_none(Line, Hint) :-
    ( line_hint(Line, Number) -> Hint = Number ; Hint = none ).

end(cell(Row, Column, cert(Piece))) :-
    joined(Row-Column, Outside),
    \+ cell(Outside),
    sides(Row-Column, Sides),
    pairs_values(Sides, Variables),
    values_of(Variables, [North, West, East, South]),
    piece_sides(Piece, North, East, South, West).

mark(cell(Row, Column, cert(_))) :- track(Row-Column).
mark(cell(Row, Column, imposs))  :- empty(Row-Column).
mark(Mark) :-
    cell_variable(_, Cell),
    cell_sides(Cell, _, East, South, _),
    member(Side, [East, South]),
    \+ is_open(Side),
    variable_fact(Side, fact(Way, Row, Column, Value)),
    Mark =.. [Way, Row, Column, Value].
