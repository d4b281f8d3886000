% Track needs two ways out of its cell. If one side across the line is closed, at least one way leads along the line.
% If the cells on either hand are undecided, one of them therefore holds track. And if the line needs only one more
% track cell, that is the one: all its other undecided cells are empty.
%
%       x A T B x x     the row needs one more cell, and the track at T is closed below,
%           -           so it runs on to A or B, and each x is empty

technique(tracks, last_cell, tricky,
          "{Line} needs one more track cell, and the track at {Cell} has to run on {along Line}. \c
           That last cell is {or Beside}, so {so}.").
description(last_cell, "A line's last track cell adjoins the loose end that has to run on along it.").
weight(last_cell, 5).

last_cell(empty(Rest)) :-
    needs(Line, 1),
    must_run_on(Line, [Cell], Beside),
    aside(places(Line, Places)),
    subtract(Places, Beside, Rest).
