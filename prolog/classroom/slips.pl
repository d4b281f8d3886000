:- module(slips, [undefined_at_prompt/2, unquoted_file/1, no_such_source/1]).
:- use_module('../core/compiler/refusals').
:- use_module(asking).
:- use_module(wrong_words).
:- use_module(library(filesex), [directory_member/3]).
:- use_module(library(lists), [member/2]).

/** <module> What to say of a slip at the top level

Each of these throws refused(Text).
*/

%!  undefined_at_prompt(+Goal, +Bindings) is erroneous.
%
%   Goal is not defined in module `user`. Bindings name its variables.

undefined_at_prompt(Goal, Bindings) :-
    functor(Goal, Name, Arity, _),
    (   askable(Name/Arity)
    ->  refuse("~q/~d works only inside ask/1. Type ask(~W).",
               [Name, Arity, Goal, [quoted(true), variable_names(Bindings), spacing(next_argument)]])
    ;   Name == why, Arity == 1
    ->  refuse("why needs a row and a column, as in why(3, 4)", [])
    ;   findall(Word, known_at_prompt(Word), Known),
        unknown_word(Name/Arity, Known, "is not defined")
    ).

known_at_prompt(Word) :-
    member(Module, [commands, questions, board_files]),
    module_property(Module, exports(Words)),
    member(Word, Words).
known_at_prompt(Name/Arity) :-
    current_predicate(user:Name/Arity).
known_at_prompt(Word) :-
    askable(Word).

%!  unquoted_file(+Goal) is erroneous.
%
%   The argument of Goal is the name of a file, without its quotes.

unquoted_file(Goal) :-
    Goal =.. [Command, File],
    refuse("the name of a file needs quotes. Type ~q('~w').", [Command, File]).

%!  no_such_source(+Name) is erroneous.
%
%   Name is not one of our source files.

no_such_source(Name) :-
    term_text(Name, Text),
    (   setof(Source, source_like(Name, Source), Sources)
    ->  atomic_list_concat(Sources, '\' or \'', Listed),
        refuse("there is no source file ~s. Did you mean '~w'?", [Text, Listed])
    ;   refuse("there is no source file ~s. Try 'lightup/spec', 'lightup/rules' or 'tracks/spec'", [Text])
    ).

source_like(Name, Source) :-
    format(atom(Typed), "~w", [Name]),
    file_name_extension(Wanted, _, Typed),
    absolute_file_name(pytracks(.), Folder, [file_type(directory)]),
    directory_member(Folder, File, [recursive(true), extensions([pl])]),
    atomic_list_concat([Folder, /], Start),
    atom_concat(Start, Path, File),
    file_name_extension(Source, _, Path),
    file_base_name(Source, Base),
    ( Base == Wanted -> true ; nearest_name(Wanted, [Source], _) ).
