% Two of the built-in techniques, in the words of the vocabulary. Use them with
%   --without starves_number --without darkens_cell --rules docs/rules/lightup.pl

technique(lightup, starves_number, tricky,
          "The number at {Wall} can spare only one side, and a light at {Corner} would shine on two.").

starves_number(no_light(Corner)) :-
    spare(Wall, 1),
    places(Wall, Sides),
    select(One, Sides, Others),
    member(Other, Others),
    sees(One, Corner),
    sees(Other, Corner).

technique(lightup, darkens_cell, tricky,
          "{Cell} can be lit only from {One} or {Other}, and a light at {Corner} would shine on both.").

darkens_cell(no_light(Corner)) :-
    dark(Cell),
    places(Cell, [One, Other]),
    sees(One, Corner),
    sees(Other, Corner).
