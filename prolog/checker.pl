:- if(source_location(_, 1)).
:- module(checker, []).
:- endif.

% To name your board in this file, as courses do, put a line such as this one above the first:
%
%   :- include('ex2.pl').
%
% A module must start its file, so this is then a plain file, whose predicates go straight to module `user`.

:- use_module('classroom/top_level').
:- use_module('lightup/classroom/facts', [declare_facts/0]).
:- reexport('classroom/commands', [solved/0, print/0]).
:- reexport('classroom/questions', [broken_rules/1]).
:- reexport('classroom/board_files').
:- declare_facts.

/** <module> Check a Light Up board

    $ swipl prolog/checker.pl puzzles/lightup/facts/first.pl
    ?- solved.
    ?- print.

The board is the facts size(Rows, Columns), wall(Row, Column), wall_num(Row, Column, Number) and
light(Row, Column) in module `user`. load_board(File) replaces it. The rules are in lightup/check.pl, and
classroom/top_level.pl lists what else can be asked.
*/
