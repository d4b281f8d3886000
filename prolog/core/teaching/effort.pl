:- module(effort, [easiest_placement/4]).
:- use_module('../hooks').
:- use_module('../variables').
:- use_module('../reasons').
:- use_module('../model').
:- use_module('../rulebook').
:- use_module('../techniques').
:- use_module(teachers).
:- use_module(steps).
:- use_module(trails).
:- use_module(what_if, [refutable/3, refutation/3]).
:- use_module(library(apply), [convlist/3, foldl/4, include/3, maplist/3]).
:- use_module(library(lists), [append/2, append/3, member/2, nextto/3, nth1/3]).
:- use_module(library(pairs), [pairs_values/2]).

/** <module> The way to the next mark that is least effort

A *placement* is something that any player can write on the board. The way to one may lead through pencil marks,
which the player has to hold in their head. It uses the lowest tier that leads to a placement at all, and
within that tier it is the one with the fewest and simplest steps. If that way is long, a harder tier may offer
a short cut, provided that the player cannot finish the puzzle without that tier anyway.

A large board has thousands of ways to choose from. So at each tier its top rows are tried first, and the whole board
only if they offer none.
*/

%!  easiest_placement(+Model, +Teacher, -Steps, -Outcome) is det.
%
%   Outcome is `reached`, with the Steps to a placement, or `stuck`, with Model taken as far as it goes.

easiest_placement(Model, Teacher, Steps, Outcome) :-
    settle_plainly(position(Model), Trail, quiet),
    (   member(Tier, [tricky, hard]),
        way(Tier, Trail, Model-Teacher, Way)
    ->  shortened(Way, Tier, Trail, Model-Teacher, _-Steps),
        Outcome = reached
    ;   top_rows(Model, LastRow),
        way_within(expert-LastRow, Trail, Model-Teacher, _-Near)
    ->  Steps = Near,
        Outcome = reached
    ;   look_further(Trail, Trail, expert-inf, Model-Teacher, _-Steps, Outcome)
    ).

% A way is Effort-Steps. A scope is Tier-LastRow.

way(Tier, Trail, Model-Teacher, Way) :-
    ( top_rows(Model, LastRow) ; LastRow = inf ),
    way_within(Tier-LastRow, Trail, Model-Teacher, Way),
    !.

way_within(Scope, Trail, Position, Way) :-
    findall(Found, look_further(Trail, Trail, Scope, Position, Found, reached), [Way]).

% The top rows have the first few hundred open variables. Fails unless the board is larger than 40 by 40.

top_rows(Model, LastRow) :-
    model_corner(Model, Rows-Columns),
    Rows * Columns > 1600,
    model_variables(Model, Variables),
    still_open(Variables, Open),
    nth1(500, Open, Last),
    literal_fact(Last-on, fact(_, LastRow, _, _)).

shortened(Way, Tier, Trail, Model-Teacher, Shortest) :-
    (   is_long(Way),
        nextto(Tier, Harder, [tricky, hard, expert]),
        \+ suffices(Tier, Model),
        way(Harder, Trail, Model-Teacher, Other)
    ->  keysort([Way, Other], [Easier, _]),
        shortened(Easier, Harder, Trail, Model-Teacher, Shortest)
    ;   Shortest = Way
    ).

% Easy steps are always taken first, so no tier has a short cut past those alone.

is_long(_-Steps) :-
    Steps = [_, _, _, _|_],
    member(step{tier: Tier}, Steps),
    Tier \== easy.

suffices(Tier, Model) :-
    model_board(Model, Board),
    saturate(Board, Tier),
    model_solved(Model).

% Each finding on offer is tried alone. If none leads to a placement, they are all taken, and the next ones tried.

look_further(Latest, Trail, Scope, Model-Teacher, Way, Outcome) :-
    model_kind(Model, Kind),
    (   nearest(Kind, Latest, Effort-Placement)
    ->  justified([Placement], Model, Trail, Steps),
        Way = Effort-Steps,
        Outcome = reached
    ;   on_offer(Scope, Model, Teacher, Founds),
        Founds \== []
    ->  convlist(with_effort(Kind), Founds, Keyed),
        ( keysort(Keyed, [_-Best|_]) -> Taken = [Best] ; Taken = Founds ),
        settle_plainly(foldl(apply_finding, Taken), Next, Result),
        (   Result == quiet
        ->  append(Trail, Next, Longer),
            look_further(Next, Longer, Scope, Model-Teacher, Way, Outcome)
        ;   Outcome = Result
        )
    ;   Outcome = stuck
    ).

on_offer(Tier-LastRow, Model, Teacher, Founds) :-
    model_board(Model, Board),
    kind_of(Board, Kind),
    findall(Technique, technique(Kind, Tier, Technique), Techniques),
    maplist(findings(LastRow, Board), Techniques, Lists),
    append(Lists, ByTechniques),
    (   Tier \== expert
    ->  Founds = ByTechniques
    ;   short_what_ifs(LastRow, Model, Teacher, WhatIfs),
        append(ByTechniques, WhatIfs, Short),
        ( Short == [], LastRow == inf, last_resort(Teacher, Model, Found) -> Founds = [Found] ; Founds = Short )
    ).

short_what_ifs(LastRow, Model, Teacher, Founds) :-
    model_board(Model, Board),
    kind_of(Board, Kind),
    suspects(Teacher, Model, Everywhere),
    include(is_down_to(LastRow), Everywhere, Suspects),
    refutable(Kind, Suspects, Refutable),
    first_few(30, Refutable, Shortest),
    pairs_values(Shortest, Refuted),
    maplist(refutation(Board), Refuted, Founds).

is_down_to(LastRow, Literal) :-
    literal_fact(Literal, fact(_, Row, _, _)),
    Row =< LastRow.

with_effort(Kind, Found, Effort-Found) :-
    findall(Least, ( settle_plainly(apply_finding(Found), Next, quiet), nearest(Kind, Next, Least-_) ), [Effort]).

% The trail is in order of distance from the position, so the nearest placement is among the first.

nearest(Kind, Trail, Nearest) :-
    include(is_placement(Kind), Trail, Placements),
    first_few(40, Placements, First),
    maplist(effort_to(Kind), First, Keyed),
    keysort(Keyed, [Nearest|_]).

is_placement(Kind, Variable) :-
    reason(Variable, Reason),
    compound(Reason),
    \+ is_silent(Kind, Reason),
    reason_rule(Reason, Rule),
    variable_fact(Variable, Fact),
    hooks:placement(Kind, Rule, Fact).

effort_to(Kind, Variable, Effort-Variable) :-
    findall(Sum, ( support(Kind, Variable, Reasons), foldl(add_effort(Kind), Reasons, 0, Sum) ), [Effort]).

% An easy step counts 3, and each tier adds 1. Each link in the chain of a what-if is one more easy step.

add_effort(Kind, Reason, Effort0, Effort) :-
    reason_rule(Reason, Rule),
    rule_tier(Kind, Rule, Tier),
    tier(Tier, Rank),
    ( Reason = because(what_if, chain(_, Chain), _) -> length(Chain, Links) ; Links = 0 ),
    Effort is Effort0 + 2 + Rank + 3 * Links.
