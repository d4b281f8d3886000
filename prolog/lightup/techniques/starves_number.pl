% A light diagonal to a number shines on two of its sides, and then neither can hold a light. If the number can spare
% only one, it would go short.
%
%       A x         x would shine on both A and B
%       1 B

technique(lightup, starves_number, tricky,
          "{wants Wall}. A light at {Corner} would shine on {One} and {Other} and leave the number short, so {so}.").
description(starves_number, "No light goes where it would shine on more sides than a number can spare.").
weight(starves_number, 5).

starves_number(no_light(Corner)) :-
    spare(Wall, 1),
    places(Wall, Places),
    append(_, [One|Later], Places),
    member(Other, Later),
    shines_on(One, Corner),
    sees(Other, Corner).
