:- module(restarts, [run_length/3]).
:- set_prolog_flag(optimise, true).

/** <module> When to start again

An early guess that leads nowhere can hold a search for a very long time. A restart drops the guesses and
keeps what has been learnt.
*/

%!  run_length(+Run, +Size, -Conflicts) is det.
%
%   A search of Size variables allows its Run'th run so many Conflicts. Most runs are short and a few are
%   long. On a large board starting again costs more, so all are longer.

run_length(Run, Size, Conflicts) :-
    luby(Run, Factor),
    Conflicts is Factor * max(100, Size // 20).

% Luby's sequence: 1, 1, 2, 1, 1, 2, 4, 1, 1, 2, 1, 1, 2, 4, 8, ...

luby(Index, Term) :-
    Power is 1 << msb(Index),
    (   Index =:= 2 * Power - 1
    ->  Term = Power
    ;   Earlier is Index - Power + 1,
        luby(Earlier, Term)
    ).
