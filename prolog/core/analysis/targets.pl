:- module(targets, [target/6]).
:- use_module('../hooks').
:- use_module('../variables').
:- use_module('../model').
:- use_module('../solutions').
:- use_module('../search/search').
:- use_module(trials).
:- use_module(library(apply), [foldl/6, maplist/2, maplist/4]).
:- use_module(library(lists), [member/2]).

/** <module> Solutions that clues can single out

In Light Up, two solutions may put the same number on every wall. They are *twins*, and no clue tells them apart. A
*target* is a solution that has no twin.
*/

%!  target(+Puzzle, +Intended, +Solutions, +Known, -Full, -Values) is nondet.
%
%   Values is a target that has the marks of Intended. Full is Puzzle with every clue that it bears out. Solutions and
%   Known are as in additions/6.
%
%   The solutions in hand are tried first. Steering away from the lights in which each solution differs from its twin
%   then finds a target quickly on a large board, but may overlook one. A survey makes up for that where there are few
%   places for clues: it tries one solution for each way to fill the cells that clues could speak of.

target(Puzzle, Intended, Solutions, Known, Full, Values) :-
    (   Intended =@= Puzzle,
        member(Values, Solutions),
        puzzle_model(Puzzle, Model),
        model_variables(Model, Variables),
        values_of(Variables, Values),
        twins(Puzzle, Model, Full, Values, [])
    ;   once(searched(steering, 200, Puzzle-Intended, Known, Full, Values))
    ;   length(Known, Size),
        Most is min(500, 2_000_000 // Size ** 2),
        searched(survey, Most, Puzzle-Intended, Known, Full, Values)
    ).

searched(Method, Most, Puzzle-Intended, Known, Full, Values) :-
    puzzle_model(Intended, Model),
    Model = model{variables: Variables, clues: Clues},
    clue_search(Model, Clues, Known, Search),
    between(1, Most, _),
    (   search(Search, alone, inf, solved)
    ->  twins(Puzzle, Model, Full, Values, Twins),
        (   Twins == []
        ;   avoided(Method, Puzzle-Full, Values, Twins, Avoid),
            foldl(avoided_literal, Variables, Values, Avoid, Literals, []),
            (   Literals == []
            ->  !
            ;   forbid(Search, Literals)
            ),
            fail
        )
    ;   !,
        fail
    ).

% Twins has one twin of the solution Values that Model holds, or none.

twins(Puzzle, Model, Full, Values, Twins) :-
    checked_answer(Puzzle, Model, Answer),
    Puzzle = puzzle(Kind, Description),
    once(hooks:fully_clued(Kind, Description, Answer, WithAll)),
    Full = puzzle(Kind, WithAll),
    model_variables(Model, Variables),
    values_of(Variables, Values),
    puzzle_model(Full, Clued),
    model_variables(Clued, CluedVariables),
    findall(Twin, once(( solution(Clued), values_of(CluedVariables, Twin), Twin \== Values )), Found),
    Twins = Found.

% Avoid has `yes` for each variable that is not to have its present value again, along with all those others.

avoided(steering, _, Values, [Twin], Avoid) :-
    maplist(on_here_only, Values, Twin, Avoid).
avoided(survey, Puzzle-Full, _, _, Avoid) :-
    puzzle_clues(Puzzle, Printed),
    puzzle_model(Full, Model),
    Model = model{variables: Variables, clues: Clues},
    clues_among(Printed, Clues, _, Further),
    maplist(mark_scope, Further),
    values_of(Variables, Avoid).

on_here_only(Value, Other, Avoid) :-
    ( Value == on, Other == off -> Avoid = yes ; Avoid = no ).

mark_scope(Clue) :-
    node(Clue, Node),
    hooks:clue_scope(Node, Scope),
    maplist(mark, Scope).

mark(Variable) :-
    ( is_open(Variable) -> value(Variable, yes) ; true ).

avoided_literal(Variable, Value, Avoid) -->
    ( { Avoid == yes, level(Variable, Level), Level \== 0 } -> [Variable-Value] ; [] ).
