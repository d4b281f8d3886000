:- module(tracks_areas, [flood/2, area/2, one_gap/3, crossings/2]).
:- use_module('../../core/compiler/words').
:- use_module('../../core/variables').
:- use_module('../board').
:- use_module(cells).
:- use_module(library(apply), [convlist/3, foldl/4]).
:- use_module(library(lists), [member/2]).
:- use_module(library(ordsets), [ord_subtract/3, ord_union/3]).
:- set_prolog_flag(optimise, true).
:- set_prolog_flag(generate_debug_info, false).

/** <module> The Tracks words for an area

An *area* is a list of cells. Its *outline* is the sides between them and the rest of the world, and a *gap* is an
undecided side of the outline.
*/

:- public rests_on/2.
:- discontiguous rests_on/2.

%!  flood(?Cell, -Area) is nondet.
%
%   Area, in reading order, has every cell that can be reached from Cell without crossing a closed side.

flood(Cell, Area) :-
    cell(Cell),
    flooded([Cell], [Cell], Flooded),
    Area = Flooded.

flooded([], Area, Area).
flooded([Cell|Cells], Area0, Area) :-
    findall(Next, ( member(Edge, [Cell|Cells]), ways(Edge, Ways), member(Next, Ways), cell(Next) ), Found),
    sort(Found, Reached),
    ord_subtract(Reached, Area0, New),
    ord_union(Area0, New, Area1),
    flooded(New, Area1, Area).

rests_on(flood(_, Area), Sides) :-
    outline(Area, Sides).

%!  area(-Area, -Gates) is nondet.
%
%   Undecided sides join up Area, and all its gaps lead to the one cell in Gates, or it has no gap and Gates is [].
%   Of the two areas on either hand of a gate, it is one that lies away from some loose end.

area(Area, Gates) :-
    areas(Areas),
    member(hanging(Gates, _, Head-Tail, _), Areas),
    between_cells(Head, Tail, Area, []).

rests_on(area(Area, _), Sides) :-
    outline(Area, Sides).

%!  one_gap(-Area, -Inside, -Outside) is nondet.
%
%   Area has just one gap, between its cell Inside and the cell Outside. The smallest areas come first.

one_gap(Area, Inside, Outside) :-
    areas(Areas),
    convlist(smaller_part, Areas, Sized),
    keysort(Sized, Sorted),
    member(_-gap(Area, Inside, Outside), Sorted).

rests_on(one_gap(Area, _, _), Sides) :-
    outline(Area, Sides).

% The gap divides a connected part of the board in two.

smaller_part(hanging([Gate], one, Head-Tail, First-Last), Smaller) :-
    between_cells(Head, Tail, Beyond, []),
    between_cells(First, Head, Before, Later),
    between_cells(Tail, Last, Later, []),
    length(Beyond, Far),
    length(Before, Near),
    Beyond = [Next|_],
    ( Far =< Near -> Smaller = Far-gap(Beyond, Next, Gate) ; Smaller = Near-gap(Before, Gate, Next) ).

%!  crossings(+Area, ?Count) is semidet.
%
%   Track is known to cross Count sides of the outline of Area.

crossings(Area, Count) :-
    crossings(Area, Area, Count, 0, Found),
    Count = Found.

crossings([], _, _, Count, Count).
crossings([Cell|Cells], Area, Expected, Count0, Count) :-
    square(Cell, Variable),
    crossed_count(Variable, Crossed),
    (   Crossed == 0
    ->  Count1 = Count0
    ;   outer_sides(Area, Cell, Sides, []),
        with_value(Sides, on, Outer),
        length(Outer, More),
        Count1 is Count0 + More,
        ( integer(Expected) -> Count1 =< Expected ; true )
    ),
    crossings(Cells, Area, Expected, Count1, Count).

rests_on(crossings(Area, _), Crossed) :-
    outline(Area, Sides),
    with_value(Sides, on, Crossed).

outline(Area, Sides) :-
    foldl(outer_sides(Area), Area, Sides, []).

outer_sides(Area, Cell) -->
    { sides(Cell, Sides) },
    foldl(outer_side(Area), Sides).

outer_side(Area, Neighbour-Side) -->
    ( { is_open(Side) ; memberchk(Neighbour, Area) } -> [] ; [Side] ).

% -------------------- The survey --------------------

