% This is facing_numbers with a dark cell in place of one number, or of both. A dark cell needs one light among its
% places, just as a 1 does among its sides.
%
% Two places that see each other cannot both hold a light, so each such pair costs one of the two needs a place. If
% there are as many pairs as the two can spare between them, nothing else can be spared. Every place that is in no pair
% holds a light. So does one cell of each pair, and it shines on the rest of that pair's line.
%
%       A x x B     the dark cell d can be lit only from A or C, and the 1 has only B and D.
%       d X X 1     A sees B, and C sees D, so no x holds a light.
%       C x x D

technique(lightup, crossed_needs, hard,
          "{wants Dark}, and {wants Other}. But {Pairs}, so each pair holds at most one light. \c
           That leaves only just enough: every pair holds one, and so does every other place. So {so}.").
description(crossed_needs, "A dark cell and a number, or two dark cells, need places that see each other.").
weight(crossed_needs, 55.9).

crossed_needs([light(Unpaired), no_light(InLine)]) :-
    can_spare(Dark, Spare),
    Spare =< 2,
    dark(Dark),
    facing(Dark, Other, Pairs, Unpaired),       % as many Pairs as Dark and Other can spare together
    gather(Cell, in_line_with(Pairs, Cell), InLine).

in_line_with(Pairs, Cell) :-
    member(sees(One, Two), Pairs),
    shines_on(One, Cell),
    sees(Two, Cell).
