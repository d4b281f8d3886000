% A cell with only two ways out needs both. If a neighbour that it leads to is empty, it is a dead end, and so is empty
% too. That may pass on along the line from one such cell to the next. If it would empty more cells than the line can
% spare, the first cell holds track.
%
%         - -
%       _ A B T         the row can spare two cells, and A and B are closed above and below.
%         - -           If T were empty, B would be a dead end, and then A.

technique(tracks, last_empty, hard,
          "{Line} can have only {Spare} more empty {Spare|cell|cells}. If {Cell} were empty, {Others} would be \c
           {Others|a dead end|dead ends}, and so empty too. So {so}.").
description(last_empty, "A cell holds track if leaving it empty would empty more cells than the line can spare.").
weight(last_empty, 30.6).

last_empty(track(Cell)) :-
    spare(Line, Spare),
    Spare > 0,
    dead_ends(Line, Cell, Others),
    length([Cell|Others], Count),
    Count > Spare.
