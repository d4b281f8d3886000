:- module(techniques,
          [ simplest_finding/3, finding/3, finding/4, findings/4, bare_findings/3,
            technique_spots/3, spot_finding/4, speaks_at/3, apply_finding//1, saturate/2, saturate_built_in/2
          ]).
:- use_module(variables).
:- use_module(propagation).
:- use_module(rulebook).
:- use_module(tracing).
:- use_module('compiler/conclusions').
:- use_module('compiler/forgetting').
:- use_module('compiler/refusals').
:- use_module('compiler/sentences').
:- use_module('compiler/watching').
:- use_module('compiler/words').
:- use_module(library(apply), [convlist/3, foldl/4, maplist/3]).
:- use_module(library(lists), [append/3, list_to_set/2]).
:- use_module(library(pairs), [pairs_keys/2]).
:- set_prolog_flag(optimise, true).

/** <module> Apply a puzzle's techniques, simplest first

The easy rules run by themselves, as propagation. A *technique* is a harder rule that has to be looked for. It is
written in the words of its kind's vocabulary, and compiler/compiler.pl turns it into a program. Here it is
technique(Name, Program, Check), where Check is `trusted`, or a goal that has to approve of each conclusion.

What it says is a *finding*, found(Literals, Reason). A *bare* finding is for a caller that never asks why: its reason
has no premises and no sentence, which saves running the technique a second time.

Filling more cells must never make a deduction need a harder rule. Then the order in which techniques are
applied cannot change how far they get, and a grade belongs to the puzzle.
*/

%!  simplest_finding(+Board, +Tier, -Found) is semidet.
%
%   Found comes from the first technique, up to Tier, that has something new to say.

simplest_finding(Board, Tier, Found) :-
    kind_of(Board, Kind),
    technique(Kind, Tier, Technique),
    finding(Board, Technique, Found),
    !.

%!  finding(+Board, +Technique, -Found) is nondet.
%!  finding(+Board, +Technique, :Wanted, -Found) is nondet.
%!  speaks_at(+Board, +Technique, ?Spot) is semidet.
%
%   Found is each new thing that Technique has to say, or each for which call(Wanted, Literals) holds. That is asked
%   before any time is spent on its reason. speaks_at/3 asks only whether it has one at Spot.

:- meta_predicate finding(+, +, 1, -), spot_finding(+, +, 1, -).

finding(Board, Technique, Found) :-
    finding(Board, Technique, any_literals, Found).

finding(Board, Technique, Wanted, Found) :-
    spot_finding(Technique, Board-_, Wanted, Found).

any_literals(_).

speaks_at(Board, Technique, Spot) :-
    \+ \+ ( look_at(Board), new_claim(Technique, Spot, _, _) ).

%!  technique_spots(+Board, +Technique, -Spots) is det.
%!  spot_finding(+Technique, +Spot, :Wanted, -Found) is nondet.
%
%   The two halves of finding/4, for a caller that changes the board between one spot and the next. Spots are those
%   at which Technique has something to say now.

technique_spots(Board, Technique, Spots) :-
    look_at(Board),
    findall(Spot, new_claim(Technique, Spot, _, _), All),
    list_to_set(All, Different),
    maplist(on_board(Board), Different, Spots).

on_board(Board, Spot, Board-Spot).

spot_finding(Technique, Board-Spot, Wanted, Found) :-
    look_at(Board),
    new_claim(Technique, Spot, Claim, Literals),
    call(Wanted, Literals),
    explained(Technique, Claim, Literals, Found).

%!  findings(+LastRow, +Board, +Technique, -Founds) is det.
%!  bare_findings(+Board, +Technique, -Founds) is det.
%
%   Founds are all the findings of Technique. findings/4 leaves out those that add nothing at their spot, and spends no
%   time on a spot that is a cell below LastRow, which may be `inf`.

findings(LastRow, Board, Technique, Founds) :-
    look_at(Board),
    ( LastRow == inf -> true ; freeze(Spot, not_below(LastRow, Spot)) ),
    findall(Claim, claim(Technique, Spot, Claim), Claims),
    explained_findings(Claims, Technique, none-[], Founds).

not_below(LastRow, Spot) :-
    ( Spot = Row-_ -> freeze(Row, Row =< LastRow) ; true ).

explained_findings([], _, _, []).
explained_findings([Claim|Claims], Technique, LastSpot-Earlier, Founds) :-
    Claim = claim(Spot, _, _),
    ( Spot =@= LastSpot -> Settled = Earlier ; Settled = [] ),
    news(Technique, Claim, Literals),
    pairs_keys(Literals, Variables),
    all_but(Variables, Settled, New),
    ( New \== [], explained(Technique, Claim, Literals, Found) -> Founds = [Found|Rest] ; Founds = Rest ),
    append(New, Settled, Now),
    explained_findings(Claims, Technique, Spot-Now, Rest).

