% The one track runs from end to end, so if it goes into an area it must come out again. It cannot use the same cell
% for both, as it passes through a cell only once. So an area is empty if no track crosses its outline yet, and all the
% ways into it lead through one cell, or there is none.
%
%       +-------+
%       | x   x |       both ways into the area lead through G,
%       |       +       so each x is empty
%       | x   G
%       +---+

technique(tracks, pocket, hard, "No track enters {area Area} yet, and {Why}. So all of it is empty.").
description(pocket, "Track cannot enter an area and leave it through the same cell.").
weight(pocket, 68.4).

pocket(empty(Area)) :-
    area(Area, Gates),
    crossings(Area, 0),
    no_way_back(Gates, Why).

no_way_back([], "there is no way in").
no_way_back([Gate], ["the only way in is through ", Gate, ". Track that went in could not get out again"]).
