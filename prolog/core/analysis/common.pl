:- module(common, [evident_values/2, shared_values/2]).
:- use_module('../variables').
:- use_module('../propagation').
:- use_module('../solutions').
:- use_module('../search/search').
:- use_module('../model').
:- use_module(trials).
:- use_module(library(apply), [maplist/2]).
:- use_module(library(lists), [append/3]).
:- use_module(library(pairs), [pairs_keys/2, pairs_keys_values/3]).

/** <module> What all solutions have in common

Start from one solution, and ask of each value whether another solution differs there. Each solution
found clears all the values that it differs in.
*/

:- meta_predicate evident_values(+, 1), shared_values(+, 1).

%!  evident_values(+Model, :Tell) is det.
%
%   Tell shared(Facts) for the values that inference finds without a search.

evident_values(Model, Tell) :-
    \+ \+ tell_evident(Model, Tell).

tell_evident(Model, Tell) :-
    what_is_left(Model, _, _),
    model_variables(Model, Variables),
    with_value(Variables, on, On),
    with_value(Variables, off, Off),
    append(On, Off, Settled),
    variable_facts(Settled, Facts),
    call(Tell, shared(Facts)).

%!  shared_values(+Model, :Tell) is det.
%
%   Tell shared(Facts) for each of the others.

shared_values(Model, Tell) :-
    what_is_left(Model, Board, Regions),
    maplist(shared_in(Board, Tell), Regions).

shared_in(Board, Tell, Region) :-
    new_search(Board, Region, [], Search),
    findall(Values, ( search(Search, alone, inf, solved), values_of(Region, Values) ), [Values]),
    pairs_keys_values(Candidates, Region, Values),
    shared_rounds(Candidates, [], 100, Search, Tell).

shared_rounds([], Undecided, Budget, Search, Tell) :-
    (   Undecided == []
    ->  true
    ;   more_budget(Budget, More),
        shared_rounds(Undecided, [], More, Search, Tell)
    ).
shared_rounds([Variable-Value|Candidates], Undecided, Budget, Search, Tell) :-
    opposite(Value, Other),
    pairs_keys(Candidates, Variables),
    pairs_keys(Undecided, Waiting),
    findall(found(Outcome, Values, WaitingValues),
            ( search(Search, assuming([Variable-Other]), Budget, Result),
              functor(Result, Outcome, _),
              values_of(Variables, Values),
              values_of(Waiting, WaitingValues)
            ),
            [found(Outcome, Values, WaitingValues)]),
    (   Outcome == solved
    ->  agreeing(Candidates, Values, Left),
        agreeing(Undecided, WaitingValues, StillUndecided),
        shared_rounds(Left, StillUndecided, Budget, Search, Tell)
    ;   Outcome == impossible
    ->  literal_fact(Variable-Value, Fact),
        call(Tell, shared([Fact])),
        assume([Variable-Value], 1),
        shared_rounds(Candidates, Undecided, Budget, Search, Tell)
    ;   shared_rounds(Candidates, [Variable-Value|Undecided], Budget, Search, Tell)
    ).

agreeing([], [], []).
agreeing([Variable-Value|Literals], [Found|Values], Agreeing) :-
    ( Value == Found -> Agreeing = [Variable-Value|Rest] ; Agreeing = Rest ),
    agreeing(Literals, Values, Rest).
