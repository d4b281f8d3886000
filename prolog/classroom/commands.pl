:- module(commands,
          [ solve/0, trace_solve/0, solved/0, print/0, hint/0, step/0, why/2, explain/0, grade/0, rules/0,
            advance/1, fresh/0, load_rules/1, without/1, show_source/1
          ]).
:- use_module('../core/tracing', [with_trace/2]).
:- use_module(database).
:- use_module(questions, [broken_rules/1]).
:- autoload(actions, [act/1]).
:- use_module(slips, [no_such_source/1]).
:- use_module(library(readutil), [read_file_to_string/3]).

/** <module> Commands for the board in the database

They print, or change the board. questions.pl has the relations that give terms. The reasoning is loaded when
it is first needed, from actions.pl.
*/

%!  solve is semidet.
%
%   Add the facts that complete the board. Fails, and changes nothing, if none do.

solve :-
    act(solve).

%!  trace_solve is semidet.
%
%   As solve/0, and tell each deduction, guess, contradiction, nogood and jump back on standard error.

trace_solve :-
    with_trace(writeln(user_error), solve).

%!  solved is semidet.
%
%   True when the marks on the board are a solution.

solved :-
    broken_rules([]).

%!  print is det.
%
%   Write the board.

print :-
    stored_puzzle(puzzle(Kind, Description)),
    once(in_facts(Kind, print_puzzle(Description))).

%!  hint is det.
%!  step is det.
%
%   Tell the way to the next mark, or which mark is wrong. step/0 also makes the marks.

hint :-
    act(tell(hint)).

step :-
    act(step).

%!  why(+Row, +Column) is det.
%!  explain is det.
%!  grade is det.
%!  rules is det.
%
%   Tell what is in one cell and why; every step to the solution; the tier and the techniques used; and the
%   rules of the game with every technique.

why(Row, Column) :-
    act(tell(why(Row, Column))).

explain :-
    act(tell(explain)).

grade :-
    act(grade).

rules :-
    act(rules).

%!  advance(+Tier) is semidet.
%!  fresh is det.
%
%   Mark all that the rules up to Tier can find, or rub out every mark. Fails on a contradiction.

advance(Tier) :-
    act(advance(Tier)).

fresh :-
    stored_kind(Kind),
    once(in_facts(Kind, rub_out_marks)).

%!  load_rules(+File) is det.
%!  without(+Rule) is det.
%
%   From now on, reason with the techniques in File too, or without the technique Rule. Load a file again
%   after editing it.

load_rules(File) :-
    act(load_rules(File)).

without(Rule) :-
    act(without(Rule)).

%!  show_source(+Name) is det.
%
%   Write the source file Name, such as 'lightup/spec', wherever the package is installed. Any of them can be
%   loaded as pytracks(Name).

show_source(Name) :-
    (   ground(Name),
        absolute_file_name(pytracks(Name), File, [file_type(prolog), access(read), file_errors(fail)])
    ->  read_file_to_string(File, Text, []),
        write(Text)
    ;   no_such_source(Name)
    ).

:- multifile user:file_search_path/2.

user:file_search_path(pytracks, Folder) :-
    module_property(commands, file(Here)),
    file_directory_name(Here, Classroom),
    file_directory_name(Classroom, Folder).
