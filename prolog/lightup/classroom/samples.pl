:- module(lightup_samples, [sample/4]).
:- use_module('../../core/hooks').
:- use_module('../../core/variables').
:- use_module('../../core/propagation').
:- use_module('../../core/model').
:- use_module('../../core/generating/chance').
:- use_module('../puzzle', []).
:- use_module(library(apply), [maplist/2]).

/** <module> Small random Light Up boards, to test a technique on

They have a solution, and often several. Lights go in dark cells until none is left, and every wall gets its number.
*/

%!  sample(+Width, +Height, +Chance, -Description) is semidet.

sample(Width, Height, Chance, Numbered) :-
    below(Chance, 25, Extra),
    findall(wall(Row, Column),
            ( between(1, Height, Row), between(1, Width, Column), below(Chance, 100, Luck), Luck < 10 + Extra ),
            Walls),
    Plain = lightup([size(Height, Width)|Walls]),
    puzzle_model(puzzle(lightup, Plain), Model),
    model_variables(Model, Whites),
    shuffled(Chance, Whites, Order),
    maplist(light_if_dark, Order),
    checked_answer(puzzle(lightup, Plain), Model, Lights),
    hooks:fully_clued(lightup, Plain, Lights, Numbered).

light_if_dark(Cell) :-
    ( is_open(Cell) -> assume([Cell-on], 0) ; true ).
