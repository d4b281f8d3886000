% Three cells in a row cannot all be of the other colour. So if a line has just one cell of a colour to come, and three
% cells in a row have none of it yet, it goes among those. The line's other undecided cells are of the other colour.

technique(takuzu, last_one, tricky, "{Line} has one {Colour} cell to come, and {Three} need it, so {so}.").
description(last_one, "A line's last cell of a colour goes where three of the other would meet.").
weight(last_one, 5).

last_one(Conclusions) :-
    to_come(Line, Colour, 1),
    select(Colour, [black, white], [Other]),
    line(Line, Cells),
    Three = [_, _, _],
    append([_, Three, _], Cells),
    \+ ( member(One, Three), colour(One, Colour) ),
    subtract(Cells, Three, Elsewhere),
    gather(colour(Cell, Other), ( member(Cell, Elsewhere), colour(Cell, undecided) ), Conclusions).
