:- module(top_level, []).
:- set_module(base(system)).
:- use_module(commands).
:- use_module(questions).
:- use_module(board_files).

/** <module> What can be asked at Prolog's own top level

All of commands.pl, which print, and of questions.pl, which give terms, with load_board/1.

Module `user` inherits these, where importing them would clash with a student's own solve/0 or hint/0.
*/

:- add_import_module(user, top_level, end).
