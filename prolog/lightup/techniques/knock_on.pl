% Suppose that a cell holds a light. It rules out places of the needs around it, a need being a number or a dark cell.
% A need that loses all it can spare is forced to light its other places. If those lights, with the first, take too many
% places from a second need, or give a number too many, the puzzle cannot be finished. So the cell holds no light.
%
% This is a chain of two links: one need is forced, and the next is broken.
%
%       _ A E x         x would shine on A, so the 2 would need lights at B and C.
%       B 2 1 D         x would also shine on D and E, and C on F,
%       _ C F _         so the 1 would have no side left.

technique(lightup, knock_on, hard,
          "{wants First}. A light at {Cell} would {How}, and so force {Lights|a light|lights} at {Lights}. \c
           Together these lights would {Why}. So {so}.").
description(knock_on, "No light goes where it would force others that break a number or darken a cell.").
weight(knock_on, 83.6).

knock_on(no_light(Cell)) :-
    undecided(Cell),
    aside(worth_following(Cell)),
    forces([Cell], First, Lights, How),         % First would have to take Lights,
    breaks([Lights, Cell], Second, Why),        % and with Cell they would break Second.
    left_alone_by([diagonal_pair, lit_by_number, facing_numbers, fills_number, crossed_needs, linked_needs],
                  [First, Second]).

% A quick test leaves out the many cells from which no chain starts. And a light that breaks a need all by itself is
% for a simpler technique.

worth_following(Cell) :-
    doomed(Cell, 2),
    \+ breaks([Cell], _, _).
