:- module(lightup_facts, [declare_facts/0]).
:- use_module('../../classroom/user_facts').
:- use_module(library(apply), [exclude/3, foldl/4, maplist/2]).
:- use_module(library(assoc), [empty_assoc/1, get_assoc/3, put_assoc/4]).
:- use_module(library(lists), [member/2]).

/** <module> A Light Up board as facts

size(Rows, Columns), wall(Row, Column), wall_num(Row, Column, Number) and light(Row, Column). Files have no fact
for a player's "no light", so those marks are kept here.
*/

% classroom/database.pl calls these, and describes them.

:- public stored_fact/1, stored_puzzle/1, store_marks/1, store_answer/1, rub_out_marks/0,
          without_marks/3, print_puzzle/1.

:- dynamic no_light/2.

%!  declare_facts is det.
%
%   The facts may be missing, or spread over several files.

declare_facts :-
    forall(( stored_fact(Fact), functor(Fact, Name, Arity) ),
           ( dynamic(user:Name/Arity), multifile(user:Name/Arity) )).

stored_fact(size(_, _)).
stored_fact(wall(_, _)).
stored_fact(wall_num(_, _, _)).
stored_fact(light(_, _)).

stored_puzzle(lightup([size(Rows, Columns)|Facts])) :-
    board_size(Rows, Columns),
    findall(Fact, cell_fact(Fact), All),
    sort(All, Facts),
    forall(member(Fact, Facts), on_board(Fact, Rows, Columns)).

% light(0, 0) is a placeholder that real files have.

cell_fact(Fact) :-
    stored_fact(Fact),
    Fact \= size(_, _),
    user_fact(Fact),
    Fact =.. [_|Arguments],
    maplist(integer, Arguments),
    Fact \== light(0, 0).
cell_fact(no_light(Row, Column)) :-
    no_light(Row, Column),
    \+ user_fact(light(Row, Column)),
    \+ user_fact(wall(Row, Column)),
    \+ user_fact(wall_num(Row, Column, _)).

store_marks(Facts) :-
    maplist(store, Facts).

store(fact(light, Row, Column, on))  :- add_user_fact(light(Row, Column)).
store(fact(light, Row, Column, off)) :- assertz(no_light(Row, Column)).

store_answer(Lights) :-
    retractall(no_light(_, _)),
    maplist(add_user_fact, Lights).

without_marks(lightup(Facts), Position, lightup(Kept)) :-
    exclude(is_mark_at(Position), Facts, Kept).

is_mark_at(Position, Fact) :-
    \+ \+ ( Position = Row-Column, memberchk(Fact, [light(Row, Column), no_light(Row, Column)]) ).

rub_out_marks :-
    forget_user_facts(light(_, _)),
    retractall(no_light(_, _)).

% `_` is a white cell, `X` a wall, `*` a light and `.` a cell marked "no light". The facts are in standard order,
% so a wall is drawn over a light, and a number over its wall.

print_puzzle(lightup([size(Rows, Columns)|Facts])) :-
    empty_assoc(Blank),
    foldl(draw, Facts, Blank, Drawn),
    forall(between(1, Rows, Row),
           ( findall(Symbol, ( between(1, Columns, Column), symbol(Drawn, Row-Column, Symbol) ), Symbols),
             atomic_list_concat(Symbols, ' ', Line),
             writeln(Line)
           )).

draw(light(Row, Column),            Drawn0, Drawn) :- put_assoc(Row-Column, Drawn0, *, Drawn).
draw(no_light(Row, Column),         Drawn0, Drawn) :- put_assoc(Row-Column, Drawn0, '.', Drawn).
draw(wall(Row, Column),             Drawn0, Drawn) :- put_assoc(Row-Column, Drawn0, 'X', Drawn).
draw(wall_num(Row, Column, Number), Drawn0, Drawn) :- put_assoc(Row-Column, Drawn0, Number, Drawn).

symbol(Drawn, Cell, Symbol) :-
    ( get_assoc(Cell, Drawn, Shown) -> Symbol = Shown ; Symbol = '_' ).
