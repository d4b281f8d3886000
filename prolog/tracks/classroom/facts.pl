:- module(tracks_facts, [has_tracks_facts/0]).
:- use_module('../../classroom/user_facts').
:- use_module(printing, [print_board/2]).
:- use_module(validation, [valid_tracks/2]).
:- use_module(library(apply), [exclude/3, maplist/2]).
:- use_module(library(error), [domain_error/2]).
:- use_module(library(lists), [member/2]).

/** <module> A Tracks board as facts

size(Rows, Columns), row_hint(Row, Number), column_hint(Column, Number) and given(Row, Column, What). A player's
marks are mark(Row, Column, What) and side(Row, Column, east or south, on or off). What is a piece, `track` or `empty`.
*/

% classroom/database.pl calls these, and describes them.

:- public stored_fact/1, stored_puzzle/1, store_marks/1, store_answer/1, rub_out_marks/0,
          without_marks/3, print_puzzle/1.

%!  has_tracks_facts is semidet.
%
%   True when the database has a Tracks board, which always has its ends as givens.

has_tracks_facts :-
    user_fact(given(_, _, What)),
    what_state(What, _),
    !.

what_state(empty, imposs).
what_state(track, cert(_)).
what_state(Piece, cert(Piece)) :-
    member(Piece, [horiz, vert, ne, nw, se, sw]).

stored_fact(size(_, _)).
stored_fact(row_hint(_, _)).
stored_fact(column_hint(_, _)).
stored_fact(given(_, _, _)).
stored_fact(mark(_, _, _)).
stored_fact(side(_, _, _, _)).

stored_puzzle(played(Tracks, Marks)) :-
    board_size(Rows, Columns),
    line_hints(column_hint, Columns, ColumnHints),
    line_hints(row_hint, Rows, RowHints),
    findall(Given, stored(given(_, _, _), Rows, Columns, Given), Givens),
    findall(Mark, ( member(Fact, [mark(_, _, _), side(_, _, _, _)]), stored(Fact, Rows, Columns, Mark) ), Marks),
    valid_tracks(tracks(Columns, Rows, ColumnHints, RowHints, Givens), Tracks).

line_hints(Name, Count, Hints) :-
    length(Hints, Count),
    Fact =.. [Name, _, _],
    findall(Fact, user_fact(Fact), Facts),
    maplist(enter_hint(Hints), Facts).

enter_hint(Hints, Fact) :-
    Fact =.. [_, Index, Number],
    Line =.. [hints|Hints],
    (   integer(Index), Index > 0, arg(Index, Line, Number)
    ->  true
    ;   domain_error(one_hint_for_a_line_of_the_board, Fact)
    ).

stored(Pattern, Rows, Columns, Term) :-
    findall(Pattern, user_fact(Pattern), Found),
    sort(Found, Facts),
    member(Fact, Facts),
    on_board(Fact, Rows, Columns),
    ( fact_term(Fact, Rows, Columns, Read) -> Term = Read ; domain_error(tracks_fact, Fact) ).

fact_term(given(Row, Column, What), _, _, cell(Row, Column, State)) :-
    what_state(What, State).
fact_term(mark(Row, Column, What), _, _, cell(Row, Column, State)) :-
    what_state(What, State).
fact_term(side(Row, Column, east, Value), _, Columns, east(Row, Column, Value)) :-
    Column < Columns,
    memberchk(Value, [on, off]).
fact_term(side(Row, Column, south, Value), Rows, _, south(Row, Column, Value)) :-
    Row < Rows,
    memberchk(Value, [on, off]).

store_marks(Facts) :-
    maplist(store, Facts).

store(fact(About, Row, Column, Value)) :-
    (   About == piece -> store_cell(Row, Column, Value)
    ;   About \== track -> add_user_fact(side(Row, Column, About, Value))
    ;   Value == off -> store_cell(Row, Column, empty)
    ;   user_fact(mark(Row, Column, _)) -> true
    ;   store_cell(Row, Column, track)
    ).

store_cell(Row, Column, What) :-
    (   user_fact(given(Row, Column, Given)), ( Given \== track ; What == track )
    ->  true
    ;   forget_user_facts(mark(Row, Column, _)),
        add_user_fact(mark(Row, Column, What))
    ).

store_answer(Pieces) :-
    rub_out_marks,
    board_size(Rows, Columns),
    forall(( between(1, Rows, Row), between(1, Columns, Column) ), store_cell(Row, Column, empty)),
    forall(member(cell(Row, Column, cert(Piece)), Pieces), store_cell(Row, Column, Piece)).

without_marks(played(Tracks, Marks), Position, played(Tracks, Kept)) :-
    exclude(is_mark_at(Position), Marks, Kept).

is_mark_at(Position, Mark) :-
    \+ \+ touches(Mark, Position).

touches(Mark, Row-Column)              :- Mark =.. [_, Row, Column, _].
touches(east(Row, Left, _), Row-Column)  :- succ(Left, Column).
touches(south(Up, Column, _), Row-Column) :- succ(Up, Row).

rub_out_marks :-
    forget_user_facts(mark(_, _, _)),
    forget_user_facts(side(_, _, _, _)).

print_puzzle(played(Tracks, Marks)) :-
    print_board(Tracks, Marks).