bare_findings(Board, Technique, Founds) :-
    look_at(Board),
    findall(Claim, claim(Technique, _, Claim), Claims),
    ( Technique = technique(_, _, trusted) -> Different = Claims ; list_to_set(Claims, Different) ),
    convlist(bare_finding(Technique), Different, Founds).

bare_finding(Technique, Claim, found([Literal|Literals], because(Name, bare, []))) :-
    Technique = technique(Name, _, _),
    news(Technique, Claim, [Literal|Literals]),
    approved(Technique, Claim, [Literal|Literals]).

%!  apply_finding(+Found)// is det.
%
%   Set what a technique has found.

apply_finding(found(Literals, Reason)) -->
    set_each(Literals, Reason).

%!  saturate(+Board, +Tier) is semidet.
%
%   Apply the techniques up to Tier until none has more to say. Fails on a contradiction. This gets as
%   far as simplest_finding/3 would, but it takes all the findings of a technique at once, and they are bare.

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
saturate([Technique|Harder], All, Board) :-
    ( is_tracing -> findings(inf, Board, Technique, Founds) ; bare_findings(Board, Technique, Founds) ),
    (   Founds == []
    ->  saturate(Harder, All, Board)
    ;   settle(foldl(apply_finding, Founds), _, Outcome),
        Outcome == quiet,
        saturate(All, All, Board)
    ).

% -------------------- Running a program --------------------

% A *claim* is a conclusion, as a plain term with its spot and the origin of its clause.
% Whoever spies on a technique expects to see its own predicate called, so the debugger gets that.

claim(Technique, Spot, Claim) :-
    Technique = technique(Name, program(_, Plain, _, Memory), _),
    Claim = claim(Spot, Conclusion, Origin),
    (   current_prolog_flag(debug, true), var(Spot)
    ->  Goal =.. [Name, Conclusion],
        once(clause(Plain:technique_at(Name, _, _, Origin), _))
    ;   Goal = technique_at(Name, Spot, Conclusion, Origin)
    ),
    catch(afresh(Memory, Plain:Goal), error(Error, _), went_wrong(Technique, Error)).

new_claim(Technique, Spot, Claim, [Literal|Literals]) :-
    claim(Technique, Spot, Claim),
    news(Technique, Claim, [Literal|Literals]).

approved(technique(Name, _, Check), claim(_, _, Origin), Literals) :-
    (   Check == trusted
    ->  true
    ;   board_in_view(Board),
        call(Check, Name, Origin, Board, Literals)
    ).

explained(Technique, Claim, Literals, found(Literals, because(Name, written(Parts), Premises))) :-
    approved(Technique, Claim, Literals),
    Claim = claim(Spot, Conclusion, _),
    Technique = technique(Name, program(Vocabulary, _, _, _), _),
    premises_of(watched(Technique, Spot, Again, Origin, Filled), Premises),
    Again == Conclusion,
    !,
    in_rule(Name, Origin, sentence_parts(Vocabulary, Filled, Parts)).

% What a file remembers, it may have seen on any branch.

watched(technique(Name, program(_, _, Watched, Memory), _), Spot, Conclusion, Origin, Filled) :-
    Goal = Watched:technique_at(Name, Spot, Conclusion, Origin, Filled),
    ( Memory == none -> call(Goal) ; keeping_looks(afresh(Memory, Goal)) ).

% Literals are what the claim concludes, as far as that is not known already.

news(technique(Name, program(Vocabulary, _, _, _), _), claim(_, Conclusion, Origin), Literals) :-
    (   new_literals(Vocabulary, Conclusion, Found)
    ->  Literals = Found
    ;   in_rule(Name, Origin, cannot_conclude(Vocabulary, Conclusion))
    ).

% -------------------- When it goes wrong --------------------

% Only the watched copy knows in which clause an error arises, so the error is brought about once more.

went_wrong(Technique, Error) :-
    Technique = technique(Name, program(_, Plain, _, _), _),
    (   Error \= resource_error(_),
        catch(( premises_of(watched(Technique, _, _, _, _), _), fail ), error(_, Context), true),
        subsumes_term(in_clause(_), Context)
    ->  Context = in_clause(Origin)
    ;   once(clause(Plain:technique_at(Name, _, _, Origin), _))
    ),
    in_rule(Name, Origin, throw(error(Error, _))).

:- meta_predicate in_rule(+, +, 0).

in_rule(Name, File:Line, Goal) :-
    catch(Goal, error(Error, _),
          ( error_text(error(Error, _), Text), refuse("~w:~d: in the rule ~q, ~s", [File, Line, Name, Text]) )).
