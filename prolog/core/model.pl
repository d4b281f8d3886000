:- module(model,
          [ puzzle_model/2, regions/3, worth_applying/2, worth_probing/2, worth_guessing/1, first_try/2,
            reinforce/3, review//3, violations/3, fully_clued/3, place_fact/3, cell_variables/3,
            model_board/2, model_variables/2, model_clues/2, model_marks/2, with_marks/3, model_solved/1,
            checked_answer/3, variable_fact/2, variable_facts/2, has_more_to_say/1,
            opening//1, position//1, start/1
          ]).
:- use_module(variables).
:- use_module(propagation).

/** <module> What the core knows of a puzzle

A puzzle is laid out as model(Board, Variables, Clues, Marks):

  - Board is the puzzle's own structure. Its functor selects the hooks below.
  - Variables are the ones that a solution decides.
  - Clues are variables too, one for each hint, number or given piece: on means in force.
  - Marks has a pair Mark-Literals for each thing the player has drawn.
*/

%!  puzzle_model(+Puzzle, -Model) is det.
%
%   Hook: Model is Puzzle laid out, with every variable open.

%!  groundwork(+Board)// is det.
%
%   Hook: what can be said before anything has been propagated.

%!  regions(+Board, +Open, -Regions) is det.
%
%   Hook: Regions split the Open variables into lists that no rule connects.

%!  worth_applying(+Board, -Tier) is det.
%
%   Hook: the techniques up to Tier are quicker than probing for what they find.

%!  worth_probing(+Place, -Value) is nondet.
%!  worth_guessing(+Place) is semidet.
%!  first_try(+Place, -Value) is det.
%
%   Hooks: the values worth a quick try before any search, the variables that a search should guess
%   at while it has the choice, and the value that it guesses first.

%!  reinforce(+Board, -Variables, -Reviewer) is semidet.
%
%   Hook: add rules that are worth their cost only in a search. Variables are the new ones they use.
%   Reviewer is for review//3, or `nobody`. Fails on a contradiction.

%!  review(+Reviewer0, +Changed, -Reviewer)// is det.
%
%   Hook: what costlier rules make of the open list Changed, now that propagation has come to rest.
%   If they set anything, they are called again with Reviewer once that has been propagated.

%!  answer(+Board, -Answer) is det.
%!  violations(+Puzzle, +Answer, -Violations) is det.
%
%   Hooks: the solution on Board as a list of marks, and what the independent checker says of those.

%!  fully_clued(+Puzzle, +Answer, -Full) is det.
%
%   Hook: Full is Puzzle with every clue that a setter could add and that Answer bears out.

%!  place_fact(+Place, +Value, -Fact) is semidet.
%
%   Hook: Fact, a plain fact(About, Row, Column, Value), says that the variable at Place has Value.

%!  cell_variables(+Board, +Position, -Variables) is det.
%
%   Hook: Variables say what is in the cell at Position. The first says whether anything is.

%!  clue_scope(+Place, -Variables) is det.
%
%   Hook: the clue at Place speaks of Variables.

:- multifile
    puzzle_model/2, groundwork//1, regions/3, worth_applying/2, worth_probing/2, worth_guessing/1,
    first_try/2, reinforce/3, review//3, answer/2, violations/3, fully_clued/3, place_fact/3,
    cell_variables/3, clue_scope/2.

review(nobody, _, nobody) --> [].

%!  model_board(+Model, -Board) is det.
%!  model_variables(+Model, -Variables) is det.
%!  model_clues(+Model, -Clues) is det.
%!  model_marks(+Model, -Marks) is det.
%
%   The parts of a model.

model_board(model(Board, _, _, _), Board).
model_variables(model(_, Variables, _, _), Variables).
model_clues(model(_, _, Clues, _), Clues).
model_marks(model(_, _, _, Marks), Marks).

%!  with_marks(+Model, +Marks, -Other) is det.
%
%   Other is the same board, sharing its variables, with Marks in place of its own.

with_marks(model(Board, Variables, Clues, _), Marks, model(Board, Variables, Clues, Marks)).

%!  model_solved(+Model) is semidet.
%
%   True when no variable is open.

model_solved(model(_, Variables, _, _)) :-
    still_open(Variables, []).

%!  checked_answer(+Puzzle, +Model, -Answer) is det.
%
%   Answer is the solution that Model holds. It is the only way an answer leaves the solver.
%
%   @error wrong_answer(Violations) if the independent checker refuses it.

checked_answer(Puzzle, model(Board, _, _, _), Answer) :-
    answer(Board, Answer),
    violations(Puzzle, Answer, Violations),
    (   Violations == []
    ->  true
    ;   throw(error(wrong_answer(Violations), _))
    ).

%!  variable_fact(+Variable, -Fact) is semidet.
%!  variable_facts(+Variables, -Facts) is det.
%
%   Facts state the present values of Variables. Constants have none.

variable_fact(Variable, Fact) :-
    value(Variable, Value),
    place(Variable, Place),
    place_fact(Place, Value, Fact).

variable_facts([], []).
variable_facts([Variable|Variables], Facts) :-
    (   variable_fact(Variable, Fact)
    ->  Facts = [Fact|Rest]
    ;   Facts = Rest
    ),
    variable_facts(Variables, Rest).

%!  has_more_to_say(+Clue) is semidet.
%
%   True when Clue speaks of a variable that is still open.

has_more_to_say(Clue) :-
    place(Clue, Place),
    clue_scope(Place, Variables),
    still_open(Variables, [_|_]).

%!  opening(+Model)// is det.
%!  position(+Model)// is det.
%
%   Set what holds with no clue in force, or with all the clues and marks.

opening(model(Board, _, _, _)) -->
    groundwork(Board).

position(model(Board, _, Clues, Marks)) -->
    set_all(Clues, on, printed),
    marks(Marks),
    groundwork(Board).

marks([]) --> [].
marks([_-Literals|Marks]) -->
    set_each(Literals, marked),
    marks(Marks).

%!  start(+Model) is semidet.
%
%   Take in the clues and marks, and propagate. Fails if that meets a contradiction.

start(Model) :-
    settle(position(Model), _, Outcome),
    Outcome == quiet.
