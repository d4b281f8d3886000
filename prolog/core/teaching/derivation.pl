:- module(derivation, [derive/5, derive/6]).
:- use_module('../macros/macros').
:- use_module('../model').
:- use_module('../rulebook').
:- use_module('../techniques').
:- use_module(sweeps).
:- use_module(teachers).
:- use_module(trails).
:- use_module(what_if).
:- use_module(library(apply), [include/3]).
:- use_module(library(assoc), [get_assoc/3, ord_list_to_assoc/2]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(library(pairs), [pairs_keys/2, pairs_keys_values/3]).

/** <module> Solve as a person would, one simplest step at a time

The techniques come first, then the shortest what-ifs, and then the teacher's last resort. Each step starts a sweep
(see sweeps.pl), which on a large board finds more steps by the same rule.
*/

:- fields([lesson(model, teacher, corner, choices, reached)]).

%!  derive(+Model, +Teacher, :Reached, -Trail, -Outcome) is det.
%!  derive(+Model, +Teacher, +Aims, :Reached, -Trail, -Outcome) is det.
%
%   Take in the position and reason on until call(Reached) holds. Outcome is `reached`, `stuck` if there is nothing
%   more to deduce, or clash(Clash). Among the hard steps and what-ifs, those go first that have their rule and
%   a conclusion in Aims, as a pair Rule-Fact.

:- meta_predicate derive(+, +, 0, -, -), derive(+, +, +, 0, -, -).

derive(Model, Teacher, Reached, Trail, Outcome) :-
    derive(Model, Teacher, [], Reached, Trail, Outcome).

derive(Model, Teacher, Aims, Reached, Trail, Outcome) :-
    model_corner(Model, Corner),
    (   Aims == []
    ->  Choices = [any]
    ;   pairs_keys(Aims, Rules),
        append(Rules, Aims, Keys),
        sort(Keys, Sorted),
        pairs_keys_values(Pairs, Sorted, Sorted),
        ord_list_to_assoc(Pairs, Aimed),
        Choices = [among(Aimed), any]
    ),
    Lesson = lesson{model: Model, teacher: Teacher, corner: Corner, choices: Choices, reached: Reached},
    reason_on(position(Model), none, Lesson, Trail, Outcome).

reason_on(Rule, Sweep0, Lesson, Trail, Outcome) :-
    settle_plainly(Rule, Latest, Result),
    append(Latest, Later, Trail),
    Lesson = lesson{reached: Reached},
    (   Result \== quiet
    ->  Later = [], Outcome = Result
    ;   call(Reached)
    ->  Later = [], Outcome = reached
    ;   next_finding(Sweep0, Latest, Lesson, Found, Sweep)
    ->  reason_on(apply_finding(Found), Sweep, Lesson, Later, Outcome)
    ;   Later = [], Outcome = stuck
    ).

next_finding(Sweep0, Latest, _, Found, Sweep) :-
    Sweep0 \== none,
    next_in_sweep(Sweep0, Latest, Found, Sweep).
next_finding(_, _, Lesson, Found, Sweep) :-
    Lesson = lesson{model: Model, teacher: Teacher},
    \+ model_solved(Model),
    (   simplest_step(Lesson, Found, Sweep)
    ;   last_resort(Teacher, Model, Found),
        Sweep = none
    ).

% Found starts a new Sweep.

simplest_step(Lesson, Found, Sweep) :-
    technique_step(Lesson, [easy, tricky], any, Found, Sweep).
simplest_step(Lesson, Found, Sweep) :-
    Lesson = lesson{choices: Choices},
    member(Choice, Choices),
    (   technique_step(Lesson, [hard], Choice, Found, Sweep)
    ;   what_if_step(Lesson, Choice, Found, Sweep)
    ).

% The hard steps that are aimed at are all needed, so nothing is gained by spacing them.

technique_step(lesson{model: Model, corner: Corner}, Tiers, Choice, Found, Sweep) :-
    model_kind(Model, Kind),
    technique(Kind, hard, Technique),
    Technique = technique(Name, _, _),
    rule_tier(Kind, Name, Tier),
    memberchk(Tier, Tiers),
    is_chosen_rule(Choice, Name),
    model_board(Model, Board),
    finding(Board, Technique, has_chosen(Choice, Name), Found),
    (   Choice == any
    ->  spaced_sweep(Corner, chosen_finding(Choice, Technique), technique_spots(Board, Technique), Sweep)
    ;   full_sweep(chosen_finding(Choice, Technique), technique_spots(Board, Technique), Sweep)
    ).

% To try every suspect costs as much as many sweeps of the techniques, so all the shortest what-ifs are then taken.

what_if_step(lesson{model: Model, teacher: Teacher, corner: Corner}, Choice, Found, Sweep) :-
    model_board(Model, Board),
    suspects(Teacher, Model, Suspects),
    include(is_chosen_suspect(Choice), Suspects, Chosen),
    shortest_arguments(Board, Chosen, [Best|Others]),
    joint_refutation(Board, Best, Found),
    (   Choice == any
    ->  full_sweep(wanted_refutation(Board), =(Others), Sweep)
    ;   spaced_sweep(Corner, wanted_refutation(Board), =(Others), Sweep)
    ).

chosen_finding(Choice, Technique, Spot, Wanted, Found) :-
    Technique = technique(Name, _, _),
    spot_finding(Technique, Spot, both(Wanted, has_chosen(Choice, Name)), Found).

both(One, Other, Literals) :-
    call(One, Literals),
    call(Other, Literals).

wanted_refutation(Board, Suspects, Wanted, Found) :-
    call(Wanted, Suspects),
    joint_refutation(Board, Suspects, Found).

% A choice is `any`, or among(Aimed), an assoc of the aims and of their rules.

is_chosen_rule(Choice, Rule) :-
    ( Choice = among(Aimed) -> get_assoc(Rule, Aimed, _) ; true ).

has_chosen(Choice, Rule, Literals) :-
    (   Choice = among(Aimed)
    ->  once(( member(Literal, Literals), literal_fact(Literal, Fact), get_assoc(Rule-Fact, Aimed, _) ))
    ;   true
    ).

is_chosen_suspect(Choice, Suspect) :-
    negation(Suspect, Truth),
    has_chosen(Choice, what_if, [Truth]).
