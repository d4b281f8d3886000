:- module(lightup_hard,
          [ diagonal_pair/2, lit_by_number/2, facing_numbers/2, crossed_needs/2, fills_number/2,
            linked_needs/2, settled_by/2
          ]).
:- use_module('../core/variables').
:- use_module('../core/tally').
:- use_module(board).
:- use_module(needs).
:- use_module(library(apply), [foldl/4]).
:- use_module(library(lists), [append/3, member/2, select/3]).
:- set_prolog_flag(optimise, true).

/** <module> Light Up techniques that play two needs against each other

See needs.pl for what a need is. The later ones could do much of the work of the earlier in a roundabout way,
so they leave alone a need about which those still have something to say.
*/

%!  diagonal_pair(+Tally, -Finding) is nondet.
%
%   Two diagonal numbers share two sides. If one must put there all the lights that the other has left,
%   the first needs all its other sides, and the second none of its own.

diagonal_pair(Tally, Finding) :-
    uses_up_number(Tally, Finding).

%!  lit_by_number(+Cell, -Finding) is nondet.
%
%   A dark cell can be lit only from beside a number that has one light left. So that number's other
%   sides hold none.

lit_by_number(Cell, Finding) :-
    uses_up_number(Cell, Finding).

uses_up_number(Source, finding(Literals, pair(Need, Tally, Shared, Left), Premises)) :-
    need(Source, Need),
    Need = need(_, Places, Spare),
    member(Place, Places),
    number_beside(Place, Tally, Sides),
    \+ same_term(Tally, Source),
    all_but(Places, Sides, Own),
    all_but(Places, Own, Shared),
    length(Shared, Count),
    tally_left(Tally, on, Left),
    Count - Spare =:= Left,
    all_but(Sides, Shared, Others),
    conclusions(Own, Others, Literals),
    add_grounds(Source, Premises, Rest),
    add_lights(Tally, Rest, []).

number_beside(Cell, Tally, Sides) :-
    white_numbers(Cell, Tallies),
    member(Tally, Tallies),
    need(Tally, need(_, Sides, _)).

%!  facing_numbers(+Tally, -Finding) is nondet.
%
%   Sides of two numbers see each other in pairs, and each pair leaves one side without a light. If that
%   is all the two can spare, their other sides hold lights, each pair holds one, and so nothing else in
%   a pair's line does.

facing_numbers(Tally, Finding) :-
    facing(numbers, Tally, Finding).

%!  crossed_needs(+Cell, -Finding) is nondet.
%
%   The same, where one or both of the needs is a dark cell.

crossed_needs(Cell, Finding) :-
    facing(any, Cell, Finding).

% There are more pairs than Spare, so one of the first Wanted places is in a pair, and the other need can spare no
% more than Wanted.

facing(Sort, Source, finding(Literals, facing(Need, OtherNeed, Pairs), Premises)) :-
    need(Source, Need),
    Need = need(_, Places, Spare),
    length(Places, Size),
    Wanted is Size - Spare,
    among_first(Wanted, Places, Place),
    seen_from(Place, Opposite),
    \+ one_of(Opposite, Places),
    needs_at(Sort, Opposite, Wanted, OtherNeed),
    OtherNeed = need(Other, OtherPlaces, OtherSpare),
    Count is Spare + OtherSpare,
    pairs_in_sight(Count, Places, OtherPlaces, Pairs, Unpaired),
    \+ ( member(Cell, Places), one_of(Cell, OtherPlaces) ),
    foldl(rest_of_run, Pairs, Others, []),
    conclusions(Unpaired, Others, Literals),
    both_grounds(Source, Other, Premises).

among_first(Count, [First|Rest], Member) :-
    (   Member = First
    ;   Count > 1,
        Fewer is Count - 1,
        among_first(Fewer, Rest, Member)
    ).

pairs_in_sight(0, Places, OtherPlaces, [], Unpaired) :-
    append(Places, OtherPlaces, Unpaired).
