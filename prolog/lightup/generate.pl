:- module(lightup_generate, []).
:- use_module('../core/hooks').
:- use_module('../core/variables').
:- use_module('../core/propagation').
:- use_module('../core/model').
:- use_module('../core/generate/chance').
:- use_module('../core/generate/generation').
:- use_module(board).
:- use_module(numbering).
:- use_module(library(apply), [include/3, maplist/2, maplist/3, partition/4]).
:- use_module(library(lists), [append/2, last/2, member/2]).
:- use_module(library(ordsets), [ord_memberchk/2, ord_subtract/3, ord_union/3]).
:- use_module(library(pairs), [pairs_values/2]).
:- set_prolog_flag(optimise, true).

/** <module> Draw random walls and lights

The Shape is lightup(Width, Height, Symmetry, Percent), where Percent of the cells are to be walls.
Walls come and go in *orbits*, the sets of cells that the symmetry maps onto each other.

Even with a number on every wall, a random board nearly always leaves the techniques stuck somewhere.
So it is mended: move the lights where they are stuck, or move a wall there, and keep the change unless
it leaves more cells open. A layout is layout(Walls, Lights, Stuck), each an ordered set of positions.
*/

hooks:draft(lightup, Shape, Tier, Chance, lightup(Numbered)) :-
    Shape = lightup(Width, Height, _, Percent),
    findall(Orbit, orbit(Shape, _, Orbit), All),
    sort(All, Orbits),
    shuffled(Chance, Orbits, Order),
    Wanted is (Width * Height * Percent + 50) // 100,
    first_walls(Order, Wanted, Chosen),
    append(Chosen, Unsorted),
    sort(Unsorted, Walls),
    Plan = plan(Shape, Tier, Chance, Wanted),
    layout(Plan, Walls, [], Layout),
    Rounds is 20 + Width * Height,
    mended(Rounds, Plan, Layout, layout(Final, Lights, _)),
    Lights \== [],
    clued(Shape, Final, Lights, Numbered).

hooks:optional_clue(number{}).

hooks:keeping(lightup, lightup(Numbered), Kept, lightup(Facts)) :-
    sort(Kept, Set),
    maplist(number_kept(Set), Numbered, Facts).

number_kept(Kept, Fact, Shown) :-
    (   Fact = wall_num(Row, Column, Number),
        \+ ord_memberchk(fact(number, Row, Column, Number), Kept)
    ->  Shown = wall(Row, Column)
    ;   Shown = Fact
    ).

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

mended(Rounds, Plan, Layout, Mended) :-
    Layout = layout(Walls, Lights, Stuck),
    (   Stuck == []
    ->  Mended = Layout
    ;   Rounds > 0,
        Plan = plan(_, _, Chance, _),
        pick(Chance, Stuck, Spot),
        (   below(Chance, 3, 0)
        ->  moved_wall(Plan, Spot, Walls, NewWalls)
        ;   NewWalls = Walls
        ),
        partition(near(Spot), Lights, _, Staying),
        layout(Plan, NewWalls, Staying, Trial),
        Trial = layout(_, _, StillStuck),
        length(Stuck, Before),
        length(StillStuck, After),
        Fewer is Rounds - 1,
        ( After =< Before -> mended(Fewer, Plan, Trial, Mended) ; mended(Fewer, Plan, Layout, Mended) )
    ).

near(Row1-Column1, Row2-Column2) :-
    abs(Row1 - Row2) =< 3,
    abs(Column1 - Column2) =< 3.

moved_wall(plan(Shape, _, Chance, Wanted), Spot, Walls, Moved) :-
    once(orbit(Shape, Spot, New)),
    length(Walls, Count),
    (   Count < Wanted
    ->  Kept = Walls
    ;   Walls == []
    ->  Kept = none
    ;   pick(Chance, Walls, Wall),
        once(orbit(Shape, Wall, Old)),
        ord_subtract(Walls, Old, Kept)
    ),
    ( Kept == none -> Moved = [] ; ord_union(Kept, New, Moved) ).

layout(plan(Shape, Tier, Chance, _), Walls, Preferred, layout(Walls, Lights, Stuck)) :-
    findall(Found, lights(Shape, Chance, Walls, Preferred, Found), [Lights]),
    clued(Shape, Walls, Lights, Numbered),
    findall(Open, stuck(puzzle(lightup, lightup(Numbered)), Tier, Open), [Stuck]).

% Put a light on any dark cell until there is none. The Preferred go first, and then, by and large, cells
% beside several walls, which makes for high numbers and so for places to start.

lights(Shape, Chance, Walls, Preferred, Lights) :-
    plain(Shape, Walls, Facts),
    puzzle_model(puzzle(lightup, lightup(Facts)), Model),
    model_variables(Model, Whites),
    maplist(urgency(Chance), Whites, Keyed),
    keysort(Keyed, Sorted),
    pairs_values(Sorted, Order),
    standing(Whites, Preferred, Standing),
    maplist(light_if_dark, Standing),
    maplist(light_if_dark, Order),
    with_value(Whites, on, Lit),
    maplist(position, Lit, Lights).

urgency(Chance, Cell, Key-Cell) :-
    white_runs(Cell, run{cells: Across}, run{cells: Down}),
    ends_at(Across, Cell, Sideways),
    ends_at(Down, Cell, Upright),
    below(Chance, 1000, Luck),
    Key is Luck - 400 * (Sideways + Upright).

ends_at([First|Cells], Cell, Count) :-
    last([First|Cells], Last),
    include(same_term(Cell), [First, Last], Ends),
    length(Ends, Count).

standing([], _, []).
standing([Cell|Cells], Positions, Standing) :-
    position(Cell, Here),
    (   Positions = [First|Later], First @=< Here
    ->  (   First == Here
        ->  Standing = [Cell|Rest], standing(Cells, Later, Rest)
        ;   standing([Cell|Cells], Later, Standing)
        )
    ;   standing(Cells, Positions, Standing)
    ).

light_if_dark(Cell) :-
    ( is_open(Cell) -> assume([Cell-on], 0) ; true ).

stuck(Puzzle, Tier, Positions) :-
    puzzle_model(Puzzle, Model),
    start(Model),
    reason_up_to(Tier, Model),
    model_variables(Model, Whites),
    still_open(Whites, Open),
    maplist(position, Open, Positions).

position(Cell, Row-Column) :-
    white_position(Cell, Row, Column).

plain(lightup(Width, Height, _, _), Walls, [size(Height, Width)|Facts]) :-
    findall(wall(Row, Column), member(Row-Column, Walls), Facts).

clued(Shape, Walls, Lights, Numbered) :-
    plain(Shape, Walls, Facts),
    findall(light(Row, Column), member(Row-Column, Lights), Answer),
    numbered(Facts, Answer, Numbered).
