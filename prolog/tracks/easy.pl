:- module(tracks_easy, []).
:- use_module('../core/variables').
:- use_module('../core/propagation').
:- use_module('../core/tally').
:- use_module('../core/model').
:- use_module(board).
:- use_module(fragments).
:- use_module(totals).
:- autoload(colouring, [colour_corners/4]).
:- set_prolog_flag(optimise, true).

/** <module> The easy rules of Tracks

These run after every change, in the solver and the explainer alike. A cell is empty or has exactly
two sides crossed. The rules for a line's hint are a tally's (line_full, line_needs_all, line_over,
line_short), and those for loops are in fragments.pl.
*/

propagation:react(cell(_, _, North, East, South, West, Row, Column, _), Value, Cell) -->
    (   { Value == on }
    ->  ways_out(Cell, North, East, South, West)
    ;   empty_cell(Cell, North, East, South, West)
    ),
    ( { Row == no_hint } -> [] ; count(Value, Row) ),
    ( { Column == no_hint } -> [] ; count(Value, Column) ).
propagation:react(side(_, Before, After, Board, Corners), Value, Side) -->
    (   { Value == on }
    ->  crossed(Before, Side),
        crossed(After, Side),
        join_fragments(Side, Before, After, Board)
    ;   closed(Before, Side),
        closed(After, Side)
    ),
    ( { var(Corners) } -> [] ; colour_corners(Corners, Side) ).
propagation:react(hint(_, _, _, Line), Value, _) -->
    ( { Value == on } -> enforce(Line) ; [] ).
propagation:react(given(_, _, _, Literals), Value, Clue) -->
    ( { Value == on } -> set_each(Literals, given(Clue)) ; [] ).

% No track enters an empty cell.

empty_cell(Cell, North, East, South, West) -->
    { Reason = empty_cell(Cell) },
    set(North, off, Reason),
    set(East, off, Reason),
    set(South, off, Reason),
    set(West, off, Reason).

% Track that leaves a cell enters its neighbour (adjacency). Track does not branch, so a second
% crossed side closes the other two (two_sides).

crossed(view(Cell, A, B, C), Side) -->
    set(Cell, on, adjacency(Side)),
    (   { is_on(A) }
    ->  two_sides(Cell, Side, A, B, C)
    ;   { is_on(B) }
    ->  two_sides(Cell, Side, B, A, C)
    ;   { is_on(C) }
    ->  two_sides(Cell, Side, C, A, B)
    ;   []
    ).

two_sides(Cell, In, Out, A, B) -->
    { Reason = two_sides(Cell, In, Out) },
    set(A, off, Reason),
    set(B, off, Reason).

% A track cell with only two possible neighbours joins them (two_ways). A cell with fewer than two is
% empty (dead_end).

closed(view(Cell, A, B, C), Side) -->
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
    ->  closed(view(Cell, East, South, West), North)
    ;   { is_off(East) }
    ->  closed(view(Cell, North, South, West), East)
    ;   { is_off(South) }
    ->  closed(view(Cell, North, East, West), South)
    ;   []
    ).

two_closed(Cell, Closed1, Closed2, A, B) -->
    (   { is_off(A) }
    ->  set(Cell, off, dead_end(Closed1, Closed2, A))
    ;   { is_off(B) }
    ->  set(Cell, off, dead_end(Closed1, Closed2, B))
    ;   { is_on(Cell) }
    ->  { Reason = two_ways(Cell, Closed1, Closed2) },
        set(A, on, Reason),
        set(B, on, Reason)
    ;   []
    ).

propagation:premises(given(Clue), [Clue]).
propagation:premises(empty_cell(Cell), [Cell]).
propagation:premises(adjacency(Side), [Side]).
propagation:premises(two_sides(_, In, Out), [In, Out]).
propagation:premises(two_ways(Cell, Closed1, Closed2), [Cell, Closed1, Closed2]).
propagation:premises(dead_end(Closed1, Closed2, Closed3), [Closed1, Closed2, Closed3]).

% The ends are laid first. On a board one cell thick, the border alone leaves dead ends.

model:groundwork(tracks_board(Width, Height, Cells, Lines, Ends)) -->
    { Board = tracks_board(Width, Height, Cells, Lines, Ends) },
    lay_ends(Ends),
    link_ends(Board),
    totals_agree(Board),
    ( { Width > 1, Height > 1 } -> [] ; border_dead_ends(Cells) ).

lay_ends([]) --> [].
lay_ends([Clue|Clues]) -->
    { place(Clue, given(_, _, _, Literals)) },
    set(Clue, on, printed),
    set_each(Literals, given(Clue)),
    lay_ends(Clues).

border_dead_ends([]) --> [].
border_dead_ends([Cell|Cells]) -->
    { cell_sides(Cell, North, East, South, West) },
    ways_out(Cell, North, East, South, West),
    border_dead_ends(Cells).
