:- module(tracks_colouring, [add_corners//2, colour_corners//2]).
:- use_module('../core/variables').
:- use_module('../core/propagation').
:- use_module(board).
:- set_prolog_flag(optimise, true).

/** <module> Which side of the track is this corner on?

The track cuts the board in two. Colour each corner of the grid by the part it lies in: the corners at
the two ends of a side then differ exactly when track crosses it. This adds no new solutions and
removes none, but it carries parity across the board, and gives the search good things to guess.

A corner's place is corner(Links), with a link(Side, Corner) for each open side that meets there.
*/

%!  add_corners(+Board, -Corners)// is det.
%
%   Give the board its Corners, and one of them a colour.

add_corners(tracks_board(Width, Height, Cells, _, _), Corners) -->
    { Size is (Width + 1) * (Height + 1),
      length(Corners, Size),
      new_corners(Corners),
      Grid =.. [grid|Corners],
      link_cells(Cells, Width, Grid),
      Corners = [First|_]
    },
    set(First, on, rules).

new_corners([]).
new_corners([Corner|Corners]) :-
    variable(corner([]), Corner),
    new_corners(Corners).

link_cells([], _, _).
link_cells([Cell|Cells], Width, Grid) :-
    cell_position(Cell, Row, Column),
    cell_sides(Cell, North, East, South, West),
    NW is (Row - 1) * (Width + 1) + Column, NE is NW + 1, SW is NE + Width, SE is SW + 1,
    link(East, NE, SE, Grid),
    link(South, SW, SE, Grid),
    ( Row == 1 -> link(North, NW, NE, Grid) ; true ),
    ( Column == 1 -> link(West, NW, SW, Grid) ; true ),
    link_cells(Cells, Width, Grid).

link(Side, From, To, Grid) :-
    arg(From, Grid, A),
    arg(To, Grid, B),
    add_link(A, link(Side, B)),
    add_link(B, link(Side, A)),
    (   is_open(Side)
    ->  place(Side, side(_, _, _, _, A-B))
    ;   true
    ).

add_link(Corner, Link) :-
    place(Corner, Place),
    arg(1, Place, Links),
    setarg(1, Place, [Link|Links]).

%!  colour_corners(+Corners, +Side)// is det.
%
%   Side has been set: if one of its corners has a colour, so has the other.

colour_corners(A-B, Side) -->
    (   { is_open(A) }
    ->  ( { is_open(B) } -> [] ; third(B, Side, A) )
    ;   third(A, Side, B)
    ).

propagation:react(corner(Links), _, Corner) -->
    spread(Links, Corner).

spread([], _) --> [].
spread([link(Side, Other)|Links], Corner) -->
    (   { is_open(Side) }
    ->  ( { is_open(Other) } -> [] ; third(Corner, Other, Side) )
    ;   third(Corner, Side, Other)
    ),
    spread(Links, Corner).

% Of a side and its two corners, none or two are on.

third(First, Second, Third) -->
    { value(First, One), value(Second, Two) },
    (   { One == Two }
    ->  set(Third, off, colours(First, Second))
    ;   set(Third, on, colours(First, Second))
    ).

propagation:premises(colours(First, Second), [First, Second]).
