:- module(lightup_walls, [random_walls/3, moved_wall/5]).
:- use_module('../../core/generating/chance').
:- use_module(library(lists), [append/2]).
:- use_module(library(ordsets), [ord_subtract/3, ord_union/3]).
:- set_prolog_flag(optimise, true).

/** <module> Random walls

The Shape is lightup(Width, Height, Symmetry, Percent), where Percent of the cells are to be walls. Walls come
and go in *orbits*, the sets of cells that the symmetry maps onto each other.
*/

%!  random_walls(+Shape, +Chance, -Walls) is det.
%
%   Walls are an ordered set of positions.

random_walls(Shape, Chance, Walls) :-
    findall(Orbit, orbit(Shape, _, Orbit), All),
    sort(All, Orbits),
    shuffled(Chance, Orbits, Order),
    walls_wanted(Shape, Wanted),
    first_walls(Order, Wanted, Chosen),
    append(Chosen, Unsorted),
    sort(Unsorted, Walls).

walls_wanted(lightup(Width, Height, _, Percent), Wanted) :-
    Wanted is (Width * Height * Percent + 50) // 100.

orbit(lightup(Width, Height, Symmetry, _), Row-Column, Orbit) :-
    between(1, Height, Row),
    between(1, Width, Column),
    Opposite is Height + 1 - Row,
    Facing is Width + 1 - Column,
    images(Symmetry, Row, Column, Opposite, Facing, Images),
    sort([Row-Column|Images], Orbit).

images(none,    _,   _,      _,        _,      []).
images(mirror,  Row, _,      _,        Facing, [Row-Facing]).
images(rotate2, _,   _,      Opposite, Facing, [Opposite-Facing]).
images(mirror4, Row, Column, Opposite, Facing, [Row-Facing, Opposite-Column, Opposite-Facing]).
images(rotate4, Row, Column, Opposite, Facing, [Column-Opposite, Opposite-Facing, Facing-Row]).

first_walls(Orbits, Wanted, Chosen) :-
    (   Orbits = [Orbit|Rest],
        length(Orbit, Size),
        Wanted * 2 >= Size
    ->  Fewer is Wanted - Size,
        Chosen = [Orbit|More],
        first_walls(Rest, Fewer, More)
    ;   Chosen = []
    ).

%!  moved_wall(+Shape, +Chance, +Spot, +Walls, -Moved) is det.
%
%   Moved has a wall at the position Spot, taken from elsewhere if Walls are enough already.

moved_wall(Shape, Chance, Spot, Walls, Moved) :-
    once(orbit(Shape, Spot, New)),
    length(Walls, Count),
    walls_wanted(Shape, Wanted),
    (   Count < Wanted
    ->  ord_union(Walls, New, Moved)
    ;   Walls == []
    ->  Moved = []
    ;   pick(Chance, Walls, Wall),
        once(orbit(Shape, Wall, Old)),
        ord_subtract(Walls, Old, Kept),
        ord_union(Kept, New, Moved)
    ).
