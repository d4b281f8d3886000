:- module(solutions,
          [ first_answer/2, puzzle_answer/2,
            first_solution/1, solution/1, solution_count/3, what_is_left/3
          ]).
:- use_module(variables).
:- use_module(propagation).
:- use_module(model).
:- use_module('search/strategies', [simplify/2, regions/3]).
:- use_module('search/search', [new_search/4, search/4, forbid/2, guesses/2, search_variables/2]).
:- use_module(library(lists), [append/3, reverse/2]).

/** <module> One solution, all of them, or how many

Propagation runs first, and then whatever else the kind finds cheap, such as probing. What is left open is split into
regions, which are searched apart: a contradiction in one never undoes the work on another, and their
counts multiply.
*/

:- meta_predicate answer_by(1, +, -).

%!  first_answer(+Puzzle, -Answer) is semidet.
%!  puzzle_answer(+Puzzle, -Answer) is nondet.
%
%   Answer is one solution of Puzzle, or each in turn, and the independent checker has passed it.

first_answer(Puzzle, Answer) :-
    answer_by(first_solution, Puzzle, Answer),
    !.

puzzle_answer(Puzzle, Answer) :-
    answer_by(solution, Puzzle, Answer).

answer_by(Solve, Puzzle, Answer) :-
    puzzle_model(Puzzle, Model),
    call(Solve, Model),
    checked_answer(Puzzle, Model, Answer).

%!  what_is_left(+Model, -Board, -Regions) is semidet.
%
%   Infer all that comes cheaply. Regions hold the variables still open. Fails on a contradiction.

what_is_left(Model, Board, Regions) :-
    start(Model),
    model_board(Model, Board),
    model_variables(Model, Variables),
    still_open(Variables, Open),
    ( Open == [] -> true ; simplify(Board, Open) ),
    still_open(Open, Left),
    regions(Board, Left, Regions).

%!  first_solution(+Model) is semidet.
%
%   Set the variables of Model to a solution.

first_solution(Model) :-
    what_is_left(Model, Board, Regions),
    solve_each(Regions, Board).

solve_each([], _).
solve_each([Region|Regions], Board) :-
    new_search(Board, Region, [], Search),
    search(Search, alone, inf, Outcome),
    Outcome == solved,
    solve_each(Regions, Board).

%!  solution(+Model) is nondet.
%
%   Set the variables of Model to each solution in turn, once each.

solution(Model) :-
    what_is_left(Model, Board, Regions),
    all_solvable(Regions, Board),
    enumerate_each(Regions, Board).

all_solvable(Regions, Board) :-
    (   Regions = [_, _|_]
    ->  \+ \+ solve_each(Regions, Board)
    ;   true
    ).

enumerate_each([], _).
enumerate_each([Region|Regions], Board) :-
    region_solution(Region, Board),
    enumerate_each(Regions, Board).

%!  solution_count(+Model, +Limit, -Count) is det.
%
%   Model has Count solutions, or Count is Limit and it has at least as many. Limit may be `inf`.

solution_count(Model, Limit, Count) :-
    (   what_is_left(Model, Board, Regions),
        ( Limit == inf -> all_solvable(Regions, Board) ; true ),
        multiply(Regions, Board, Limit, 1, Product)
    ->  Count = Product
    ;   Count = 0
    ).

multiply([], _, _, Count, Count).
multiply([Region|Regions], Board, Limit, Count0, Count) :-
    ( Limit == inf -> Enough = inf ; Enough is (Limit + Count0 - 1) // Count0 ),
    Found = found(0),
    \+ \+ (   region_solution(Region, Board),
              arg(1, Found, Before),
              After is Before + 1,
              nb_setarg(1, Found, After),
              After == Enough
          ;   true
          ),
    Found = found(Factor),
    Factor > 0,
    Product is Count0 * Factor,
    ( Limit \== inf, Product > Limit -> Count1 = Limit ; Count1 = Product ),
    multiply(Regions, Board, Limit, Count1, Count).

region_solution(Region, Board) :-
    new_search(Board, Region, [], Search),
    by_forbidding(8, Search).

% The first few solutions are each forbidden once found, which leaves the search free to look
% anywhere for the next. That costs memory per solution, so the rest are found by splitting.

by_forbidding(Left, Search) :-
    (   Left == 0
    ->  by_splitting(Search)
    ;   More = more(no),
        (   search(Search, alone, inf, Outcome),
            Outcome == solved,
            (   true
            ;   guesses(Search, Guessed),
                Guessed \== [],
                literals_of(Guessed, Literals),
                forbid(Search, Literals),
                nb_setarg(1, More, yes),
                fail
            )
        ;   More == more(yes),
            Fewer is Left - 1,
            by_forbidding(Fewer, Search)
        )
    ).

% Any other solution agrees with this one up to some variable and differs there. Those cases do not
% overlap, and each is searched in the same way. Guessed variables come first: they fix the rest.

by_splitting(Search) :-
    Known = known([]),
    (   search(Search, assuming([]), inf, Outcome),
        Outcome == solved,
        (   true
        ;   guesses(Search, Guessed),
            search_variables(Search, Variables),
            append(Guessed, Variables, Ordered),
            present_literals(Ordered, [], Backwards),
            nb_linkarg(1, Known, Backwards),
            fail
        )
    ;   Known = known(Backwards),
        reverse(Backwards, Literals),
        differing(Literals, Search)
    ).

present_literals([], Literals, Literals).
present_literals([Variable|Variables], Literals0, Literals) :-
    value(Variable, Value),
    present_literals(Variables, [Variable-Value|Literals0], Literals).

differing([Variable-Value|Literals], Search) :-
    (   is_open(Variable)
    ->  (   assume([Variable-Value], 1),
            differing(Literals, Search)
        ;   opposite(Value, Other),
            assume([Variable-Other], 1),
            by_splitting(Search)
        )
    ;   value(Variable, Value)
    ->  differing(Literals, Search)
    ;   by_splitting(Search)
    ).
