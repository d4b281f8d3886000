% A light rules out the cells that it shines on. If it is the last light of a number beside it, it also rules out that
% number's other sides, which it cannot see. If all these are more places than some other number or a dark cell can
% spare, no light goes there.
%
%       x _ A       x would complete the left 1, which rules out B, and it would shine on A.
%       1 B 1       The right 1 would have no side left.

technique(lightup, fills_number, hard,
          "{wants Need}. A light at {Cell} would {How}. That would leave too few, so {so}.").
description(fills_number, "No light goes where it would complete a number and so starve another, or a dark cell.").
weight(fills_number, 45.7).

fills_number(no_light(Cell)) :-
    can_spare(Need, Spare),
    Spare =< 3,
    places(Need, Places),
    member(Place, Places),
    rival(Need, Place, Cell),
    \+ memberchk(Cell, Places),
    rules_out([Cell], Places, Lost, How),
    length(Lost, Count),
    Count > Spare,
    left_alone_by([diagonal_pair, lit_by_number], [Need]).

% Place and Cell are beside a number, other than Need, that has room for only one of them.

rival(Need, Place, Cell) :-
    beside(Place, Wall),
    Wall \== Need,
    needs(Wall, 1),
    beside(Cell, Wall),
    undecided(Cell).
