:- module(lightup_advice, []).
:- use_module('../../core/hooks').
:- use_module('../../core/variables').
:- use_module('../board').
:- use_module(diagonals, []).
:- use_module(regions, []).

/** <module> What is worth trying on a Light Up board

These hooks change how soon an answer is found, and never what counts as one.
*/

% A light settles far more than its absence does, and most of all beside a number.

hooks:worth_probing(white{numbers: [_|_]}, on).

hooks:guessed_last(number{}).
