% Two cells that see each other cannot both hold a light. So where a side of one number sees a side of another, one of
% the two numbers has to spare a side.
%
% Suppose there are as many such pairs as the two numbers can spare between them. Then the pairs use up all that can be
% spared. Every side that is in no pair holds a light. And no pair can be without one, so a light shines along the
% line of each pair, and no other cell in that line holds one.
%
%       x A x x B x     each 2 can spare one side; A sees B, and C sees D,
%       * 2 X X 2 *     so each * holds a light, and no x does
%       x C x x D x

technique(lightup, facing_numbers, hard,
          "{wants Wall}, and {wants Other}. But {Pairs}, so each pair holds at most one light. \c
           That leaves only just enough: every pair holds one, and so does every other place. So {so}.").
description(facing_numbers, "Where the sides of two numbers see each other, their other sides must make up for it.").
weight(facing_numbers, 37.4).

facing_numbers([light(Unpaired), no_light(InLine)]) :-
    number(Wall, _),
    facing(Wall, Other, Pairs, Unpaired),       % as many Pairs as Wall and Other can spare together
    gather(Cell, in_line_with(Pairs, Cell), InLine).

in_line_with(Pairs, Cell) :-
    member(sees(One, Two), Pairs),
    shines_on(One, Cell),
    sees(Two, Cell).
