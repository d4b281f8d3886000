:- module(lightup_mending, []).
:- use_module('../core/hooks').
:- use_module(library(apply), [foldl/4, include/3]).
:- use_module(library(lists), [member/2, selectchk/4]).

/** <module> How the numbers of a Light Up draft can be changed

The hooks are described in core/hooks.pl, and the puzzle's term in layout.pl.
*/

% A number is most likely to be out by one.

hooks:alteration(lightup, lightup(Facts), fact(number, Row, Column, Number), Value) :-
    member(wall_num(Row, Column, Number), Facts),
    Furthest is max(Number, 4),
    between(1, Furthest, Step),
    ( Value is Number - Step ; Value is Number + Step ),
    between(0, 4, Value).

hooks:value_in_answer(lightup, Lights, fact(number, Row, Column, _), Number) :-
    include(beside(Row, Column), Lights, Beside),
    length(Beside, Number).

beside(Row, Column, light(LightRow, LightColumn)) :-
    abs(LightRow - Row) + abs(LightColumn - Column) =:= 1.

hooks:edited(lightup, lightup(Facts), Changes, lightup(Edited)) :-
    foldl(edit, Changes, Facts, Edited).

edit(change(fact(number, Row, Column, Number), Value), Facts, Edited) :-
    ( Value == none -> Wall = wall(Row, Column) ; Wall = wall_num(Row, Column, Value) ),
    selectchk(wall_num(Row, Column, Number), Facts, Wall, Edited).

% Wording

hooks:advice(lightup, Subject, Parts) :- advice(Subject, Parts).

advice(unquestioned, "the walls").
advice(no_additions, "No numbers were found that would make it unique. Add or move a wall where the two differ.").
advice(clue(fact(number, Row, Column, Number)), ["the ", Number, " at ", at(Row-Column)]).
