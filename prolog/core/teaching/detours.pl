:- module(detours, [direct_way/4]).
:- use_module('../variables').
:- use_module('../propagation').
:- use_module('../reasons').
:- use_module('../model').
:- use_module('../rulebook').
:- use_module('../halves').
:- use_module(trails).
:- use_module(library(apply), [convlist/3, include/3, maplist/2, maplist/3, partition/4]).
:- use_module(library(lists), [append/3, member/2]).

/** <module> Find the hard steps that a solve did not need

The simplest step on offer is not always of use. A hard step or a what-if is a *detour* if the other steps get to its
conclusions without it.

To find out, the solve is replayed on a second board. There each use of a technique is a *move*, which is made as
soon as its premises have their values, in whatever order that happens. Halving the list of the moves in doubt lets
their trials share the replay of all the others.
*/

:- fields([ move(rule, tier, premises, literals,
                 standing),             % `needed` until it is found to be a `detour`; that survives backtracking
            queue(moves)                % those whose premises hold, and which have not been made yet
          ]).

%!  direct_way(+Puzzle, +Model, +Trail, -Aims) is semidet.
%
%   Trail has solved Model, which is Puzzle, as far as it goes, and has a detour. Aims has a pair Rule-Fact for each
%   conclusion of the hard steps and what-ifs that are needed.

direct_way(Puzzle, Model, Trail, Aims) :-
    findall(Found, needed_conclusions(Puzzle, Model, Trail, Found), [Aims]).

needed_conclusions(Puzzle, Model, Trail, Aims) :-
    puzzle_model(Puzzle, Fresh),
    moves(Model, Trail, Fresh, Moves),
    partition(has_tier(expert), Moves, WhatIfs, Others),
    partition(has_tier(hard), Others, Hard, Simple),
    append(WhatIfs, Hard, InDoubt),
    InDoubt = [_, _|_],
    start(Fresh),
    Queue = queue{moves: []},
    allow(Simple, Queue),
    find_detours(InDoubt, Queue),
    partition(is_needed_move, InDoubt, Needed, [_|_]),
    findall(Rule-Fact,
            ( member(move{rule: Rule, literals: Literals}, Needed),
              member(Literal, Literals),
              literal_fact(Literal, Fact)
            ),
            Aims).

has_tier(Tier, move{tier: Tier}).

is_needed_move(move{standing: needed}).

% Each variable of Model has its twin on the second board in its notes. Any other premise holds from the start.

moves(Model, Trail, Fresh, Moves) :-
    model_variables(Model, Variables),
    model_variables(Fresh, Twins),
    maplist(notes, Variables, Twins),
    model_kind(Model, Kind),
    findall(Name-Tier, looked_for(Kind, Name, Tier), Tiers),
    deductions(Trail, Deductions),
    convlist(move(Tiers), Deductions, Moves).

looked_for(Kind, Name, Tier) :-
    (   technique(Kind, hard, technique(Name, _, _))
    ;   member(Name, [what_if, search])
    ),
    rule_tier(Kind, Name, Tier).

move(Tiers, Reason-Variables, Move) :-
    reason_rule(Reason, Rule),
    memberchk(Rule-Tier, Tiers),
    premises(Reason, Grounds),
    convlist(twin_literal, Grounds, Premises),
    convlist(twin_literal, Variables, Literals),
    Move = move{rule: Rule, tier: Tier, premises: Premises, literals: Literals, standing: needed}.

twin_literal(v{value: Value, notes: Twin}, Twin-Value) :-
    nonvar(Twin).

% All other moves that are still thought to be needed are allowed. The first of Moves are the first to be dropped.

find_detours(Moves, Queue) :-
    partition(is_concluded, Moves, Detours, Left),
    maplist(drop, Detours),
    (   Left = [_, _|_]
    ->  halves(Left, Front, Back),
        \+ \+ ( allow(Back, Queue), find_detours(Front, Queue) ),
        include(is_needed_move, Front, Needed),
        \+ \+ ( allow(Needed, Queue), find_detours(Back, Queue) )
    ;   true
    ).

is_concluded(move{literals: Literals}) :-
    \+ ( member(Variable-_, Literals), is_open(Variable) ).

drop(Move) :-
    link_field(Move, move{standing: detour}).

allow(Moves, Queue) :-
    maplist(await_premises(Queue), Moves),
    make_moves(Queue).

await_premises(Queue, Move) :-
    Move = move{premises: Premises},
    await(Premises, Move, Queue).

await([], Move, Queue) :-
    Queue = queue{moves: Moves},
    set_field(Queue, queue{moves: [Move|Moves]}).
await([Variable-_|Premises], Move, Queue) :-
    value(Variable, Value),
    freeze(Value, await(Premises, Move, Queue)).

make_moves(Queue) :-
    (   Queue = queue{moves: [move{literals: Literals}|Moves]}
    ->  set_field(Queue, queue{moves: Moves}),
        assume(Literals, 0),
        make_moves(Queue)
    ;   true
    ).
