% Suppose one small thing, such as that a cell holds track, and lay the stretch of track that then has no choice. It may
% turn corners, leave a line and come back. If it would fill more cells of some line than that line still needs, the
% supposition is false.
%
%       +---            the second row needs one more cell.
%       | x A           Track in the corner x would have to run to A and to B,
%       | B C           and from the corner B on to C. That makes two.
%       +---

technique(tracks, overrun, hard,
          "{Line} has room for only {Room} more track {Room|cell|cells}. {How} That would add {Inside} to {Line}, \c
           which is too many. So {so}.").
description(overrun, "No track goes where it would be forced on through more of a line than its number allows.").
weight(overrun, 45.7).

overrun(Conclusion) :-
    stretch(_, Supposed, Cells, _, How),
    Cells = [_, _|_],
    uses_up(Cells, Line, Inside),
    needs(Line, Room),
    length(Inside, Count),
    Count > Room,
    \+ just_two_neighbours(Supposed, Cells),
    contrary(Supposed, Conclusion).

% The simplest cases are left to shared_fate and no_room.

just_two_neighbours(track(_), [_, _]).
just_two_neighbours(joined(_, _), [_, _]).
