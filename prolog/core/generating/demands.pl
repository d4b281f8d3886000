:- module(demands, [demand/4, demand_tier/2, demanded_technique/3, meets/3]).
:- use_module('../hooks').
:- use_module('../model').
:- use_module('../rulebook').
:- use_module(clue_trials).
:- use_module('../solutions', [first_solution/1]).
:- use_module('../teaching/grades', [grade/2, needed_tier/2]).

/** <module> What a new puzzle is asked to need

A *demand* is a tier, or needing(Rule, Tier) for a puzzle of Tier that cannot be done there without Rule. An
easy rule is part of the game and cannot be taken away, so for one of those it is enough that it is used.
*/

%!  demand(+Kind, +Rule, +Tier, -Outcome) is det.
%
%   Outcome is the demand for a puzzle that needs Rule, at Tier or else at the rule's `own`. If there can be
%   no such puzzle, it is refused(Text).

demand(Kind, Rule, Asked, Outcome) :-
    (   teachable(Kind, Rule, Own)
    ->  ( Asked == own -> Tier = Own ; Tier = Asked ),
        tier(Own, Least),
        tier(Tier, Rank),
        (   Rank < Least
        ->  refusal("~w is of the tier ~w, so no ~w puzzle needs it", [Rule, Own, Tier], Outcome)
        ;   Own == expert
        ->  Outcome = expert
        ;   Tier == expert
        ->  refusal("no expert puzzle needs ~w, since a what-if can stand in for any technique", [Rule], Outcome)
        ;   Outcome = needing(Rule, Tier)
        )
    ;   hooks:rule(Kind, Rule, Listed, _), Listed \== easy
    ->  refusal("no puzzle can need ~w while that technique is taken away", [Rule], Outcome)
    ;   findall(Name, teachable(Kind, Name, _), Names),
        atomic_list_concat(Names, ', ', Choices),
        refusal("a puzzle cannot be made to need '~w'; the technique must be one of ~w", [Rule, Choices], Outcome)
    ).

% A silent or closing rule is never a step in a new puzzle, so it would be looked for in vain.

teachable(Kind, Rule, Tier) :-
    listed_rule(Kind, Rule, Tier),
    \+ hooks:rule(Kind, Rule, _, contradiction),
    \+ ( hooks:narration(Kind, Rule, How), memberchk(How, [silent, closing]) ).
teachable(_, what_if, expert).

refusal(Format, Arguments, refused(Text)) :-
    format(string(Text), Format, Arguments).

%!  demand_tier(+Demand, -Tier) is det.
%!  demanded_technique(+Kind, +Demand, -Technique) is semidet.
%
%   The parts of a demand. Technique is as given by technique/3.

demand_tier(Demand, Tier) :-
    ( Demand = needing(_, Needed) -> Tier = Needed ; Tier = Demand ).

demanded_technique(Kind, needing(Rule, Tier), Technique) :-
    Technique = technique(Rule, _, _),
    once(technique(Kind, Tier, Technique)).

%!  meets(+Puzzle, +Demand, -Answer) is semidet.
%
%   True when Puzzle, judged afresh as it will be printed, has the one solution Answer and meets Demand.

meets(Puzzle, Demand, Answer) :-
    demand_tier(Demand, Tier),
    needed_tier(Puzzle, Needed),
    Needed == Tier,
    puzzle_model(Puzzle, Model),
    needs_rule(Demand, Puzzle, Model),
    first_solution(Model),
    checked_answer(Puzzle, Model, Answer).

needs_rule(Demand, Puzzle, Model) :-
    model_kind(Model, Kind),
    (   demanded_technique(Kind, Demand, technique(Rule, _, _))
    ->  demand_tier(Demand, Tier),
        \+ solved_by(without([Rule], Tier), Model)
    ;   Demand = needing(Rule, _)
    ->  grade(Puzzle, grade(_, Uses, _)),
        memberchk(use(Rule, _, _), Uses)
    ;   true
    ).

solved_by(Means, Model) :-
    start(Model),
    reason_up_to(Means, Model),
    model_solved(Model).
