:- module(plain_errors, []).
:- use_module(calls).
:- use_module(slips, [undefined_at_prompt/2, unquoted_file/1]).
:- use_module(library(occurs), [sub_term/2]).

/** <module> At the top level of `pytracks prolog`, an error is one line

There is no backtrace, and the debugger does not open. `set_prolog_flag(backtrace, true)` and
`set_prolog_flag(debug_on_error, true)` bring them back. The entry files do not load this, since they may be
part of someone else's program.
*/

:- create_prolog_flag(backtrace, false, [type(boolean)]).
:- set_prolog_flag(debug_on_error, false).

:- multifile prolog:message//1, user:expand_query/4, user:term_expansion/2.

prolog:message(unhandled_exception(error(Formal, Context))) -->
    { current_prolog_flag(break_level, _) },
    prolog:translate_message(error(Formal, Context)).

% Prolog's own check of a query would offer our internals, and would take its answer from the next query of a pipe.
% This hook throws or fails, and so never changes a query.

user:expand_query(Query, _, Bindings, _) :-
    Query \== end_of_file,
    '$current_typein_module'(user),
    current_prolog_flag(user:unknown, error),
    (   called_goal(user, Query, Goal),
        has_unquoted_file(Goal)
    ->  unquoted_file(Goal)
    ;   undefined_goal(user, Query, Goal),
        undefined_at_prompt(Goal, Bindings)
    ).

% Prolog reads mine.pl as a look-up in the dict `mine`.

has_unquoted_file(Goal) :-
    compound(Goal),
    compound_name_arguments(Goal, Command, [File]),
    memberchk(Command, [load_rules, load_board, show_source, consult]),
    sub_term(Part, File),
    compound(Part),
    compound_name_arguments(Part, '.', [Name, _]),
    atom(Name).

user:term_expansion(technique(Kind, _, _, _), _) :-
    ( Kind == lightup ; Kind == tracks ),
    prolog_load_context(module, user),
    prolog_load_context(source, File),
    print_message(warning, format("Consulting does not put a technique to use. Type load_rules(~q).", [File])),
    fail.
