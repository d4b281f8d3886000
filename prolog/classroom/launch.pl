:- module(launch, []).
:- use_module(board_files).
:- use_module(commands).
:- use_module(database).
:- use_module(plain_errors).
:- use_module(library(apply), [maplist/2]).

/** <module> Start the top level for `pytracks prolog`

Each argument on the command line is `board:FILE`, `without:RULE` or `rules:FILE`.
*/

:- public launch/0.

launch :-
    write_utf8,
    stop_at_a_closed_pipe,
    use_module(user:pytracks(tracks)),
    use_module(user:pytracks(solver)),
    current_prolog_flag(argv, Arguments),
    catch(maplist(take_argument, Arguments), error(Error, _), ( print_message(error, error(Error, _)), halt(2) )),
    (   stream_property(user_input, tty(true))
    ->  greet
    ;   assertz(from_a_pipe)
    ).

% A Windows console shows any character already, and refuses to have its encoding changed.

write_utf8 :-
    catch(set_stream(user_output, encoding(utf8)), error(permission_error(_, _, _), _), true).

% Left to itself, the top level of 9.0.4 reports the failed write and tries again for ever.
stop_at_a_closed_pipe :-
    (   current_prolog_flag(unix, true)
    ->  on_signal(pipe, _, default)
    ;   true
    ).

greet :-
    (   loaded_kind(_)
    ->  writeln("Try print. hint. why(Row, Column). explain. grade. rules. solve. solved. Leave with halt.")
    ;   writeln("No puzzle is loaded: `pytracks prolog PUZZLE` starts with one, and load_board(File) reads facts."),
        writeln("Try rules. show_source('lightup/spec'). Leave with halt.")
    ).

take_argument(Argument) :-
    (   atom_concat('board:', File, Argument)   -> load_board(File)
    ;   atom_concat('without:', Rule, Argument) -> without(Rule)
    ;   atom_concat('rules:', File, Argument)   -> load_rules(File)
    ;   true
    ).

% Nobody can press a key for the next answer, and the top level would take the next query for that key.

:- dynamic from_a_pipe/0.
:- multifile user:expand_query/4.

user:expand_query(Query, once(Query), Bindings, Bindings) :-
    from_a_pipe,
    Query \== end_of_file.
