:- module(lightup_numbering, [numbered/3]).
:- set_prolog_flag(optimise, true).

/** <module> The numbers that a set of lights gives the walls
*/

%!  numbered(+Facts, +Lights, -Numbered) is det.
%
%   Numbered is Facts, which has size/2 first, with each plain wall given the number of Lights beside it. A wall
%   that has a number must not be listed as a plain wall too.

numbered([size(Height, Width)|Facts], Lights, [size(Height, Width)|Numbered]) :-
    Stride is Width + 1,
    Size is (Height + 2) * Stride,
    functor(Lit, lit, Size),
    mark_lights(Lights, Stride, Lit),
    number_walls(Facts, Stride, Lit, Numbered).

% Lit has an argument for each cell in reading order, and for a rim around the board. Those of lights are bound.

mark_lights([], _, _).
mark_lights([light(Row, Column)|Lights], Stride, Lit) :-
    Index is Row * Stride + Column,
    arg(Index, Lit, light),
    mark_lights(Lights, Stride, Lit).

number_walls([], _, _, []).
number_walls([Fact|Facts], Stride, Lit, [Numbered|Rest]) :-
    (   Fact = wall(Row, Column)
    ->  Index is Row * Stride + Column,
        North is Index - Stride, West is Index - 1, East is Index + 1, South is Index + Stride,
        lights_among([North, West, East, South], Lit, 0, Count),
        Numbered = wall_num(Row, Column, Count)
    ;   Numbered = Fact
    ),
    number_walls(Facts, Stride, Lit, Rest).

lights_among([], _, Count, Count).
lights_among([Index|Indexes], Lit, Count0, Count) :-
    arg(Index, Lit, Square),
    ( var(Square) -> Count1 = Count0 ; Count1 is Count0 + 1 ),
    lights_among(Indexes, Lit, Count1, Count).
