:- module(tracks_rails, [border_parity/2, next_parity/5]).
:- use_module('../../core/variables').
:- use_module('../../core/tally').
:- use_module('../board').

/** <module> What the hints say about the colours between two lines

Call a side *solid* if both its corners are on. Round a cell that holds track, the corners that are on form
one arc, so they outnumber the solid sides by one. Round an empty cell the two numbers are equal.

Add that up along a line. Its two *rails* are the grid lines that it runs between. Every corner counts
twice, and so does every side across the line, except at its two ends. So, modulo 2,

    hint = solid sides on one rail + solid sides on the other + ends that have a corner on.

The colours on the border are known from the start. Working inwards from there, the hints therefore fix
the *parity* of each rail: whether its solid sides are odd or even in number. That one bit sums up all the
lines behind it, which a search could not learn from a few conflicts.
*/

%!  border_parity(+Colours, -Parity) is det.
%
%   A rail whose corners have these Colours has Parity, 0 or 1.

border_parity([First|Colours], Parity) :-
    solid_sides(Colours, First, 0, Count),
    Parity is Count mod 2.

solid_sides([], _, Count, Count).
solid_sides([Colour|Colours], Previous, Count0, Count) :-
    ( Previous == on, Colour == on -> Count1 is Count0 + 1 ; Count1 = Count0 ),
    solid_sides(Colours, Colour, Count1, Count).

%!  next_parity(+Line, +From, +To, +Near, -Far) is det.
%
%   Line runs between the pairs of colours From and To, and its rails have the parities Near and Far.
%   Far is `unknown` if Near is, or if the line has no hint in force.

next_parity(Line, From, To, Near, Far) :-
    (   integer(Near),
        Line \== no_hint,
        tally_clue(Line, Clue),
        is_on(Clue)
    ->  place(Clue, line_hint{number: Hint}),
        end_count(From, First),
        end_count(To, Last),
        Far is (Hint + Near + First + Last) mod 2
    ;   Far = unknown
    ).

end_count(Colours, Count) :-
    ( Colours == off-off -> Count = 0 ; Count = 1 ).
