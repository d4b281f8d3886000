:- module(tracks_colouring, [add_corners//2, corner_variables/2, corners_by/3, cell_corners/6]).
:- use_module('../../core/variables').
:- use_module('../../core/hooks').
:- use_module('../../core/search/notes').
:- use_module('../board').
:- use_module(library(apply), [maplist/2, maplist/3]).
:- set_prolog_flag(optimise, true).

/** <module> Which side of the track is this corner on?

The track cuts the board in two. Colour each corner of the grid by the part it lies in: the corners at
the two ends of a side then differ exactly when track crosses it. This adds no new solutions and
removes none, but it carries parity across the board, and gives the search good things to guess.

A corner lies below its row and right of its column. It has a link(Side, SideValue, Corner, CornerValue) along
each side that meets there. In turn, each open side gets a `seam` between its two corners as its second node.
*/

:- fields(tracks,
          [ corner(row, column, links,
                   lines,               % see scanner.pl
                   fence),              % see enclosures.pl
            seam(first, first_colour, second, second_colour)
          ]).

%!  add_corners(+Board, -Corners)// is det.
%
%   Give the board its Corners, and one of them a colour.

add_corners(board{width: Width, height: Height, cells: Cells}, Corners) -->
    { findall(corner{row: Row, column: Column, links: []},
              ( between(0, Height, Row), between(0, Width, Column) ),
              Places),
      maplist(variable, Places, [First|Others]),
      Grid =.. [grid, First|Others],
      Corners = corners(Width, Grid),
      maplist(link_cell(Corners), Cells)
    },
    set(First, on, rules).

%!  corner_variables(+Corners, -Variables) is det.
%!  corners_by(+Axis, +Corners, -Lists) is det.
%!  cell_corners(+Corners, +Cell, -NW, -NE, -SW, -SE) is det.
%
%   All the corners, those along each grid line that runs with a `row` or `column`, and those of one cell.

corner_variables(corners(_, Grid), Variables) :-
    Grid =.. [grid|Variables].

corners_by(Axis, corners(Width, Grid), Lists) :-
    Grid =.. [grid|Variables],
    Length is Width + 1,
    lines_of(Axis, Length, Variables, Lists).

cell_corners(corners(Width, Grid), Cell, NW, NE, SW, SE) :-
    cell_position(Cell, Row, Column),
    Above is (Row - 1) * (Width + 1) + Column,
    Below is Above + Width + 1,
    adjacent_corners(Above, Grid, NW, NE),
    adjacent_corners(Below, Grid, SW, SE).

adjacent_corners(Index, Grid, West, East) :-
    Next is Index + 1,
    arg(Index, Grid, West),
    arg(Next, Grid, East).

link_cell(Corners, Cell) :-
    cell_position(Cell, Row, Column),
    cell_sides(Cell, North, East, South, West),
    cell_corners(Corners, Cell, NW, NE, SW, SE),
    link(East, NE, SE),
    link(South, SW, SE),
    ( Row == 1 -> link(North, NW, NE) ; true ),
    ( Column == 1 -> link(West, NW, SW) ; true ).

link(Side, A, B) :-
    values_of([Side, A, B], [SideValue, AValue, BValue]),
    add_link(A, link(Side, SideValue, B, BValue)),
    add_link(B, link(Side, SideValue, A, AValue)),
    (   is_open(Side)
    ->  add_second_node(Side, seam{first: A, first_colour: AValue, second: B, second_colour: BValue})
    ;   true
    ).

add_link(Corner, Link) :-
    node(Corner, Node),
    Node = corner{links: Links},
    set_field(Node, corner{links: [Link|Links]}).

% Of a side and its two corners, none or two are on.

third(First, One, Second, Two, Third) -->
    { One == Two -> Value = off ; Value = on },
    set(Third, Value, because(colours, none, [First, Second])).

:- inline([third/7]).

hooks:react(seam{first: A, first_colour: AValue, second: B, second_colour: BValue}, Value, Side) -->
    (   { var(AValue) }
    ->  ( { var(BValue) } -> [] ; third(B, BValue, Side, Value, A) )
    ;   third(A, AValue, Side, Value, B)
    ).
hooks:react(corner{links: Links}, Colour, Corner) -->
    spread(Links, Corner, Colour).

spread([], _, _) --> [].
spread([link(Side, SideValue, Other, OtherValue)|Links], Corner, Colour) -->
    (   { nonvar(SideValue) }
    ->  third(Corner, Colour, Side, SideValue, Other)
    ;   { nonvar(OtherValue) }
    ->  third(Corner, Colour, Other, OtherValue, Side)
    ;   []
    ),
    spread(Links, Corner, Colour).
