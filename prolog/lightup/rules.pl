:- module(lightup_rules, []).
:- use_module('../core/hooks').
:- use_module('../core/variables').
:- use_module('../core/tally').
:- use_module(board).
:- use_module(easy).
:- use_module(needs).
:- use_module(tricky).
:- use_module(hard).
:- use_module(chains).
:- use_module(library(apply), [include/3]).
:- use_module(library(lists), [append/3]).
:- set_prolog_flag(optimise, true).

/** <module> The rules of Light Up, simplest first

This one list serves the solver, hints, grades and the generator. core/rulebook.pl says what a row means.
*/

rule(sight_line,       easy,   propagated).
rule(number_full,      easy,   propagated).
rule(number_needs_all, easy,   propagated).
rule(number_over,      easy,   contradiction).
rule(number_short,     easy,   contradiction).
rule(only_place,       easy,   propagated).
rule(starves_number,   tricky, each(number)).
rule(darkens_cell,     tricky, each(dark(2))).
rule(diagonal_pair,    hard,   each(number)).
rule(lit_by_number,    hard,   each(dark(2))).
rule(facing_numbers,   hard,   each(number)).
rule(fills_number,     hard,   each(need(4))).
rule(crossed_needs,    hard,   each(dark(3))).
rule(linked_needs,     hard,   each(need(2))).
rule(knock_on,         hard,   each(doomed(2))).
rule(domino,           hard,   each(doomed(3))).

hooks:rule(lightup, Name, Tier, How) :-
    rule(Name, Tier, Listed),
    ( Listed = each(_) -> How = lightup_rules:Listed ; How = Listed ).

% dark(Most) is the dark cells with at most Most places to be lit from; need(Most) adds the numbers.
% doomed(Links) is the open cells at which a chain of that many links may start.

hooks:spots(lightup, number, Board, Unfinished) :-
    board_numbers(Board, Clues),
    tallies(Clues, Tallies),
    unfinished_tallies(Tallies, Unfinished).
hooks:spots(lightup, dark(Most), Board, Dark) :-
    board_whites(Board, Whites),
    hard_to_light(Whites, Most, Dark).
hooks:spots(lightup, need(Most), Board, Sources) :-
    hooks:spots(lightup, number, Board, Numbers),
    hooks:spots(lightup, dark(Most), Board, Dark),
    append(Numbers, Dark, Sources).
hooks:spots(lightup, doomed(Links), Board, Doomed) :-
    board_whites(Board, Whites),
    still_open(Whites, Open),
    include(doomed(Links), Open, Doomed).

tallies([], []).
tallies([Clue|Clues], [Tally|Tallies]) :-
    place(Clue, Place),
    Place = number{tally: Tally},
    tallies(Clues, Tallies).

hard_to_light([], _, []).
hard_to_light([Cell|Cells], Most, Dark) :-
    (   few_places(Cell, Most)
    ->  Dark = [Cell|Rest]
    ;   Dark = Rest
    ),
    hard_to_light(Cells, Most, Rest).
