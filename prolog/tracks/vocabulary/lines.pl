:- module(tracks_lines,
          [ line/1, in_line/2, line_hint/2, total/2, needs/2, spare/2, places/2,
            other_ways/3, must_run_on/3, runs_through/3, dead_ends/3, uses_up/3, counted/3
          ]).
:- use_module('../../core/compiler/refusals').
:- use_module('../../core/compiler/words').
:- use_module('../../core/variables').
:- use_module('../../core/tally').
:- use_module('../board').
:- use_module('../totals').
:- use_module(cells).
:- use_module(library(apply), [foldl/4, maplist/3]).
:- use_module(library(lists), [member/2]).
:- set_prolog_flag(optimise, true).
:- set_prolog_flag(generate_debug_info, false).

/** <module> The Tracks words for a row or a column

A *line* is row(Row) or column(Column). Its *places* are its undecided cells.
*/

:- public looks_at/2, rests_on/2.
:- discontiguous looks_at/2, rests_on/2.

% Tally is that of Line, whether or not its number is in force.

line_tally(Line, Tally) :-
    (   var(Line)
    ->  board_in_view(Board),
        Board = board{lines: Tallies},
        member(Tally, Tallies),
        Tally = tally{clue: v{node: line_hint{axis: Axis, index: Index}}},
        ( Axis == row -> Line = row(Index) ; Line = column(Index) )
    ;   first_cell(Line, Cell),
        cell_lines(Cell, Across, Down),
        ( Line = row(_) -> Tally = Across ; Tally = Down ),
        Tally \== no_hint
    ).

first_cell(Line, Variable) :-
    (   Line = row(Row)
    ->  square(Row-1, Variable)
    ;   Line = column(Column)
    ->  square(1-Column, Variable)
    ;   term_text(Line, Text),
        refuse("~s is not a line. Write row(3) or column(4)", [Text])
    ).

line_cells(Line, Variables) :-
    ( ground(Line) -> true ; line(Line) ),
    (   line_tally(Line, Tally)
    ->  tally_members(Tally, Variables)
    ;   findall(Cell, in_line(Line, Cell), [First|Cells]),
        maplist(square, [First|Cells], Variables)
    ).

%!  counted(?Line, +Value, -Variables) is nondet.
%
%   Variables are the clue of Line and its cells that have Value, from which it follows how many more can have it.

counted(Line, Value, [Clue|Counted]) :-
    line_tally(Line, tally{clue: Clue, members: Cells}),
    with_value(Cells, Value, Counted).

% -------------------- Lines and their numbers --------------------

%!  line(?Line) is nondet.
%!  in_line(?Line, ?Cell) is nondet.
%
%   Line is a row or a column, and Cell lies in it.

line(Line) :-
    ( var(Line) -> ( Line = row(_) ; Line = column(_) ) ; true ),
    first_cell(Line, _).

in_line(Line, Cell) :-
    ( Line \= row(_), Line \= column(_) -> first_cell(Line, _) ; true ),
    ( Cell = Row-Column -> true ; not_a_cell(Cell) ),
    ( Line = row(Row) ; Line = column(Column) ),
    cell(Cell).

%!  line_hint(?Line, ?Number) is nondet.
%!  needs(?Line, ?Count) is nondet.
%!  spare(?Line, ?Count) is nondet.
%
%   Line has Number beside it. By that, Count of its undecided cells must hold track, or must be empty.

line_hint(Line, Number) :-
    line_tally(Line, Tally),
    Tally = tally{clue: v{value: InForce, node: line_hint{number: Number}}},
    InForce == on.

needs(Line, Count) :-
    line_tally(Line, Tally),
    Tally = tally{on_left: Count, clue: v{value: InForce}},
    InForce == on.

spare(Line, Count) :-
    line_tally(Line, Tally),
    Tally = tally{off_left: Count, clue: v{value: InForce}},
    InForce == on.

looks_at(line_hint(Line, _), [Clue]) :- line_tally(Line, tally{clue: Clue}).
looks_at(needs(Line, _), Counted)    :- counted(Line, on, Counted).
looks_at(spare(Line, _), Counted)    :- counted(Line, off, Counted).

%!  total(?Axis, ?Total) is nondet.
%
%   The numbers of Axis, which is `row` or `column`, add up to Total. The track has at least so many cells.

total(Axis, Total) :-
    numbers_of(Axis, _, Sum),
    Total = Sum.

looks_at(total(Axis, _), Clues) :-
    numbers_of(Axis, Clues, _).

numbers_of(Axis, Clues, Total) :-
    board_in_view(Board),
    member(Axis, [row, column]),
    hints_total(Board, Axis, Clues, Total).

%!  places(?Line, ?Cells) is nondet.
%
%   Cells are the undecided cells of Line, in order.

places(Line, Cells) :-
    line_cells(Line, Variables),
    still_open(Variables, Open),
    positions(Open, Cells).

looks_at(places(Line, _), Variables) :-
    line_cells(Line, Variables).

%!  uses_up(+Cells, -Line, -Inside) is nondet.
%
%   Inside are those of the undecided Cells that lie in Line. They are as many as it needs, or more.

uses_up(Cells, Line, Inside) :-
    length(Cells, Length),
    member(Cell, Cells),
    square(Cell, Variable),
    Cell = Row-Column,
    cell_lines(Variable, Across, Down),
    (   Across = tally{on_left: Left, clue: Clue}, Left =< Length, Line = row(Row)
    ;   Down = tally{on_left: Left, clue: Clue}, Left =< Length, Line = column(Column)
    ),
    is_on(Clue),
    lying_in(Cells, Line, Inside),
    Inside = [Cell|_],                  % so that each line comes once
    length(Inside, Count),
    Count >= Left.

