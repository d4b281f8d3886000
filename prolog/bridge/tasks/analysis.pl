:- module(analysis_tasks, [analysis/3]).
:- use_module('../../core/analysis/analysis').
:- use_module('../../core/analysis/advice').
:- use_module('../../core/analysis/intentions').

/** <module> The analysis of a draft
*/

:- meta_predicate analysis(+, +, 1).

%!  analysis(+Task, +Kind, :Reply) is det.
%
%   Carry out Task on a puzzle of Kind. Each reply is found(Finding, Words).

analysis(analyze(Description, Cores), Kind, Reply) :-
    Puzzle = puzzle(Kind, Description),
    analyse_puzzle(Puzzle, Puzzle, Cores, reply_in_words(Kind, Reply)).
analysis(analyze(Description, Marked, Cores), Kind, Reply) :-
    analyse_for_answer(puzzle(Kind, Description), puzzle(Kind, Marked), Cores, reply_in_words(Kind, Reply)).

reply_in_words(Kind, Reply, Finding) :-
    finding_words(Kind, Finding, Words),
    call(Reply, found(Finding, Words)).
