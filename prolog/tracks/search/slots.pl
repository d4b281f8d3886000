:- module(tracks_slots, [slot_facts/2, fact_bit/3, bit_facts/2, shape/4, pair_number/2]).
:- use_module('../../core/macros/macros').
:- use_module(library(apply), [maplist/2]).
:- set_prolog_flag(optimise, true).

/** <module> One cell, as a walk along its line meets it

A slot(Cell, Left, Right, Ahead, LeftCorner, RightCorner) has the cell, its two sides across the line, the
side ahead, and the corners of that side. These are its six *parts*. What is known of them is a set of
*facts*, held in an integer so that it can be looked up quickly: two bits for each part, on and off.
*/

part_fact(Value, On, Off, Fact) :-
    (   var(Value)
    ->  Fact = 0
    ;   Value == on
    ->  Fact = On
    ;   Fact = Off
    ).

:- inline([part_fact/4]).

%!  slot_facts(+Slots, -FactSets) is det.
%
%   FactSets say what is known of each of Slots, whose parts are `on`, `off` or unbound.

slot_facts([], []).
slot_facts([slot(Cell, Left, Right, Ahead, LeftCorner, RightCorner)|Slots], [Facts|FactSets]) :-
    part_fact(Cell,        0x001, 0x002, A),
    part_fact(Left,        0x004, 0x008, B),
    part_fact(Right,       0x010, 0x020, C),
    part_fact(Ahead,       0x040, 0x080, D),
    part_fact(LeftCorner,  0x100, 0x200, E),
    part_fact(RightCorner, 0x400, 0x800, F),
    Facts is A + B + C + D + E + F,
    slot_facts(Slots, FactSets).

%!  fact_bit(+Part, +Value, -Bit) is det.
%!  bit_facts(+Bits, -Facts) is det.
%
%   Translate between sets of facts and pairs Part-Value.

fact_bit(Part, Value, Bit) :-
    (   Value == on
    ->  Bit is 1 << (2 * Part - 2)
    ;   Bit is 2 << (2 * Part - 2)
    ).

bit_facts(Bits, Facts) :-
    (   Bits == 0
    ->  Facts = []
    ;   Position is lsb(Bits),
        Part is Position // 2 + 1,
        ( Position /\ 1 =:= 0 -> Value = on ; Value = off ),
        Facts = [Part-Value|Rest],
        Others is Bits /\ (Bits - 1),
        bit_facts(Others, Rest)
    ).

%!  pair_number(+Colours, -Number) is det.
%
%   The four ways to colour a pair of corners are numbered from 0 to 3.

pair_number(Left-Right, Number) :-
    (   Left == off
    ->  ( Right == off -> Number = 0 ; Number = 1 )
    ;   ( Right == off -> Number = 2 ; Number = 3 )
    ).

%!  shape(-Behind, -Facts, -Ahead, -Solid) is multi.
%
%   True when a cell may lie between the pairs of corners numbered Behind and Ahead, and Facts then hold.
%   Track crosses two of its sides or none, which leaves 14 of the 16 colourings. Solid is 1 if both
%   corners on the right are on, and otherwise 0.

:- table shape/4.

shape(Behind, Facts, Reached, Solid) :-
    maplist(colour, [LeftBehind, RightBehind, LeftAhead, RightAhead]),
    ( RightBehind == on, RightAhead == on -> Solid = 1 ; Solid = 0 ),
    crossing(LeftBehind, LeftAhead, Left),
    crossing(RightBehind, RightAhead, Right),
    crossing(LeftAhead, RightAhead, Ahead),
    [Left, Right, Ahead] \== [on, on, on],
    ( [Left, Right, Ahead] == [off, off, off] -> Cell = off ; Cell = on ),
    slot_facts([slot(Cell, Left, Right, Ahead, LeftAhead, RightAhead)], [Facts]),
    pair_number(LeftBehind-RightBehind, Behind),
    pair_number(LeftAhead-RightAhead, Reached).

colour(on).
colour(off).

crossing(Colour, Other, Side) :-
    ( Colour == Other -> Side = off ; Side = on ).
