:- module(lightup_chains, [knock_on/2, domino/2]).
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

simpler_way(Chain) :-
    member(link(need(Source, _, _), _, _, _), Chain),
    settled_by([lit_by_number, crossed_needs, fills_number, linked_needs], Source).

chain_finding(Cell, Chain, finding([Cell-off], Cell-Chain, Premises)) :-
    foldl(link_grounds, Chain, Premises, []).

link_grounds(link(need(Source, _, _), _, Numbers, _)) -->
    foldl(add_grounds, [Source|Numbers]).

% Sort says which needs may be links: `numbers` or `any`. Each link is touched by the Newest lights.

chain(Sort, Cell, Links) :-
    chain(Sort, [Cell], [Cell], Links).

chain(Sort, Newest, Lights, [link(Need, Lost, Numbers, Forced)|Links]) :-
    touched(Sort, Newest, Lights, Source),
    need(Source, Need),
    Need = need(_, Places, Spare),
    all_but(Places, Lights, Others),
    lost(Others, Lights, Lost, Numbers),
    length(Lost, Count),
    (   Links \== []
    ->  Count =:= Spare,
        all_but(Others, Lost, Forced),
        Forced \== [],
        append(Forced, Lights, More),
        chain(Sort, Forced, More, Links)
    ;   too_many(Source, Lights, Beside)
    ->  Forced = over(Beside)
    ;   Count > Spare,
        Forced = short
    ).

too_many(Tally, Lights, Beside) :-
    lights_beside(Tally, Lights, Beside, Left),
    Left < 0.

lights_beside(Tally, Lights, Beside, Left) :-
    tally_members(Tally, Sides),
    include(among(Lights), Sides, Beside),
    length(Beside, Count),
    tally_left(Tally, on, Before),
    Left is Before - Count.

among(Cells, Cell) :-
    one_of(Cell, Cells).

lost([], _, [], []).
lost([Place|Places], Lights, Lost, Numbers) :-
    lost(Places, Lights, Lost0, Numbers0),
    (   member(Light, Lights), sees(Light, Place)
    ->  Lost = [Place|Lost0], Numbers = Numbers0
    ;   completed_beside(Place, Lights, Tally)
    ->  Lost = [Place|Lost0],
        ( one_of(Tally, Numbers0) -> Numbers = Numbers0 ; Numbers = [Tally|Numbers0] )
    ;   Lost = Lost0, Numbers = Numbers0
    ).

completed_beside(Cell, Lights, Tally) :-
    white_numbers(Cell, Tallies),
    member(Tally, Tallies),
    tally_clue(Tally, Clue),
    is_on(Clue),
    lights_beside(Tally, Lights, _, 0).

% Source has a place that one of the Newest lights takes or rules out.

touched(Sort, Newest, Lights, Source) :-
    foldl(affected_by(Lights), Newest, Cells, []),
    foldl(sources_at(Sort), Cells, [], Sources),
    member(Source, Sources).

affected_by(Lights, Light) -->
    { white_runs(Light, run{cells: Across}, run{cells: Down}), white_numbers(Light, Tallies) },
    open_among(Across),
    open_among(Down),
    foldl(other_sides(Lights), Tallies).

other_sides(Lights, Tally) -->
    ( { lights_beside(Tally, Lights, _, 0), tally_members(Tally, Sides) } -> open_among(Sides) ; [] ).

open_among(Cells, Open, Rest) :-
    still_open(Cells, Found),
    append(Found, Rest, Open).

sources_at(Sort, Cell, Sources0, Sources) :-
    white_numbers(Cell, Tallies),
    white_runs(Cell, Across, Down),
    foldl(add_new, Tallies, Sources0, Sources1),
    (   Sort == numbers
    ->  Sources = Sources1
    ;   foldl(add_dark_in, [Across, Down], Sources1, Sources)
    ).

add_dark_in(run{places: Places, light: Light, cells: Cells}, Sources0, Sources) :-
    (   var(Light), Places =< 3
    ->  foldl(add_dark, Cells, Sources0, Sources)
    ;   Sources = Sources0
    ).

add_dark(Cell, Sources0, Sources) :-
    ( few_places(Cell, 3) -> add_new(Cell, Sources0, Sources) ; Sources = Sources0 ).

add_new(Source, Sources0, Sources) :-
    ( one_of(Source, Sources0) -> Sources = Sources0 ; Sources = [Source|Sources0] ).
