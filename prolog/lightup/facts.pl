:- module(lightup_facts, [board_fact/1, board_facts/1]).
:- use_module(library(apply), [maplist/2]).
:- use_module(library(error), [must_be/2, domain_error/2]).
:- use_module(library(lists), [member/2]).

/** <module> The Light Up board that is in the database
*/

:- dynamic user:size/2, user:wall/2, user:wall_num/3, user:light/2.
:- multifile user:size/2, user:wall/2, user:wall_num/3, user:light/2.

%!  board_fact(?Fact) is nondet.
%
%   True when Fact is of a kind that describes a board.

board_fact(size(_, _)).
board_fact(wall(_, _)).
board_fact(wall_num(_, _, _)).
board_fact(light(_, _)).

%!  board_facts(-Facts) is det.
%
%   Facts are size/2, and then each wall/2, wall_num/3 and light/2 that holds in module `user`, once.
%
%   @error if there is no one size, or a fact is off the board.

board_facts([size(Rows, Columns)|Facts]) :-
    findall(size(R, C), holds(size(R, C)), Sizes),
    (   sort(Sizes, [size(Rows, Columns)])
    ->  must_be(between(1, 500), Rows),
        must_be(between(1, 500), Columns)
    ;   throw(error(no_one_size(Sizes), _))
    ),
    findall(Fact, ( board_fact(Fact), Fact \= size(_, _), holds(Fact) ), All),
    sort(All, Facts),
    forall(member(Fact, Facts), on_board(Fact, Rows, Columns)).

% Real files hold placeholders, such as size(Rows, Columns) and light(0, 0).

holds(Fact) :-
    user:Fact,
    Fact =.. [_|Arguments],
    maplist(integer, Arguments),
    Fact \== light(0, 0).

on_board(Fact, Rows, Columns) :-
    Fact =.. [_, Row, Column|_],
    (   between(1, Rows, Row), between(1, Columns, Column)
    ->  true
    ;   domain_error(on_the_board, Fact)
    ).

:- multifile prolog:error_message//1.

prolog:error_message(no_one_size(Sizes)) -->
    ['A board needs one size/2, but there are ~q. load_board(File) starts afresh.'-[Sizes]].
