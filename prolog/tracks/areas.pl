:- module(tracks_areas, [parity/2, pocket/2, bottleneck/2]).
:- use_module('../core/variables').
:- use_module(board).
:- use_module(library(apply), [maplist/3, foldl/4]).
:- use_module(library(lists), [member/2]).
:- set_prolog_flag(optimise, true).

/** <module> Tracks techniques that look at an area from outside

The undecided sides join the cells into a graph. One depth-first survey finds the areas that hang on
the rest of it by a single cell, each as area(Gate, Ways, Crossings, Cells, Whole):

  - Gate is that cell, or `none` for an area that is cut off altogether.
  - Ways is one(Side) if a single side leads in, and otherwise `several`.
  - Crossings counts the crossed sides of Cells. Those inside count twice, so it is odd exactly when
    known track crosses the area's border an odd number of times.
  - Whole is the connected part of the graph that the area belongs to.

Lists of cells are Head-Tail pairs into the order of the survey.
*/

%!  parity(+Board, -Finding) is nondet.
%
%   Track that enters an area leaves it again, so it crosses the border an even number of times. That
%   settles the one side of the border that is still undecided.

parity(Board, finding([Side-Value], area(Cells, Crossed), Border)) :-
    areas(Board, Areas),
    foldl(one_way_area, Areas, Sized, []),
    keysort(Sized, [_-(Side-Cells)|_]),
    border(Cells, Border),
    crossed(Border, Crossed),
    ( Crossed mod 2 =:= 1 -> Value = on ; Value = off ).

% The side divides Whole in two, and the smaller part is the easier to see.

one_way_area(area(_, Ways, _, Head-Tail, First-Last)) -->
    (   { Ways = one(Side) }
    ->  { between_cells(Head, Tail, Inside, []),
          between_cells(First, Head, Outside, Later),
          between_cells(Tail, Last, Later, []),
          length(Inside, In),
          length(Outside, Out)
        },
        ( { In =< Out } -> [In-(Side-Inside)] ; [Out-(Side-Outside)] )
    ;   []
    ).

%!  pocket(+Board, -Finding) is nondet.
%
%   Track cannot go into an area and out again through the same cell. So an area with no loose end, and
%   at most one cell to reach it by, is empty.

pocket(Board, finding(Literals, area(Cells, Gate), Border)) :-
    areas(Board, Areas),
    member(area(Gate, _, 0, Head-Tail, _), Areas),
    between_cells(Head, Tail, Cells, []),
    all_to(Cells, off, Literals),
    border(Cells, Border).

%!  bottleneck(+Board, -Finding) is nondet.
%
%   An area with an odd number of loose ends must let one out. If every way out leads to the same cell,
%   that cell holds track.

bottleneck(Board, finding([Gate-on], area(Cells, Gate, Crossed), Border)) :-
    areas(Board, Areas),
    member(area(Gate, _, Crossings, Head-Tail, _), Areas),
    Gate \== none,
    is_open(Gate),
    Crossings mod 2 =:= 1,
    between_cells(Head, Tail, Cells, []),
    border(Cells, Border),
    crossed(Border, Crossed).

crossed(Sides, Count) :-
    with_value(Sides, on, Crossed),
    length(Crossed, Count).

between_cells(Head, Tail, Cells, Rest) :-
    (   same_term(Head, Tail)
    ->  Cells = Rest
    ;   Head = [Cell|Later],
        Cells = [Cell|More],
        between_cells(Later, Tail, More, Rest)
    ).

% The decided sides between Cells and the rest of the world.

border(Cells, Border) :-
    maplist(position, Cells, Positions),
    foldl(outer_sides(Positions), Cells, Border, []).

position(Cell, Row-Column) :-
    cell_position(Cell, Row, Column).

outer_sides(Positions, Cell) -->
    { cell_sides(Cell, North, East, South, West) },
    foldl(outer_side(Positions, Cell), [North, East, South, West]).

