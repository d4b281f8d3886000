:- module(grouping, [without_idle_steps/3, grouped/3]).
:- use_module('../hooks').
:- use_module('../macros/macros').
:- use_module(phrasing, [reason_sentence/4]).
:- use_module(positions).
:- use_module(steps).
:- use_module(library(apply), [foldl/4, foldl/5, include/3, maplist/3, maplist/4]).
:- use_module(library(assoc), [empty_assoc/1, get_assoc/3, put_assoc/4]).
:- use_module(library(lists), [append/2, append/3, member/2, reverse/2]).
:- use_module(library(ordsets), [ord_subtract/3]).
:- use_module(library(pairs), [group_pairs_by_key/2, pairs_values/2]).

/** <module> Shorten a walkthrough

Steps that lead nowhere are left out, and the trivial ones are told together.
*/

%!  without_idle_steps(+Kind, +Steps, -Useful) is det.
%
%   A step is idle if it only rules things out, gives the player nothing to write, and is used by no later step.

without_idle_steps(Kind, Steps, Useful) :-
    reverse(Steps, Backwards),
    empty_assoc(Used),
    foldl(keep_if_useful(Kind), Backwards, Used-[], _-Useful).

keep_if_useful(Kind, Step, Used0-Later, Used-Kept) :-
    Step = step{rule: Rule, premises: Premises, conclusions: Conclusions},
    (   member(Fact, Conclusions),
        ( \+ is_pencil_mark(Kind, Rule, Fact) ; get_assoc(Fact, Used0, _) )
    ->  foldl(remember(used), Premises, Used0, Used),
        Kept = [Step|Later]
    ;   Used = Used0,
        Kept = Later
    ).

is_pencil_mark(Kind, Rule, Fact) :-
    Fact = fact(_, _, _, off),
    \+ hooks:placement(Kind, Rule, Fact).

%!  grouped(+Kind, +Steps, -Grouped) is det.
%
%   Grouped draws the same conclusions as Steps, still in an order in which each follows from the last.
%
%   Steps are put in waves: each comes one wave after the last of its premises. Within a wave, all uses of
%   a routine rule become one step, which also takes in the uses that follow straight from them. A step
%   that is not easy starts a wave of its own, so that it never comes before the easy ones have run out.
%   Nor does a step overtake one that concludes something at its own cells, or in the line that it is about:
%   the board would show one of them too early, or the other would seem to leave something out. A kind with
%   nothing to merge keeps its steps in the order in which they were found.

grouped(Kind, Steps, Grouped) :-
    \+ ( hooks:narration(Kind, _, How), How \== silent ),
    !,
    Grouped = Steps.
grouped(Kind, Steps, Grouped) :-
    empty_assoc(Keys),
    foldl(keyed(Kind), Steps, Keyed, state(Keys, 0, 0, 0), _),
    keysort(Keyed, Sorted),
    group_pairs_by_key(Sorted, Pairs),
    pairs_values(Pairs, Groups),
    maplist(merged(Kind), Groups, Grouped).

% Keys maps each conclusion to the key of its step: Wave-Rule for a routine one, else Wave-Number. It does
% the same for each cell and line, with the latest key of a conclusion there.

keyed(Kind, Step, Key-Step, state(Keys0, Floor0, Top0, Number0), state(Keys, Floor, Top, Number)) :-
    Step = step{rule: Rule, tier: Tier, premises: Premises, conclusions: Conclusions, focus: [Subject|_]},
    Number is Number0 + 1,
    (   Tier \== easy
    ->  Floor is Top0 + 1,
        Key = Floor-Number
    ;   Floor = Floor0,
        foldl(add_positions, Conclusions, Settled, []),
        foldl(not_before(Keys0), Settled, Floor, Lowest),
        easy_key(Kind, Rule, Premises, Subject, Keys0, Lowest, Number, Key)
    ),
    Key = Wave-_,
    Top is max(Top0, Wave),
    foldl(remember(Key), Conclusions, Keys0, Keys1),
    foldl(add_touched, Conclusions, Touched, []),
    foldl(remember_last(Key), Touched, Keys1, Keys).

add_touched(Fact) -->
    { fact_positions(Fact, Positions) },
    ( { Positions = [Row-Column] } -> [Row-0, 0-Column] ; [] ),
    add_positions(Fact).

remember_last(Key, Position, Keys0, Keys) :-
    ( get_assoc(Position, Keys0, Known), Known @> Key -> Keys = Keys0 ; put_assoc(Position, Keys0, Key, Keys) ).

add_positions(Fact, Positions, Rest) :-
    fact_positions(Fact, Own),
    append(Own, Rest, Positions).

not_before(Keys, Position, Floor0, Floor) :-
    ( get_assoc(Position, Keys, Wave-_) -> Floor is max(Floor0, Wave - 1) ; Floor = Floor0 ).

easy_key(Kind, Rule, Premises, Subject, Keys, Floor, Number, Key) :-
    (   hooks:narration(Kind, Rule, with_cause),
        Premises = [Cause],
        get_assoc(Cause, Keys, Key)
    ->  true
    ;   ( hooks:narration(Kind, Rule, _) -> Label = Rule ; Label = Number ),
        First is Floor + 1,
        foldl(after(Keys, Label), [Subject|Premises], First, Wave),
        Key = Wave-Label
    ).

after(Keys, Label, Premise, Wave0, Wave) :-
    (   get_assoc(Premise, Keys, Earlier-Its)
    ->  ( Its == Label -> Wave is max(Wave0, Earlier) ; Wave is max(Wave0, Earlier + 1) )
    ;   Wave = Wave0
    ).

remember(Key, Fact, Keys0, Keys) :-
    put_assoc(Fact, Keys0, Key, Keys).

merged(_, [Step], Step) :-
    !.
merged(Kind, Steps, Merged) :-
    Steps = [step{rule: Rule}|_],
    include(has_rule(Rule), Steps, Alike),
    maplist(step_facts, Steps, AllPremises, AllConclusions),
    append(AllPremises, Used),
    append(AllConclusions, Conclusions),
    sort(Used, UsedSet),
    sort(Conclusions, Concluded),
    ord_subtract(UsedSet, Concluded, Premises),
    (   Alike = [Lone]
    ->  restated(Lone, Premises, Conclusions, Merged)
    ;   reason_sentence(Kind, because(Rule, several(Alike), []), Conclusions, Parts),
        new_step(Kind, Rule, Premises, Conclusions, Parts, Merged)
    ).

has_rule(Rule, step{rule: Rule}).

step_facts(step{premises: Premises, conclusions: Conclusions}, Premises, Conclusions).

% What is told with its cause is about cells that are in the focus of that cause already.

restated(step{rule: Rule, tier: Tier, text: Text, chain: Chain, focus: Focus, area: Area}, Premises, Conclusions,
         step{rule: Rule, tier: Tier, text: Text, chain: Chain, focus: Focus, area: Area,
              premises: Premises, conclusions: Conclusions}).
