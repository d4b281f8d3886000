% This is last_cell with several cells at once. Each of them holds track that has to run on along the line, into one of
% the two undecided cells beside it, and no two of them share such a cell. So each brings a new track cell of its own.
% If those are as many as the line still needs, all its other undecided cells are empty.
%
%       A T B x C T D       the row needs two more cells, and each T is closed below,
%         -       -         so it gets one of A and B, and one of C and D

technique(tracks, loose_ends, tricky,
          "{Line} needs {Count} more track cells, and the track at {Cells} has to run on {along Line}, \c
           into a new cell each. That uses them all up, so {so}.").
description(loose_ends, "Several loose ends that have to run on along a line use up all that it has left.").
weight(loose_ends, 11.2).

loose_ends(empty(Rest)) :-
    needs(Line, Count),
    Count > 1,
    must_run_on(Line, Cells, Beside),
    length(Cells, Count),
    aside(places(Line, Places)),
    subtract(Places, Beside, Rest).
