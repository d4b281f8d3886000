:- module(spares, [spare_clues/5]).
:- use_module('../hooks').
:- use_module('../variables').
:- use_module('../propagation').
:- use_module('../model').
:- use_module('../halves').
:- use_module('../search/search').
:- use_module(trials).
:- use_module(library(apply), [include/3, maplist/2, maplist/3, maplist/4, partition/4]).
:- use_module(library(lists), [append/2, same_length/2]).
:- use_module(library(pairs), [pairs_keys_values/3]).

/** <module> The clues that a unique puzzle could do without

With the one solution forbidden, a clue is spare if the others leave no solution at all.
*/

:- fields([ doubt(clue,
                  standing),            % undecided, spare or needed; it survives backtracking
            round(search, solution, budget, tell)
          ]).

:- meta_predicate spare_clues(+, +, +, 1, -).

%!  spare_clues(+Puzzle, +Model, +Values, :Tell, -Spare) is det.
%
%   Values is the only solution of Model, and stays so without any one of the clues Spare. Tell spare(Facts)
%   for them as they are found.

spare_clues(Puzzle, Model, Values, Tell, Spare) :-
    model_clues(Model, Clues),
    partition(is_implied(Puzzle), Clues, Implied, Others),
    tell_spare(Implied, Tell),
    same_length(Values, Unknown),
    rival_searches(Model, Implied, Unknown, Values, Parts),
    maplist(part_clues, Parts, Lists),
    append(Lists, Bearing),
    clue_facts(Bearing, Facts),
    clues_among(Facts, Others, _, Idle),
    tell_spare(Idle, Tell),
    maplist(spare_in_part(Tell), Parts, Found),
    append([Implied, Idle|Found], Spare).

part_clues(part(_, Clues, _), Clues).

spare_in_part(Tell, part(Search, Clues, Solution), Spare) :-
    tie_to_scopes(Clues, Solution, Search),
    maplist(new_doubt, Clues, Doubts),
    rounds(Doubts, round{search: Search, solution: Solution, budget: 200, tell: Tell}),
    include(stands(spare), Doubts, Proved),
    maplist(doubt_clue, Proved, Spare).

is_implied(puzzle(Kind, Description), Clue) :-
    literal_fact(Clue-on, Fact),
    hooks:implied_clue(Kind, Description, Fact).

% A second solution must break the clue that is left out, so it differs from the first in what that clue
% speaks of. Saying so sends the search straight there.

tie_to_scopes(Clues, Solution, Search) :-
    maplist(open_scope, Clues, Scopes),
    pairs_keys_values(Solution, Variables, Values),
    findall(Held, ( values_of(Variables, Values), maplist(values_of, Scopes, Held) ), [Held]),
    maplist(tie(Search), Clues, Scopes, Held).

open_scope(Clue, Open) :-
    node(Clue, Node),
    (   is_open(Clue), hooks:clue_scope(Node, Scope)
    ->  still_open(Scope, Open)
    ;   Open = []
    ).

tie(Search, Clue, Scope, Values) :-
    (   Scope == []
    ->  true
    ;   pairs_keys_values(Literals, Scope, Values),
        forbid(Search, [Clue-off|Literals])
    ).

new_doubt(Clue, doubt{clue: Clue, standing: undecided}).

doubt_clue(doubt{clue: Clue}, Clue).

stands(Standing, doubt{standing: Standing}).

rounds(Doubts, Round) :-
    partition(stands(undecided), Doubts, Undecided, Decided),
    (   Undecided == []
    ->  true
    ;   \+ \+ each_without(Undecided, Decided, Round),
        Round = round{search: Search, solution: Solution, budget: Budget, tell: Tell},
        more_budget(Budget, More),
        rounds(Doubts, round{search: Search, solution: Solution, budget: More, tell: Tell})
    ).

% Halving lets the tests of neighbouring clues share the propagation of all the others.

each_without(Doubts, Others, Round) :-
    Round = round{search: Search, solution: Solution, budget: Budget, tell: Tell},
    maplist(doubt_clue, Others, Clues),
    all_to(Clues, on, Literals),
    (   assume(Literals, 1)
    ->  (   Doubts = [Doubt]
        ->  doubt_clue(Doubt, Clue),
            prefer(Solution),
            outcome(Search, [Clue-off], Budget, Outcome),
            decide(Outcome, Doubt, Tell)
        ;   halves(Doubts, Front, Back),
            \+ \+ each_without(Front, Back, Round),
            \+ \+ each_without(Back, Front, Round)
        )
    ;   found_spare(Doubts, Tell)
    ).

decide(solved, Doubt, _) :-
    link_field(Doubt, doubt{standing: needed}).
decide(impossible(_), Doubt, Tell) :-
    found_spare([Doubt], Tell).
decide(undecided, _, _).

found_spare(Doubts, Tell) :-
    maplist(mark_spare, Doubts, Clues),
    tell_spare(Clues, Tell).

mark_spare(Doubt, Clue) :-
    link_field(Doubt, doubt{standing: spare}),
    doubt_clue(Doubt, Clue).

tell_spare(Clues, Tell) :-
    (   Clues == []
    ->  true
    ;   clue_facts(Clues, Facts),
        call(Tell, spare(Facts))
    ).