lying_in([], _, []).
lying_in([Cell|Cells], Line, Inside) :-
    Cell = Row-Column,
    ( ( Line == row(Row) ; Line == column(Column) ) -> Inside = [Cell|Rest] ; Inside = Rest ),
    lying_in(Cells, Line, Rest).

rests_on(uses_up(_, Line, _), Counted) :-
    counted(Line, on, Counted).

% -------------------- Track that runs along a line --------------------

%!  other_ways(?Line, -Cell, -Count) is nondet.
%
%   Cell is a place of Line, and Count of its ways out do not lead to another such place.

other_ways(Line, Cell, Count) :-
    line_cells(Line, Variables),
    functor(Line, Axis, _),
    between_neighbours(Variables, none, Before, Variable, After),
    sides_by(Axis, Variable, Back, Forward, Left, Right),
    ( is_off(Left) -> One = 0 ; One = 1 ),
    ( is_off(Right) -> Two = One ; Two is One + 1 ),
    ( is_open(Back), is_on(Before) -> Three is Two + 1 ; Three = Two ),
    ( is_open(Forward), is_on(After) -> Count is Three + 1 ; Count = Three ),
    position(Variable, Cell).

between_neighbours([First|Rest], Previous, Before, Variable, After) :-
    (   is_open(First)
    ->  (   Before = Previous, Variable = First, ( Rest = [After|_] -> true ; After = none )
        ;   between_neighbours(Rest, First, Before, Variable, After)
        )
    ;   between_neighbours(Rest, First, Before, Variable, After)
    ).

rests_on(other_ways(_, Cell, _), Closed) :-
    closed_sides(Cell, Closed, []).

%!  must_run_on(?Line, -Cells, -Beside) is nondet.
%
%   Each of the track Cells lies between two places of Line, and is closed on a side across the line. So it has to run
%   on into one of those two. No two of Cells share a place, and Beside has the two places of each.

must_run_on(Line, Cells, Beside) :-
    line_cells(Line, Variables),
    functor(Line, Axis, _),
    between_places(Variables, Axis, Cells, Beside).

between_places([], _, [], []).
between_places([Before|Variables], Axis, Cells, Beside) :-
    (   is_open(Before),
        Variables = [Middle, After|Later],
        is_on(Middle),
        is_open(After),
        sides_by(Axis, Middle, _, _, Left, Right),
        ( is_off(Left) ; is_off(Right) )
    ->  positions([Before, Middle, After], [One, Cell, Other]),
        Cells = [Cell|More],
        Beside = [One, Other|Rest],
        between_places(Later, Axis, More, Rest)
    ;   between_places(Variables, Axis, Cells, Beside)
    ).

rests_on(must_run_on(_, Cells, _), Variables) :-
    maplist(square, Cells, Track),
    foldl(closed_sides, Cells, Variables, Track).

%!  runs_through(?Line, -Cell, -Others) is nondet.
%!  dead_ends(?Line, -Cell, -Others) is nondet.
%
%   Cell and Others, of which there is at least one, are places of Line. Track in Cell would have to run on through
%   Others, because it has only two ways out until it gets to the last of them. Or, if Cell were empty, Others would
%   be dead ends one after another, because each has only two ways out.

runs_through(Line, Cell, Others) :-
    line_cells(Line, Variables),
    narrow(Variables, Variable),
    dragged_along(on, Line, Variable, Cell, Others).

dead_ends(Line, Cell, Others) :-
    line_cells(Line, Variables),
    once(narrow(Variables, _)),
    member(Variable, Variables),
    is_open(Variable),
    dragged_along(off, Line, Variable, Cell, Others).

rests_on(runs_through(_, Cell, Others), Closed) :- foldl(closed_sides, [Cell|Others], Closed, []).
rests_on(dead_ends(_, _, Others), Closed)       :- foldl(closed_sides, Others, Closed, []).

narrow([First|Variables], Variable) :-
    (   is_open(First), has_two_ways(First)
    ->  ( Variable = First ; narrow(Variables, Variable) )
    ;   narrow(Variables, Variable)
    ).

% If Cell took Value, so would Others.

dragged_along(Value, Line, Variable, Cell, Others) :-
    functor(Line, Axis, _),
    sides_by(Axis, Variable, Back, Forward, _, _),
    dragged(Value, Axis, Variable, Back, Others, Ahead),
    dragged(Value, Axis, Variable, Forward, Ahead, []),
    Others \== [],
    position(Variable, Cell).

dragged(Value, Axis, Cell, Side) -->
    (   { is_open(Side),
          across(Cell, Side, Next),
          is_open(Next),
          ( Value == on -> has_two_ways(Cell) ; has_two_ways(Next) )
        }
    ->  { position(Next, Position),
          sides_by(Axis, Next, Back, Forward, _, _),
          ( same_term(Back, Side) -> Onward = Forward ; Onward = Back )
        },
        [Position],
        dragged(Value, Axis, Next, Onward)
    ;   []
    ).

% A cell has two sides along its line, and two across it.

sides_by(row, Cell, West, East, North, South) :-
    cell_sides(Cell, North, East, South, West).
sides_by(column, Cell, North, South, West, East) :-
    cell_sides(Cell, North, East, South, West).
