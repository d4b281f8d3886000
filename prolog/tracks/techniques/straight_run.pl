% Track in a cell with only two ways out takes both. Where that leads along the line into another such cell, it has to
% run on again. If the cells that it would fill are more than the line still needs, the first cell is empty.
%
%         - -
%       A x B C         the row needs three more cells, and x and B are closed above and below.
%         - -           Track at x would fill A, B and C as well.

technique(tracks, straight_run, tricky,
          "{Line} has room for only {Room} more track cells. Track at {Cell} would have to run {along Line} and \c
           fill {Others} too, which makes {Count}. So {so}.").
description(straight_run, "A cell is empty if its track would run along a line further than its number allows.").
weight(straight_run, 16.7).

straight_run(empty(Cell)) :-
    needs(Line, Room),
    Room > 1,                                   % With room for one, this is shared_fate.
    runs_through(Line, Cell, Others),
    length([Cell|Others], Count),
    Count > Room.
