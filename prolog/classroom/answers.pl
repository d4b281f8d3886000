:- module(answers, [answer/1, teaching/3, playable_puzzle/1, fresh_puzzle/1]).
:- use_module('../core/compiler/refusals').
:- use_module('../core/compiler/words', [cell/1, look_at/1]).
:- use_module('../core/hooks').
:- use_module('../core/variables').
:- use_module('../core/model').
:- use_module('../core/rulebook').
:- use_module('../core/solutions').
:- use_module('../core/teaching/grades', [grade/2]).
:- use_module('../core/teaching/hints', [next_hint/2, why/3]).
:- use_module('../core/teaching/lessons', [walkthrough/2]).
:- use_module('../core/teaching/steps').
:- use_module('../lightup/puzzle', []).
:- use_module('../tracks/puzzle', []).
:- use_module(asking).
:- use_module(database).
:- use_module(kinds).
:- use_module(open_steps).
:- use_module(wrong_words).
:- use_module(library(apply), [maplist/2, maplist/3]).
:- use_module(library(lists), [member/2]).

/** <module> How the relations of questions.pl are answered
*/

%!  answer(?Question) is nondet.
%
%   Question holds of the board in the database.

answer(broken_rules(Violations)) :-
    stored_puzzle(Puzzle),
    puzzle_violations(Puzzle, [], Violations).
answer(solution(Marks)) :-
    playable_puzzle(Puzzle),
    puzzle_answer(Puzzle, Answer),
    maplist(mark_words, Answer, Marks).
answer(solution_count(Count)) :-
    (   playable_puzzle(Puzzle)
    ->  puzzle_model(Puzzle, Model),
        solution_count(Model, inf, Found)
    ;   Found = 0
    ),
    Count = Found.
answer(deduction(Words)) :-
    playable_puzzle(Puzzle),
    Puzzle = puzzle(Kind, _),
    Words = step(Rule, Premises, Conclusions, _),
    check_rule_name(Kind, Rule),
    check_facts(Kind, Premises),
    check_facts(Kind, Conclusions),
    open_steps(Puzzle, Steps),
    member(Step, Steps),
    step_words(Puzzle, Step, Words).
answer(steps(Question, Words)) :-
    teaching(Question, Puzzle, Answer),
    ( Answer = steps(Steps) -> true ; Answer = solved(Steps) ),
    maplist(step_words(Puzzle), Steps, Words).
answer(grade(Tier)) :-
    fresh_puzzle(Puzzle),
    once(grade(Puzzle, Grade)),
    Grade = grade(Tier, _, _).
answer(rule_tier(Rule, Tier)) :-
    stored_kind(Kind),
    listed_rule(Kind, Rule, Tier).
answer(ask(Goal)) :-
    playable_puzzle(Puzzle),
    asked(Puzzle, Goal).

% A name that no rule has would only fail, as if the rule had nothing to say.

check_rule_name(Kind, Rule) :-
    findall(Name, ( listed_rule(Kind, Name, _) ; built_in_rule(Kind, Name, _, _) ), Names),
    (   ( var(Rule) ; memberchk(Rule, Names) )
    ->  true
    ;   nearest_name(Rule, Names, Meant)
    ->  refuse("there is no rule called ~q. Did you mean ~q?", [Rule, Meant])
    ;   refuse("this kind of puzzle has no rule called ~q. `rules.` lists them", [Rule])
    ).

mark_words(light(Row, Column), light(Row-Column)).
mark_words(cell(Row, Column, cert(Piece)), piece(Row-Column, Piece)).

step_words(puzzle(Kind, _), Step, step(Rule, Premises, Conclusions, Text)) :-
    Step = step{rule: Rule, premises: Given, conclusions: Found, text: Text},
    maplist(fact_words(Kind), Given, Premises),
    maplist(fact_words(Kind), Found, Conclusions).

fact_words(Kind, Fact, Words) :-
    in_positions(Kind, fact_words(Fact, Found)),
    Words = Found.

%!  teaching(+Question, -Puzzle, -Answer) is det.
%
%   Answer is what core/teach says to Question, which is `hint`, why(Row, Column) or `explain`, about the
%   stored Puzzle.

teaching(Question, Puzzle, Answer) :-
    (   playable_puzzle(Puzzle)
    ->  once(taught(Question, Puzzle, Answer))
    ;   Answer = no_solution("There is a light on a wall.")
    ).

taught(hint, Puzzle, Hint) :-
    next_hint(Puzzle, Hint).
taught(explain, Puzzle, Walkthrough) :-
    walkthrough(Puzzle, Walkthrough).
taught(why(Row, Column), Puzzle, Hint) :-
    (   maplist(integer, [Row, Column])
    ->  true
    ;   refuse("why needs a row and a column as numbers, as in why(3, 4)", [])
    ),
    Puzzle = puzzle(Kind, Description),
    puzzle_model(Puzzle, Model),
    model_board(Model, Board),
    (   look_at(Board),
        cell(Row-Column),
        hooks:cell_variables(Kind, Board, Row-Column, _)
    ->  in_facts(Kind, without_marks(Description, Row-Column, Unmarked)),
        why(puzzle(Kind, Unmarked), Row-Column, Hint)
    ;   refuse("Row ~d, column ~d is not a cell that can be marked.", [Row, Column])
    ).

%!  playable_puzzle(-Puzzle) is semidet.
%!  fresh_puzzle(-Puzzle) is det.
%
%   Puzzle is the stored one, unless it has a light on a wall, or is the stored one without its marks.

playable_puzzle(Puzzle) :-
    stored_puzzle(Puzzle),
    puzzle_violations(Puzzle, [], Violations),
    \+ memberchk(light_on_wall(_), Violations).

fresh_puzzle(puzzle(Kind, Fresh)) :-
    stored_puzzle(puzzle(Kind, Description)),
    in_facts(Kind, without_marks(Description, _Everywhere, Fresh)).
