% Take two needs, each a number or a dark cell, that can each spare only one place. Let a place of the first see a place
% of the second. Those two cannot both hold a light, so at least one need has spent what it can spare, and gets lights
% in all its other places.
%
% Now pick another place of each need. We do not know which of the two holds a light, but one of them does. So if they
% are the same cell, it holds a light. If not, a cell that sees both holds none.
%
%       A _ _ B _       A sees B, so the left 1 takes C, or the right 1 takes D.
%       1 X X 1 D       Either would shine on x.
%       C _ _ . x

technique(lightup, linked_needs, hard,
          "If {Place} has no light, {the Need} needs one at {One}. If it has one, that rules out {Opposite}, \c
           and {the Other} needs one at {Two}. {Why}, so {so}.").
description(linked_needs, "Whether or not one place holds a light, some light has to shine on a certain cell.").
weight(linked_needs, 68.4).

linked_needs(Conclusion) :-
    can_spare(Need, 1),
    places(Need, Places),
    select(Place, Places, Rest),
    shines_on(Place, Opposite),
    \+ memberchk(Opposite, Places),
    place_of(Opposite, Other, 1),               % Other can spare only one place too.
    places(Other, OtherPlaces),
    selectchk(Opposite, OtherPlaces, OtherRest),
    member(One, Rest),                          % At least one of One and Two holds a light.
    member(Two, OtherRest),
    either_way(One, Two, Conclusion, Why),
    left_alone_by([diagonal_pair, lit_by_number, facing_numbers, crossed_needs], [Need, Other]).

either_way(Cell, Cell, light(Cell), "That is the same cell either way").
either_way(One, Two, no_light(Cell), ["Either of those lights would shine on ", Cell]) :-
    One \== Two,
    shines_on(One, Cell),
    sees(Two, Cell).
