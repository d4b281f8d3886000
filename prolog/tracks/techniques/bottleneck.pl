% The track crosses the outline of any area an even number of times, since it comes out as often as it goes in. If it
% has crossed an odd number of times so far, it must cross once more. We may not know where. But if every side that is
% still open to it leads to the same cell, the gate, then the gate holds track.
%
%         +-------+
%       ====T     |     track has crossed the outline once, and both its gaps lead to G
%         |       +
%         |     G
%         +---+

technique(tracks, bottleneck, hard,
          "Track leaves {area Area} as often as it enters, so it crosses the outline an even number of times. \c
           There {Count|is|are} {Count} {Count|crossing|crossings} so far, so there must be another. \c
           Every way out that is left leads to {Gate}, so that cell holds track.").
description(bottleneck, "If track must leave an area, and every way out leads to one cell, that holds track.").
weight(bottleneck, 102).

bottleneck(track(Gate)) :-
    area(Area, [Gate]),
    undecided(Gate),
    crossings(Area, Count),
    Count mod 2 =:= 1.
