:- module(questions,
          [ broken_rules/1, solution/1, solution_count/1, deduction/3, deduction/4,
            hint/1, why/3, explain/1, grade/1, rule_tier/2, ask/1
          ]).
:- use_module('../core/hooks').
:- use_module(database).
:- autoload(answers, [answer/1]).

/** <module> Ask about the board in the database, and get terms

A cell is Row-Column. Premises and conclusions are lists in the words of the kind's classroom/vocabulary.pl, such as
light(2-3) or joined(1-1, 1-2). A step is step(Rule, Premises, Conclusions, Sentence).

The reasoning is loaded when it is first needed, from answers.pl.
*/

%!  broken_rules(-Violations) is det.
%
%   Violations keep the board from being solved. They are described in the kind's check.pl.

broken_rules(Violations) :-
    answer(broken_rules(Violations)).

%!  solution(-Marks) is nondet.
%!  solution_count(-Count) is det.
%
%   Marks, a list of light/1 or of piece/2, are a solution that keeps the marks on the board. There are Count.

solution(Marks) :-
    answer(solution(Marks)).

solution_count(Count) :-
    answer(solution_count(Count)).

%!  deduction(?Rule, ?Premises, ?Conclusions) is nondet.
%!  deduction(?Rule, ?Premises, ?Conclusions, -Sentence) is nondet.
%
%   By Rule, Premises that are on the board now give Conclusions that are not. The easy rules come first. A
%   technique looks at the board as the easy rules leave it, so advance(easy) brings out more of those.
%
%   @error refused(Text) if no rule has that name, or a premise or conclusion is not in the vocabulary.

deduction(Rule, Premises, Conclusions) :-
    deduction(Rule, Premises, Conclusions, _).

deduction(Rule, Premises, Conclusions, Sentence) :-
    answer(deduction(step(Rule, Premises, Conclusions, Sentence))).

%!  hint(-Steps) is semidet.
%!  why(+Row, +Column, -Steps) is semidet.
%!  explain(-Steps) is semidet.
%
%   Steps lead to the next mark, to what is in one cell, or to the solution. Fails if a mark is wrong, or
%   if the board does not force that.

hint(Steps) :-
    answer(steps(hint, Steps)).

why(Row, Column, Steps) :-
    answer(steps(why(Row, Column), Steps)).

explain(Steps) :-
    answer(steps(explain, Steps)).

%!  grade(?Tier) is semidet.
%
%   The puzzle, without its marks, has one solution and needs Tier.

grade(Tier) :-
    answer(grade(Tier)).

%!  rule_tier(?Rule, ?Tier) is nondet.
%
%   Rule, of Tier, is in use for this kind of puzzle.

rule_tier(Rule, Tier) :-
    answer(rule_tier(Rule, Tier)).

%!  ask(+Goal) is nondet.
%
%   Goal, in the words of the kind's vocabulary, holds of the board as a technique sees it: once the easy
%   rules have done all that they can. Goal may call what the last file given to load_rules/1 defines.
%
%   @error refused(Text) if it calls anything else of ours, or writes a cell wrongly.

ask(Goal) :-
    answer(ask(Goal)).
