:- module(lightup_vocabulary, []).
:- reexport('../core/compiler/words', [size/2, cell/1, neighbour/2, diagonal/2, gather/3, aside/1]).
:- reexport('vocabulary/cells',
            [white/1, wall/1, number/2, light/1, no_light/1, undecided/1, dark/1, sees/2, shines_on/2, beside/2]).
:- reexport('vocabulary/needs', [needs/2, spare/2, can_spare/2, places/2, place_of/3, facing/4, left_alone_by/2]).
:- reexport('vocabulary/chains', [rules_out/4, touches/2, forces/4, breaks/3, doomed/2]).
:- use_module('vocabulary/cells', [white_variable/2]).
:- use_module('vocabulary/phrases', [wording/2]).
:- use_module('../core/hooks').
:- use_module('../core/variables').
:- use_module(board).
:- use_module(library(lists), [append/3]).

/** <module> The words in which the techniques of Light Up are written

docs/own-rules.md lists them, and core/compiler/words.pl says what a vocabulary is.
*/

hooks:vocabulary(lightup, lightup_vocabulary).

:- public board_grid/2, board_variables/2, conclusion/2.

board_grid(board{grid: Grid}, Grid).

board_variables(board{whites: Whites, numbers: Clues}, Variables) :-
    append(Whites, Clues, Variables).

conclusion(light(Cell), Variable-on)     :- white_variable(Cell, Variable).
conclusion(no_light(Cell), Variable-off) :- white_variable(Cell, Variable).
