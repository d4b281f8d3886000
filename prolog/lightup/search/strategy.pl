:- module(lightup_strategy, []).
:- use_module('../../core/hooks').
:- use_module('../../core/variables').
:- use_module('../../core/propagation').
:- use_module('../../core/probing').
:- use_module('../../core/search/strategies', []).
:- use_module('../board').
:- use_module(diagonals).
:- use_module(regions, []).
:- set_prolog_flag(optimise, true).

/** <module> What is worth trying on a Light Up board

This changes how soon an answer is found, and never what counts as one.
*/

hooks:strategy(lightup, lightup_strategy:simplify, lightup_regions:regions, strategies:plain_plan).

% A region is quick to search, so probing stops as soon as it finds little.

simplify(Board, Open) :-
    settle(starve_no_number(Board), _, Outcome),
    Outcome == quiet,
    lights_by_numbers(Open, Tries),
    probe(Tries, 1).

% A light settles far more than its absence does, and most of all beside a number.

lights_by_numbers([], []).
lights_by_numbers([Cell|Cells], Tries) :-
    Cell = v{value: Value, node: white{numbers: Numbers}},
    (   nonvar(Value)
    ->  lights_by_numbers(Cells, Tries)
    ;   Numbers == []
    ->  lights_by_numbers(Cells, Tries)
    ;   Tries = [Cell-on|More],
        lights_by_numbers(Cells, More)
    ).
