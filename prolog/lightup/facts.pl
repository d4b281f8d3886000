:- module(lightup_facts, [board_facts/1, board_fact/1, is_wall/2]).
:- use_module(library(error), [must_be/2, existence_error/2, domain_error/2]).
:- use_module(library(lists), [member/2]).

/** <module> The Light Up board that is in the database

A puzzle file is data. When one is named on the command line of `swipl`, its terms are read and its
facts asserted, but nothing in it runs, and its own rules cannot replace ours. A file that a user
consults at the prompt is consulted as usual.
*/

:- dynamic user:size/2, user:wall/2, user:wall_num/3, user:light/2.
:- multifile user:size/2, user:wall/2, user:wall_num/3, user:light/2.

%!  board_facts(-Facts) is det.
%
%   Facts are size/2, and then each wall/2, wall_num/3 and light/2 once.
%
%   @error if there is no one size, or a fact is off the board.

board_facts([size(Rows, Columns)|Facts]) :-
    (   setof(size(R, C), board_fact(size(R, C)), Sizes)
    ->  ( Sizes = [size(Rows, Columns)] -> true ; domain_error(one_size, Sizes) )
    ;   existence_error(fact, size/2)
    ),
    must_be(between(1, 500), Rows),
    must_be(between(1, 500), Columns),
    findall(Fact, ( member(Fact, [wall(_, _), wall_num(_, _, _), light(_, _)]), board_fact(Fact) ), All),
    sort(All, Facts),
    forall(member(Fact, Facts), on_board(Fact, Rows, Columns)).

on_board(Fact, Rows, Columns) :-
    Fact =.. [_, Row, Column|_],
    (   between(1, Rows, Row), between(1, Columns, Column)
    ->  true
    ;   domain_error(on_the_board, Fact)
    ).

%!  board_fact(?Fact) is nondet.
%
%   True when Fact is in the database and is no placeholder, such as size(Rows, Columns) or light(0, 0).

board_fact(Fact) :-
    copy_term(Fact, Pattern),
    clause(user:Pattern, true, Reference),
    clause(user:Stored, true, Reference),
    Stored =.. [_|Arguments],
    forall(member(Argument, Arguments), integer(Argument)),
    Stored \== light(0, 0),
    Fact = Stored.

%!  is_wall(+Row, +Column) is semidet.
%
%   True when there is a wall at Row and Column, with or without a number.

is_wall(Row, Column) :-
    once(( board_fact(wall(Row, Column)) ; board_fact(wall_num(Row, Column, _)) )).

:- multifile user:prolog_load_file/2.

user:prolog_load_file(user:File, _) :-
    on_command_line(File),
    setup_call_cleanup(open(File, read, In, [encoding(iso_latin_1), bom(true)]), terms(In, Terms), close(In)),
    memberchk(size(_, _), Terms),
    forall(( member(Term, Terms), plain_fact(Term, Fact) ), assertz(user:Fact)).

on_command_line(File) :-
    atom(File),
    \+ current_prolog_flag(break_level, _),
    current_prolog_flag(os_argv, Arguments),
    member(Argument, Arguments),
    exists_file(Argument),
    same_file(Argument, File),
    !.

terms(In, Terms) :-
    as_data(Options),
    read_term(In, Term, Options),
    (   Term == end_of_file
    ->  Terms = []
    ;   var(Term)
    ->  terms(In, Terms)
    ;   Terms = [Term|Rest],
        terms(In, Rest)
    ).

% A clause with a syntax error is skipped, and a quasi quotation is not handed to its parser.

as_data([syntax_errors(dec10), quasi_quotations(_)]).

plain_fact(Term, Fact) :-
    ground(Term),
    (   Term =.. [Name, Point|Rest],
        ( Point = point(Row, Column) ; Point = cell(Row, Column) )
    ->  Fact =.. [Name, Row, Column|Rest]
    ;   Fact = Term
    ),
    memberchk(Fact, [size(_, _), wall(_, _), wall_num(_, _, _), light(_, _)]).
