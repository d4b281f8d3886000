:- module(tracks_scanner, [line_scanner/4, changed_lines/4, scan_some//3]).
:- use_module('../../core/variables').
:- use_module('../../core/tally').
:- use_module('../board').
:- use_module(colouring).
:- use_module(rails).
:- use_module(scan).
:- use_module(library(apply), [exclude/3, foldl/6, maplist/2]).
:- use_module(library(lists), [append/3]).
:- set_prolog_flag(optimise, true).

/** <module> Which lines to scan, and when

Whenever propagation comes to rest, the search scans the lines that have changed and have only one or two
cells of some value to go. Looser lines seldom repay a scan.

A set of lines is an integer, with a bit for each line that has a hint. The scanner has those `lines` in the
order of their bits, and the bit of each of the `rows` and `columns`, or 0. Each corner and rail keeps
the set of the lines that it touches.
*/

:- fields([scanner(lines, rows, columns)]).

%!  line_scanner(+Board, +Corners, +Rails, -Scanner) is det.
%
%   Scanner is for the lines of Board. Rails is a pair, those of the rows and those of the columns.

line_scanner(Board, Corners, RowRails-ColumnRails, Scanner) :-
    scan_lines(Board, row, Corners, RowRails, Rows),
    scan_lines(Board, column, Corners, ColumnRails, Columns),
    foldl(line_bit, Rows, RowRails, RowBits, 1, Next),
    foldl(line_bit, Columns, ColumnRails, ColumnBits, Next, _),
    append(Rows, Columns, All),
    exclude(==(no_hint), All, Hinted),
    Scanner = scanner{lines: Lines, rows: RowTable, columns: ColumnTable},
    compound_name_arguments(Lines, lines, Hinted),
    RowTable =.. [bits|RowBits],
    ColumnTable =.. [bits|ColumnBits],
    corner_variables(Corners, Variables),
    maplist(note_lines(Scanner), Variables).

line_bit(Line, v{node: rail{lines: Bit}}, Bit, Free, Next) :-
    (   Line == no_hint
    ->  Bit = 0, Next = Free
    ;   Bit = Free, Next is 2 * Free
    ).

note_lines(scanner{rows: Rows, columns: Columns}, Corner) :-
    node(Corner, corner{row: Row, column: Column, lines: Lines}),
    either_side(Row, Rows, Across),
    either_side(Column, Columns, Down),
    Lines is Across + Down.

either_side(Index, Bits, Both) :-
    Next is Index + 1,
    ( arg(Index, Bits, Before) -> true ; Before = 0 ),
    ( arg(Next, Bits, After) -> true ; After = 0 ),
    Both is Before + After.

%!  changed_lines(+Changed, +Scanner, +Pending0, -Pending) is det.
%
%   Pending adds the lines that the partial list Changed touches. A side that is set nearly always sets a cell
%   or a corner too.

changed_lines(Changed, Scanner, Pending0, Pending) :-
    (   var(Changed)
    ->  Pending = Pending0
    ;   Changed = [v{node: Node}|Rest],
        (   Node = side{}
        ->  changed_lines(Rest, Scanner, Pending0, Pending)
        ;   touch(Node, Scanner, Pending0, Pending1),
            changed_lines(Rest, Scanner, Pending1, Pending)
        )
    ).

touch(cell{row: Row, column: Column}, scanner{rows: Rows, columns: Columns}, Pending0, Pending) :-
    arg(Row, Rows, Across),
    arg(Column, Columns, Down),
    Pending is Pending0 \/ (Across + Down).
touch(corner{lines: Lines}, _, Pending0, Pending) :-
    Pending is Pending0 \/ Lines.
touch(rail{lines: Lines}, _, Pending0, Pending) :-
    Pending is Pending0 \/ Lines.
touch(line_hint{axis: Axis, index: Index}, scanner{rows: Rows, columns: Columns}, Pending0, Pending) :-
    ( Axis == row -> arg(Index, Rows, Bit) ; arg(Index, Columns, Bit) ),
    Pending is Pending0 \/ Bit.
touch(given{}, _, Pending, Pending).

next_line(Pending, Lines, Line, Scarce, Count, Others) :-
    Number is lsb(Pending) + 1,
    Others is Pending /\ (Pending - 1),
    arg(Number, Lines, Line),
    Line = line{tally: Tally},
    scarcer_value(Tally, Scarce, Count).

:- inline([next_line/6]).

%!  scan_some(+Scanner, +Pending, -Left)// is det.
%
%   Scan the lines Pending until one has news. That must be propagated first, so the others are Left to
%   wait. Lines with one cell of a value to go are the most likely to have news, so those with two are put off.

scan_some(scanner{lines: Lines}, Pending, Left) -->
    scan_tightest(Pending, Lines, 0, Left).

scan_tightest(Pending, Lines, PutOff, Left) -->
    (   { Pending == 0 }
    ->  scan_others(PutOff, Lines, Left)
    ;   { next_line(Pending, Lines, Line, Scarce, Count, Others) },
        (   { Count == 2 }
        ->  { Later is PutOff + Pending - Others },
            scan_tightest(Others, Lines, Later, Left)
        ;   { Count == 1 }, scan(Line, Scarce, 1)
        ->  { Left is Others + PutOff }
        ;   scan_tightest(Others, Lines, PutOff, Left)
        )
    ).

scan_others(Pending, Lines, Left) -->
    (   { Pending == 0 }
    ->  { Left = 0 }
    ;   { next_line(Pending, Lines, Line, Scarce, Count, Others) },
        (   scan(Line, Scarce, Count)
        ->  { Left = Others }
        ;   scan_others(Others, Lines, Left)
        )
    ).
