:- module(spares, [spare_clues/3]).
:- use_module('../variables').
:- use_module('../propagation').
:- use_module('../model').
:- use_module('../halves').
:- use_module(trials).
:- use_module(library(apply), [exclude/3, maplist/2]).
:- use_module(library(lists), [append/3]).

/** <module> The clues that a unique puzzle could do without

With the one solution forbidden, a clue is spare if the others leave no solution at all.
*/

:- meta_predicate spare_clues(+, +, 1).

%!  spare_clues(+Model, +Values, :Tell) is det.
%
%   Values is the only solution of Model. Tell spare(Fact) for each clue that it stays so without.

spare_clues(Model, Values, Tell) :-
    model_clues(Model, Clues),
    (   clue_search(Model, [], Search),
        forbid_solution(Search, Model, Values)
    ->  spare_rounds(Clues, [], 200, Search, undecided([]), Tell)
    ;   maplist(tell_spare(Tell), Clues)
    ).

spare_rounds(Clues, Done, Budget, Search, Undecided, Tell) :-
    nb_linkarg(1, Undecided, []),
    \+ \+ each_without(Clues, Done, Budget, Search, Undecided, Tell),
    arg(1, Undecided, Left),
    (   Left == []
    ->  true
    ;   exclude(among(Left), Clues, Decided),
        append(Decided, Done, AllDone),
        more_budget(Budget, More),
        spare_rounds(Left, AllDone, More, Search, Undecided, Tell)
    ).

% Halving lets the tests of neighbouring clues share the propagation of all the others.

each_without(Clues, Others, Budget, Search, Undecided, Tell) :-
    all_to(Others, on, Literals),
    (   assume(Literals, 1)
    ->  (   Clues = [Clue]
        ->  outcome(Search, [], Budget, Outcome),
            spare_outcome(Outcome, Clue, Undecided, Tell)
        ;   Clues == []
        ->  true
        ;   halves(Clues, Front, Back),
            \+ \+ each_without(Front, Back, Budget, Search, Undecided, Tell),
            \+ \+ each_without(Back, Front, Budget, Search, Undecided, Tell)
        )
    ;   maplist(tell_spare(Tell), Clues)
    ).

spare_outcome(solved, _, _, _).
spare_outcome(impossible(_), Clue, _, Tell) :-
    tell_spare(Tell, Clue).
spare_outcome(undecided, Clue, Undecided, _) :-
    arg(1, Undecided, Others),
    nb_linkarg(1, Undecided, [Clue|Others]).

tell_spare(Tell, Clue) :-
    variable_fact(Clue, Fact),
    call(Tell, spare(Fact)).
