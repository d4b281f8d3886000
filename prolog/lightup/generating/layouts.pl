:- module(lightup_layouts, [mended_board/4, stuck/3]).
:- use_module('../../core/variables').
:- use_module('../../core/model').
:- use_module('../../core/generating/chance').
:- use_module('../../core/generating/clue_trials').
:- use_module('../board').
:- use_module('../numbering').
:- use_module(lights).
:- use_module(walls).
:- use_module(library(apply), [exclude/3, maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module(library(ordsets), [ord_del_element/3, ord_memberchk/2]).
:- use_module(library(solution_sequences), [call_nth/2]).
:- set_prolog_flag(optimise, true).

/** <module> Walls and lights that the techniques can work out

Even with a number on every wall, a random board nearly always leaves the techniques stuck somewhere. So it is
mended: move the lights where they are stuck, or move a wall there unless the walls are a setter's, and keep the
change unless it leaves more cells open.

A board that is built around a technique starts with only its 0s and 1s, which leaves the most openings. Showing
another number is then one more way to mend it, and no change is kept that loses the opening.
*/

:- fields([plan(shape, means, chance),
           ground(walls,                % an ordered set of positions, or `designed`
                  printed,              % the facts of the board, with only a setter's numbers
                  model),               % the same laid out, with a setter's marks
           layout(ground,
                  lights,
                  blank,                % an ordered set of the walls that get no number
                  facts,                % of the numbered board
                  stuck)]).             % the positions that stay open

%!  mended_board(+Shape, +Means, +Chance, -Facts) is semidet.
%
%   Facts are a numbered board of Shape, on which Means (see reason_up_to/2) leave few cells open, and mostly none.

mended_board(Shape, Means, Chance, Facts) :-
    Plan = plan{shape: Shape, means: Means, chance: Chance},
    once(first_layout(Plan, First)),
    patience(Plan, Patience),
    mended(Patience, Plan, First, layout{lights: Lights, facts: Facts}),
    Lights \== [].

% For an easy board the lights are chosen so that the numbers force them, which mostly leaves nothing to mend.
% On a small one mending is quick, and gives more different puzzles.

first_layout(Plan, First) :-
    Plan = plan{shape: Shape, means: easy, chance: Chance},
    Shape = lightup(Width, Height, _, _),
    Width * Height > 36,
    random_walls(Shape, Chance, Walls),
    new_ground(Shape, Walls, Ground),
    Ground = ground{printed: Printed, model: Model},
    findall(Found-Left, once(nearly_forced(Model, Walls, Chance, Found, Left)), [Lights-Guessed]),
    (   Guessed == 0
    ->  numbered(Printed, Lights, Facts),
        First = layout{ground: Ground, lights: Lights, blank: [], facts: Facts, stuck: []}
    ;   layout(Plan, Ground, Lights, [], First)
    ).

% Random lights may break a setter's numbers. Other boards fail only for want of an opening.

first_layout(Plan, First) :-
    Plan = plan{shape: Shape, means: Means, chance: Chance},
    (   Shape = design(_, _, lightup(Facts))
    ->  new_ground(Shape, designed, Ground),
        ( Preferred = [] ; findall(Found, once(any_lights(Facts, Found)), [Preferred]) ),
        new_lights(Ground, Preferred, Chance, Lights),
        Blank = []
    ;   Shape = lightup(Width, Height, _, _),
        Tries is min(200, 2 * Width * Height),
        between(1, Tries, _),
        random_walls(Shape, Chance, Walls),
        new_ground(Shape, Walls, Ground),
        between(1, 3, _),
        new_lights(Ground, [], Chance, Lights),
        ( Means = through(_, _) -> high_numbers(Ground, Lights, Blank) ; Blank = [] )
    ),
    layout(Plan, Ground, Lights, Blank, First).

% The first few tries must leave no cell to a guess, and each later one may leave more.

nearly_forced(Model, Walls, Chance, Lights, Count) :-
    call_nth(forced_lights(Model, Walls, Chance, Lights, Guessed), Try),
    length(Guessed, Count),
    Count =< max(0, 2 * (Try - 5)).

high_numbers(ground{printed: Printed}, Lights, Walls) :-
    numbered(Printed, Lights, Facts),
    findall(Row-Column, ( member(wall_num(Row, Column, Number), Facts), Number > 1 ), Walls).

% Mending ends when so many changes in a row have brought nothing. An opening is too rare to give up soon.

patience(plan{shape: Shape, means: Means}, Rounds) :-
    arg(1, Shape, Width),
    arg(2, Shape, Height),
    ( Means = through(_, _) -> Rounds = 200 ; Rounds is min(120, 20 + Width * Height // 2) ).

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

changed(Plan, layout{ground: Ground, lights: Lights, blank: Blank, stuck: Stuck}, Changed) :-
    Plan = plan{shape: Shape, chance: Chance},
    Ground = ground{walls: Walls},
    pick(Chance, Stuck, Spot),
    (   Blank \== [],
        one_in(3, Chance)
    ->  pick(Chance, Blank, Wall),
        ord_del_element(Blank, Wall, Fewer),
        layout(Plan, Ground, Lights, Fewer, Changed)
    ;   Walls \== designed,
        one_in(2, Chance)
    ->  moved_wall(Shape, Chance, Spot, Walls, NewWalls),
        new_ground(Shape, NewWalls, NewGround),
        new_lights(NewGround, Lights, Chance, NewLights),
        layout(Plan, NewGround, NewLights, Blank, Changed)
    ;   far_from(Lights, Spot, Staying),
        new_lights(Ground, Staying, Chance, NewLights),
        NewLights \== Lights,
        layout(Plan, Ground, NewLights, Blank, Changed)
    ).

one_in(Odds, Chance) :-
    below(Chance, Odds, Luck),
    Luck == 0.

far_from([], _, []).
far_from([Light|Lights], Spot, Far) :-
    Light = light(Row, Column),
    Spot = SpotRow-SpotColumn,
    ( abs(Row - SpotRow) =< 2, abs(Column - SpotColumn) =< 2 -> Far = Rest ; Far = [Light|Rest] ),
    far_from(Lights, Spot, Rest).

new_ground(Shape, Walls, ground{walls: Walls, printed: Printed, model: Model}) :-
    (   Shape = design(_, _, lightup(Facts))
    ->  exclude(is_mark, Facts, Printed)
    ;   Shape = lightup(Width, Height, _, _),
        findall(wall(Row, Column), member(Row-Column, Walls), WallFacts),
        Facts = [size(Height, Width)|WallFacts],
        Printed = Facts
    ),
    puzzle_model(puzzle(lightup, lightup(Facts)), Model),
    start(Model).

is_mark(light(_, _)).
is_mark(no_light(_, _)).

new_lights(ground{model: Model}, Preferred, Chance, Lights) :-
    findall(Found, once(random_lights(Model, Preferred, Chance, Found)), [Lights]).

layout(plan{means: Means}, Ground, Lights, Blank,
       layout{ground: Ground, lights: Lights, blank: Blank, facts: Facts, stuck: Stuck}) :-
    Ground = ground{printed: Printed},
    numbered(Printed, Lights, Numbered),
    ( Blank == [] -> Facts = Numbered ; maplist(blanked(Blank), Numbered, Facts) ),
    stuck(Facts, Means, Stuck).

blanked(Blank, Fact, Shown) :-
    (   Fact = wall_num(Row, Column, _),
        ord_memberchk(Row-Column, Blank)
    ->  Shown = wall(Row, Column)
    ;   Shown = Fact
    ).

%!  stuck(+Facts, +Means, -Positions) is semidet.
%
%   Positions are those of the cells that Means leave open on the board Facts.

stuck(Facts, Means, Positions) :-
    findall(Found, once(open_positions(Facts, Means, Found)), [Positions]).

open_positions(Facts, Means, Positions) :-
    puzzle_model(puzzle(lightup, lightup(Facts)), Model),
    start(Model),
    reason_up_to(Means, Model),
    model_variables(Model, Whites),
    still_open(Whites, Open),
    positions(Open, Positions).

positions([], []).
positions([Cell|Cells], [Row-Column|Positions]) :-
    white_position(Cell, Row, Column),
    positions(Cells, Positions).
