:- module(lightup_puzzle, []).
:- use_module('../core/model').
:- use_module('../core/tally').
:- use_module(board).
:- use_module(rules).
:- use_module(check, [violations/2 as check]).
:- autoload(numbering, [numbered/3]).
:- use_module(library(lists), [append/3, member/2]).

/** <module> Light Up, as the core sees it

Loading this module teaches the core the puzzle lightup(Facts); see board.pl. The hooks are described
in core/model.pl.
*/

model:violations(lightup(Facts), Answer, Violations) :-
    append(Facts, Answer, All),
    check(All, Violations).

model:fully_clued(lightup(Facts), Lights, lightup(Full)) :-
    numbered(Facts, Lights, Full).

model:place_fact(white(Row, Column, _, _, _), Value, fact(light, Row, Column, Value)).
model:place_fact(number(Row, Column, Number, _), _, fact(number, Row, Column, Number)).

model:cell_variables(lightup_board(Whites, _), Row-Column, [Cell]) :-
    member(Cell, Whites),
    white_position(Cell, Row, Column),
    !.

model:clue_scope(number(_, _, _, Tally), Sides) :-
    tally_members(Tally, Sides).

model:worth_applying(lightup_board(_, _), easy).

% A light settles far more than its absence does, and most of all beside a number.

model:worth_probing(white(_, _, _, _, [_|_]), on).

model:worth_guessing(white(_, _, _, _, _)).

model:first_try(white(_, _, _, _, _), on).

model:reinforce(lightup_board(_, _), [], nobody).
