:- module(tracks_advice, []).
:- use_module('../../core/hooks').
:- use_module('../../core/variables').
:- use_module('../../core/tally').
:- use_module('../board').
:- use_module(reviewer, [add_search_rules/2]).

/** <module> What is worth trying on a Tracks board

These hooks change how soon an answer is found, and never what counts as one.
*/

hooks:worth_applying(tracks, tricky).

hooks:worth_probing(cell{}, on).
hooks:worth_probing(cell{}, off).
hooks:worth_probing(side{}, on).

hooks:guessed_last(side{}).
hooks:guessed_last(line_hint{}).
hooks:guessed_last(given{}).

% A search stays near its first conflicts, so it should start where lines have the least choice left.

hooks:urgency(cell{row_line: Row, column_line: Column}, Urgency) :-
    tightness(Row, Across),
    tightness(Column, Down),
    Urgency is Across + Down.

tightness(Line, Tightness) :-
    (   Line == no_hint
    ->  Tightness = 0
    ;   scarcer_value(Line, _, Left),
        Tightness is 1_000_000 // (1 + max(Left, 0))
    ).

% A cell is guessed to hold track if its row and column together make that the likelier.

hooks:first_try(cell{row_line: Row, column_line: Column}, Value) :-
    odds(Row, RowOn, RowOff),
    odds(Column, ColumnOn, ColumnOff),
    ( RowOn * ColumnOn > RowOff * ColumnOff -> Value = on ; Value = off ).
hooks:first_try(side{}, off).

odds(Line, On, Off) :-
    (   Line \== no_hint, tally_clue(Line, Clue), is_on(Clue)
    ->  tally_left(Line, on, On), tally_left(Line, off, Off)
    ;   On = 1, Off = 1
    ).

hooks:search_rules(tracks, Board, Outcome) :-
    add_search_rules(Board, Outcome).
