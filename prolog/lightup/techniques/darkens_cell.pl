% A dark cell must get its light from one of its places. If it has only two, a light that shone on both would rule both
% out, and the cell would stay dark.
%
%       d . A       the dark cell d can be lit only from A or B,
%       B _ x       and x would shine on both

technique(lightup, darkens_cell, tricky,
          "{Cell} can be lit only from {One} or {Other}. A light at {Corner} would shine on both and leave it dark, \c
           so {so}.").
description(darkens_cell, "No light goes where it would shine on both places that a dark cell can be lit from.").
weight(darkens_cell, 11.2).

darkens_cell(no_light(Corner)) :-
    can_spare(Cell, 1),
    dark(Cell),
    places(Cell, [One, Other]),
    shines_on(One, Corner),
    sees(Other, Corner).
