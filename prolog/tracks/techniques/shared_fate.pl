% Track needs two ways out of its cell. If a line has room for only one more track cell, that cell cannot run on to
% another undecided cell of the line, which would make two. So a cell that has fewer than two other ways out is empty.
%
%         -             the row needs one more cell, and x is closed above.
%       _ x _           Track at x could go down, but would also have to go left or right.

technique(tracks, shared_fate, tricky,
          "{Line} has room for only one more track cell. Track at {or Cells} would have to run {along Line} into \c
           a second, so {so}.").
description(shared_fate, "Where only one more track cell fits, a cell that cannot hold track alone is empty.").
weight(shared_fate, 7.48).

shared_fate(empty(Cells)) :-
    needs(Line, 1),
    gather(Cell, never_alone(Line, Cell), Cells).

never_alone(Line, Cell) :-
    other_ways(Line, Cell, Count),              % those that lead to no undecided cell of Line
    Count < 2.
