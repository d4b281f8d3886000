:- module(near_misses, [near_miss/4, near_miss_rule/2]).
:- use_module(hooks).
:- use_module(model, [puzzle_violations/3]).
:- use_module('generating/chance', [new_chance/2]).
:- use_module(library(lists), [member/2]).
:- use_module(library(solution_sequences), [distinct/2, limit/2]).

/** <module> Boards that break exactly one rule

A student's checker is tried on these. Each kind lists some *slips*: small changes to a solved board. A slip may change
a clue too, so that the other rules still hold. The independent checker has the last word on which rules are broken.
*/

%!  near_miss(+Puzzle, +Answer, -Miss, -Violation) is nondet.
%
%   Answer solves Puzzle, and Miss is Description-Marks for a board like it that breaks only the rule of Violation.
%   There is one for each slip that the board has room for, and they are the same every time.

near_miss(puzzle(Kind, Description), Answer, Changed-Marks, Violation) :-
    hooks:slip(Kind, Rule, Slip),
    length(Answer, Seed),
    new_chance(Seed, Chance),
    once(( limit(500, call(Slip, Chance, Description-Answer, Changed-Marks)),
           puzzle_violations(puzzle(Kind, Changed), Marks, Violations),
           Violations = [Violation|_],
           forall(member(Each, Violations), functor(Each, Rule, _))
         )).

%!  near_miss_rule(+Kind, -Rule) is nondet.
%
%   Some slip breaks Rule.

near_miss_rule(Kind, Rule) :-
    distinct(Rule, hooks:slip(Kind, Rule, _)).
