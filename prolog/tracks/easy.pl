:- module(tracks_easy, []).
:- use_module('../core/hooks').
:- use_module('../core/variables').
:- use_module('../core/tally').
:- use_module(board).
:- use_module(fragments).
:- use_module(totals).
:- set_prolog_flag(optimise, true).

/** <module> The easy rules of Tracks

These run after every change, in the solver and the explainer alike. A cell is empty or has exactly
two sides crossed. The rules for a line's hint are a tally's (line_full, line_needs_all, line_over,
line_short), and those for loops are in fragments.pl.
*/

% No track enters an empty cell.

empty_cell(Cell, North, East, South, West) -->
    { Reason = because(empty_cell, Cell, [Cell]) },
    set(North, off, Reason),
    set(East, off, Reason),
    set(South, off, Reason),
    set(West, off, Reason).

% Track that leaves a cell enters its neighbour (adjacency). Track does not branch, so a second
% crossed side closes the other two (two_sides).

crossed(view{cell: Cell, a: A, b: B, c: C}, Side) -->
    set(Cell, on, because(adjacency, Side, [Side])),
    (   { is_on(A) }
    ->  two_sides(Cell, Side, A, B, C)
    ;   { is_on(B) }
    ->  two_sides(Cell, Side, B, A, C)
    ;   { is_on(C) }
    ->  two_sides(Cell, Side, C, A, B)
    ;   []
    ).

two_sides(Cell, In, Out, A, B) -->
    { Reason = because(two_sides, Cell, [In, Out]) },
    set(A, off, Reason),
    set(B, off, Reason).

% A track cell with only two possible neighbours joins them (two_ways). A cell with fewer than two is
% empty (dead_end).

closed(view{cell: Cell, a: A, b: B, c: C}, Side) -->
    (   { is_off(Cell) }
    ->  []
    ;   { is_off(A) }
    ->  two_closed(Cell, Side, A, B, C)
    ;   { is_off(B) }
    ->  two_closed(Cell, Side, B, A, C)
    ;   { is_off(C) }
    ->  two_closed(Cell, Side, C, A, B)
    ;   []
    ).

ways_out(Cell, North, East, South, West) -->
    (   { is_off(North) }
    ->  closed(view{cell: Cell, a: East, b: South, c: West}, North)
    ;   { is_off(East) }
    ->  closed(view{cell: Cell, a: North, b: South, c: West}, East)
    ;   { is_off(South) }
    ->  closed(view{cell: Cell, a: North, b: East, c: West}, South)
    ;   []
    ).

dead_end(Cell, Closed) -->
    set(Cell, off, because(dead_end, Cell-Closed, Closed)).

:- inline([dead_end/4]).

two_closed(Cell, Closed1, Closed2, A, B) -->
    (   { is_off(A) }
    ->  dead_end(Cell, [Closed1, Closed2, A])
    ;   { is_off(B) }
    ->  dead_end(Cell, [Closed1, Closed2, B])
    ;   { is_on(Cell) }
    ->  { Reason = because(two_ways, together([A, B], Cell), [Cell, Closed1, Closed2]) },
        set(A, on, Reason),
        set(B, on, Reason)
    ;   []
    ).

:- inline([empty_cell/7, crossed/4, closed/4]).

% Each change is followed up by the rules that it may set off.

hooks:react(cell{north: North, east: East, south: South, west: West, row_line: Row, column_line: Column},
            Value, Cell) -->
    (   { Value == on }
    ->  ways_out(Cell, North, East, South, West)
    ;   empty_cell(Cell, North, East, South, West)
    ),
    ( { Row == no_hint } -> [] ; count(Value, Row) ),
    ( { Column == no_hint } -> [] ; count(Value, Column) ).
hooks:react(side{before: Before, after: After, board: Board}, Value, Side) -->
    (   { Value == on }
    ->  crossed(Before, Side),
        crossed(After, Side),
        join_fragments(Side, Before, After, Board)
    ;   closed(Before, Side),
        closed(After, Side)
    ).
hooks:react(line_hint{line: Line}, Value, _) -->
    ( { Value == on } -> enforce(Line) ; [] ).
hooks:react(given{literals: Literals}, Value, Clue) -->
    ( { Value == on } -> set_each(Literals, because(given, Clue, [Clue])) ; [] ).

% The ends are laid first. On a board one cell thick, the border alone leaves dead ends.

hooks:groundwork(tracks, Board) -->
    { Board = board{width: Width, height: Height, cells: Cells, ends: Ends} },
    lay_ends(Ends),
    link_ends(Board),
    totals_agree(Board),
    ( { Width > 1, Height > 1 } -> [] ; border_dead_ends(Cells) ).

lay_ends([]) --> [].
lay_ends([Clue|Clues]) -->
    { node(Clue, given{literals: Literals}) },
    set(Clue, on, printed),
    set_each(Literals, because(given, Clue, [Clue])),
    lay_ends(Clues).

border_dead_ends([]) --> [].
border_dead_ends([Cell|Cells]) -->
    { cell_sides(Cell, North, East, South, West) },
    ways_out(Cell, North, East, South, West),
    border_dead_ends(Cells).
