:- module(tracks_enclosures, [area_map/2, put_up_fences/1, count_enclosures/3, empty_enclosures//1]).
:- use_module('../../core/variables').
:- use_module('../../core/search/notes').
:- use_module('../board').
:- use_module(colouring).
:- use_module(library(apply), [exclude/3, foldl/4, maplist/2, maplist/3]).
:- set_prolog_flag(optimise, true).

/** <module> An area that is cut off from the ends holds no track

Without this rule, a search learns that such an area is hopeless only by trying every loop inside it. Where
line hints are few, that can take for ever.

Flooding the board from one end finds those areas, but is too slow to do after every guess. So the closed
sides are taken as *fences* between corners, and all the corners on one fence share a logic variable. A closed
side between two corners of the same fence makes a ring, and every ring encloses one more area. Most areas are
a single empty cell. Only when there are more new rings than new empty cells is there anything to look for.

The map has a `plot` for each cell that was not empty when it was drawn. A plot has a gate(Side, SideValue, Plot)
to each such neighbour, and the `flood` that last reached it.
*/

:- fields([map(end, plots), plot(flood, cell, gates)]).

%!  area_map(+Board, -Map) is det.
%
%   Map is for Board as it stands.

area_map(board{width: Width, cells: Cells, ends: [Given|_]}, map{end: End, plots: Plots}) :-
    maplist(new_plot, Cells, All),
    Grid =.. [grid|All],
    exclude(empty_plot, All, Plots),
    maplist(add_gates(Width, Grid), Plots),
    node(Given, given{literals: [Cell-_|_]}),
    cell_plot(Width, Grid, Cell, End).

new_plot(Cell, plot{flood: none, cell: Cell}).

empty_plot(plot{cell: Cell}) :-
    is_off(Cell).

cell_plot(Width, Grid, Cell, Plot) :-
    cell_position(Cell, Row, Column),
    Index is (Row - 1) * Width + Column,
    arg(Index, Grid, Plot).

add_gates(Width, Grid, plot{cell: Cell, gates: Gates}) :-
    cell_sides(Cell, North, East, South, West),
    foldl(gate(Width, Grid, Cell), [North, East, South, West], Gates, []).

gate(Width, Grid, Cell, Side) -->
    (   { \+ is_off(Side), across(Cell, Side, Neighbour) }
    ->  { value(Side, Value), cell_plot(Width, Grid, Neighbour, Plot) },
        [gate(Side, Value, Plot)]
    ;   []
    ).

%!  put_up_fences(+Corners) is det.
%
%   Join the fences along the sides that are closed so far, and all along the border.

put_up_fences(Corners) :-
    corner_variables(Corners, Variables),
    maplist(join_fences, Variables).

join_fences(v{node: corner{links: Links, fence: Fence}}) :-
    join_fences(Links, Fence).

join_fences([], _).
join_fences([link(Side, Value, Other, _)|Links], Fence) :-
    node(Side, Node),
    (   ( Value == off ; Node == constant )
    ->  node(Other, corner{fence: Fence})
    ;   true
    ),
    join_fences(Links, Fence).

%!  count_enclosures(+Changed, +Count0, -Count) is det.
%
%   Join the fences along the sides that the partial list Changed has closed. Count adds the new rings to
%   Count0, less the new empty cells.

count_enclosures(Changed, Count0, Count) :-
    (   var(Changed)
    ->  Count = Count0
    ;   Changed = [v{value: Value, notes: Notes, node: Node}|Rest],
        (   Value == on
        ->  Count1 = Count0
        ;   Node = side{}
        ->  Notes = notes{second_node: seam{first: v{node: corner{fence: One}},
                                            second: v{node: corner{fence: Other}}}},
            ( One == Other -> Count1 is Count0 + 1 ; One = Other, Count1 = Count0 )
        ;   Node = cell{}
        ->  Count1 is Count0 - 1
        ;   Count1 = Count0
        ),
        count_enclosures(Rest, Count1, Count)
    ).

%!  empty_enclosures(+Map)// is semidet.
%
%   Every cell that cannot be reached from the end is empty, because of the closed sides round its area.
%   Fails if that is nothing new.

empty_enclosures(map{end: End, plots: Plots}, Queue, Tail) :-
    Flood = flood(_),
    flood([gate(_, on, End)], Flood, [], _),
    empty_unreached(Plots, Flood, Queue, Tail),
    nonvar(Queue).

% A flood is known by the logic variable in flood(_). Area adds the plots that it reaches through Gates.

flood([], _, Area, Area).
flood([gate(_, Value, Plot)|Gates], Flood, Area0, Area) :-
    Plot = plot{flood: Last, gates: Onward},
    (   Value == off
    ->  flood(Gates, Flood, Area0, Area)
    ;   Last == Flood
    ->  flood(Gates, Flood, Area0, Area)
    ;   set_field(Plot, plot{flood: Flood}),
        flood(Onward, Flood, [Plot|Area0], Area1),
        flood(Gates, Flood, Area1, Area)
    ).

empty_unreached([], _) --> [].
empty_unreached([Plot|Plots], Flood) -->
    { Plot = plot{flood: Last, cell: Cell} },
    (   { Last == Flood }
    ->  []
    ;   { is_off(Cell) }
    ->  []
    ;   empty_area(Plot, Flood)
    ),
    empty_unreached(Plots, Flood).

% The area gets a flood of its own, to tell its ways out. Unifying the two floods then marks it as done.

empty_area(Plot, Flood) -->
    { Own = flood(_),
      flood([gate(_, on, Plot)], Own, [], Area),
      foldl(closed_ways_out(Own), Area, [], Ring),
      Own = Flood,
      maplist(plot_cell, Area, Cells)
    },
    set_all(Cells, off, because(enclosed, none, Ring)).

plot_cell(plot{cell: Cell}, Cell).

closed_ways_out(Flood, plot{gates: Gates}, Ring0, Ring) :-
    foldl(way_out(Flood), Gates, Ring0, Ring).

way_out(Flood, gate(Side, _, plot{flood: Last}), Ring0, Ring) :-
    ( Last == Flood -> Ring = Ring0 ; Ring = [Side|Ring0] ).
