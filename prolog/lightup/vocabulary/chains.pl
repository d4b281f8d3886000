:- module(lightup_chains, [rules_out/4, touches/2, forces/4, breaks/3, doomed/2]).
:- use_module('../../core/compiler/words').
:- use_module('../../core/hooks').
:- use_module('../../core/variables').
:- use_module('../../core/tally').
:- use_module('../board').
:- use_module(cells).
:- use_module(needs).
:- use_module(library(apply), [foldl/4]).
:- use_module(library(lists), [append/3, flatten/2, member/2]).
:- set_prolog_flag(optimise, true).
:- set_prolog_flag(generate_debug_info, false).

/** <module> The Light Up words for what some lights would do

Lights that are only supposed would *rule out* the cells that they shine on, and the other sides of each number that
they complete. A need (see needs.pl) that loses all the places it can spare is *forced* to light the others. One that
loses more is *broken*, and so is a number that gets too many.

A *chain* lists the lights supposed so far, the latest first. Each of its members is a cell, or a list of cells. Unless
the need is given, it is followed only to those that its latest lights touch: numbers, and dark cells with at most three
places.

Each word gives a term How, for a sentence to say "a light there would {How}".
*/

:- public rests_on/2.
:- discontiguous rests_on/2.

%!  rules_out(+Lights, +Cells, -Lost, -How) is det.
%
%   Lost are those of the undecided Cells that Lights would rule out.

rules_out(Lights, Cells, Lost, How) :-
    white_variables(Lights, Supposed),
    white_variables(Cells, Places),
    completed(Supposed, Completed),
    loss(Places, Supposed, Completed, Variables, How),
    positions(Variables, Lost).

rests_on(rules_out(_, _, _, loss(_, Walls, _)), Variables) :-
    foldl(number_and_lights, Walls, Variables, []).

%!  touches(+Chain, ?Wall) is nondet.
%
%   The latest lights of Chain would take or rule out an undecided side of the number on Wall.

touches(Chain, Wall) :-
    supposed(Chain, Newest, _, Completed),
    touched(numbers, Newest, Completed, Clue),
    is_on(Clue),
    position(Clue, Wall).

rests_on(touches(_, Wall), [Clue]) :-
    number_clue(Wall, Clue).

%!  forces(+Chain, ?Need, -Lights, -How) is nondet.
%!  breaks(+Chain, ?Need, -How) is nondet.
%
%   The lights of Chain would force Need to take the new Lights, or would break it.

forces(Chain, Need, Lights, How) :-
    next_need(Chain, Supposed, Completed, Variable, Need),
    losses(Variable, Supposed, Completed, Others, Lost, 0, How),
    all_but(Others, Lost, [First|Rest]),
    positions([First|Rest], Lights).

breaks(Chain, Need, How) :-
    next_need(Chain, Supposed, Completed, Variable, Need),
    (   Variable = v{node: number{tally: Tally}},
        is_on(Variable),
        Tally = tally{on_left: Left, members: Sides},
        among(Sides, Supposed, Beside),
        length(Beside, Count),
        Count > Left
    ->  positions(Beside, Lights),
        How = too_many(Need, Lights)
    ;   losses(Variable, Supposed, Completed, _, _, Excess, Loss),
        Excess > 0,
        How = too_few(Need, Loss)
    ).

rests_on(forces(_, Need, _, Loss), Variables) :-
    loss_grounds(Need, Loss, Variables).
rests_on(breaks(_, Need, too_few(_, Loss)), Variables) :-
    loss_grounds(Need, Loss, Variables).
rests_on(breaks(_, Need, too_many(_, _)), Variables) :-
    number_and_lights(Need, Variables, []).

loss_grounds(Need, loss(_, Walls, _), Variables) :-
    need_grounds(Need, Variables, Rest),
    foldl(number_and_lights, Walls, Rest, []).

%!  doomed(+Cell, +Links) is semidet.
%
%   The easy rules soon refute a light in the undecided Cell, as they do wherever a chain of so many Links starts.
%   This is far quicker than looking for the chain. Each link takes them two waves: one of lights, and one of the
%   places that those rule out.

doomed(Cell, Links) :-
    white_variable(Cell, Variable),
    is_open(Variable),
    Waves is 2 * Links,
    \+ ( fail_on_clash,
         set(Variable, on, assumed, First, []),
         survives(Waves, First)
       ).

rests_on(doomed(_, _), Variables) :-
    board_in_view(board{whites: Whites, numbers: Clues}),
    append(Whites, Clues, Variables).

survives(Waves, Wave) :-
    (   Waves =:= 0
    ->  true
    ;   followed_up(Wave, Next, []),
        Fewer is Waves - 1,
        survives(Fewer, Next)
    ).

followed_up([]) --> [].
followed_up([Variable|Variables]) -->
    { Variable = v{value: Value, node: Node} },
    hooks:react(Node, Value, Variable),
    followed_up(Variables).

% -------------------- What a need loses --------------------

% Of the need's places that are not among the Lights, some are Lost: Excess more than it can spare.

