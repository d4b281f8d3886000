:- module(analysis, [analyse_puzzle/2, analyse_puzzle/4]).
:- use_module('../variables').
:- use_module('../model').
:- use_module('../parallel').
:- use_module('../solutions').
:- use_module('../teaching/lessons').
:- use_module(clashes).
:- use_module(repairs).
:- use_module(spares).
:- use_module(shared_values).
:- use_module(additions).
:- use_module(library(apply), [maplist/2]).
:- use_module(library(solution_sequences), [call_nth/2, limit/2]).

/** <module> What a setter should do next

Each finding is told as soon as it is proved, so that a time limit costs only the rest. The verdict comes first:

  - none(Cause): there is no solution
  - solution(Answer), and then either `unique` or second_solution(Answer)

Then come the topics of that verdict:

  - repair(Rank, Changes, Answer, Solutions): these changes of clues give a solution; see repairs.pl
  - clash(Facts): these clues have no solution; told again as the set shrinks
  - spare(Facts): there is no second solution without any one of these clues either
  - shared(Facts): these hold in every solution
  - loose(Facts): these hold in some solutions only
  - additions(Facts): these further clues leave one solution; told again as the set shrinks
  - finished(Topic, Found): there is no more to say of repairs, clash, spare, shared or additions.
    Found is `some` or `none`.

Effort is counted in conflicts and never in seconds, so a draft always gets the same findings.
*/

:- meta_predicate analyse_puzzle(+, 1), analyse_puzzle(+, +, +, 1), finish(+, 0, 1).

%!  analyse_puzzle(+Puzzle, :Tell) is det.
%!  analyse_puzzle(+Puzzle, +Intended, +Cores, :Tell) is det.
%
%   Call Tell on each finding about Puzzle. Additions single out a solution of Intended, which is Puzzle with marks.
%   The findings, and their order, are the same on any number of Cores.

analyse_puzzle(Puzzle, Tell) :-
    analyse_puzzle(Puzzle, Puzzle, 1, Tell).

analyse_puzzle(Puzzle, Intended, Cores, Tell) :-
    puzzle_model(Puzzle, Model),
    model_variables(Model, Variables),
    findall(Values,
            ( limit(2, call_nth(solution(Model), Number)),
              checked_answer(Puzzle, Model, Answer),
              ( Number == 1 -> call(Tell, solution(Answer)) ; call(Tell, second_solution(Answer)) ),
              values_of(Variables, Values)
            ),
            Solutions),
    (   Solutions = [_, _]
    ->  several_solutions(Puzzle, Intended, Model, Solutions, Tell)
    ;   Solutions = [Values]
    ->  one_solution(Puzzle, Model, Values, Tell)
    ;   with_helpers(Cores, Helpers, no_solution(Puzzle, Model, Helpers, Tell))
    ).

% The clash is one long errand, so it starts before the many short ones of the repairs.

no_solution(Puzzle, Model, Helpers, Tell) :-
    no_solution_cause(Puzzle, Cause),
    call(Tell, none(Cause)),
    start_errand(Helpers, smallest_clash(Puzzle), Shrinking),
    first_clash(Model, Tell, Clash),
    repairs(Puzzle, Clash, Helpers, Tell, Best),
    finish(repairs, Best \== none, Tell),
    finish_errand(Shrinking, Tell, Smallest),
    finish(clash, Smallest \== [], Tell).

one_solution(Puzzle, Model, Values, Tell) :-
    call(Tell, unique),
    spare_clues(Puzzle, Model, Values, Tell, Spare),
    finish(spare, Spare \== [], Tell).

% Knowing what is shared makes the additions far quicker to find. They matter more, though, so they do not
% wait for a hard proof. A conflict costs more on a large board.

several_solutions(Puzzle, Intended, Model, Solutions, Tell) :-
    shared_questions(Model, Solutions, Tell, Known, Questions),
    length(Known, Size),
    Budget is 2_000_000 // Size,
    answer_questions(Questions, Budget, Tell, Left),
    ( Left == [] -> finish_shared(Known, Tell) ; true ),
    additions(Puzzle, Intended, Solutions, Known, Tell, Additions),
    finish(additions, Additions \== [], Tell),
    (   Left == []
    ->  true
    ;   answer_questions(Left, inf, Tell, _),
        finish_shared(Known, Tell)
    ).

finish_shared(Known, Tell) :-
    finish(shared, \+ maplist(var, Known), Tell).

finish(Topic, FoundSome, Tell) :-
    ( call(FoundSome) -> Found = some ; Found = none ),
    call(Tell, finished(Topic, Found)).
