:- module(tracks_scan, [scan_lines/5, scan//3]).
:- use_module('../../core/variables').
:- use_module('../../core/tally').
:- use_module('../board').
:- use_module(colouring).
:- use_module(line_walk).
:- use_module(transitions).
:- use_module(library(apply), [maplist/3, maplist/4]).
:- use_module(library(lists), [last/2]).
:- use_module(library(terms), [mapargs/3]).
:- set_prolog_flag(optimise, true).

/** <module> Reason about one line

A line's number counts cells, the corners' colours say where track must cross it, and the rail beside it has
a parity. Together they decide far more than each does alone. A *scan* finds one value that all the ways through
the line agree on; see line_walk.pl.

Its reason is as short as it can be made. The search keeps that as a lemma, which gives the same value in many
other positions for no scan at all.
*/

:- fields([ line(tally,
                 rail,                  % the parity of the rail on its right
                 even, odd,             % the state at its far end, for each parity
                 slots),                % for each cell, a slot of values paired with the slot of variables
            proof(premises)
          ]).

%!  scan_lines(+Board, +Axis, +Corners, +Rails, -Lines) is det.
%
%   Lines are each `row` or each `column` of Board, ready to be scanned, or `no_hint`.

scan_lines(Board, Axis, Corners, Rails, Lines) :-
    cells_by(Axis, Board, Cells),
    maplist(scan_line(Axis, Corners), Cells, Rails, Lines).

scan_line(Axis, Corners, Cells, Rail, Line) :-
    last(Cells, Last),
    cell_corners(Corners, Last, _, NE, SW, SE),
    (   Axis == row
    ->  cell_lines(Last, Tally, _), values_of([NE, SE], [Left, Right])
    ;   cell_lines(Last, _, Tally), values_of([SW, SE], [Left, Right])
    ),
    (   Tally == no_hint
    ->  Line = no_hint
    ;   maplist(cell_slot(Axis, Corners), Cells, Slots),
        one_state(Left-Right, 0, Even),
        one_state(Left-Right, 1, Odd),
        Line = line{tally: Tally, rail: Rail, even: Even, odd: Odd, slots: Slots}
    ).

cell_slot(Axis, Corners, Cell, Values-Variables) :-
    cell_sides(Cell, North, East, South, West),
    cell_corners(Corners, Cell, NW, NE, SW, _),
    (   Axis == row
    ->  Variables = slot{cell: Cell, left_corner: NW, right_corner: SW, left_side: North, right_side: South}
    ;   Variables = slot{cell: Cell, left_corner: NW, right_corner: NE, left_side: West, right_side: East}
    ),
    mapargs(value, Variables, Values).

%!  scan(+Line, +Scarce, +Count)// is semidet.
%
%   Count more cells of Line are to take the value Scarce. Fails if nothing follows from that.

scan(Line, Scarce, Count) -->
    { Line = line{tally: Tally, slots: Slots},
      tally_clue(Tally, Clue),
      is_on(Clue),
      transition_table(Scarce, Table),
      walk_out(Slots, Table, Count, Visits, Reached),
      last_states(Line, Allowed),
      End is Reached /\ Allowed
    },
    (   { no_states(End) }
    ->  { blocked_by(Line, Table, Scarce, Visits, [], Premises) },
        set(Clue, off, because(scan, none, Premises))
    ;   { news(Line, Visits, Scarce, End, Variable, Value),
          proof(Line, Table, Scarce, Count, Variable, Value, Premises)
        },
        set(Variable, Value, because(scan, none, Premises))
    ).

last_states(line{rail: v{value: Parity}, even: Even, odd: Odd}, States) :-
    (   var(Parity)
    ->  States is Even \/ Odd
    ;   ( Parity == on -> States = Odd ; States = Even )
    ).

news(line{rail: Rail, even: Even, odd: Odd}, Visits, Scarce, End, Variable, Value) :-
    (   is_open(Rail), End =\= Even \/ Odd
    ->  Variable = Rail,
        ( End == Odd -> Value = on ; Value = off )
    ;   first_news(Visits, Scarce, End, Variable, Value)
    ).

% Give Variable the other value for a moment. No way is then left, and Premises are what that rests on.

proof(Line, Table, Scarce, Count, Variable, Value, Premises) :-
    Proof = proof{premises: none},
    \+ \+ ( opposite(Value, Other),
            Variable = v{value: Other, node: Node},
            ( Node = cell{}, Other == Scarce -> Left is Count - 1 ; Left = Count ),
            Line = line{tally: Tally, slots: Slots},
            walk_out(Slots, Table, Left, Visits, Reached),
            last_states(Line, Allowed),
            Reached /\ Allowed =:= 0x100,
            tally_clue(Tally, Clue),
            blocked_by(Line, Table, Scarce, Visits, [Clue], Found),
            link_field(Proof, proof{premises: Found})
          ),
    Proof = proof{premises: Premises}.

blocked_by(Line, Table, Scarce, Visits, Premises0, Premises) :-
    Line = line{rail: Rail},
    last_states(Line, Allowed),
    level(Rail, Level),
    (   var(Level)
    ->  needed_values(Visits, Table, Scarce, Allowed, Premises0, Premises)
    ;   needed_values(Visits, Table, Scarce, Allowed, [Rail|Premises0], Premises)
    ).
