:- module(what_if,
          [ refutable/3, refutation/3, shortest_arguments/3, joint_refutation/3, nested_what_if/4, by_reach/2,
            negation/2
          ]).
:- use_module('../hooks').
:- use_module('../variables').
:- use_module('../propagation').
:- use_module('../model').
:- use_module('../techniques').
:- use_module(steps).
:- use_module(trails).
:- use_module(library(apply), [convlist/3, exclude/3, foldl/4, foldl/5, maplist/3, partition/4]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(library(pairs), [group_pairs_by_key/2, pairs_values/2]).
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

%!  shortest_arguments(+Board, +Suspects, -Groups) is semidet.
%
%   Groups have those of Suspects that the shortest chains refute, and the members of one group fall to the same chain.
%   The most useful come first. Fails if the easy rules refute none.

shortest_arguments(Board, Suspects, Groups) :-
    kind_of(Board, Kind),
    refutable(Kind, Suspects, Refutable),
    group_pairs_by_key(Refutable, [_-Shortest|_]),
    maplist(negation, Shortest, Truths),
    partition(is_placement(Kind), Truths, Placements, PencilMarks),
    append(Placements, PencilMarks, Preferred),
    by_reach(Preferred, Ordered),
    foldl(with_argument(Board), Ordered, Keyed, 1, _),
    keysort(Keyed, Sorted),
    group_pairs_by_key(Sorted, ByArgument),
    maplist(ranked_group, ByArgument, Ranked),
    keysort(Ranked, InOrder),
    pairs_values(InOrder, Groups).

% Of two what-ifs that come to the same, the one about a cell saves the step from a side to that cell.

is_placement(Kind, Literal) :-
    literal_fact(Literal, Fact),
    hooks:placement(Kind, what_if, Fact).

with_argument(Board, Truth, Argument-(Rank-Suspect), Rank, Next) :-
    Next is Rank + 1,
    negation(Truth, Suspect),
    refutation(Board, Suspect, Found),
    argument(Found, Argument).

argument(found(_, because(what_if, chain(_, [_Supposition|Steps]), _)), Argument) :-
    maplist(step_text, Steps, Argument).

ranked_group(_-Members, Rank-Suspects) :-
    Members = [Rank-_|_],
    pairs_values(Members, Suspects).

%!  joint_refutation(+Board, +Suspects, -Found) is semidet.
%
%   Found is one what-if for the first of Suspects, and for those others that fall to the same chain and that its
%   conclusion does not settle anyway.

joint_refutation(Board, [Suspect|Suspects], Found) :-
    Suspect = Variable-_,
    is_open(Variable),
    refutation(Board, Suspect, First),
    foldl(join_if_alike(Board), Suspects, First, Found).

join_if_alike(Board, Variable-Value, Found0, Found) :-
    Found0 = found(Literals, because(what_if, Chain, Premises)),
    (   \+ \+ ( assume(Literals, 1), is_open(Variable) ),
        refutation(Board, Variable-Value, Other),
        argument(Found0, Argument),
        argument(Other, Argument)
    ->  Other = found([Literal], because(_, _, Grounds)),
        append(Literals, [Literal], Both),
        append(Premises, Grounds, All),
        Found = found(Both, because(what_if, Chain, All))
    ;   Found = Found0
    ).

%!  negation(+Literal, -Opposite) is det.
%
%   Opposite gives the same variable the other value.

negation(Variable-Value, Variable-Other) :-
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
