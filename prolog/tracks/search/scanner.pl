:- module(tracks_scanner, [line_scanner/3]).
:- use_module('../../core/variables').
:- use_module('../../core/tally').
:- use_module('../../core/hooks').
:- use_module('../board').
:- use_module(colouring).
:- use_module(scan).
:- use_module(library(lists), [append/2]).
:- set_prolog_flag(optimise, true).

/** <module> Which lines to scan, and when

Whenever propagation comes to rest, the search scans the lines that have changed and have only one or two
cells of some value to go. Looser lines seldom repay a scan.

The scanner's `lines` are the rows and, from `offset`, the columns, with a blank before and after each lot.
`pending` has a bit for each line that is still to be scanned.
*/

:- fields(tracks, [scanner(lines, offset, pending)]).

%!  line_scanner(+Board, +Corners, -Scanner) is det.
%
%   Scanner reviews the lines of Board. The Corners on the border must have their colours.

line_scanner(Board, Corners, scanner{lines: Lines, offset: Offset, pending: 0}) :-
    Board = board{height: Height},
    Offset is Height + 1,
    scan_lines(Board, row, Corners, Rows),
    scan_lines(Board, column, Corners, Columns),
    append([[no_hint], Rows, [no_hint], Columns, [no_hint]], All),
    Lines =.. [lines|All].

hooks:review(scanner{lines: Lines, offset: Offset, pending: Waiting}, Changed,
             scanner{lines: Lines, offset: Offset, pending: Left}) -->
    { touched(Changed, Offset, Waiting, Pending) },
    scan_tightest(Pending, Lines, 0, Left).

% A corner touches the lines on both sides of it. A side that is set nearly always sets one of the others.

touched(Changed, Offset, Pending0, Pending) :-
    (   var(Changed)
    ->  Pending = Pending0
    ;   Changed = [Variable|Rest],
        place(Variable, Place),
        touch(Place, Rest, Offset, Pending0, Pending)
    ).

touch(side{}, Rest, Offset, Pending0, Pending) :-
    touched(Rest, Offset, Pending0, Pending).
touch(cell{row: Row, column: Column}, Rest, Offset, Pending0, Pending) :-
    Pending1 is Pending0 \/ 1 << Row \/ 1 << (Offset + Column),
    touched(Rest, Offset, Pending1, Pending).
touch(corner{row: Row, column: Column}, Rest, Offset, Pending0, Pending) :-
    Pending1 is Pending0 \/ 3 << Row \/ 3 << (Offset + Column),
    touched(Rest, Offset, Pending1, Pending).
touch(line_hint{axis: Axis, index: Index}, Rest, Offset, Pending0, Pending) :-
    ( Axis == row -> Bit = Index ; Bit is Offset + Index ),
    Pending1 is Pending0 \/ 1 << Bit,
    touched(Rest, Offset, Pending1, Pending).
touch(given{}, Rest, Offset, Pending0, Pending) :-
    touched(Rest, Offset, Pending0, Pending).

next_line(Pending, Lines, Line, Others) :-
    Number is lsb(Pending) + 1,
    Others is Pending /\ (Pending - 1),
    arg(Number, Lines, Line).

:- inline([next_line/4]).

to_go(no_hint, on, 0).
to_go(line(Tally, _, _, _, _), Scarce, Count) :-
    scarcer_value(Tally, Scarce, Count).

% Lines with one cell of a value to go are the most likely to have news, so those with two are put off.
% The tallies are out of date as soon as a scan has set something, and the other lines then have to wait.

scan_tightest(Pending, Lines, PutOff, Left) -->
    (   { Pending == 0 }
    ->  scan_others(PutOff, Lines, Left)
    ;   { next_line(Pending, Lines, Line, Others), to_go(Line, Scarce, Count) },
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
    ;   { next_line(Pending, Lines, Line, Others), to_go(Line, Scarce, Count) },
        (   scan(Line, Scarce, Count)
        ->  { Left = Others }
        ;   scan_others(Others, Lines, Left)
        )
    ).
