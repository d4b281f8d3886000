:- module(what_if, [short_what_if/3, nested_what_if/4, refutation/3, by_reach/2]).
:- use_module('../variables').
:- use_module('../propagation').
:- use_module('../model').
:- use_module('../techniques').
:- use_module(phrasing).
:- use_module(steps).
:- use_module(library(apply), [include/3, maplist/3]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(library(pairs), [pairs_values/2]).
:- set_prolog_flag(optimise, true).

/** <module> Suppose, and follow it to a contradiction

A *suspect* is a literal that is known to be false. Supposing it opens a level. The chain that is told
keeps only what the contradiction rests on, and what it uses from lower levels becomes the premises of
the what-if.
*/

%!  short_what_if(+Board, +Suspects, -Found) is semidet.
%
%   Found refutes one of Suspects by the easy rules alone. Of the first few that can be refuted, it is
%   the one with the shortest chain.

short_what_if(Board, Suspects, Found) :-
    kind_of(Board, Kind),
    shortest(Suspects, Kind, 25, inf-none, _-Best),
    Best \== none,
    refutation(Board, Best, Found).

shortest([], _, _, Best, Best).
shortest([Suspect|Suspects], Kind, Left, Least-Best0, Best) :-
    (   findall(Length, chain_length(Kind, Suspect, Length), [Length])
    ->  ( Length < Least -> Best1 = Length-Suspect ; Best1 = Least-Best0 ),
        Fewer is Left - 1,
        ( Fewer > 0, Length > 1 -> shortest(Suspects, Kind, Fewer, Best1, Best) ; Best = Best1 )
    ;   shortest(Suspects, Kind, Left, Least-Best0, Best)
    ).

chain_length(Kind, Suspect, Length) :-
    suppose(Suspect, 1, Trail, clash(Clash)),
    behind_clash(Trail, Clash, 1, Deductions, _),
    include(is_told(Kind), Deductions, Told),
    length(Told, Length).

suppose(Literal, Level, Trail, Outcome) :-
    set_each([Literal], assumed, Trail, Tail),
    propagate(Trail, Tail, Level, [], Result),
    Outcome = Result.

%!  refutation(+Board, +Suspect, -Found) is semidet.
%
%   Found is the what-if that refutes Suspect by the easy rules alone.

refutation(Board, Suspect, Found) :-
    refutation(Board, Suspect, 1, easy, Found).

% The supposition is undone before Found is used, so the chain leaves as a copy, and the premises,
% which are older, by reference.

refutation(Board, Variable-Value, Level, Means, found([Variable-Other], because(what_if, Chain, Outside))) :-
    Kept = kept(_, _),
    \+ \+ ( suppose(Variable-Value, Level, Start, Outcome),
            pursue(Outcome, Means, Board, Clash, Further),
            append(Start, Further, Trail),
            behind_clash(Trail, Clash, Level, Deductions, Premises),
            variable_fact(Variable, Supposed),
            chain(Board, Supposed, Deductions, Clash, Steps),
            nb_setarg(1, Kept, chain(Supposed, Steps)),
            nb_linkarg(2, Kept, Premises)
          ),
    Kept = kept(Chain, Outside),
    opposite(Value, Other).

chain(Board, Supposed, Deductions, Clash, [step(suppose, expert, [], [Supposed], Text, [])|Steps]) :-
    kind_of(Board, Kind),
    parts_text(Kind, ["Suppose that ", that(Supposed), "."], Text),
    steps_to_clash(Kind, Deductions, Clash, Steps).

%!  nested_what_if(+Board, +Variables, +Suspects, -Found) is semidet.
%
%   Found refutes one of Suspects with the help of techniques, and of what-ifs on Variables within the
%   what-if. The effort is bounded, as is the length of what a reader can follow.

nested_what_if(Board, Variables, Suspects, Found) :-
    still_open(Variables, Open),
    member(Suspect, Suspects),
    refutation(Board, Suspect, 1, nested(Open, 10), Found),
    !.

pursue(clash(Clash), _, _, Clash, []).
pursue(quiet, nested(Open, Left), Board, Clash, Trail) :-
    Left > 0,
    (   simplest_finding(Board, tricky, Found)
    ->  true
    ;   inner_what_if(Board, Open, Found)
    ),
    apply_finding(Found, Start, Tail),
    propagate(Start, Tail, 1, [], Outcome),
    Fewer is Left - 1,
    pursue(Outcome, nested(Open, Fewer), Board, Clash, Further),
    append(Start, Further, Trail).

inner_what_if(Board, Open, Found) :-
    member(Variable, Open),
    is_open(Variable),
    opposite(Value, _),
    refutation(Board, Variable-Value, 2, easy, Found),
    !.

%!  by_reach(+Literals, -Ordered) is det.
%
%   Ordered has the Literals with the most consequences first.

by_reach(Literals, Ordered) :-
    maplist(reach, Literals, Keyed),
    sort(1, @>=, Keyed, Sorted),
    pairs_values(Sorted, Ordered).

reach(Literal, Reach-Literal) :-
    findall(Length, ( suppose(Literal, 1, Trail, _), length(Trail, Length) ), [Reach]).
