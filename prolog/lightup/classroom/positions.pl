:- module(lightup_positions, [fact_words/2, position_in_view/1]).
:- reexport(samples, [sample/4]).
:- use_module('../vocabulary').

/** <module> Light Up positions, to and from the words of the vocabulary

classroom/kinds.pl describes these predicates.
*/

%!  fact_words(+Fact, -Words) is det.

fact_words(fact(light, Row, Column, on), light(Row-Column)).
fact_words(fact(light, Row, Column, off), no_light(Row-Column)).
fact_words(fact(number, Row, Column, Number), number(Row-Column, Number)).

%!  position_in_view(-Description) is det.

position_in_view(lightup([size(Rows, Columns)|Facts])) :-
    size(Rows, Columns),
    findall(Fact, shown(Fact), Facts).

shown(Fact) :-
    wall(Row-Column),
    ( number(Row-Column, Number) -> Fact = wall_num(Row, Column, Number) ; Fact = wall(Row, Column) ).
shown(light(Row, Column))    :- light(Row-Column).
shown(no_light(Row, Column)) :- no_light(Row-Column).