losses(Need, Lights, Completed, Others, Lost, Excess, How) :-
    spare_count(Need, Spare),
    open_places(Need, Places),
    all_but(Places, Lights, Others),
    loss(Others, Lights, Completed, Lost, How),
    length(Lost, Count),
    Excess is Count - Spare.

% In loss(Lit, Walls, Blocked), the lights shine on Lit, and complete the numbers on Walls, which rules out Blocked.

loss([], _, _, [], loss([], [], [])).
loss([Place|Places], Lights, Completed, Lost, Loss) :-
    loss(Places, Lights, Completed, Lost0, Loss0),
    Loss0 = loss(Lit, Walls, Blocked),
    (   seen_by_one(Lights, Place)
    ->  position(Place, Cell),
        Lost = [Place|Lost0],
        Loss = loss([Cell|Lit], Walls, Blocked)
    ;   Completed \== [],
        white_numbers(Place, Tallies),
        member(Tally, Tallies),
        one_of(Tally, Completed)
    ->  tally_clue(Tally, Clue),
        positions([Place, Clue], [Cell, Wall]),
        sort([Wall|Walls], More),
        Lost = [Place|Lost0],
        Loss = loss(Lit, More, [Cell|Blocked])
    ;   Lost = Lost0,
        Loss = Loss0
    ).

among([], _, []).
among([Cell|Cells], Lights, Among) :-
    ( one_of(Cell, Lights) -> Among = [Cell|Rest] ; Among = Rest ),
    among(Cells, Lights, Rest).

seen_by_one([Light|Lights], Place) :-
    ( in_sight(Light, Place) -> true ; seen_by_one(Lights, Place) ).

% Completed are the tallies of the numbers to which Lights give all that they still want.

completed(Lights, Completed) :-
    numbers_beside(Lights, Tallies),
    completed_among(Tallies, Completed).

numbers_beside([], []).
numbers_beside([Light|Lights], Tallies) :-
    white_numbers(Light, Own),
    append(Own, Others, Tallies),
    numbers_beside(Lights, Others).

% A tally is in the list once for each light beside it.

completed_among([], []).
completed_among([Tally|Tallies], Completed) :-
    all_but(Tallies, [Tally], Others),
    length(Tallies, Before),
    length(Others, After),
    Tally = tally{on_left: Left, clue: Clue},
    ( Left =:= 1 + Before - After, is_on(Clue) -> Completed = [Tally|Rest] ; Completed = Rest ),
    completed_among(Others, Rest).

% -------------------- The needs that a chain touches --------------------

next_need(Chain, Lights, Completed, Variable, Need) :-
    supposed(Chain, Newest, Lights, Completed),
    (   ground(Need)
    ->  need_variable(Need, Variable)
    ;   touched(any, Newest, Completed, Variable),
        position(Variable, Need)
    ).

supposed([Latest|Earlier], Newest, Lights, Completed) :-
    chain_variables(Latest, Newest),
    chain_variables(Earlier, Older),
    append(Newest, Older, Lights),
    completed(Lights, Completed).

chain_variables(Lights, Variables) :-
    flatten([Lights], Cells),
    white_variables(Cells, Variables).

% Need, of the Sort `numbers` or `any`, has a place that one of the Newest lights takes or rules out. The needs are
% gathered as a set, which the grammar rules from needs_at//2 on pass along.

touched(Sort, Newest, Completed, Need) :-
    foldl(affected_by(Completed), Newest, Lists, []),
    foldl(needs_in(Sort), Lists, [], Needs),
    member(Need, Needs).

affected_by(Completed, Light) -->
    { white_runs(Light, run{cells: Across}, run{cells: Down}), white_numbers(Light, Tallies) },
    [Across, Down],
    foldl(other_sides(Completed), Tallies).

other_sides(Completed, Tally) -->
    ( { one_of(Tally, Completed) } -> { tally_members(Tally, Sides) }, [Sides] ; [] ).

needs_in(Sort, Cells) -->
    needs_at(Cells, Sort).

needs_at([], _) --> [].
needs_at([Cell|Cells], Sort) -->
    (   { is_open(Cell) }
    ->  { white_numbers(Cell, Tallies), white_runs(Cell, Across, Down) },
        add_numbers(Tallies),
        ( { Sort == numbers } -> [] ; add_dark_in(Across), add_dark_in(Down) )
    ;   []
    ),
    needs_at(Cells, Sort).

add_numbers([]) --> [].
add_numbers([tally{clue: Clue}|Tallies]) -->
    add_new(Clue),
    add_numbers(Tallies).

add_dark_in(run{places: Places, cells: Cells}) -->
    ( { Places =< 3 } -> add_dark(Cells) ; [] ).

add_dark([]) --> [].
add_dark([Cell|Cells]) -->
    ( { spare_count(Cell, Spare), Spare =< 2 } -> add_new(Cell) ; [] ),
    add_dark(Cells).

add_new(Need, Needs0, Needs) :-
    ( one_of(Need, Needs0) -> Needs = Needs0 ; Needs = [Need|Needs0] ).
