% Two numbers that touch at a corner share two sides. If the first can spare only one side, it puts at least one light
% on the shared two. If the second needs only one more light, they hold at most one. So they hold exactly one.
%
% The other shared side is then the one that the first number spares, so all its own sides get lights. And the second
% number has had its last light, so its own sides get none.
%
%       _ * _ _
%       * 3 A _         exactly one of A and B holds a light,
%       _ B 1 x         so each * holds one, and no x does
%       _ _ x _

technique(lightup, diagonal_pair, hard,
          "{wants Wall}, so at least one goes in {or Shared}. That is the last light that {the Other} allows. \c
           So {so}.").
description(diagonal_pair, "Of two diagonal numbers, one must put on the shared sides all that the other allows.").
weight(diagonal_pair, 25).

diagonal_pair([light(Own), no_light(OthersOwn)]) :-
    spare(Wall, 1),
    diagonal(Wall, Other),
    needs(Other, 1),
    places(Wall, Places),
    aside(places(Other, OtherPlaces)),
    intersection(Places, OtherPlaces, Shared),
    Shared = [_, _],
    subtract(Places, Shared, Own),
    subtract(OtherPlaces, Shared, OthersOwn).
