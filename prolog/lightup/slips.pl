:- module(lightup_slips, []).
:- use_module('../core/hooks').
:- use_module('../core/generating/chance', [shuffled/3]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2, select/3]).

/** <module> Ways to get a Light Up board nearly right

See core/near_misses.pl. Each slip relates a solved board to a spoilt one, and a board is lightup(Facts)-Lights.
*/

hooks:slip(lightup, dark,                  lightup_slips:light_removed).
hooks:slip(lightup, lights_see_each_other, lightup_slips:light_added(0-1)).
hooks:slip(lightup, lights_see_each_other, lightup_slips:light_added(1-0)).
hooks:slip(lightup, number_over,           lightup_slips:number_changed(-1)).
hooks:slip(lightup, number_short,          lightup_slips:number_changed(1)).

light_removed(Chance, Puzzle-Lights, Renumbered-Fewer) :-
    shuffled(Chance, Lights, Shuffled),
    select(_, Shuffled, Fewer),
    renumbered(Puzzle, Fewer, Renumbered).

% The new light is seen only along Step, so that a checker which looks only the other way misses it. It stands as far
% from the light that sees it as any can, for the sake of a checker that looks only next door.

light_added(Down-Across, Chance, Puzzle-Lights, Renumbered-[New|Lights]) :-
    shuffled(Chance, Lights, Shuffled),
    member(Distance, [3, -3, 2, -2, 1, -1]),
    member(light(Row, Column), Shuffled),
    in_sight(Puzzle, Row-Column, Down-Across, Distance, NewRow-NewColumn),
    \+ ( member(light(OtherRow, OtherColumn), Lights),
         Apart is (OtherRow - NewRow) * Across + (OtherColumn - NewColumn) * Down,
         in_sight(Puzzle, NewRow-NewColumn, Across-Down, Apart, OtherRow-OtherColumn)
       ),
    New = light(NewRow, NewColumn),
    renumbered(Puzzle, [New|Lights], Renumbered).

% Every cell from From to the one that is Distance steps away is white.

in_sight(Puzzle, Row-Column, Down-Across, Distance, FarRow-FarColumn) :-
    FarRow is Row + Down * Distance,
    FarColumn is Column + Across * Distance,
    Low is min(0, Distance),
    High is max(0, Distance),
    forall(between(Low, High, Steps),
           ( Between is Row + Down * Steps, Along is Column + Across * Steps, is_white(Puzzle, Between, Along) )).

is_white(lightup([size(Height, Width)|Walls]), Row, Column) :-
    between(1, Height, Row),
    between(1, Width, Column),
    \+ memberchk(wall(Row, Column), Walls),
    \+ memberchk(wall_num(Row, Column, _), Walls).

% A plain wall is given a number only if no numbered wall will do.

number_changed(Change, Chance, lightup([Size|Walls])-Lights, lightup(Changed)-Lights) :-
    Changed = [Size, wall_num(Row, Column, Number)|Others],
    shuffled(Chance, Walls, Shuffled),
    member(Wall, [wall_num(Row, Column, _), wall(Row, Column)]),
    select(Wall, Shuffled, Others),
    lights_beside(Lights, Row, Column, Count),
    Number is Count + Change,
    between(0, 4, Number).

renumbered(lightup(Facts), Lights, lightup(Renumbered)) :-
    maplist(recounted(Lights), Facts, Renumbered).

recounted(Lights, Fact, Recounted) :-
    (   Fact = wall_num(Row, Column, _)
    ->  lights_beside(Lights, Row, Column, Count),
        Recounted = wall_num(Row, Column, Count)
    ;   Recounted = Fact
    ).

lights_beside(Lights, Row, Column, Count) :-
    aggregate_all(count,
                  ( member(Down-Across, [(-1)-0, 1-0, 0-(-1), 0-1]),
                    LightRow is Row + Down,
                    LightColumn is Column + Across,
                    memberchk(light(LightRow, LightColumn), Lights)
                  ),
                  Count).
