:- module(shared_values, [shared_questions/5, answer_questions/4]).
:- use_module('../variables').
:- use_module('../solutions').
:- use_module('../search/search').
:- use_module('../model').
:- use_module('../teaching/positions', [fact_positions/2]).
:- use_module(trials, [by_region/3]).
:- use_module(library(apply), [exclude/3, foldl/4, foldl/5, include/3, maplist/2, maplist/3, maplist/5, partition/4]).
:- use_module(library(assoc), [empty_assoc/1, get_assoc/3, put_assoc/4]).
:- use_module(library(pairs), [map_list_to_pairs/3]).

/** <module> What all solutions have in common

The *candidates* are the values on which the solutions seen so far agree. Ask for a solution that differs in any
of them. If there is one, it clears all those that it differs in. If there is none, one proof has served for all.

What is asked is what each cell holds. A closed side between two cells that are both loose has no bearing on that, and
most of the solutions that are hard to find would only cross such a side. So it stops being a candidate.
*/

:- fields([ candidate(variable, value,
                      known),           % bound to the value once that is proved
            question(search, candidates,
                     loose)             % an assoc of the positions at which solutions are known to differ
          ]).

:- meta_predicate shared_questions(+, +, 1, -, -), answer_questions(+, +, 1, -).

%!  shared_questions(+Model, +Solutions, :Tell, -Known, -Questions) is det.
%
%   Solutions are two lists of values that solve Model. Tell what inference and their differences show at once.
%   Known has a value for each variable that is proved to be shared, and answering Questions binds the rest.

shared_questions(Model, [One, Other], Tell, Known, Questions) :-
    what_is_left(Model, Board, Regions),
    model_variables(Model, Variables),
    maplist(candidate, Variables, One, Known, All),
    exclude(is_in_doubt, All, Evident),
    proved(Evident, Tell),
    agreeing(All, Other, Agreeing, Differing),
    tell_facts(Differing, loose, Tell),
    include(is_in_doubt, Agreeing, Candidates),
    map_list_to_pairs(candidate_variable, Candidates, Placed),
    by_region(Regions, Placed, Groups),
    empty_assoc(None),
    foldl(add_loose, Differing, None, Loose),
    foldl(question(Board, Loose), Regions, Groups, Questions, []).

candidate(Variable, Value, Known, candidate{variable: Variable, value: Value, known: Known}).

is_in_doubt(candidate{variable: Variable}) :-
    is_open(Variable).

candidate_variable(candidate{variable: Variable}, Variable).

present_value(candidate{variable: Variable}, Value) :-
    value(Variable, Value).

question(Board, Loose, Region, Candidates) -->
    (   { Candidates == [] }
    ->  []
    ;   { new_search(Board, Region, [], Search) },
        [question{search: Search, candidates: Candidates, loose: Loose}]
    ).

%!  answer_questions(+Questions, +Budget, :Tell, -Left) is det.
%
%   Tell shared(Facts) and loose(Facts) as they are proved. Left are the questions that have used up their
%   Budget of conflicts, which may be `inf`. A solution counts as ten.

answer_questions(Questions, Budget, Tell, Left) :-
    foldl(answer(Budget, Tell), Questions, Left, []).

answer(Budget, Tell, question{search: Search, candidates: All, loose: Loose}) -->
    { partition(is_in_doubt, All, InDoubt, Evident),
      proved(Evident, Tell),
      exclude(has_no_bearing(Loose), InDoubt, Candidates),
      Question = question{search: Search, candidates: Candidates, loose: Loose}
    },
    (   { Candidates == [] }
    ->  []
    ;   { Budget =< 0 }
    ->  [Question]
    ;   { differing_solution(Search, Candidates, Budget, Outcome) },
        (   { Outcome = solved(Values) }
        ->  { agreeing(Candidates, Values, Agreeing, Differing),
              tell_facts(Differing, loose, Tell),
              foldl(add_loose, Differing, Loose, Looser),
              less(Budget, 10, Less)
            },
            answer(Less, Tell, question{search: Search, candidates: Agreeing, loose: Looser})
        ;   { Outcome == undecided }
        ->  [Question]
        ;   { proved(Candidates, Tell) }
        )
    ).

add_loose(Candidate, Loose0, Loose) :-
    candidate_positions(Candidate, Positions),
    foldl(add_position, Positions, Loose0, Loose).

add_position(Position, Loose0, Loose) :-
    put_assoc(Position, Loose0, loose, Loose).

has_no_bearing(Loose, Candidate) :-
    Candidate = candidate{value: off},
    candidate_positions(Candidate, [One, Other]),
    get_assoc(One, Loose, _),
    get_assoc(Other, Loose, _).

candidate_positions(Candidate, Positions) :-
    literal(Candidate, Literal),
    literal_fact(Literal, Fact),
    fact_positions(Fact, Positions).

less(Budget, Spent, Left) :-
    ( Budget == inf -> Left = inf ; Left is Budget - Spent ).

% Guessing against the candidates finds a solution that clears many of them.

differing_solution(Search, Candidates, Budget, Outcome) :-
    maplist(literal, Candidates, Literals),
    forbid(Search, Literals),
    maplist(other_literal, Candidates, Others),
    prefer(Others),
    Search = search{conflicts: Spent},
    less(Budget, Spent, Left),
    findall(Values,
            ( search(Search, alone, Left, solved),
              maplist(present_value, Candidates, Values)
            ),
            Found),
    ( Found = [Values] -> Outcome = solved(Values) ; last_failure(Search, Outcome) ).

literal(candidate{variable: Variable, value: Value}, Variable-Value).

other_literal(candidate{variable: Variable, value: Value}, Variable-Other) :-
    once(opposite(Value, Other)).

agreeing([], [], [], []).
agreeing([Candidate|Candidates], [Found|Values], Agreeing, Differing) :-
    (   Candidate = candidate{value: Found}
    ->  Agreeing = [Candidate|Rest],
        agreeing(Candidates, Values, Rest, Differing)
    ;   Differing = [Candidate|Rest],
        agreeing(Candidates, Values, Agreeing, Rest)
    ).

proved(Candidates, Tell) :-
    maplist(know, Candidates),
    tell_facts(Candidates, shared, Tell).

know(candidate{value: Value, known: Value}).

tell_facts(Candidates, Name, Tell) :-
    (   Candidates == []
    ->  true
    ;   maplist(literal, Candidates, Literals),
        maplist(literal_fact, Literals, Facts),
        Finding =.. [Name, Facts],
        call(Tell, Finding)
    ).
