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
           ground(walls,                % an ordered set of positions, or `designed`
                  printed,              % the facts of the board, with only a setter's numbers
                  model),               % the same laid out, with a setter's marks
           layout(ground,
                  lights,
                  stuck)]).             % the positions that stay open

% A board that the tricky techniques finish with every number in place seldom thins to an expert puzzle.

hooks:draft(lightup, Shape, Tier, Chance, Full) :-
    (   Tier == expert,
        Shape \= design(_, _, _),
        between(1, 5, _),
        numbered_board(Shape, Tier, Chance, Full),
        \+ stuck(puzzle(lightup, Full), tricky, [])
    ->  true
    ;   numbered_board(Shape, Tier, Chance, Full)
    ).

numbered_board(Shape, Tier, Chance, lightup(Numbered)) :-
    ( Shape = design(_, _, _) -> Walls = designed ; random_walls(Shape, Chance, Walls) ),
    Plan = plan{shape: Shape, tier: Tier, chance: Chance},
    new_ground(Shape, Walls, Ground),
    (   layout(Plan, Ground, [], First)
    ->  true
    ;   unnumbered(Shape, Walls, Facts),
        findall(Found, once(any_lights(Facts, Found)), [Solution]),
        layout(Plan, Ground, Solution, First)
    ),
    patience(Plan, Patience),
    mended(Patience, Plan, First, layout{ground: ground{printed: Printed}, lights: Lights}),
    Lights \== [],
    numbered(Printed, Lights, Numbered).

hooks:optional_clue(number{}).

hooks:slow_techniques(lightup).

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

changed(Plan, layout{ground: Ground, lights: Lights, stuck: Stuck}, Changed) :-
    Plan = plan{shape: Shape, chance: Chance},
    Ground = ground{walls: Walls},
    pick(Chance, Stuck, Spot),
    (   Walls \== designed,
        below(Chance, 3, Third),
        Third == 0
    ->  moved_wall(Shape, Chance, Spot, Walls, NewWalls),
        new_ground(Shape, NewWalls, NewGround)
    ;   NewGround = Ground
    ),
    far_from(Lights, Spot, Staying),
    layout(Plan, NewGround, Staying, Changed).

far_from([], _, []).
far_from([Light|Lights], Spot, Far) :-
    Light = light(Row, Column),
    Spot = SpotRow-SpotColumn,
    ( abs(Row - SpotRow) =< 2, abs(Column - SpotColumn) =< 2 -> Far = Rest ; Far = [Light|Rest] ),
    far_from(Lights, Spot, Rest).

new_ground(Shape, Walls, ground{walls: Walls, printed: Printed, model: Model}) :-
    unnumbered(Shape, Walls, Facts),
    ( Walls == designed -> exclude(is_mark, Facts, Printed) ; Printed = Facts ),
    puzzle_model(puzzle(lightup, lightup(Facts)), Model),
    start(Model).

layout(plan{tier: Tier, chance: Chance}, Ground, Preferred, layout{ground: Ground, lights: Lights, stuck: Stuck}) :-
    Ground = ground{printed: Printed, model: Model},
    findall(Found, once(random_lights(Model, Preferred, Chance, Found)), [Lights]),
    numbered(Printed, Lights, Numbered),
    findall(Open, once(stuck(puzzle(lightup, lightup(Numbered)), Tier, Open)), [Stuck]).

stuck(Puzzle, Tier, Positions) :-
    puzzle_model(Puzzle, Model),
    start(Model),
    reason_up_to(Tier, Model),
    model_variables(Model, Whites),
    still_open(Whites, Open),
    positions(Open, Positions).

positions([], []).
positions([Cell|Cells], [Row-Column|Positions]) :-
    white_position(Cell, Row, Column),
    positions(Cells, Positions).

unnumbered(design(_, _, lightup(Facts)), _, Facts).
unnumbered(lightup(Width, Height, _, _), Walls, [size(Height, Width)|Facts]) :-
    findall(wall(Row, Column), member(Row-Column, Walls), Facts).

is_mark(light(_, _)).
is_mark(no_light(_, _)).
