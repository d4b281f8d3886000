:- module(lightup_spec, [light_up/1]).
:- use_module(library(clpfd)).
:- use_module(library(apply), [maplist/2, maplist/3, maplist/4]).
:- use_module(library(lists), [append/2]).

/** <module> Light Up, on one page

This is the whole puzzle, and it solves small boards. The rest of this folder finds the same solutions much
sooner, and can say why. A test holds the two to each other.

    ?- light_up([[white(A), wall(3),  white(B)],
                 [white(C), white(D), wall(none)]]).
    A = B, B = D, D = 1,
    C = 0
*/

%!  light_up(?Rows) is nondet.
%
%   True when Rows are a solved board. A square is white(Light), where Light is 1 if it holds a light and
%   otherwise 0, or wall(Number), where Number is `none` for a plain wall.

light_up(Rows) :-
    append(Rows, Squares),
    squares_lights(Squares, Lights),
    Lights ins 0..1,
    transpose(Rows, Columns),
    maplist(line_views, Rows, AcrossByRow),
    maplist(line_views, Columns, DownByColumn),
    transpose(DownByColumn, DownByRow),
    maplist(maplist(obeys_the_rules), Rows, AcrossByRow, DownByRow),
    label(Lights).

% A light sees no other light, and a cell with no light sees at least one. A number counts the lights beside it.

obeys_the_rules(white(Light), view(Left, Right), view(Up, Down)) :-
    maplist(lights_in_sight, [Left, Right, Up, Down], Each),
    append(Each, Seen),
    sum(Seen, #=, Count),
    Light #<==> Count #= 0.
obeys_the_rules(wall(none), _, _).
obeys_the_rules(wall(Number), view(Left, Right), view(Up, Down)) :-
    integer(Number),
    maplist(light_beside, [Left, Right, Up, Down], Beside),
    sum(Beside, #=, Number).

lights_in_sight([], []).
lights_in_sight([wall(_)|_], []).
lights_in_sight([white(Light)|Squares], [Light|Lights]) :- lights_in_sight(Squares, Lights).

light_beside([], 0).
light_beside([wall(_)|_], 0).
light_beside([white(Light)|_], Light).

% From each square of a line there is a view(Behind, Ahead) of the others, nearest first.

line_views(Line, Views) :- line_views(Line, [], Views).

line_views([], _, []).
line_views([Square|Ahead], Behind, [view(Behind, Ahead)|Views]) :- line_views(Ahead, [Square|Behind], Views).

squares_lights([], []).
squares_lights([wall(_)|Squares], Lights) :- squares_lights(Squares, Lights).
squares_lights([white(Light)|Squares], [Light|Lights]) :- squares_lights(Squares, Lights).
