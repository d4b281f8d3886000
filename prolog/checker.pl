:- module(checker, [solved/0, print/0, broken_rules/1]).
:- use_module(lightup/facts).
:- use_module(lightup/check).

/** <module> Check a Light Up board

    $ swipl prolog/checker.pl puzzles/lightup/facts/first.pl
    ?- solved.
    ?- print.

The board is the facts size(Rows, Columns), wall(Row, Column), wall_num(Row, Column, Number) and
light(Row, Column) in module `user`. The rules are in lightup/check.pl.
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
    board_facts([size(Rows, Columns)|_]),
    forall(between(1, Rows, Row),
           ( findall(Symbol, ( between(1, Columns, Column), symbol(Row, Column, Symbol) ), Symbols),
             atomic_list_concat(Symbols, ' ', Line),
             writeln(Line)
           )).

symbol(Row, Column, Symbol) :-
    (   board_fact(wall_num(Row, Column, Number))
    ->  Symbol = Number
    ;   board_fact(wall(Row, Column))
    ->  Symbol = 'X'
    ;   board_fact(light(Row, Column))
    ->  Symbol = (*)
    ;   Symbol = '_'
    ).
