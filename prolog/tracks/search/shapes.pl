:- module(tracks_shapes, [slot_domains/2, shape/4, fitting_shape/5, pair_number/2, narrowed/4, essential_parts/4]).
:- use_module('../../core/variables').
:- use_module(library(apply), [foldl/4, maplist/2]).
:- set_prolog_flag(optimise, true).

/** <module> One cell, as a walk along its line meets it

A slot(Cell, Left, Right, Ahead, LeftCorner, RightCorner) has the cell, its two sides across the line, the
side ahead, and the corners of that side. These are its six *parts*, numbered from 1.

The *domains* of a slot say what each part may still be. They are held in one integer, so that they can
index a table. Each part has two bits: the lower if it may be on, and the higher if it may be off.
*/

add_domain(Value, On, Off, Open, Domains0, Domains) :-
    (   var(Value)
    ->  Domains is Domains0 + Open
    ;   Value == on
    ->  Domains is Domains0 + On
    ;   Domains is Domains0 + Off
    ).

:- inline([add_domain/6]).

%!  slot_domains(+Slot, -Domains) is det.
%
%   Domains are those of Slot, whose parts are `on`, `off` or unbound. Propagation must have come to rest,
%   so that an empty cell has its sides closed and its corners alike.

slot_domains(Slot, Domains) :-
    Slot = slot(Cell, Left, Right, Ahead, LeftCorner, RightCorner),
    (   Cell == off
    ->  (   var(LeftCorner)
        ->  Domains = 0xFAA
        ;   LeftCorner == on
        ->  Domains = 0x5AA
        ;   Domains = 0xAAA
        )
    ;   ( var(Cell) -> One = 0x003 ; One = 0x001 ),
        add_domain(Left,        0x004, 0x008, 0x00C, One, Two),
        add_domain(Right,       0x010, 0x020, 0x030, Two, Three),
        add_domain(Ahead,       0x040, 0x080, 0x0C0, Three, Four),
        add_domain(LeftCorner,  0x100, 0x200, 0x300, Four, Five),
        add_domain(RightCorner, 0x400, 0x800, 0xC00, Five, Domains)
    ).

:- inline([slot_domains/2]).

%!  pair_number(?Colours, ?Number) is nondet.
%
%   The four ways to colour a pair of corners, Left-Right, are numbered from 0 to 3.

pair_number(off-off, 0).
pair_number(off-on,  1).
pair_number(on-off,  2).
pair_number(on-on,   3).

%!  shape(?From, ?Shape, ?To, ?Solid) is nondet.
%
%   True when a cell may lie between the pairs of corners numbered From and To, and then has the domains
%   Shape. Track crosses two of its sides or none, which leaves 14 of the 16 colourings. Solid is 1 if both
%   corners on the right are on, and otherwise 0.

term_expansion(all_shapes, Shapes) :-
    findall(shape(From, Shape, To, Solid), coloured_cell(From, Shape, To, Solid), Shapes).

coloured_cell(From, Shape, To, Solid) :-
    pair_number(LeftBehind-RightBehind, From),
    pair_number(LeftAhead-RightAhead, To),
    maplist(crossing, [LeftBehind-LeftAhead-Left, RightBehind-RightAhead-Right, LeftAhead-RightAhead-Ahead]),
    [Left, Right, Ahead] \== [on, on, on],
    ( [Left, Right, Ahead] == [off, off, off] -> Cell = off ; Cell = on ),
    ( RightBehind == on, RightAhead == on -> Solid = 1 ; Solid = 0 ),
    slot_domains(slot(Cell, Left, Right, Ahead, LeftAhead, RightAhead), Shape).

crossing(Colour-Other-Side) :-
    ( Colour == Other -> Side = off ; Side = on ).

all_shapes.

%!  fitting_shape(+Domains, ?From, ?Shape, ?To, ?Solid) is nondet.
%
%   As shape/4, for the shapes that Domains allow.

fitting_shape(Domains, From, Shape, To, Solid) :-
    shape(From, Shape, To, Solid),
    Shape /\ Domains =:= Shape.

%!  narrowed(+Domains, +Narrower, -Part, -Value) is det.
%
%   Part is the first that is open in Domains and has Value in Narrower.

narrowed(Domains, Narrower, Part, Value) :-
    Lost is lsb(Domains - Narrower),
    Part is Lost // 2 + 1,
    ( Lost mod 2 =:= 0 -> Value = off ; Value = on ).

%!  essential_parts(+Domains, +Behind, +Counted, -Parts) is det.
%
%   Parts are known, and the other known parts follow from them and from the corners of the slot before,
%   whose domains are Behind. A cell that has the value Counted is always among them, since a hint has
%   counted it. Corners are the first to be left out: that gives the most useful nogoods.

:- dynamic known_parts/2.

essential_parts(Domains, Behind, Counted, Parts) :-
    ( Counted == on -> Kept = 1 ; Kept = 2 ),
    Key is Domains + (Behind >> 8) * 0x1000 + Kept * 0x10000,
    (   known_parts(Key, Known)
    ->  Parts = Known
    ;   ( Domains /\ 3 =:= Kept -> Spare = [6, 5, 4, 3, 2] ; Spare = [6, 5, 4, 3, 2, 1] ),
        foldl(forget_if_implied(Behind), Spare, Domains, Wider),
        findall(Part, ( between(1, 6, Part), opened(Part, Wider, Open), Open \== Wider ), Parts),
        assertz(known_parts(Key, Parts))
    ).

forget_if_implied(Behind, Part, Domains, Wider) :-
    opened(Part, Domains, Open),
    (   fitting_shape(Open, From, Shape, _, _),
        Shape /\ Domains =\= Shape,
        may_end_at(Behind, From)
    ->  Wider = Domains
    ;   Wider = Open
    ).

opened(Part, Domains, Open) :-
    Open is Domains \/ 3 << (2 * Part - 2).

% Only the corners count, which are the parts above the lowest eight bits.

may_end_at(Domains, Pair) :-
    Corners is Domains \/ 0xFF,
    once(fitting_shape(Corners, _, _, Pair, _)).
