% This is knock_on with one more link, through numbers alone, which are easier to follow than dark cells.
%
% Suppose that a cell holds a light. It takes from one number all the sides that it can spare, so that number lights its
% other sides. The lights so far do the same to a second number. And all of them together leave a third number short, or
% give it too many. Each step was forced, so the fault lies in the first light: the cell holds none.
%
%       _ A E _         x would shine on C and D, so the left 1 would need a light at A.
%       C 1 1 F         Without D, the bottom 1 would need a light at B.
%       x D 1 B         A and B would shine on E and F, so the last 1 would have no side left.

technique(lightup, domino, hard,
          "{wants First}. A light at {Cell} would {How}, and so force {Lights|a light|lights} at {Lights}. \c
           Together these would {Then}, and so force {the Second} to take {More}. \c
           All these lights would {Why}. So {so}.").
description(domino, "No light goes where it would force two numbers in turn, and so break a third.").
weight(domino, 102).

domino(no_light(Cell)) :-
    undecided(Cell),
    aside(doomed(Cell, 3)),                     % a quick test, which leaves out most cells
    touches([Cell], First),                     % Each list has the lights so far, the latest first.
    forces([Cell], First, Lights, How),
    touches([Lights, Cell], Second),
    forces([Lights, Cell], Second, More, Then),
    touches([More, Lights, Cell], Third),
    breaks([More, Lights, Cell], Third, Why),
    aside(\+ shorter_chain(Cell)),
    left_alone_by([diagonal_pair, lit_by_number, facing_numbers, fills_number, crossed_needs, linked_needs],
                  [First, Second, Third]).

% What a shorter chain can show is for a simpler technique.

shorter_chain(Cell) :-
    breaks([Cell], _, _).
shorter_chain(Cell) :-
    forces([Cell], _, Lights, _),
    breaks([Lights, Cell], _, _).
