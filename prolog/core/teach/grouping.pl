:- module(grouping, [grouped/3]).
:- use_module('../hooks').
:- use_module(phrasing).
:- use_module(library(apply), [foldl/4, foldl/5, maplist/3, exclude/3]).
:- use_module(library(assoc), [empty_assoc/1, get_assoc/3, put_assoc/4]).
:- use_module(library(lists), [append/2]).
:- use_module(library(ordsets), [ord_subtract/3]).
:- use_module(library(pairs), [group_pairs_by_key/2, pairs_values/2]).

/** <module> Tell the trivial steps together

Steps are put in waves: each comes one wave after the last of its premises. Within a wave, all uses of
a routine rule become one step, which also takes in the uses that follow straight from them. A step
that is not easy starts a wave of its own, so that it never comes before the easy ones have run out.
*/

%!  grouped(+Kind, +Steps, -Grouped) is det.
%
%   Grouped draws the same conclusions as Steps, still in an order in which each follows from the last.

grouped(Kind, Steps, Grouped) :-
    empty_assoc(Keys),
    foldl(keyed(Kind), Steps, Keyed, state(Keys, 0, 0, 0), _),
    keysort(Keyed, Sorted),
    group_pairs_by_key(Sorted, Pairs),
    pairs_values(Pairs, Groups),
    maplist(merged(Kind), Groups, Grouped).

% Keys maps each conclusion to the key of its step: Wave-Rule for a routine one, else Wave-Number.

keyed(Kind, Step, Key-Step, state(Keys0, Floor0, Top0, Number0), state(Keys, Floor, Top, Number)) :-
    Step = step(Rule, Tier, Premises, Conclusions, _, _),
    Number is Number0 + 1,
    (   Tier \== easy
    ->  Floor is Top0 + 1,
        Key = Floor-Number
    ;   Floor = Floor0,
        easy_key(Kind, Rule, Premises, Keys0, Floor, Number, Key)
    ),
    Key = Wave-_,
    Top is max(Top0, Wave),
    foldl(remember(Key), Conclusions, Keys0, Keys).

easy_key(Kind, Rule, Premises, Keys, Floor, Number, Key) :-
    (   hooks:narration(Kind, Rule, with_cause),
        Premises = [Cause],
        get_assoc(Cause, Keys, Key)
    ->  true
    ;   ( hooks:narration(Kind, Rule, _) -> Label = Rule ; Label = Number ),
        First is Floor + 1,
        foldl(after(Keys, Label), Premises, First, Wave),
        Key = Wave-Label
    ).

after(Keys, Label, Premise, Wave0, Wave) :-
    (   get_assoc(Premise, Keys, Earlier-Its)
    ->  ( Its == Label -> Wave is max(Wave0, Earlier) ; Wave is max(Wave0, Earlier + 1) )
    ;   Wave = Wave0
    ).

remember(Key, Fact, Keys0, Keys) :-
    put_assoc(Fact, Keys0, Key, Keys).

merged(Kind, [First|Others], step(Rule, Tier, Premises, Conclusions, Text, Chain)) :-
    First = step(Rule, Tier, _, _, OwnText, Chain),
    maplist(arg(3), [First|Others], AllPremises),
    maplist(arg(4), [First|Others], AllConclusions),
    append(AllPremises, Used),
    append(AllConclusions, Conclusions),
    sort(Used, UsedSet),
    sort(Conclusions, Concluded),
    ord_subtract(UsedSet, Concluded, Premises),
    exclude(other_rule(Rule), Others, Alike),
    (   Alike == []
    ->  Text = OwnText
    ;   summary_text(Kind, Rule, [First|Alike], Text)
    ).

other_rule(Rule, Step) :-
    \+ arg(1, Step, Rule).
