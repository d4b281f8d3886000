:- module(analysis, [analyse_puzzle/2]).
:- use_module('../variables').
:- use_module('../model').
:- use_module('../solutions').
:- use_module('../teach/lessons').
:- use_module(clashes).
:- use_module(spares).
:- use_module(common).
:- use_module(additions).
:- use_module(library(solution_sequences), [limit/2]).

/** <module> What a setter should do next

Each finding is told as soon as it is proved, so that a time limit costs only the rest:

  - solution(Answer): at most twice
  - none(Cause): there is no solution
  - clash(Facts): these clues have no solution; told again as the set shrinks
  - `unique`: there is no second solution
  - spare(Fact): there is none without this clue either
  - shared(Facts): these hold in every solution
  - additions(Facts): these further clues leave one solution; told again as the set shrinks
  - finished(Part): there is no more to say about clash, spare, shared or additions
*/

:- meta_predicate analyse_puzzle(+, 1).

%!  analyse_puzzle(+Puzzle, :Tell) is det.
%
%   Call Tell on each finding about Puzzle.

analyse_puzzle(Puzzle, Tell) :-
    puzzle_model(Puzzle, Model),
    model_variables(Model, Variables),
    findall(Values,
            ( limit(2, solution(Model)),
              checked_answer(Puzzle, Model, Answer),
              call(Tell, solution(Answer)),
              values_of(Variables, Values)
            ),
            Solutions),
    advise(Solutions, Puzzle, Model, Tell).

advise([], Puzzle, Model, Tell) :-
    no_solution_cause(Puzzle, Cause),
    call(Tell, none(Cause)),
    clashing_clues(Model, Tell),
    call(Tell, finished(clash)).
advise([Values], _, Model, Tell) :-
    call(Tell, unique),
    spare_clues(Model, Values, Tell),
    call(Tell, finished(spare)).
advise([_, _], Puzzle, Model, Tell) :-
    evident_values(Model, Tell),
    additions(Puzzle, Tell),
    call(Tell, finished(additions)),
    shared_values(Model, Tell),
    call(Tell, finished(shared)).
