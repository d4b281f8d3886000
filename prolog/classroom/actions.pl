:- module(actions, [act/1]).
:- use_module('../core/compiler/refusals').
:- use_module('../core/hooks').
:- use_module('../core/variables').
:- use_module('../core/model').
:- use_module('../core/rulebook').
:- use_module('../core/solutions', [first_solution/1]).
:- use_module('../core/techniques', [saturate/2]).
:- use_module('../core/teaching/grades', [grade/2]).
:- use_module('../core/teaching/hints', [hint_text/2]).
:- use_module('../core/teaching/steps').
:- use_module(answers).
:- use_module(asking).
:- use_module(database).
:- use_module(kinds).
:- use_module(own_rules).
:- use_module(rule_files).
:- use_module(library(error), [must_be/2]).
:- use_module(library(lists), [member/2, nth1/3]).

/** <module> How the commands of commands.pl are carried out
*/

%!  act(+Command) is semidet.
%
%   Carry out Command on the board in the database.

act(Command) :-
    once(action(Command)).

action(solve) :-
    unwatched(playable_puzzle(Puzzle)),
    unwatched(puzzle_model(Puzzle, Model)),
    first_solution(Model),
    unwatched(checked_answer(Puzzle, Model, Answer)),
    Puzzle = puzzle(Kind, _),
    unwatched(in_facts(Kind, store_answer(Answer))).
action(tell(Question)) :-
    teaching(Question, _, Answer),
    tell_answer(Answer).
action(step) :-
    teaching(hint, Puzzle, Answer),
    tell_answer(Answer),
    forall(( Answer = steps(Steps), member(step{conclusions: Facts}, Steps), Puzzle = puzzle(Kind, _) ),
           in_facts(Kind, store_marks(Facts))).
action(advance(Tier)) :-
    (   atom(Tier), memberchk(Tier, [easy, tricky, hard])
    ->  true
    ;   refuse("advance needs a tier: easy, tricky or hard", [])
    ),
    playable_puzzle(Puzzle),
    puzzle_model(Puzzle, Model),
    model_board(Model, Board),
    start(Model),
    saturate(Board, Tier),
    decided_facts(Model, Facts),
    Puzzle = puzzle(Kind, _),
    in_facts(Kind, store_marks(Facts)).
action(grade) :-
    fresh_puzzle(Puzzle),
    grade(Puzzle, Grade),
    tell_answer(Grade).
action(rules) :-
    ignore(loaded_kind(Kind)),
    forall(kind_title(Kind, Title), tell_rules(Kind, Title)).
action(load_rules(Name)) :-
    existing_file(Name, File),
    ignore(loaded_kind(Kind)),
    use_rules(Kind, [File], [], Warnings),
    forall(member(Text, Warnings), print_message(warning, format("~s", [Text]))),
    file_techniques(File, Techniques, _),
    use_last_rules(Techniques).
action(without(Rule)) :-
    must_be(atom, Rule),
    ignore(loaded_kind(Kind)),
    use_rules(Kind, [], [Rule], _).

% Someone who types `trace, solve.` has come for the reasoning, so the debugger passes over the rest.

:- meta_predicate unwatched(0).

unwatched(Goal) :-
    ( tracing -> notrace(Goal) ; call(Goal) ).

tell_rules(Kind, Title) :-
    writeln(Title),
    forall(hooks:game_rule(Kind, Text), writeln(Text)),
    nl,
    forall(rule_summary(Kind, Name, Tier, _, Text), format("~w~t~20|~w~t~28|~w~n", [Name, Tier, Text])),
    nl.

tell_answer(steps(Steps)) :-
    ( Steps == [] -> hint_text(steps([]), Text), writeln(Text) ; tell_steps(Steps) ).
tell_answer(wrong(_, Text, Steps)) :-
    writeln(Text),
    tell_steps(Steps).
tell_answer(choice(_, Text)) :-
    writeln(Text).
tell_answer(choice(Steps, _, Text)) :-
    tell_steps(Steps),
    writeln(Text).
tell_answer(solved) :-
    hint_text(solved, Text),
    writeln(Text).
tell_answer(solved(Steps)) :-
    tell_steps(Steps),
    tell_answer(solved).
tell_answer(no_solution(Cause)) :-
    format("No solution. ~w~n", [Cause]).
tell_answer(ambiguous) :-
    writeln("It has more than one solution, so it has no grade.").
tell_answer(grade(Tier, Uses, Score)) :-
    format("~w, with a score of ~w~n", [Tier, Score]),
    forall(member(use(Rule, _, Count), Uses), format("  ~w x~d~n", [Rule, Count])).

tell_steps(Steps) :-
    forall(nth1(Number, Steps, Step), ( format("~d. ", [Number]), tell_step(3, Step) )).

tell_step(Indent, step{rule: Rule, text: Text, chain: Chain}) :-
    format("~w [~w]~n", [Text, Rule]),
    Deeper is Indent + 2,
    forall(member(Inner, Chain), ( format("~*c- ", [Indent, 32]), tell_step(Deeper, Inner) )).
