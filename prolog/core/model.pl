:- module(model,
          [ puzzle_model/2, puzzle_violations/3, model_kind/2,
            model_board/2, model_variables/2, model_clues/2, model_marks/2, with_marks/3, model_solved/1,
            model_corner/2,
            checked_answer/3, literal_fact/2, variable_fact/2, variable_facts/2, decided_facts/2,
            opening//1, position//1, marks//1, start/1
          ]).
:- use_module(hooks).
:- use_module(variables).
:- use_module(propagation).
:- use_module(library(apply), [foldl/4]).
:- use_module(library(lists), [append/3]).

/** <module> What the core knows of a puzzle

A *puzzle* is puzzle(Kind, Description), where Description is a plain term of the kind's own. To reason about
it, the kind lays it out as a *model*:

  - `board` is the kind's own structure, which only the kind looks into.
  - `variables` are the ones that a solution decides.
  - `clues` are variables too, one for each number or given piece. A clue is in force while it is on, so
    a board can be tried without some of them.
  - `marks` has a pair Fact-Literals for each thing that the player has drawn.
*/

:- fields([model(board, variables, clues, marks)]).

%!  puzzle_model(+Puzzle, -Model) is det.
%
%   Model is Puzzle laid out, with every variable open.

puzzle_model(puzzle(Kind, Description), model{board: Board, variables: Variables, clues: Clues, marks: Marks}) :-
    hooks:lay_out(Kind, Description, Board, Variables, Clues, Marks).

%!  puzzle_violations(+Puzzle, +Answer, -Violations) is det.
%
%   Violations are what the independent checker finds, with the marks Answer drawn on Puzzle.

puzzle_violations(puzzle(Kind, Description), Answer, Violations) :-
    once(hooks:violations(Kind, Description, Answer, Found)),
    Violations = Found.

%!  model_kind(+Model, -Kind) is det.
%!  model_board(+Model, -Board) is det.
%!  model_variables(+Model, -Variables) is det.
%!  model_clues(+Model, -Clues) is det.
%!  model_marks(+Model, -Marks) is det.
%
%   The parts of a model.

model_kind(model{board: Board}, Kind) :- kind_of(Board, Kind).
model_board(model{board: Board}, Board).
model_variables(model{variables: Variables}, Variables).
model_clues(model{clues: Clues}, Clues).
model_marks(model{marks: Marks}, Marks).

%!  with_marks(+Model, +Marks, -Other) is det.
%
%   Other is the same board, sharing its variables, with Marks in place of its own.

with_marks(model{board: Board, variables: Variables, clues: Clues}, Marks,
           model{board: Board, variables: Variables, clues: Clues, marks: Marks}).

%!  model_solved(+Model) is semidet.
%
%   True when no variable is open.

model_solved(model{variables: Variables}) :-
    still_open(Variables, []).

%!  model_corner(+Model, -Corner) is det.
%
%   Corner is the position of the last row and the last column that have a variable or a clue.

model_corner(model{variables: Variables, clues: Clues}, Corner) :-
    foldl(furthest, Variables, 1-1, SoFar),
    foldl(furthest, Clues, SoFar, Corner).

furthest(Variable, Row0-Column0, Row-Column) :-
    literal_fact(Variable-on, fact(_, Down, Across, _)),
    Row is max(Row0, Down),
    Column is max(Column0, Across).

%!  checked_answer(+Puzzle, +Model, -Answer) is det.
%
%   Answer is the solution that Model holds. It is the only way an answer leaves the solver.
%
%   @error wrong_answer(Violations) if the independent checker refuses it.

checked_answer(Puzzle, model{board: Board}, Answer) :-
    kind_of(Board, Kind),
    hooks:answer(Kind, Board, Answer),
    puzzle_violations(Puzzle, Answer, Violations),
    (   Violations == []
    ->  true
    ;   throw(error(wrong_answer(Violations), _))
    ).

%!  literal_fact(+Literal, -Fact) is semidet.
%!  variable_fact(+Variable, -Fact) is semidet.
%!  variable_facts(+Variables, -Facts) is det.
%
%   Facts state a literal, or the present values of variables. Unlike those, a fact may be copied. A
%   constant has none.

literal_fact(Variable-Value, Fact) :-
    node(Variable, Node),
    hooks:node_fact(Node, Value, Fact).

variable_fact(Variable, Fact) :-
    Variable = v{value: Value, node: Node},
    hooks:node_fact(Node, Value, Fact).

variable_facts([], []).
variable_facts([Variable|Variables], Facts) :-
    (   variable_fact(Variable, Fact)
    ->  Facts = [Fact|Rest]
    ;   Facts = Rest
    ),
    variable_facts(Variables, Rest).

%!  decided_facts(+Model, -Facts) is det.
%
%   Facts state the value of each variable of Model that has one.

decided_facts(model{variables: Variables}, Facts) :-
    with_value(Variables, on, On),
    with_value(Variables, off, Off),
    append(On, Off, Decided),
    variable_facts(Decided, Facts).

%!  opening(+Model)// is det.
%!  position(+Model)// is det.
%
%   Set what holds with no clue in force, or with all the clues and marks.

opening(model{board: Board}) -->
    { kind_of(Board, Kind) },
    hooks:groundwork(Kind, Board).

position(Model) -->
    { Model = model{clues: Clues, marks: Marks} },
    set_all(Clues, on, printed),
    marks(Marks),
    opening(Model).

%!  marks(+Marks)// is det.
%
%   Set what the Marks of a model say.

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
