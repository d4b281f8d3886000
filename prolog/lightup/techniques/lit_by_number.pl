% A dark cell has two places, so one of them holds a light. If both are beside a number that needs only one more light,
% that light is the number's last, whichever it is. The number's other sides get none.
%
%       d A X       the dark cell d can be lit only from A or B,
%       B 1 x       so no x holds a light
%       X x _

technique(lightup, lit_by_number, hard,
          "{Cell} can be lit only from {One} or {Other}. Either would be the last light of {the Wall}, so {so}.").
description(lit_by_number, "A dark cell that can be lit only from beside a number takes that number's last light.").
weight(lit_by_number, 30.6).

lit_by_number(no_light(Rest)) :-
    can_spare(Cell, 1),
    dark(Cell),
    places(Cell, [One, Other]),
    beside(One, Wall),
    beside(Other, Wall),
    needs(Wall, 1),
    aside(places(Wall, Places)),
    subtract(Places, [One, Other], Rest).
