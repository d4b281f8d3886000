:- module(tracks_line_walk, [forced_parts/4, needed_parts/4]).
:- use_module(slots).
:- use_module(states).
:- use_module(library(apply), [foldl/4]).
:- use_module(library(lists), [member/2]).
:- use_module(library(pairs), [pairs_keys/2]).
:- set_prolog_flag(optimise, true).

/** <module> All the ways through one line

Walk along a line, cell by cell. All that the cells behind mean to those ahead is a *state*: the colours of
the two corners reached, the parity of the rail on the right so far, and a count of the undecided cells
that have taken the value that the hint is short of. So one walk with sets of states covers every way to
fill the line.

A walk(Scarce, Count, From, To) leads from one end of the line to the other, and gives the value Scarce to
Count undecided cells, at most 2. It sees each cell as a set of facts; see slots.pl.

What depends only on one cell is worked out once, and then looked up by a number that packs the inputs.
Tabling would say that more neatly, and take four times as long.
*/

:- dynamic known_cell/4, known_news/2, known_blocking/3.

%!  forced_parts(+Walk, +Cells, +Slots, -Forced) is det.
%
%   Forced is `impossible` if there is no way through Cells. Otherwise it lists undecided parts on which
%   all ways agree, each as forced(Slot, Part, Value), where Slots has one Slot for each cell.

forced_parts(Walk, Cells, Slots, Forced) :-
    setting_out(Walk, Scarce, Start, End),
    (   prune(Cells, Slots, Scarce, Start, End, _, Agreed)
    ->  Forced = Agreed
    ;   Forced = impossible
    ).

setting_out(walk(Value, Count, From, To), Scarce, Start, End) :-
    fact_bit(1, Value, Scarce),
    end_states(From, 0, Start),
    end_states(To, Count, End).

% Going out, find the states that can be reached. Coming back, find those that lead to the end. A cell can
% take the shapes that bridge the two.

prune([], _, _, Reached, End, End, []) :-
    Reached /\ End > 0.
prune([Facts|Cells], [Slot|Slots], Scarce, Reached, End, Leading, Forced) :-
    cell(Facts, Scarce, Forward, Backward, Decided),
    image(Forward, Reached, Next),
    prune(Cells, Slots, Scarce, Next, End, LeadingNext, Later),
    image(Backward, LeadingNext, Leading),
    (   Decided == true
    ->  Forced = Later
    ;   bridges(Forward, Reached, LeadingNext, Bridges),
        news(Facts, Bridges, News),
        ( News = Part-Value -> Forced = [forced(Slot, Part, Value)|Later] ; Forced = Later )
    ).

%!  needed_parts(+Walk, +Cells, +Slots, -Needed) is det.
%
%   There is no way through Cells, and there would still be none if only the parts Needed were known.
%   They are given as the matching arguments of Slots.

needed_parts(Walk, Cells, Slots, Needed) :-
    setting_out(Walk, Scarce, Start, End),
    relax(Cells, Slots, Scarce, Start, End, _, Needed).

% Going out is the same. Coming back, keep just enough facts to block every shape that would be a bridge.
% A cell that the hint has counted already is always needed.

relax([], _, _, _, End, End, []).
relax([Facts|Cells], [Slot|Slots], Scarce, Reached, End, Leading, Needed) :-
    cell(Facts, Scarce, Forward, _, _),
    image(Forward, Reached, Next),
    relax(Cells, Slots, Scarce, Next, End, LeadingNext, Later),
    Counted is Facts /\ Scarce,
    cell(Counted, Scarce, Unhindered, _, _),
    bridges(Unhindered, Reached, LeadingNext, Bridges),
    blocking(Facts, Scarce, Bridges, Parts, Backward),
    image(Backward, LeadingNext, Leading),
    arguments(Parts, Slot, Later, Needed).

arguments([], _, Needed, Needed).
arguments([Part|Parts], Slot, Needed0, Needed) :-
    arg(Part, Slot, Argument),
    arguments(Parts, Slot, [Argument|Needed0], Needed).

% The matrices of the shapes that fit Facts, and whether there is only one such shape.

cell(Facts, Scarce, Forward, Backward, Decided) :-
    Key is Facts * 4 + Scarce,
    (   known_cell(Key, Forward, Backward, Decided)
    ->  true
    ;   findall(Move, move(Facts, Scarce, Move), Moves),
        matrices(Moves, Forward, Backward),
        ( Moves = [_] -> Decided = true ; Decided = false ),
        assertz(known_cell(Key, Forward, Backward, Decided))
    ).

move(Facts, Scarce, move(From, To, Counted, Solid)) :-
    shape(From, Shape, To, Solid),
    fits(Facts, Shape),
    Counted is sign((Shape - Facts) /\ Scarce).

% One new fact that all the bridges share, or `none`. Others mostly follow from it, for simpler reasons.

news(Facts, Bridges, News) :-
    Key is Bridges + Facts,
    (   known_news(Key, News)
    ->  true
    ;   bridge_shapes(Bridges, [Shape|Shapes]),
        foldl(shared, Shapes, Shape, Shared),
        New is Shared - Facts,
        ( bit_facts(New, [First|_]) -> News = First ; News = none ),
        assertz(known_news(Key, News))
    ).

shared(Shape, Facts, Shared) :-
    Shared is Shape /\ Facts.

bridge_shapes(Bridges, Shapes) :-
    findall(Shape, ( shape(From, Shape, To, _), is_bridge(Bridges, From, To) ), Shapes).

% The facts about Parts rule out all the bridges, and Backward is the cell with only those facts known.

blocking(Facts, Scarce, Bridges, Parts, Backward) :-
    Key is Bridges + Facts * 4 + Scarce,
    (   known_blocking(Key, Parts, Backward)
    ->  true
    ;   bridge_shapes(Bridges, Shapes),
        Droppable is Facts /\ \Scarce,
        fewest(Droppable, Shapes, Facts, Needed),
        cell(Needed, Scarce, _, Backward, _),
        bit_facts(Needed, Pairs),
        pairs_keys(Pairs, Parts),
        assertz(known_blocking(Key, Parts, Backward))
    ).

fewest(Droppable, Shapes, Facts, Needed) :-
    (   Droppable == 0
    ->  Needed = Facts
    ;   Fact is 1 << msb(Droppable),
        Others is Droppable - Fact,
        Fewer is Facts - Fact,
        (   member(Shape, Shapes), fits(Fewer, Shape)
        ->  fewest(Others, Shapes, Facts, Needed)
        ;   fewest(Others, Shapes, Fewer, Needed)
        )
    ).

fits(Facts, Shape) :-
    Shape /\ Facts =:= Facts.
