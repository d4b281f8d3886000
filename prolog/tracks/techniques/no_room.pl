% Track that runs between two cells is in both of them. If a line has room for only one more track cell, no track runs
% between two of its undecided cells. Either may still hold track, but the side between them is closed.
%
%       A|B|C           the row needs one more cell, so the sides between A, B and C are closed

technique(tracks, no_room, hard,
          "{Line} has room for only one more track cell, so no two of its undecided cells can join.").
description(no_room, "Where only one more track cell fits in a line, two undecided cells of it cannot join.").
weight(no_room, 25).

no_room(Sides) :-
    needs(Line, 1),
    aside(places(Line, Places)),
    gather(closed(Cell, Next), side_by_side(Places, Cell, Next), Sides).

side_by_side(Places, Cell, Next) :-
    nextto(Cell, Next, Places),
    neighbour(Cell, Next).
