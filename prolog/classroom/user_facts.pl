:- module(user_facts, [user_fact/1, add_user_fact/1, forget_user_facts/1, board_size/2, on_board/3]).
:- use_module(library(error), [must_be/2, domain_error/2]).

/** <module> Facts in module `user`, which may be missing, typed in, or consulted
*/

%!  user_fact(?Fact) is nondet.
%!  add_user_fact(+Fact) is det.
%!  forget_user_facts(+Pattern) is det.
%
%   Read and change the facts. Real files hold placeholders such as size(Rows, Columns), which do not count.

user_fact(Fact) :-
    current_predicate(_, user:Fact),
    strip_module(user:Fact, Module, Goal),      % so that check/0 does not look for it in our modules
    call(Module:Goal),
    ground(Fact).

add_user_fact(Fact) :-
    (   user_fact(Fact)
    ->  true
    ;   changeable(Fact),
        assertz(user:Fact)
    ).

forget_user_facts(Pattern) :-
    changeable(Pattern),
    retractall(user:Pattern).

changeable(Fact) :-
    functor(Fact, Name, Arity),
    dynamic(user:Name/Arity).

%!  board_size(-Rows, -Columns) is det.
%
%   @error if there is not exactly one size/2.

board_size(Rows, Columns) :-
    findall(size(R, C), ( user_fact(size(R, C)), integer(R), integer(C) ), Sizes),
    (   sort(Sizes, [size(Rows, Columns)])
    ->  must_be(between(1, 500), Rows),
        must_be(between(1, 500), Columns)
    ;   throw(error(no_one_size(Sizes), database))     % With its context unbound, it would get a backtrace.
    ).

%!  on_board(+Fact, +Rows, +Columns) is det.
%
%   @error if the first two arguments of Fact are not a cell of the board.

on_board(Fact, Rows, Columns) :-
    Fact =.. [_, Row, Column|_],
    (   integer(Row), integer(Column), between(1, Rows, Row), between(1, Columns, Column)
    ->  true
    ;   domain_error(on_the_board, Fact)
    ).

:- multifile prolog:error_message//1.

prolog:error_message(no_one_size([])) -->
    ['No puzzle is loaded. A board needs one size/2. Use load_board(File), or start `pytracks prolog PUZZLE`.'].
prolog:error_message(no_one_size([Size|Sizes])) -->
    ['A board needs one size/2, but there are ~q. load_board(File) starts afresh.'-[[Size|Sizes]]].
