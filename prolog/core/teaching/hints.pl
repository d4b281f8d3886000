:- module(hints, [next_hint/2, next_hint/3, why/3, hint_text/2]).
:- use_module('../hooks').
:- use_module('../variables').
:- use_module('../model').
:- use_module(steps).
:- use_module(derivation).
:- use_module(teachers).
:- use_module(effort).
:- use_module(lessons).
:- use_module(mistakes).
:- use_module(corrections, [correction/4]).
:- use_module(nudges, [nudge/5]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3]).

/** <module> One thing at a time: the next step, a wrong mark, or one cell

Each reasons on from the player's position only until it has what it is after, and then tells just the
steps that this rests on. The answer is one of:

  - steps(Steps)
  - wrong(Marks, Text, Steps), where Steps say why the first of Marks is wrong
  - nudge(Text, Focus, Rule), in place of those two at levels 1 and 2; see nudges.pl
  - choice(Facts, Text)
  - `solved`
  - no_solution(Cause)
*/

%!  next_hint(+Puzzle, -Hint) is det.
%!  next_hint(+Puzzle, +Level, -Hint) is det.
%
%   Hint leads to the nearest thing that the player can write down. A hint that ended at a pencil mark
%   would be given again and again to a player whose file cannot hold one. Level 3 is the whole hint.

next_hint(Puzzle, Hint) :-
    (   puzzle_violations(Puzzle, [], [])
    ->  Hint = solved
    ;   when_right(Puzzle, next_placement, Hint)
    ).

next_hint(Puzzle, Level, Hint) :-
    next_hint(Puzzle, Whole),
    (   Level < 3,
        ( Whole = steps(_) ; Whole = wrong(_, _, _) )
    ->  puzzle_model(Puzzle, Model),
        model_corner(Model, Corner),
        Puzzle = puzzle(Kind, _),
        nudge(Level, Kind, Corner, Whole, Hint)
    ;   Hint = Whole
    ).

%!  why(+Puzzle, +Position, -Hint) is det.
%
%   Hint leads to what is in the cell at Position, which has no mark. A wrong mark must not be taken for the answer.

why(Puzzle, Position, Hint) :-
    when_right(Puzzle, cell_settled(Position), Found),
    (   Found = wrong(Marks, Said, Steps)
    ->  string_concat("A mistake elsewhere must be put right before that cell can be judged. ", Said, Text),
        Hint = wrong(Marks, Text, Steps)
    ;   Hint = Found
    ).

%!  hint_text(+Hint, -Text:string) is det.
%
%   Text is all that Hint says, without the chains of its what-ifs.

hint_text(steps(Steps), Text) :-
    (   Steps == []
    ->  Text = "That cell is given."
    ;   with_steps([], Steps, Text)
    ).
hint_text(wrong(_, Said, Steps), Text) :-
    with_steps([Said], Steps, Text).
hint_text(nudge(Text, _, _), Text).
hint_text(choice(_, Text), Text).
hint_text(solved, Text) :-
    solved_text(Text).
hint_text(no_solution(Cause), Text) :-
    string_concat("No solution. ", Cause, Text).

with_steps(Opening, Steps, Text) :-
    maplist(step_text, Steps, Sentences),
    append(Opening, Sentences, All),
    atomic_list_concat(All, ' ', Joined),
    atom_string(Joined, Text).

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
    easiest_placement(Model, Teacher, Steps, Outcome),
    (   Outcome == reached
    ->  Hint = steps(Steps)
    ;   model_solved(Model)
    ->  checked_answer(Puzzle, Model, Answer),
        hooks:last_touch(Kind, Description, Answer, Step),
        Hint = steps([Step])
    ;   choice_told(Teacher, Facts, Text),
        Hint = choice(Facts, Text)
    ).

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

all_set(Variables) :-
    still_open(Variables, []).
