:- module(hints, [next_hint/2, why/3]).
:- use_module('../hooks').
:- use_module('../variables').
:- use_module('../reasons').
:- use_module('../model').
:- use_module(steps).
:- use_module(derivation).
:- use_module(lessons).
:- use_module(mistakes).
:- autoload(corrections, [correction/4]).
:- use_module(library(apply), [include/3, maplist/3]).
:- use_module(library(lists), [append/3, member/2]).

/** <module> One thing at a time: the next step, a wrong mark, or one cell

Each reasons on from the player's position only until it has what it is after, and then tells just the
steps that this rests on. The answer is one of:

  - steps(Steps)
  - wrong(Marks, Text, Steps), where Steps say why the first of Marks is wrong
  - choice(Facts, Text)
  - `solved`
  - no_solution(Cause)
*/

%!  next_hint(+Puzzle, -Hint) is det.
%
%   Hint leads to the nearest thing that the player can write down. A hint that ended at a pencil mark
%   would be given again and again to a player whose file cannot hold one.

next_hint(Puzzle, Hint) :-
    (   puzzle_violations(Puzzle, [], [])
    ->  Hint = solved
    ;   when_right(Puzzle, next_placement, Hint)
    ).

%!  why(+Puzzle, +Position, -Hint) is det.
%
%   Hint leads to what is in the cell at Position.

why(Puzzle, Position, Hint) :-
    when_right(Puzzle, cell_settled(Position), Hint).

when_right(Puzzle, Question, Hint) :-
    puzzle_model(Puzzle, Model),
    judge_marks(Puzzle, Model, Verdict),
    (   Verdict = right(Values)
    ->  new_teacher(Puzzle, Model, Values, Teacher),
        call(Question, Puzzle, Model, Teacher, Hint)
    ;   Verdict = no_solution(_)
    ->  Hint = Verdict
    ;   correction(Verdict, Puzzle, Model, Hint)
    ).

:- public next_placement/4, cell_settled/5.

next_placement(Puzzle, Model, Teacher, Hint) :-
    Puzzle = puzzle(Kind, Description),
    derive(Model, Teacher, has_placement(Kind), Trail, Outcome),
    (   Outcome == reached
    ->  include(is_placement(Kind), Trail, Placements),
        nearest(Kind, Placements, Trail, Nearest),
        justified([Nearest], Model, Trail, Steps),
        Hint = steps(Steps)
    ;   model_solved(Model)
    ->  checked_answer(Puzzle, Model, Answer),
        hooks:last_touch(Kind, Description, Answer, Step),
        Hint = steps([Step])
    ;   choice_told(Teacher, Facts, Text),
        Hint = choice(Facts, Text)
    ).

has_placement(Kind, Latest) :-
    member(Variable, Latest),
    is_placement(Kind, Variable).

is_placement(Kind, Variable) :-
    reason(Variable, Reason),
    compound(Reason),
    reason_rule(Reason, Rule),
    \+ hooks:narration(Kind, Rule, silent),
    variable_fact(Variable, Fact),
    hooks:placement(Kind, Rule, Fact).

% The trail is in order of distance from the position, so the nearest is among the first.

nearest(Kind, Placements, Trail, Nearest) :-
    ( length(First, 12), append(First, _, Placements) -> true ; First = Placements ),
    deductions(Trail, Deductions),
    include(is_told(Kind), Deductions, Told),
    maplist(distance(Told), First, Keyed),
    keysort(Keyed, [_-Nearest|_]).

distance(Told, Variable, Distance-Variable) :-
    findall(Length,
            ( trace_back([Variable], 0, _), include(is_needed, Told, Needed), length(Needed, Length) ),
            [Distance]).

cell_settled(Position, _, Model, Teacher, Hint) :-
    model_board(Model, Board),
    kind_of(Board, Kind),
    hooks:cell_variables(Kind, Board, Position, Variables),
    derive(Model, Teacher, all_set(Variables), Trail, Outcome),
    (   Outcome == reached
    ->  with_value(Variables, on, On),
        ( On == [] -> Variables = [Cell|_], Targets = [Cell] ; Targets = On ),
        justified(Targets, Model, Trail, Steps),
        Hint = steps(Steps)
    ;   choice_told(Teacher, Facts, Text),
        Hint = choice(Facts, Text)
    ).

all_set(Variables, _Latest) :-
    still_open(Variables, []).
