:- module(chance, [new_chance/2, below/3, pick/3, shuffled/3]).
:- use_module('../macros/macros').
:- use_module(library(lists), [nth0/3]).
:- use_module(library(pairs), [pairs_values/2]).
:- set_prolog_flag(optimise, true).

/** <module> Random choices that are the same everywhere

SWI-Prolog's own generator differs from build to build, and a seed should give the same puzzle on any
machine. This is Lehmer's, with an increment so that there are enough seeds for no two in a large data set to
meet. Its state survives backtracking, so a second try differs from the first.
*/

%!  new_chance(+Seed, -Chance) is det.
%
%   Chance is a stream of random numbers.

new_chance(Seed, chance(State, Increment)) :-
    State is Seed mod 2147483646 + 1,
    Increment is Seed // 2147483646 mod 2147483647.

%!  below(+Chance, +Bound, -Number) is det.
%
%   Number is random, from 0 to Bound - 1.

below(Chance, Bound, Number) :-
    arg(1, Chance, State),
    arg(2, Chance, Increment),
    Next is (State * 48271 + Increment) mod 2147483647,
    nb_setarg(1, Chance, Next),
    Number is Next * Bound // 2147483647.

:- inline([below/3]).

%!  pick(+Chance, +List, -Member) is det.
%!  shuffled(+Chance, +List, -Shuffled) is det.
%
%   A random member of List, which is not [], and List in a random order.

pick(Chance, List, Member) :-
    length(List, Length),
    below(Chance, Length, Index),
    nth0(Index, List, Member).

shuffled(Chance, List, Shuffled) :-
    random_keys(List, Chance, Keyed),
    keysort(Keyed, Sorted),
    pairs_values(Sorted, Shuffled).

random_keys([], _, []).
random_keys([Item|Items], Chance, [Key-Item|Keyed]) :-
    below(Chance, 2147483647, Key),
    random_keys(Items, Chance, Keyed).
