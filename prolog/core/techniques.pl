:- module(techniques,
          [ simplest_finding/3, finding/3, findings/3, technique_spots/3, spot_finding/3,
            apply_finding//1, saturate/2, saturate_built_in/2
          ]).
:- use_module(hooks).
:- use_module(variables).
:- use_module(propagation).
:- use_module(rulebook).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(library(pairs), [pairs_keys/2]).
:- set_prolog_flag(optimise, true).

/** <module> Apply a puzzle's techniques, simplest first

The easy rules run by themselves, as propagation. A *technique* is a harder rule that has to be looked
for: a predicate Name(+Spot, -Finding), where Finding is finding(Literals, Details, Premises). It says
that the values of the variables Premises imply Literals; Details is for its sentence.

Filling more cells must never make a deduction need a harder rule. Then the order in which techniques are
applied cannot change how far they get, and a grade belongs to the puzzle.
*/

%!  simplest_finding(+Board, +Tier, -Found) is semidet.
%
%   Found comes from the first technique, up to Tier, that has something new to say.

simplest_finding(Board, Tier, Found) :-
    kind_of(Board, Kind),
    technique(Kind, Tier, technique(Name, Scope, Technique)),
    spots(Scope, Board, Spots),
    first_finding(Spots, Name, Technique, Found),
    !.

%!  finding(+Board, +Technique, -Found) is nondet.
%
%   Found is each new thing that Technique, as given by technique/3, has to say.

finding(Board, technique(Name, Scope, Technique), Found) :-
    spots(Scope, Board, Spots),
    member(Spot, Spots),
    finding_at(Spot, Name, Technique, Found).

%!  technique_spots(+Board, +Technique, -Spots) is det.
%!  spot_finding(+Technique, +Spot, -Found) is nondet.
%
%   The two halves of finding/3, for a caller that changes the board between one spot and the next.

technique_spots(Board, technique(_, Scope, _), Spots) :-
    spots(Scope, Board, Spots).

spot_finding(technique(Name, _, Technique), Spot, Found) :-
    finding_at(Spot, Name, Technique, Found).

spots(Scope, Board, Spots) :-
    (   Scope == whole_board
    ->  Spots = [Board]
    ;   kind_of(Board, Kind),
        hooks:spots(Kind, Scope, Board, Spots)
    ).

first_finding([Spot|Spots], Name, Technique, Found) :-
    (   finding_at(Spot, Name, Technique, First)
    ->  Found = First
    ;   first_finding(Spots, Name, Technique, Found)
    ).

finding_at(Spot, Name, Technique, found(Literals, because(Name, Details, Premises))) :-
    call(Technique, Spot, finding(Literals, Details, Premises)),
    news(Literals).

news([Variable-Value|Literals]) :-
    value(Variable, Current),
    (   Current == Value
    ->  news(Literals)
    ;   true
    ).

%!  findings(+Board, +Technique, -Founds) is det.
%
%   Founds are the findings of finding/3, less those that add nothing at their spot. findall/3 would copy the board.

findings(Board, technique(Name, Scope, Technique), Founds) :-
    spots(Scope, Board, Spots),
    findings(Spots, [], Name, Technique, Founds).

findings([], _, _, _, []).
findings([Spot|Spots], Settled, Name, Technique, Founds) :-
    (   finding_at(Spot, Name, Technique, Found),
        Found = found(Literals, _),
        pairs_keys(Literals, Variables),
        all_but(Variables, Settled, [New|More])
    ->  Founds = [Found|Rest],
        append([New|More], Settled, Now),
        findings([Spot|Spots], Now, Name, Technique, Rest)
    ;   findings(Spots, [], Name, Technique, Founds)
    ).

%!  apply_finding(+Found)// is det.
%
%   Set what a technique has found.

apply_finding(found(Literals, Reason)) -->
    set_each(Literals, Reason).

%!  saturate(+Board, +Tier) is semidet.
%
%   Apply the techniques up to Tier until none has more to say. Fails on a contradiction. This gets as
%   far as simplest_finding/3 would, but it sweeps the board instead of starting again after each step.

saturate(Board, Tier) :-
    kind_of(Board, Kind),
    findall(Technique, technique(Kind, Tier, Technique), Techniques),
    saturate(Techniques, Techniques, Board).

%!  saturate_built_in(+Board, +Tier) is semidet.
%
%   The same with the kind's own techniques, whatever has been added or removed. The solver trusts no others.

saturate_built_in(Board, Tier) :-
    kind_of(Board, Kind),
    findall(Technique, built_in_technique(Kind, Tier, Technique), Techniques),
    saturate(Techniques, Techniques, Board).

saturate([], _, _).
saturate([technique(Name, Scope, Technique)|Harder], All, Board) :-
    spots(Scope, Board, Spots),
    sweep(Spots, Name, Technique, idle, Progress),
    (   Progress == idle
    ->  saturate(Harder, All, Board)
    ;   saturate(All, All, Board)
    ).

sweep([], _, _, Progress, Progress).
sweep([Spot|Spots], Name, Technique, Progress0, Progress) :-
    (   finding_at(Spot, Name, Technique, Found)
    ->  settle(apply_finding(Found), _, Outcome),
        Outcome == quiet,
        sweep([Spot|Spots], Name, Technique, made, Progress)
    ;   sweep(Spots, Name, Technique, Progress0, Progress)
    ).
