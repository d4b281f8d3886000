:- module(tracks_passage, [forced_parts/3, needed_parts/4]).
:- use_module(slots).
:- set_prolog_flag(optimise, true).

/** <module> All the ways through one line

Walk along a line, cell by cell. All that the cells behind mean to those ahead is a *state*: the colours of
the two corners reached, and how many undecided cells have yet to take the value that the hint is short
of. So one walk with sets of states covers every way to fill the line.

A walk(Scarce, Count, From, To) leads from one pair of colours to another, and gives the value Scarce to
Count undecided cells, at most 3. It sees each cell as a set of facts; see slots.pl. A set of states is an
integer too, with four bits for each count, one for each pair of colours.

The same steps come up again and again, so each is worked out once and then looked up by a number that
packs its inputs. Tabling would say that more neatly, and take four times as long.
*/

:- dynamic known_forward/2, known_agreed/3, known_blocking/3.

%!  forced_parts(+Walk, +Cells, -Forced) is det.
%
%   Forced is `impossible` if there is no way through Cells. Otherwise it lists the undecided parts on
%   which all ways agree, each as forced(Index, Part, Value).

forced_parts(Walk, Cells, Forced) :-
    setting_out(Walk, Scarce, Start, End),
    prune(Cells, Scarce, Start, End, Live, Agreed),
    ( Live == 0 -> Forced = impossible ; Forced = Agreed ).

%!  needed_parts(+Walk, +Cells, +Slots, -Needed) is det.
%
%   There is no way through Cells, and there would still be none if only the parts Needed were known.
%   They are given as the matching arguments of Slots.

needed_parts(Walk, Cells, Slots, Needed) :-
    setting_out(Walk, Scarce, Start, End),
    relax(Cells, Slots, Scarce, Start, End, _, Needed).

setting_out(walk(Value, Count, From, To), Scarce, Start, End) :-
    fact_bit(1, Value, Scarce),
    pair_number(From, First),
    pair_number(To, Last),
    Start is 1 << (4 * Count + First),
    End is 1 << Last.

% Going out, find the states that can be reached. Coming back, keep those that lead to the end.

prune([], _, Reached, End, Live, []) :-
    Live is Reached /\ End.
prune([Facts|Cells], Scarce, Reached, End, Live, Forced) :-
    Out is Reached * 0x4000 + Facts * 4 + Scarce,
    ( known_forward(Out, Next) -> true ; forward(Out, Facts, Scarce, Reached, Next) ),
    prune(Cells, Scarce, Next, End, LiveNext, Later),
    Back is Out * 0x10000 + LiveNext,
    ( known_agreed(Back, Live, Parts) -> true ; agreed(Back, Facts, Scarce, Reached, LiveNext, Live, Parts) ),
    (   Parts == []
    ->  Forced = Later
    ;   length(Cells, Ahead),
        forced(Parts, Ahead, Forced, Later)
    ).

forced([], _) --> [].
forced([Part-Value|Parts], Ahead) -->
    [forced(Ahead, Part, Value)],
    forced(Parts, Ahead).

% Going out is the same. Coming back, drop every fact that can go while no state reached leads to the end.

relax([], _, _, _, End, End, []).
relax([Facts|Cells], [Slot|Slots], Scarce, Reached, End, Leading, Needed) :-
    Out is Reached * 0x4000 + Facts * 4 + Scarce,
    ( known_forward(Out, Next) -> true ; forward(Out, Facts, Scarce, Reached, Next) ),
    relax(Cells, Slots, Scarce, Next, End, LeadingNext, Later),
    Back is Out * 0x10000 + LeadingNext,
    ( known_blocking(Back, Leading, Parts) -> true ; blocking(Back, Facts, Scarce, Reached, LeadingNext, Leading, Parts) ),
    arguments(Parts, Slot, Later, Needed).

arguments([], _, Needed, Needed).
arguments([Part-_|Parts], Slot, Needed0, Needed) :-
    arg(Part, Slot, Argument),
    arguments(Parts, Slot, [Argument|Needed0], Needed).

% The steps themselves.

forward(Key, Facts, Scarce, Reached, Next) :-
    moves(Facts, Scarce, Moves),
    advance(Moves, Reached, 0, Next),
    assertz(known_forward(Key, Next)).

agreed(Key, Facts, Scarce, Reached, LiveNext, Live, Parts) :-
    moves(Facts, Scarce, Moves),
    retreat(Moves, LiveNext, 0, Leading),
    Live is Reached /\ Leading,
    bridging(Moves, Reached, LiveNext, Shapes),
    common(Shapes, 0xFFF, Common),
    ( Live == 0 -> News = 0 ; News is Common - Facts ),
    bit_facts(News, Parts),
    assertz(known_agreed(Key, Live, Parts)).

blocking(Key, Facts, Scarce, Reached, LeadingNext, Leading, Parts) :-
    Counted is Facts /\ Scarce,
    moves(Counted, Scarce, Unhindered),
    bridging(Unhindered, Reached, LeadingNext, Shapes),
    Droppable is Facts - Counted,
    fewest(Droppable, Shapes, Facts, Needed),
    moves(Needed, Scarce, Moves),
    retreat(Moves, LeadingNext, 0, Leading),
    bit_facts(Needed, Parts),
    assertz(known_blocking(Key, Leading, Parts)).

advance([], _, Next, Next).
advance([move(From, To, _)|Moves], Reached, Next0, Next) :-
    Next1 is Next0 \/ ((Reached >> From) /\ 0x1111) << To,
    advance(Moves, Reached, Next1, Next).

retreat([], _, Leading0, Leading) :-
    Leading is Leading0 /\ 0xFFFF.
retreat([move(From, To, _)|Moves], LeadingNext, Leading0, Leading) :-
    Leading1 is Leading0 \/ ((LeadingNext >> To) /\ 0x1111) << From,
    retreat(Moves, LeadingNext, Leading1, Leading).

bridging([], _, _, []).
bridging([move(From, To, Shape)|Moves], Before, After, Shapes) :-
    (   (Before >> From) /\ (After >> To) /\ 0x1111 =:= 0
    ->  Shapes = Rest
    ;   Shapes = [Shape|Rest]
    ),
    bridging(Moves, Before, After, Rest).

common([], Common, Common).
common([Shape|Shapes], Common0, Common) :-
    Common1 is Common0 /\ Shape,
    common(Shapes, Common1, Common).

fewest(Droppable, Shapes, Facts, Needed) :-
    (   Droppable == 0
    ->  Needed = Facts
    ;   Fact is 1 << msb(Droppable),
        Others is Droppable - Fact,
        Fewer is Facts - Fact,
        (   none_fits(Shapes, Fewer)
        ->  fewest(Others, Shapes, Fewer, Needed)
        ;   fewest(Others, Shapes, Facts, Needed)
        )
    ).

none_fits([], _).
none_fits([Shape|Shapes], Facts) :-
    Shape /\ Facts =\= Facts,
    none_fits(Shapes, Facts).

% Each shape that fits the facts moves a state's bit From one place To another.

:- dynamic known_moves/3.

moves(Facts, Scarce, Moves) :-
    (   known_moves(Facts, Scarce, Moves)
    ->  true
    ;   findall(Move, move(Facts, Scarce, Move), Moves),
        assertz(known_moves(Facts, Scarce, Moves))
    ).

move(Facts, Scarce, move(From, To, Shape)) :-
    shape(Behind, Shape, To),
    Shape /\ Facts =:= Facts,
    ( (Shape - Facts) /\ Scarce =:= 0 -> From = Behind ; From is Behind + 4 ).