outer_side(Positions, Cell, Side) -->
    (   { is_open(Side) }
    ->  []
    ;   { across(Cell, Side, Neighbour), position(Neighbour, Position), memberchk(Position, Positions) }
    ->  []
    ;   [Side]
    ).

% Surveys start from loose ends where they can, so that a pocket never holds the starting cell.

areas(board{width: Width, height: Height, cells: Cells}, Areas) :-
    Size is Width * Height,
    functor(Numbers, numbers, Size),
    starts(Cells, Starts, Others, Others),
    surveys(Starts, depths(Width, Numbers), _Order, Areas, []).

starts([], Others, Others, []).
starts([Cell|Cells], Starts, Others, Later) :-
    (   is_off(Cell)
    ->  starts(Cells, Starts, Others, Later)
    ;   crossings(Cell, Count),
        (   Count == 0
        ->  Later = [Cell|More], starts(Cells, Starts, Others, More)
        ;   Count == 1
        ->  Starts = [Cell|More], starts(Cells, More, Others, Later)
        ;   starts(Cells, Starts, Others, Later)
        )
    ).

crossings(Cell, Count) :-
    place(Cell, Place),
    Place = cell{north: North, east: East, south: South, west: West},
    ( is_on(North) -> Count1 = 1 ; Count1 = 0 ),
    ( is_on(East) -> Count2 is Count1 + 1 ; Count2 = Count1 ),
    ( is_on(South) -> Count3 is Count2 + 1 ; Count3 = Count2 ),
    ( is_on(West) -> Count is Count3 + 1 ; Count = Count3 ).

surveys([], _, []) --> [].
surveys([Cell|Cells], Depths, Order) -->
    { depth(Depths, Cell, Depth) },
    (   { var(Depth) }
    ->  { Whole = Order-Later, Depth = 0 },
        visit(at(Cell, none, 0), survey(Depths, Whole), Order, seen(_, Crossings, Later)),
        [area(none, several, Crossings, Whole, Whole)],
        surveys(Cells, Depths, Later)
    ;   surveys(Cells, Depths, Order)
    ).

depth(depths(Width, Numbers), Cell, Depth) :-
    place(Cell, Place),
    Place = cell{row: Row, column: Column},
    Index is (Row - 1) * Width + Column,
    arg(Index, Numbers, Depth).

:- inline([depth/3]).

% The survey is at(Cell, Entry, Depth), having come in by the side Entry. What it finds from there on is
% seen(Low, Crossings, Later). Low is the least depth that those cells can reach without going back through
% Entry: if it is not less than the gate's, they hang on the gate. Later is the rest of the order.

visit(At, Survey, [Cell|Order], Seen) -->
    { At = at(Cell, _, Depth),
      cell_sides(Cell, North, East, South, West),
      crossings(Cell, Own)
    },
    branches([North, East, South, West], At, Survey, seen(Depth, Own, Order), Seen).

branches([], _, _, Seen, Seen) --> [].
branches([Side|Sides], At, Survey, Seen0, Seen) -->
    { At = at(_, Entry, _) },
    (   { is_open(Side), \+ same_term(Side, Entry) }
    ->  branch(Side, At, Survey, Seen0, Seen1),
        branches(Sides, At, Survey, Seen1, Seen)
    ;   branches(Sides, At, Survey, Seen0, Seen)
    ).

branch(Side, at(Cell, _, Depth), Survey, seen(Low0, Crossings0, Order), seen(Low, Crossings, Later)) -->
    { Survey = survey(Depths, Whole), across(Cell, Side, Next), depth(Depths, Next, Its) },
    (   { var(Its) }
    ->  { Its is Depth + 1 },
        visit(at(Next, Side, Its), Survey, Order, seen(Reach, Inside, Later)),
        (   { Reach < Depth }
        ->  []
        ;   { Reach > Depth -> Ways = one(Side) ; Ways = several },
            [area(Cell, Ways, Inside, Order-Later, Whole)]
        ),
        { Low is min(Low0, Reach), Crossings is Crossings0 + Inside }
    ;   { Low is min(Low0, Its), Crossings = Crossings0, Later = Order }
    ).
