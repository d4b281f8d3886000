:- module(tracks_totals, [hints_total/4, totals_agree//1]).
:- use_module('../core/variables').
:- use_module('../core/tally').
:- use_module(board).
:- use_module(library(lists), [append/3]).
:- set_prolog_flag(optimise, true).

/** <module> The hints give the length of the track, twice
*/

%!  hints_total(+Board, +Axis, -Clues, -Total) is det.
%
%   Clues are the `row` or `column` hints in force, and Total is their sum.

hints_total(Board, Axis, Clues, Total) :-
    board_lines(Board, Lines),
    add_hints(Lines, Axis, Clues, 0, Total).

add_hints([], _, [], Total, Total).
add_hints([Line|Lines], Axis, Clues, Total0, Total) :-
    tally_clue(Line, Clue),
    (   is_on(Clue), node(Clue, line_hint{axis: Axis, number: Number})
    ->  Clues = [Clue|Rest],
        Total1 is Total0 + Number
    ;   Clues = Rest,
        Total1 = Total0
    ),
    add_hints(Lines, Axis, Rest, Total1, Total).

%!  totals_agree(+Board)// is det.
%
%   Rows and columns count the same cells, so neither may ask for more than the other allows. A search
%   would take very long to find that out.

totals_agree(Board) -->
    { Board = board{width: Width, height: Height},
      hints_total(Board, row, Rows, RowTotal),
      hints_total(Board, column, Columns, ColumnTotal),
      length(Rows, RowCount),
      length(Columns, ColumnCount),
      RowsAllow is RowTotal + (Height - RowCount) * Width,
      ColumnsAllow is ColumnTotal + (Width - ColumnCount) * Height
    },
    (   { RowTotal > ColumnsAllow }
    ->  too_many(Rows, Columns, totals(row, RowTotal, column, ColumnsAllow))
    ;   { ColumnTotal > RowsAllow }
    ->  too_many(Columns, Rows, totals(column, ColumnTotal, row, RowsAllow))
    ;   []
    ).

too_many([Clue|Asking], Allowing, Details) -->
    { append(Asking, Allowing, Others) },
    set(Clue, off, because(totals_differ, Details, Others)).