pairs_in_sight(Count, [Place|Places], OtherPlaces, Pairs, Unpaired) :-
    Count > 0,
    (   select(Opposite, OtherPlaces, Rest),
        sees(Place, Opposite),
        Fewer is Count - 1,
        Pairs = [Place-Opposite|More],
        pairs_in_sight(Fewer, Places, Rest, More, Unpaired)
    ;   Unpaired = [Place|More],
        pairs_in_sight(Count, Places, OtherPlaces, Pairs, More)
    ).

rest_of_run(Place-Opposite, Cells, Rest) :-
    shared_run(Place, Opposite, Run),
    run_cells(Run, All),
    all_but(All, [Place, Opposite], Others),
    append(Others, Rest, Cells).

%!  fills_number(+Source, -Finding) is nondet.
%
%   A light would be the last of a number beside it. What it shines on, with that number's other sides,
%   is more than some need can spare.

fills_number(Source, finding([Cell-off], fills(Cell, Tallies, Need), Premises)) :-
    need(Source, Need),
    Need = need(_, Places, Spare),
    member(Place, Places),
    last_light_of(Place, _, Sides),
    member(Cell, Sides),
    \+ one_of(Cell, Places),
    losses(Places, Cell, Lost, Numbers),
    Lost > Spare,
    distinct(Numbers, Tallies),
    \+ settled_by([lit_by_number], Source),
    add_grounds(Source, Premises, Rest),
    foldl(add_lights, Tallies, Rest, []).

last_light_of(Cell, Tally, Sides) :-
    white_numbers(Cell, Tallies),
    member(Tally, Tallies),
    tally_left(Tally, on, 1),
    need(Tally, need(_, Sides, _)).

losses([], _, 0, []).
losses([Place|Places], Cell, Lost, Tallies) :-
    losses(Places, Cell, Lost0, Tallies0),
    (   rivals(Cell, Place, Through)
    ->  Lost is Lost0 + 1,
        append(Through, Tallies0, Tallies)
    ;   Lost = Lost0,
        Tallies = Tallies0
    ).

% Two cells cannot both hold a light: they see each other, or they are beside a number with one to go.

rivals(Cell, Other, Through) :-
    (   sees(Cell, Other)
    ->  Through = []
    ;   \+ same_term(Cell, Other),
        last_light_of(Cell, Tally, Sides),
        one_of(Other, Sides)
    ->  Through = [Tally]
    ).

distinct([], []).
distinct([Term|Terms], [Term|Distinct]) :-
    all_but(Terms, [Term], Rest),
    distinct(Rest, Distinct).

%!  linked_needs(+Source, -Finding) is nondet.
%
%   Two needs can each spare only one place, and a place of one sees a place of the other. One of those
%   two stays empty, so one need or the other takes all its other places. A cell that sees such a place
%   of each can hold no light. If they have such a place in common, it holds one.

linked_needs(Source, finding([Literal], linked(Source, Other, Place-Opposite, One-Two), Premises)) :-
    need(Source, need(_, Places, 1)),
    select(Place, Places, Fallbacks),
    seen_from(Place, Opposite),
    \+ one_of(Opposite, Places),
    needs_at(any, Opposite, 1, need(Other, OtherPlaces, 1)),
    member(One, Fallbacks),
    member(Two, OtherPlaces),
    \+ same_term(Two, Opposite),
    (   same_term(One, Two)
    ->  Literal = One-on
    ;   seen_from(One, Cell),
        sees(Cell, Two),
        Literal = Cell-off
    ),
    \+ ( member(Either, [Source, Other]), settled_by([lit_by_number, crossed_needs], Either) ),
    both_grounds(Source, Other, Premises).

%!  settled_by(+Techniques, +Source) is semidet.
%
%   True when one of Techniques, from this file, has something new to say about the need of Source.
%   Given a number, lit_by_number/2 acts as diagonal_pair/2, and crossed_needs/2 includes facing_numbers/2.

settled_by(Techniques, Source) :-
    member(Technique, Techniques),
    call(Technique, Source, finding(Literals, _, _)),
    member(Cell-_, Literals),
    is_open(Cell),
    !.

conclusions(Lights, Empty, Literals) :-
    all_to(Lights, on, On),
    all_to(Empty, off, Off),
    append(On, Off, Literals).

both_grounds(Source, Other, Premises) :-
    foldl(add_grounds, [Source, Other], Premises, []).
