:- module(analysing_tasks, [analysing/3]).
:- use_module('../parts').
:- use_module('../../core/analysis/analysis').

/** <module> The analysis of a draft
*/

:- meta_predicate analysing(+, +, 1).

%!  analysing(+Task, +Kind, :Reply) is det.
%
%   Carry out Task on a puzzle of Kind.

analysing(analyze(Description), Kind, Reply) :-
    load_part(Kind, wording),
    analyse_puzzle(puzzle(Kind, Description), Reply).
