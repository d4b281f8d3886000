:- module(lightup_generate, []).
:- use_module('../core/hooks').
:- use_module('../core/variables').
:- use_module('../core/model').
:- use_module('../core/generate/chance').
:- use_module('../core/generate/clue_trials').
:- use_module(board).
:- use_module('generate/lights').
:- use_module(numbering).
:- use_module('generate/walls').
:- use_module(library(apply), [exclude/3, maplist/3]).
:- use_module(library(lists), [member/2, nth0/3]).
:- use_module(library(ordsets), [ord_memberchk/2]).
:- set_prolog_flag(optimise, true).

/** <module> Light Up, as the generator sees it

The shape is that of walls.pl. Even with a number on every wall, a random board nearly always leaves the
techniques stuck somewhere. So it is mended: move the lights where they are stuck, or move a wall there unless
the walls are a setter's, and keep the change unless it leaves more cells open.
*/

:- fields([plan(shape, tier, chance),
           layout(walls,                % an ordered set of positions, or `designed`
                  lights,
                  stuck)]).             % the positions that stay open

hooks:draft(lightup, Shape, Tier, Chance, lightup(Numbered)) :-
    ( Shape = design(_, _, _) -> Walls = designed ; random_walls(Shape, Chance, Walls) ),
    Plan = plan{shape: Shape, tier: Tier, chance: Chance},
    (   layout(Plan, Walls, [], First)
    ->  true
    ;   unnumbered(Shape, Walls, Facts),
        findall(Found, once(any_lights(Facts, Found)), [Solution]),
        layout(Plan, Walls, Solution, First)
    ),
    patience(Plan, Patience),
    mended(Patience, Plan, First, layout{walls: Final, lights: Lights}),
    Lights \== [],
    fully_numbered(Shape, Final, Lights, Numbered).

hooks:optional_clue(number{}).

% Most follows from a 3 or a 4, but published puzzles have few. With these weights the mix comes near theirs.

hooks:clue_appeal(Place, Appeal) :-
    Place = number{number: Number},
    ( says_more(Place) -> nth0(Number, [100, 300, 30, 1, 1], Appeal) ; Appeal = 0 ).

hooks:keeping(lightup, lightup(Numbered), Kept, lightup(Facts)) :-
    sort(Kept, Set),
    maplist(number_kept(Set), Numbered, Facts).

number_kept(Kept, Fact, Shown) :-
    (   Fact = wall_num(Row, Column, Number),
        \+ ord_memberchk(fact(number, Row, Column, Number), Kept)
    ->  Shown = wall(Row, Column)
    ;   Shown = Fact
    ).

% Mending ends when so many changes in a row have brought nothing.

patience(plan{shape: Shape}, Rounds) :-
    arg(1, Shape, Width),
    arg(2, Shape, Height),
    Rounds is min(120, 20 + Width * Height // 2).

mended(Rounds, Plan, Layout, Mended) :-
    Layout = layout{stuck: Stuck},
    (   ( Stuck == [] ; Rounds == 0 )
    ->  Mended = Layout
    ;   changed(Plan, Layout, Changed),
        Changed = layout{stuck: StillStuck},
        length(Stuck, Before),
        length(StillStuck, After),
        After =< Before
    ->  ( After < Before -> patience(Plan, Left) ; Left is Rounds - 1 ),
        mended(Left, Plan, Changed, Mended)
    ;   Left is Rounds - 1,
        mended(Left, Plan, Layout, Mended)
    ).

changed(Plan, layout{walls: Walls, lights: Lights, stuck: Stuck}, Changed) :-
    Plan = plan{shape: Shape, chance: Chance},
    pick(Chance, Stuck, Spot),
    (   Walls \== designed,
        below(Chance, 3, Third),
        Third == 0
    ->  moved_wall(Shape, Chance, Spot, Walls, NewWalls)
    ;   NewWalls = Walls
    ),
    exclude(near(Spot), Lights, Staying),
    layout(Plan, NewWalls, Staying, Changed).

near(Row1-Column1, light(Row2, Column2)) :-
    abs(Row1 - Row2) =< 3,
    abs(Column1 - Column2) =< 3.

layout(plan{shape: Shape, tier: Tier, chance: Chance}, Walls, Preferred,
       layout{walls: Walls, lights: Lights, stuck: Stuck}) :-
    unnumbered(Shape, Walls, Facts),
    findall(Found, once(random_lights(Facts, Preferred, Chance, Found)), [Lights]),
    fully_numbered(Shape, Walls, Lights, Numbered),
    findall(Open, once(stuck(puzzle(lightup, lightup(Numbered)), Tier, Open)), [Stuck]).

stuck(Puzzle, Tier, Positions) :-
    puzzle_model(Puzzle, Model),
    start(Model),
    reason_up_to(Tier, Model),
    model_variables(Model, Whites),
    still_open(Whites, Open),
    maplist(position, Open, Positions).

position(Cell, Row-Column) :-
    white_position(Cell, Row, Column).

unnumbered(design(_, _, lightup(Facts)), _, Facts).
unnumbered(lightup(Width, Height, _, _), Walls, [size(Height, Width)|Facts]) :-
    findall(wall(Row, Column), member(Row-Column, Walls), Facts).

fully_numbered(Shape, Walls, Lights, Numbered) :-
    unnumbered(Shape, Walls, Facts),
    exclude(is_mark, Facts, Printed),
    numbered(Printed, Lights, Numbered).

is_mark(light(_, _)).
is_mark(no_light(_, _)).
