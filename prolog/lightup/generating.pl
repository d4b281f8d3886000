:- module(lightup_generating, []).
:- use_module('../core/hooks').
:- use_module('../core/variables').
:- use_module('../core/generating/clue_trials').
:- use_module(board).
:- use_module('generating/layouts').
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [nth0/3]).
:- use_module(library(ordsets), [ord_memberchk/2]).
:- set_prolog_flag(optimise, true).

/** <module> Light Up, as the generator sees it

The shape is that of generating/walls.pl.
*/

% A board that the tricky techniques finish with every number in place seldom thins to an expert puzzle.

hooks:draft(lightup, Shape, Tier, Chance, lightup(Facts)) :-
    (   Tier == expert,
        Shape \= design(_, _, _),
        between(1, 5, _),
        mended_board(Shape, Tier, Chance, Facts),
        stuck(Facts, tricky, [_|_])
    ->  true
    ;   mended_board(Shape, Tier, Chance, Facts)
    ).

hooks:optional_clue(number{}).

% Most follows from a 3 or a 4, but published puzzles have few. With these weights the mix comes near theirs.

hooks:clue_appeal(Node, Appeal) :-
    Node = number{number: Number},
    ( says_more(Node) -> nth0(Number, [100, 300, 30, 1, 1], Appeal) ; Appeal = 0 ).

hooks:keeping(lightup, lightup(Numbered), Kept, lightup(Facts)) :-
    sort(Kept, Set),
    maplist(number_kept(Set), Numbered, Facts).

number_kept(Kept, Fact, Shown) :-
    (   Fact = wall_num(Row, Column, Number),
        \+ ord_memberchk(fact(number, Row, Column, Number), Kept)
    ->  Shown = wall(Row, Column)
    ;   Shown = Fact
    ).
