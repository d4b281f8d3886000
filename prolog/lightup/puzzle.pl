:- module(lightup_puzzle, []).
:- use_module('../core/hooks').
:- use_module('../core/variables').
:- use_module('../core/tally').
:- use_module(board).
:- use_module(layout, []).
:- use_module(rules, []).
:- use_module(wording, []).
:- use_module(generating, []).
:- use_module(mending, []).
:- use_module(slips, []).
:- use_module('search/strategy', []).
:- use_module(check, [violations/2]).
:- use_module(numbering, [numbered/3]).
:- use_module(library(lists), [append/3, member/2]).
:- set_prolog_flag(optimise, true).

/** <module> Light Up, as the core sees it

Loading this module teaches the core the kind `lightup`. The
hooks are described in core/hooks.pl, and the puzzle's term in layout.pl.
*/

hooks:node_fact(white{row: Row, column: Column}, Value, fact(light, Row, Column, Value)).
hooks:node_fact(number{row: Row, column: Column, number: Number}, _, fact(number, Row, Column, Number)).

hooks:cell_variables(lightup, board{whites: Whites}, Row-Column, [Cell]) :-
    member(Cell, Whites),
    white_position(Cell, Row, Column),
    !.

hooks:clue_scope(number{tally: Tally}, Sides) :-
    tally_members(Tally, Sides).

% The answer lists the lights.

hooks:answer(lightup, board{whites: Whites}, Lights) :-
    lights(Whites, Lights).

lights([], []).
lights([Cell|Cells], Lights) :-
    (   is_on(Cell)
    ->  white_position(Cell, Row, Column),
        Lights = [light(Row, Column)|Rest],
        lights(Cells, Rest)
    ;   lights(Cells, Lights)
    ).

hooks:violations(lightup, lightup(Facts), Answer, Violations) :-
    append(Facts, Answer, All),
    violations(All, Violations).

hooks:unfinished(lightup, dark(_)).
hooks:unfinished(lightup, number_short(_, _, _)).

hooks:counting_clue(lightup, lightup(Facts), Row-Column,
                    [number_over(Row-Column, _, _), number_short(Row-Column, _, _)]) :-
    member(wall_num(Row, Column, _), Facts).

hooks:fully_clued(lightup, lightup(Facts), Lights, lightup(Full)) :-
    numbered(Facts, Lights, Full).
