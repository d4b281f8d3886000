:- module(grades, [grade/2, needed_tier/2]).
:- use_module('../hooks').
:- use_module('../variables').
:- use_module('../model').
:- use_module('../rulebook').
:- use_module('../techniques').
:- use_module('../solutions').
:- use_module(lessons, [no_solution_cause/2]).
:- use_module(rounds).
:- use_module(library(apply), [foldl/4]).
:- use_module(library(lists), [append/2, clumped/2, max_member/2, member/2, min_member/2]).
:- use_module(library(solution_sequences), [limit/2]).
:- set_prolog_flag(optimise, true).

/** <module> How hard a puzzle is

The tier is that of the hardest rule that the puzzle needs. The score puts the tier first, and then the effort
of the whole solve. docs/hints.md gives the method in words.
*/

%!  grade(+Puzzle, -Grade) is det.
%
%   Grade is grade(Tier, Uses, Score), `ambiguous` or no_solution(Cause). Uses has a use(Rule, Tier, Count) for
%   each rule that was used before the puzzle was solved or the techniques ran out.

grade(Puzzle, Grade) :-
    least_image(Puzzle, Image),
    puzzle_model(Image, Model),
    model_kind(Model, Kind),
    technique_rounds(Model, Rounds, Outcome),
    (   Outcome == solved
    ->  checked_answer(Image, Model, _),
        graded(Kind, Rounds, [], Grade)
    ;   up_to_two_solutions(Image, Solutions),
        (   Solutions = [Values]
        ->  what_if_rounds(Model, Values, Later),
            checked_answer(Image, Model, _),
            graded(Kind, Rounds, Later, Grade)
        ;   Solutions == []
        ->  no_solution_cause(Puzzle, Cause),
            Grade = no_solution(Cause)
        ;   Grade = ambiguous
        )
    ).

%!  needed_tier(+Puzzle, -Tier) is semidet.
%
%   Tier is the one that grade/2 gives, found far sooner. Fails unless Puzzle has exactly one solution.

needed_tier(Puzzle, Tier) :-
    puzzle_model(Puzzle, Model),
    start(Model),
    (   lowest_sufficient([easy, tricky, hard], Model, Lowest)
    ->  Tier = Lowest
    ;   puzzle_model(Puzzle, Untouched),
        solution_count(Untouched, 2, 1),
        Tier = expert
    ).

lowest_sufficient([Tier|Harder], Model, Lowest) :-
    model_board(Model, Board),
    saturate(Board, Tier),
    (   model_solved(Model)
    ->  Lowest = Tier
    ;   lowest_sufficient(Harder, Model, Lowest)
    ).

up_to_two_solutions(Puzzle, Solutions) :-
    puzzle_model(Puzzle, Model),
    model_variables(Model, Variables),
    findall(Values, ( limit(2, solution(Model)), values_of(Variables, Values) ), Solutions).

% Which of two equal moves comes first depends on how the board is turned. All eight ways of turning it have the
% same least image, so they get the same grade. Two mirrors in turn lead through the eight.

least_image(puzzle(Kind, Description), puzzle(Kind, Least)) :-
    (   images([upright, diagonal, upright, diagonal, upright, diagonal, upright, diagonal], Kind, Description, Images)
    ->  min_member(Least, Images)
    ;   Least = Description
    ).

images([], _, _, []).
images([Mirror|Mirrors], Kind, Description, [Image|Images]) :-
    once(hooks:reflection(Kind, Mirror, Description, Image)),
    images(Mirrors, Kind, Image, Images).

graded(Kind, Rounds, Later, grade(Tier, Uses, Score)) :-
    uses(Kind, Rounds, Uses),
    ( Later == [] -> hardest(Uses, Tier) ; Tier = expert ),
    findall(Rule-Weight, rule_weight(Kind, Rule, Weight), Weights),
    foldl(add_round(Weights), Rounds, 0, Early),
    foldl(add_round(Weights), Later, Early, Effort),
    tier(Tier, Rank),
    Score is 1000 * Rank + min(999, round(50 * log(1 + Effort) / log(2))).

uses(Kind, Rounds, Uses) :-
    append(Rounds, Moves),
    msort(Moves, Sorted),
    clumped(Sorted, Counts),
    forall(member(Rule-_, Counts), rule_tier(Kind, Rule, _)),   % A rule with no row is an error.
    findall(use(Rule, Tier, Count), ( listed_rule(Kind, Rule, Tier), memberchk(Rule-Count, Counts) ), Uses).

hardest(Uses, Tier) :-
    findall(Rank-Used, ( member(use(_, Used, _), Uses), tier(Used, Rank) ), Ranked),
    max_member(_-Tier, [1-easy|Ranked]).

% A move is the easier to find, the more are on offer beside it.

add_round(Weights, Moves, Effort0, Effort) :-
    foldl(add_move(Weights), Moves, 0, Sum),
    length(Moves, Count),
    Effort is Effort0 + Sum / sqrt(Count).

add_move(Weights, Move, Sum0, Sum) :-
    (   Move = what_if(Length)
    ->  Weight is 125 * max(1, Length / 2)
    ;   Move == search
    ->  Weight = 2500
    ;   memberchk(Move-Weight, Weights)
    ),
    Sum is Sum0 + Weight.
