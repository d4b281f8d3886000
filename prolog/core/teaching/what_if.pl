:- module(what_if, [refutable/3, refutation/3, nested_what_if/4, by_reach/2]).
:- use_module('../variables').
:- use_module('../propagation').
:- use_module('../model').
:- use_module('../techniques').
:- use_module(steps).
:- use_module(trails).
:- use_module(library(apply), [convlist/3, exclude/3, maplist/3]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(library(pairs), [pairs_values/2]).
:- set_prolog_flag(optimise, true).

/** <module> Suppose, and follow it to a contradiction

A *suspect* is a literal that is known to be false. Supposing it opens a level. The chain that is told
keeps only what the contradiction rests on, and what it uses from lower levels becomes the premises of
the what-if.
*/

%!  refutable(+Kind, +Suspects, -Refutable) is det.
%
%   Refutable has a pair Length-Suspect for each of Suspects that the easy rules alone refute, shortest first.
%   Length counts the steps after the supposition.

refutable(Kind, Suspects, Refutable) :-
    convlist(with_length(Kind), Suspects, Keyed),
    keysort(Keyed, Refutable).

with_length(Kind, Suspect, Length-Suspect) :-
    findall(Found, chain_length(Kind, Suspect, Found), [Length]).

chain_length(Kind, Suspect, Length) :-
    suppose(Suspect, 1, Trail, clash(Clash)),
    behind_clash(Trail, Clash, 1, Deductions, _),
    exclude(aside(Kind), Deductions, Told),
    length([Clash|Told], Length).

aside(Kind, Reason-_) :-
    is_aside(Kind, Reason).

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
    kind_of(Board, Kind),
    Kept = kept(_, _),
    \+ \+ ( suppose(Variable-Value, Level, Start, Outcome),
            pursue(Outcome, Means, Board, Clash, Further),
            append(Start, Further, Raw),
            plainly(Raw, Trail),
            behind_clash(Trail, Clash, Level, Deductions, Premises),
            variable_fact(Variable, Supposed),
            chain_steps(Kind, Supposed, Deductions, Clash, Steps),
            nb_setarg(1, Kept, chain(Supposed, Steps)),
            nb_linkarg(2, Kept, Premises)
          ),
    Kept = kept(Chain, Outside),
    opposite(Value, Other).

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
%   Ordered has the Literals with the most consequences first, and otherwise keeps their order.

by_reach(Literals, Ordered) :-
    maplist(reach, Literals, Keyed),
    sort(1, @>=, Keyed, Sorted),
    pairs_values(Sorted, Ordered).

reach(Literal, Reach-Literal) :-
    findall(Length, ( suppose(Literal, 1, Trail, _), length(Trail, Length) ), [Reach]).
