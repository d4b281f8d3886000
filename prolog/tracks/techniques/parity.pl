% Draw an outline round any cells. Both ends of the track lie off the board, and so outside it. Each time that the track
% goes in it must come out again, so it crosses the outline an even number of times.
%
% If only one side of the outline is still undecided, that settles it. After an odd number of crossings the track has
% to cross there too, and after an even number it cannot.
%
%         +-------+
%       ====T     |     track has crossed the outline once, so it must cross again at the one gap, ?
%         |       ?
%         +-------+

technique(tracks, parity, hard,
          "Track leaves {area Area} as often as it enters, so it crosses the outline an even number of times. \c
           There {Count|is|are} {Count} {Count|crossing|crossings} so far and only one place for another, so {so}.").
description(parity, "Track crosses the border of any area an even number of times.").
weight(parity, 83.6).

parity(Conclusion) :-
    one_gap(Area, Inside, Outside),
    !,                                          % The smallest area comes first, and is the easiest to see.
    crossings(Area, Count),
    (   Count mod 2 =:= 1
    ->  Conclusion = joined(Inside, Outside)
    ;   Conclusion = closed(Inside, Outside)
    ).
