:- module(lightup_chains, [knock_on/2, domino/2, doomed/2]).
:- use_module('../core/hooks').
:- use_module('../core/variables').
:- use_module('../core/tally').
:- use_module(board).
:- use_module(hard).
:- use_module(needs).
:- use_module(library(apply), [foldl/4, include/3]).
:- use_module(library(lists), [append/3, member/2]).
:- set_prolog_flag(optimise, true).

/** <module> Light Up techniques that rule out a light for the lights it would force

A light takes places away from the needs around it (see needs.pl). A need that loses all it can spare is *forced*
to light its other places, and those lights take places from further needs. A *chain* has a link
link(Need, Lost, Numbers, Forced) for each such need, and ends at one that is left short or gets too many:

  - Lost are its places that the earlier lights rule out, by shining on them or by completing Numbers.
  - Forced are the new lights, or `short`, or over(Lights).

A chain can do in a roundabout way nearly all that the techniques of hard.pl do. So it is used only on needs
about which those have nothing more to say, and only if no shorter chain rules out the same cell.
*/

%!  knock_on(+Cell, -Finding) is semidet.
%
%   A light would force one need, and the lights together would break a second.

knock_on(Cell, Finding) :-
    Chain = [_, _],
    chain(any, Cell, Chain),
    \+ simpler_way(Chain),
    !,
    \+ chain(any, Cell, [_]),
    chain_finding(Cell, Chain, Finding).

%!  domino(+Cell, -Finding) is semidet.
%
%   A light would force a number, whose lights would force a second, whose lights would break a third.

domino(Cell, Finding) :-
    Chain = [_, _, _],
    chain(numbers, Cell, Chain),
    \+ simpler_way(Chain),
    !,
    \+ chain(any, Cell, [_]),
    \+ chain(any, Cell, [_, _]),
    chain_finding(Cell, Chain, Finding).

%!  doomed(+Links, +Cell) is semidet.
%
%   True when the easy rules soon refute a light in Cell, as they do wherever a chain of Links starts. Each link
%   takes them two waves: one of lights, and one of the places that those rule out. This is far quicker than
%   looking for the chain.

doomed(Links, Cell) :-
    Waves is 2 * Links,
    \+ ( fail_on_clash,
         set(Cell, on, assumed, First, []),
         survives(Waves, First)
       ).

survives(Waves, Wave) :-
    (   Waves =:= 0
    ->  true
    ;   followed_up(Wave, Next, []),
        Fewer is Waves - 1,
        survives(Fewer, Next)
    ).

followed_up([]) --> [].
followed_up([Variable|Variables]) -->
    { Variable = v{value: Value, place: Place} },
    hooks:react(Place, Value, Variable),
    followed_up(Variables).

simpler_way(Chain) :-
    member(link(need(Source, _, _), _, _, _), Chain),
    settled_by([lit_by_number, crossed_needs, fills_number, linked_needs], Source).

chain_finding(Cell, Chain, finding([Cell-off], Cell-Chain, Premises)) :-
    foldl(link_grounds, Chain, Premises, []).

link_grounds(link(need(Source, _, _), _, Numbers, Forced)) -->
    (   { Forced = over(_) }
    ->  add_lights(Source)
    ;   add_grounds(Source),
        foldl(add_lights, Numbers)
    ).

% Sort says which needs may be links: `numbers` or `any`. Each link is touched by the Newest of the Lights so far.
% Completed are the numbers that those give all that they still want.

chain(Sort, Cell, Links) :-
    chain(Sort, [Cell], [Cell], Links).

chain(Sort, Newest, Lights, [link(Need, Lost, Numbers, Forced)|Links]) :-
    foldl(add_completed(Lights), Lights, [], Completed),
    touched(Sort, Newest, Completed, Source),
    need(Source, Need),
    Need = need(_, Places, Spare),
    all_but(Places, Lights, Others),
    lost(Others, Lights, Completed, Lost, Numbers),
    length(Lost, Count),
    (   Links \== []
    ->  Count =:= Spare,
        all_but(Others, Lost, Forced),
        Forced \== [],
        append(Forced, Lights, More),
        chain(Sort, Forced, More, Links)
    ;   is_number(Source),
        lights_beside(Source, Lights, Beside, Left),
        Left < 0
    ->  Forced = over(Beside)
    ;   Count > Spare,
        Forced = short
    ).

lights_beside(Tally, Lights, Beside, Left) :-
    tally_members(Tally, Sides),
    all_but(Sides, Lights, Others),
    all_but(Sides, Others, Beside),
    length(Beside, Count),
    tally_left(Tally, on, Before),
    Left is Before - Count.

add_completed(Lights, Light, Completed0, Completed) :-
    white_numbers(Light, Tallies),
    include(completed_by(Lights), Tallies, New),
    append(New, Completed0, Completed).

completed_by(Lights, Tally) :-
    tally_clue(Tally, Clue),
    is_on(Clue),
    lights_beside(Tally, Lights, _, 0).

lost([], _, _, [], []).
lost([Place|Places], Lights, Completed, Lost, Numbers) :-
    lost(Places, Lights, Completed, Lost0, Numbers0),
    (   seen_by_one(Lights, Place)
    ->  Lost = [Place|Lost0], Numbers = Numbers0
    ;   Completed \== [],
        white_numbers(Place, Tallies),
        member(Tally, Tallies),
        one_of(Tally, Completed)
    ->  Lost = [Place|Lost0],
        add_new(Tally, Numbers0, Numbers)
    ;   Lost = Lost0, Numbers = Numbers0
    ).

seen_by_one([Light|Lights], Place) :-
    ( sees(Light, Place) -> true ; seen_by_one(Lights, Place) ).

% Source has a place that one of the Newest lights takes or rules out. The sources are gathered as a set, which the
% grammar rules from sources_in//2 on pass along.

touched(Sort, Newest, Completed, Source) :-
    foldl(affected_by(Completed), Newest, Lists, []),
    foldl(sources_in(Sort), Lists, [], Sources),
    member(Source, Sources).

affected_by(Completed, Light) -->
    { white_runs(Light, run{cells: Across}, run{cells: Down}), white_numbers(Light, Tallies) },
    [Across, Down],
    foldl(other_sides(Completed), Tallies).

other_sides(Completed, Tally) -->
    ( { one_of(Tally, Completed) } -> { tally_members(Tally, Sides) }, [Sides] ; [] ).

sources_in(Sort, Cells) -->
    sources_at(Cells, Sort).

sources_at([], _) --> [].
sources_at([Cell|Cells], Sort) -->
    (   { is_open(Cell) }
    ->  { white_numbers(Cell, Tallies), white_runs(Cell, Across, Down) },
        add_each(Tallies),
        ( { Sort == numbers } -> [] ; add_dark_in(Across), add_dark_in(Down) )
    ;   []
    ),
    sources_at(Cells, Sort).

add_dark_in(run{places: Places, cells: Cells}) -->
    ( { Places =< 3 } -> add_dark(Cells) ; [] ).

add_dark([]) --> [].
add_dark([Cell|Cells]) -->
    ( { few_places(Cell, 3) } -> add_new(Cell) ; [] ),
    add_dark(Cells).

add_each([]) --> [].
add_each([Source|Sources]) -->
    add_new(Source),
    add_each(Sources).

add_new(Source, Sources0, Sources) :-
    ( one_of(Source, Sources0) -> Sources = Sources0 ; Sources = [Source|Sources0] ).
