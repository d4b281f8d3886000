:- module(lightup_tricky, [starves_number/2, darkens_cell/2]).
:- use_module('../core/variables').
:- use_module('../core/tally').
:- use_module(board).
:- use_module(needs).
:- use_module(library(lists), [member/2]).
:- set_prolog_flag(optimise, true).

/** <module> Light Up techniques that rule out a light for what it would shine on

Of two places, one must get a light. A cell that sees both can hold none.
*/

%!  starves_number(+Tally, -Finding) is nondet.
%
%   A number can spare only one of its open sides, and a light diagonal to it would shine on two.

starves_number(Tally, finding([Corner-off], Need-Corner, Premises)) :-
    tally_left(Tally, off, 1),
    need(Tally, Need),
    Need = need(_, Places, _),
    corner(Places, Corner),
    need_grounds(Tally, Premises).

%!  darkens_cell(+Cell, -Finding) is nondet.
%
%   A dark cell has two places to be lit from, and a light at the opposite corner would shine on both.

darkens_cell(Cell, finding([Corner-off], Cell-Places, Premises)) :-
    need(Cell, need(_, Places, 1)),
    corner(Places, Corner),
    need_grounds(Cell, Premises).

corner(Places, Corner) :-
    member(One, Places),
    white_runs(One, run{cells: Across}, _),
    member(Other, Places),
    \+ same_term(One, Other),
    white_runs(Other, _, Down),
    member(Corner, Across),
    is_open(Corner),
    white_runs(Corner, _, Column),
    same_term(Column, Down),
    \+ one_of(Corner, Places).
