:- module(tracks_stretches, [stretch/2, ways/3]).
:- use_module('../core/variables').
:- use_module('../core/tally').
:- use_module(board).
:- use_module(lines, [line_grounds//2]).
:- use_module(library(lists), [append/3, member/2, select/3]).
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

%!  stretch(+Cell, -Stretch) is nondet.
%
%   Stretch comes of supposing that Cell holds track, that track crosses its east or south side, or that it loses
%   one of three ways out.

stretch(Cell, Stretch) :-
    ways(Cell, Closed, Ways),
    (   with_track(Cell, Closed, Ways, Stretch)
    ;   joined(Cell, Stretch)
    ;   Closed = [_],
        still_open(Ways, [A, B, C]),
        select(Side, [A, B, C], [One, Other]),
        losing(Side, Cell, Closed, Supposed, Grounds),
        through(Cell, One, Other, Supposed, Grounds, Stretch)
    ).

with_track(Cell, Closed, Ways, Stretch) :-
    is_open(Cell),
    (   Ways = [One, Other]
    ->  through(Cell, One, Other, Cell-on, Closed, Stretch)
    ;   Stretch = stretch{supposed: Cell-on, through: [], cells: [Cell], tips: [], grounds: []}
    ).

% A side of a cell with only two ways out is tried with that cell.

joined(Cell, Stretch) :-
    \+ no_choice(Cell, _, _),
    cell_sides(Cell, _, East, South, _),
    member(Side, [East, South]),
    is_open(Side),
    across(Cell, Side, Next),
    \+ no_choice(Next, _, _),
    extended(Cell-Side, Next-Side, stretch{supposed: Side-on, through: [], cells: [], grounds: []}, Stretch).

% A track cell loses a way if that side is closed. An undecided cell loses one if its neighbour is the last empty
% cell of their line, and it then has to hold track itself.

losing(Side, Cell, Closed, Supposed, Grounds) :-
    (   is_on(Cell)
    ->  Supposed = Side-off,
        Grounds = [Cell|Closed]
    ;   across(Cell, Side, Neighbour),
        is_open(Neighbour),
        spares_one(Cell, Neighbour, Line),
        Supposed = Neighbour-off,
        line_grounds(Line, off, Grounds, Closed)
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

through(Cell, One, Other, Supposed, Grounds, Stretch) :-
    across(Cell, One, Before),
    across(Cell, Other, After),
    still_open([Cell], Cells),
    Start = stretch{supposed: Supposed, through: [Cell], cells: Cells, grounds: Grounds},
    extended(Before-One, After-Other, Start, Stretch).

extended(Back, Forward, Start, Stretch) :-
    Start = stretch{supposed: Supposed, through: Through, cells: Cells0, grounds: Grounds0},
    onward(Back, First, Cells0-Grounds0, SoFar),
    onward(Forward, Last, SoFar, Cells-Grounds),
    Stretch = stretch{supposed: Supposed, through: Through, cells: Cells, tips: [First, Last], grounds: Grounds}.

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
