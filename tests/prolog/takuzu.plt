:- use_module(library(plunit)).
:- use_module('../../docs/takuzu', []).
:- use_module('../../prolog/core/model').
:- use_module('../../prolog/core/solutions').
:- use_module('../../prolog/core/teaching/grades').
:- use_module('../../prolog/core/teaching/hints').
:- use_module('../../prolog/core/teaching/lessons').
:- use_module('../../prolog/core/generating/generation').
:- use_module('../../prolog/tracks/puzzle', []).
:- use_module('../../prolog/tracks/wording', []).
:- use_module('../../prolog/lightup/puzzle', []).
:- use_module('../../prolog/lightup/wording', []).

% The two real kinds are loaded too. Takuzu has a `cell`, a `board` and a `given` of its own, as they have.

count(Puzzle, Count) :-
    puzzle_model(Puzzle, Model),
    solution_count(Model, inf, Count).

says(Term, Words) :-
    sub_term(Text, Term),
    string(Text),
    sub_string(Text, _, _, _, Words),
    !.

:- begin_tests(takuzu).

test(counts_every_empty_grid, Counts == [2, 90]) :-
    findall(Count, ( member(Size, [2, 4]), count(puzzle(takuzu, takuzu(Size, [], [])), Count) ), Counts).

test(solves_and_passes_the_checker, true(Length == 36)) :-
    Puzzle = puzzle(takuzu, takuzu(6, [fact(black, 1, 1, on), fact(black, 6, 6, off)], [])),
    puzzle_model(Puzzle, Model),
    once(first_solution(Model)),
    checked_answer(Puzzle, Model, Answer),
    memberchk(fact(black, 6, 6, off), Answer),
    length(Answer, Length).

test(hints_in_its_own_words) :-
    Givens = [fact(black, 1, 1, on), fact(black, 1, 2, on)],
    once(next_hint(puzzle(takuzu, takuzu(6, Givens, [])), Hint)),
    says(Hint, "are alike, and three may not be, so r1c3 is white.").

test(names_a_wrong_mark) :-
    Givens = [fact(black, 1, 1, on), fact(black, 1, 2, on)],
    once(next_hint(puzzle(takuzu, takuzu(6, Givens, [fact(black, 1, 3, on)])), Hint)),
    says(Hint, "Your mark at row 1, column 3 is wrong.").

test(generates_a_unique_puzzle_of_each_tier, [forall(member(Tier, [easy, tricky])), Graded-Count == Tier-1]) :-
    once(generate_puzzle(takuzu, takuzu(6, 6), Tier, 1, Puzzle, _)),
    count(Puzzle, Count),
    once(grade(Puzzle, Grade)),
    arg(1, Grade, Graded),
    once(walkthrough(Puzzle, Walkthrough)),
    functor(Walkthrough, solved, _).

:- end_tests(takuzu).
