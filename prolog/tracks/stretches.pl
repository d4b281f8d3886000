:- module(tracks_stretches, [stretches/2, ways/3]).
:- use_module('../core/variables').
:- use_module('../core/tally').
:- use_module(board).
:- use_module(lines, [line_grounds//2]).
:- use_module(library(apply), [foldl/4]).
:- use_module(library(lists), [append/3, member/2]).
:- set_prolog_flag(optimise, true).

/** <module> Stretches of track that have no choice

Track that enters a cell with only two ways out has to leave by the other. A *stretch* is what one small
supposition lays in that way, until it has a choice again.
*/

:- fields([ stretch(supposed,           % the literal that it starts from
                    through,            % the cell that this leaves only two ways out, in a list, or []
                    cells,              % the undecided cells that it would fill
                    tips,               % Cell-Entry for each of the two cells where it stops, or []
                    grounds)            % what leaves it no choice before that
          ]).

%!  stretches(+Cells, -Stretches) is det.
%
%   Stretches come of supposing that one of Cells holds track, that track crosses one of their sides, or that a
%   cell with three ways out loses one. The plainer suppositions come first.

stretches(Cells, Stretches) :-
    foldl(from_cell, Cells, Stretches, FromSides),
    foldl(from_sides, Cells, FromSides, FromLosses),
    foldl(from_losses, Cells, FromLosses, []).

from_cell(Cell) -->
    (   { no_choice(Cell, Closed, [One, Other]) }
    ->  through(Cell, One, Other, Cell-on, Closed)
    ;   { is_open(Cell) }
    ->  [stretch{supposed: Cell-on, through: [], cells: [Cell], tips: [], grounds: []}]
    ;   []
    ).

% A side of a cell with only two ways out has been tried with that cell.

from_sides(Cell) -->
    { cell_sides(Cell, _, East, South, _) },
    from_side(East),
    from_side(South).

from_side(Side) -->
    (   { is_open(Side), side_cells(Side, Before, After), \+ no_choice(Before, _, _), \+ no_choice(After, _, _) }
    ->  extended(Before-Side, After-Side, stretch{supposed: Side-on, through: [], cells: [], grounds: []})
    ;   []
    ).

from_losses(Cell) -->
    (   { \+ is_off(Cell), ways(Cell, [Closed], Ways), still_open(Ways, [A, B, C]) }
    ->  losing(A, Cell, Closed, B, C),
        losing(B, Cell, Closed, A, C),
        losing(C, Cell, Closed, A, B)
    ;   []
    ).

% A track cell loses a way if that side is closed. An undecided cell loses one if its neighbour is the last empty
% cell of their line, and it then has to hold track itself.

losing(Side, Cell, Closed, One, Other) -->
    (   { is_on(Cell) }
    ->  through(Cell, One, Other, Side-off, [Cell, Closed])
    ;   { across(Cell, Side, Neighbour), is_open(Neighbour), spares_one(Cell, Neighbour, Line) }
    ->  { line_grounds(Line, off, Grounds, [Closed]) },
        through(Cell, One, Other, Neighbour-off, Grounds)
    ;   []
    ).

spares_one(Cell, Neighbour, Line) :-
    cell_lines(Cell, Row, Column),
    cell_lines(Neighbour, ItsRow, ItsColumn),
    member(Line-Its, [Row-ItsRow, Column-ItsColumn]),
    Line \== no_hint,
    same_term(Line, Its),
    tally_left(Line, off, 1),
    tally_clue(Line, Clue),
    is_on(Clue).

through(Cell, One, Other, Supposed, Grounds) -->
    { across(Cell, One, Before), across(Cell, Other, After), still_open([Cell], Cells) },
    extended(Before-One, After-Other, stretch{supposed: Supposed, through: [Cell], cells: Cells, grounds: Grounds}).

extended(Back, Forward, stretch{supposed: Supposed, through: Through, cells: Cells0, grounds: Grounds0}) -->
    { onward(Back, First, Cells0-Grounds0, SoFar),
      onward(Forward, Last, SoFar, Cells-Grounds)
    },
    [stretch{supposed: Supposed, through: Through, cells: Cells, tips: [First, Last], grounds: Grounds}].

onward(Cell-Entry, Tip, Cells0-Grounds0, Laid) :-
    (   ( is_on(Cell) ; one_of(Cell, Cells0) )
    ->  Tip = Cell-Entry,
        Laid = Cells0-Grounds0
    ;   no_choice(Cell, Closed, Ways)
    ->  all_but(Ways, [Entry], [Exit]),
        across(Cell, Exit, Next),
        append(Closed, Grounds0, Grounds),
        onward(Next-Exit, Tip, [Cell|Cells0]-Grounds, Laid)
    ;   Tip = Cell-Entry,
        Laid = [Cell|Cells0]-Grounds0
    ).

no_choice(Cell, Closed, Ways) :-
    is_open(Cell),
    ways(Cell, Closed, Ways),
    Ways = [_, _].

%!  ways(+Cell, -Closed, -Ways) is det.
%
%   Ways are the sides of Cell that are not Closed.

ways(Cell, Closed, Ways) :-
    cell_sides(Cell, North, East, South, West),
    closed_or_not([North, East, South, West], Off, Others),
    Closed = Off,
    Ways = Others.

closed_or_not([], [], []).
closed_or_not([Side|Sides], Closed, Ways) :-
    (   is_off(Side)
    ->  Closed = [Side|More], closed_or_not(Sides, More, Ways)
    ;   Ways = [Side|More], closed_or_not(Sides, Closed, More)
    ).