% The undecided sides join the cells into a graph. One depth-first survey finds the areas that hang on the rest of it
% by a single cell, each as hanging(Gates, Ways, Area, Whole). Ways is `one` if a single side leads in, and otherwise
% `several`. Whole is the connected part of the graph that Area belongs to. Both are Head-Tail pairs into the order of
% the survey.

between_cells(Head, Tail, Cells, Rest) :-
    (   same_term(Head, Tail)
    ->  Cells = Rest
    ;   Head = [Cell|Later],
        Cells = [Cell|More],
        between_cells(Later, Tail, More, Rest)
    ).

% Surveys start from loose ends where they can, so that a pocket never holds the starting cell.

areas(Areas) :-
    board_in_view(board{width: Width, height: Height, cells: Cells}),
    Size is Width * Height,
    functor(Numbers, numbers, Size),
    starts(Cells, Starts, Others, Others),
    surveys(Starts, depths(Width, Numbers), _Order, Areas, []).

starts([], Others, Others, []).
starts([Cell|Cells], Starts, Others, Later) :-
    (   is_off(Cell)
    ->  starts(Cells, Starts, Others, Later)
    ;   crossed_count(Cell, Count),
        (   Count == 0
        ->  Later = [Cell|More], starts(Cells, Starts, Others, More)
        ;   Count == 1
        ->  Starts = [Cell|More], starts(Cells, More, Others, Later)
        ;   starts(Cells, Starts, Others, Later)
        )
    ).

crossed_count(Cell, Count) :-
    node(Cell, Node),
    Node = cell{north: North, east: East, south: South, west: West},
    ( is_on(North) -> Count1 = 1 ; Count1 = 0 ),
    ( is_on(East) -> Count2 is Count1 + 1 ; Count2 = Count1 ),
    ( is_on(South) -> Count3 is Count2 + 1 ; Count3 = Count2 ),
    ( is_on(West) -> Count is Count3 + 1 ; Count = Count3 ).

surveys([], _, []) --> [].
surveys([Cell|Cells], Depths, Order) -->
    { depth(Depths, Cell, Depth) },
    (   { var(Depth) }
    ->  { Whole = Order-Later, Depth = 0 },
        visit(at(Cell, none, 0), survey(Depths, Whole), Order, seen(_, Later)),
        [hanging([], several, Whole, Whole)],
        surveys(Cells, Depths, Later)
    ;   surveys(Cells, Depths, Order)
    ).

depth(depths(Width, Numbers), Cell, Depth) :-
    node(Cell, Node),
    Node = cell{row: Row, column: Column},
    Index is (Row - 1) * Width + Column,
    arg(Index, Numbers, Depth).

:- inline([depth/3]).

% The survey is at(Cell, Entry, Depth), having come in by the side Entry. What it finds from there on is
% seen(Low, Later). Low is the least depth that those cells can reach without going back through
% Entry: if it is not less than the gate's, they hang on the gate. Later is the rest of the order.

visit(At, Survey, [Position|Order], Seen) -->
    { At = at(Cell, _, Depth),
      position(Cell, Position),
      cell_sides(Cell, North, East, South, West)
    },
    branches([North, East, South, West], At, Survey, seen(Depth, Order), Seen).

branches([], _, _, Seen, Seen) --> [].
branches([Side|Sides], At, Survey, Seen0, Seen) -->
    { At = at(_, Entry, _) },
    (   { is_open(Side), \+ same_term(Side, Entry) }
    ->  branch(Side, At, Survey, Seen0, Seen1),
        branches(Sides, At, Survey, Seen1, Seen)
    ;   branches(Sides, At, Survey, Seen0, Seen)
    ).

branch(Side, at(Cell, _, Depth), Survey, seen(Low0, Order), seen(Low, Later)) -->
    { Survey = survey(Depths, Whole), across(Cell, Side, Next), depth(Depths, Next, Its) },
    (   { var(Its) }
    ->  { Its is Depth + 1 },
        visit(at(Next, Side, Its), Survey, Order, seen(Reach, Later)),
        (   { Reach < Depth }
        ->  []
        ;   { position(Cell, Gate), ( Reach > Depth -> Ways = one ; Ways = several ) },
            [hanging([Gate], Ways, Order-Later, Whole)]
        ),
        { Low is min(Low0, Reach) }
    ;   { Low is min(Low0, Its), Later = Order }
    ).
