:- module(checker, [solved/0, print/0, broken_rules/1]).
:- use_module(lightup/facts).
:- use_module(lightup/check).
:- reexport(lightup/files).
:- use_module(library(assoc), [empty_assoc/1, get_assoc/3, put_assoc/4]).
:- use_module(library(apply), [foldl/4]).

/** <module> Check a Light Up board

    $ swipl prolog/checker.pl puzzles/lightup/facts/first.pl
    ?- solved.
    ?- print.

The board is the facts size(Rows, Columns), wall(Row, Column), wall_num(Row, Column, Number) and
light(Row, Column) in module `user`. load_board(File) replaces it. The rules are in
lightup/check.pl.
*/

%!  solved is semidet.
%!  broken_rules(-Violations) is det.
%
%   True when the lights are a solution, and Violations say what keeps them from being one.

solved :-
    broken_rules([]).

broken_rules(Violations) :-
    board_facts(Facts),
    violations(Facts, Found),
    Violations = Found.

%!  print is det.
%
%   Write the board: `_` for a white cell, `X` for a wall, its number, or `*` for a light.

print :-
    board_facts([size(Rows, Columns)|Facts]),
    empty_assoc(Blank),
    foldl(draw, Facts, Blank, Drawn),
    forall(between(1, Rows, Row),
           ( findall(Symbol, ( between(1, Columns, Column), symbol(Drawn, Row-Column, Symbol) ), Symbols),
             atomic_list_concat(Symbols, ' ', Line),
             writeln(Line)
           )).

% Facts are in standard order, so a wall is drawn over a light, and a number over its wall.

draw(light(Row, Column),            Drawn0, Drawn) :- put_assoc(Row-Column, Drawn0, *, Drawn).
draw(wall(Row, Column),             Drawn0, Drawn) :- put_assoc(Row-Column, Drawn0, 'X', Drawn).
draw(wall_num(Row, Column, Number), Drawn0, Drawn) :- put_assoc(Row-Column, Drawn0, Number, Drawn).

symbol(Drawn, Cell, Symbol) :-
    ( get_assoc(Cell, Drawn, Shown) -> Symbol = Shown ; Symbol = '_' ).
