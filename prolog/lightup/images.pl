:- module(lightup_images, []).
:- use_module('../core/hooks').
:- use_module(library(apply), [convlist/3]).

/** <module> A Light Up puzzle in a mirror
*/

hooks:reflection(lightup, Mirror, lightup([Size|Facts]), lightup([NewSize|Walls])) :-
    Size = size(Height, Width),
    ( Mirror == upright -> NewSize = Size ; NewSize = size(Width, Height) ),
    convlist(wall_image(Mirror, Width), Facts, Unsorted),
    msort(Unsorted, Walls).

wall_image(Mirror, Width, wall(Row, Column), wall(Down, Across)) :-
    cell_image(Mirror, Width, Row-Column, Down-Across).
wall_image(Mirror, Width, wall_num(Row, Column, Number), wall_num(Down, Across, Number)) :-
    cell_image(Mirror, Width, Row-Column, Down-Across).

cell_image(upright, Width, Row-Column, Row-Across) :-
    Across is Width + 1 - Column.
cell_image(diagonal, _, Row-Column, Column-Row).
