:- module(board_files, [load_board/1]).
:- use_module('../core/compiler/refusals').
:- use_module(database).
:- use_module(library(apply), [maplist/2]).
:- use_module(library(lists), [member/2]).

/** <module> Read a file of facts as data

Nothing in a puzzle file runs, and its own rules cannot replace ours. A file on the command line of
`swipl` is read in this way if it states any part of a board. Any other is a program, and is consulted.
*/

%!  load_board(+File) is det.
%
%   The board in File takes the place of the one in the database. Directives and rules are passed over,
%   and there is a warning for each fact that is.
%
%   @error if a fact cannot be read, or File holds no board or several. The old board then stays.

load_board(Name) :-
    existing_file(Name, File),
    file_items(File, Items),
    (   member(Line-broken(Problem), Items)
    ->  throw(error(unreadable_board(File, Line, Problem), _))
    ;   \+ memberchk(_-fact(_), Items)
    ->  throw(error(no_board(File), _))
    ;   stored_kind(Old),
        items_kind(Items, New),
        maplist(forget_board, [Old, New]),
        maplist(take_in(File, New), Items)
    ).

items_kind(Items, Kind) :-
    ( memberchk(_-fact(given(_, _, _)), Items) -> Kind = tracks ; Kind = lightup ).

take_in(File, Kind, Line-Item) :-
    (   Item = fact(Fact), \+ \+ in_facts(Kind, stored_fact(Fact))
    ->  assertz(user:Fact)
    ;   ( Item = stray(Term) ; Item = fact(Term) )
    ->  numbervars(Term, 0, _, [singletons(true)]),
        print_message(warning, format("~w:~d: skipped ~q", [File, Line, Term]))
    ;   true
    ).

% An item is Line-What, where What is fact(Fact), stray(Term), broken(Problem) or `code`.

file_items(File, Items) :-
    setup_call_cleanup(open(File, read, In, [encoding(iso_latin_1), bom(true)]),
                       read_string(In, _, Text),
                       close(In)),
    setup_call_cleanup(open_string(Text, Clauses), items(Clauses, Text, Items), close(Clauses)).

items(In, Text, Items) :-
    character_count(In, Start),
    as_data(Options),
    catch(read_term(In, Term, Options), error(syntax_error(_), _), Term = end_of_clause),
    (   Term == end_of_file
    ->  Items = []
    ;   character_count(In, End),
        Length is End - Start,
        sub_string(Text, Start, Length, _, Source),
        line_count(In, Line),
        item(Term, Source, What),
        Items = [Line-What|Rest],
        items(In, Text, Rest)
    ).

% With this option, a quasi quotation is not handed to its parser.

as_data([quasi_quotations(_)]).

% A clause that cannot be read may only use operators of its own. It matters if it holds a fact.

item(Term, Source, What) :-
    (   sub_string(Source, _, _, _, "\n% ---- next puzzle ----")
    ->  What = broken("a second board starts here")
    ;   Term == end_of_clause
    ->  (   has_fact_line(Source)
        ->  What = broken("a fact cannot be read; is a full stop missing?")
        ;   What = code
        )
    ;   ( var(Term) ; Term = (:- _) ; Term = (?- _) ; Term = (_ :- _) ; Term = (_ --> _) )
    ->  What = code
    ;   plain_fact(Term, Fact)
    ->  What = fact(Fact)
    ;   What = stray(Term)
    ).

has_fact_line(Source) :-
    split_string(Source, "\n", " \t\r", Lines),
    member(Line, Lines),
    \+ sub_string(Line, _, _, _, ":-"),
    split_string(Line, "(,", " ", [Name, First|_]),
    memberchk(Name, ["size", "wall", "wall_num", "light", "row_hint", "column_hint", "given"]),
    ( memberchk(First, ["point", "cell"]) ; number_string(_, First) ),
    !.

plain_fact(Term, Fact) :-
    (   Term =.. [Name, Point|Rest],
        ( Point = point(Row, Column) ; Point = cell(Row, Column) )
    ->  Fact =.. [Name, Row, Column|Rest]
    ;   Fact = Term
    ),
    once(in_facts(_, stored_fact(Fact))),
    Fact =.. [Functor, First, Second|Others],
    maplist(integer, [First, Second]),
    ( Functor == wall_num -> maplist(integer, Others) ; maplist(atom, Others) ),
    Fact \== light(0, 0).

:- multifile user:prolog_load_file/2, prolog:error_message//1.

user:prolog_load_file(user:File, _) :-
    on_command_line(File),
    file_items(File, Items),
    member(_-What, Items),
    states_a_board(What),
    !,
    catch(load_board(File), error(Error, Context), print_message(error, error(Error, Context))).

% A program beside tracks.pl may well have a size/2 of its own, and any program a mark/3 or a side/4.

states_a_board(broken(_)).
states_a_board(fact(given(_, _, What))) :-
    memberchk(What, [horiz, vert, ne, nw, se, sw]).
states_a_board(Item) :-
    ( Item = fact(Term) ; Item = stray(Term) ),
    \+ \+ in_facts(lightup, stored_fact(Term)),
    ( Term = size(_, _) -> current_module(checker) ; true ).

on_command_line(File) :-
    atom(File),
    \+ current_prolog_flag(break_level, _),
    current_prolog_flag(os_argv, Arguments),
    member(Argument, Arguments),
    exists_file(Argument),
    same_file(Argument, File),
    !.

prolog:error_message(unreadable_board(File, Line, Problem)) -->
    ['~w:~d: ~s'-[File, Line, Problem]].
prolog:error_message(no_board(File)) -->
    ['~w has no facts of a board. `pytracks convert --to facts` writes them.'-[File]].
