% Suppose one small thing, such as that a cell holds track, and lay the stretch of track that then has no choice. It
% stops at two tips. The one track has no loop in it, and it is as long as the numbers add up to. So the supposition is
% false if the tips meet, if they are joined already, or if they lead to the two ends too soon.
%
%       +------
%       | x   T=+       Track in the corner x would have to join the two tips T,
%       |       |       which are joined already.
%       | T=====+

technique(tracks, forced_loop, hard, "{How} That would {Fault}. So {so}.").
description(forced_loop, "No track goes where it would be forced on into a loop, or an early finish.").
weight(forced_loop, 37.4).

forced_loop(Conclusion) :-
    stretch(Start, Supposed, Cells, [Tip, Other], How),
    fault(Supposed, [Start|Cells], Tip, Other, Fault),
    contrary(Supposed, Conclusion).

% The stretch comes round to meet itself. If it was track that was supposed, it lies in a pocket: see pocket.pl.

fault(Supposed, _, Tip, Tip, "close a loop") :-
    member(Supposed, [closed(_, _), empty(_)]).

% The track that is laid already leads from one tip to the other.

fault(_, _, Tip, Other, "close a loop") :-
    Tip \== Other,
    laid_from(Tip, Laid),
    last(Laid, Other).

% It leads from each tip to an end, and the whole is too short.

fault(_, Cells, Tip, Other, Fault) :-
    Tip \== Other,
    leads_to_an_end(Tip, Back),
    leads_to_an_end(Other, Ahead),
    append([Back, Cells, Ahead], All),
    sort(All, Whole),
    length(Whole, Length),
    total(_, Total),
    Length < Total,
    Fault = ["finish the track after ", Length, " of the ", Total, " cells that the numbers ask for"].

leads_to_an_end(Tip, Laid) :-
    laid_from(Tip, Laid),
    last(Laid, Last),
    end(Last).
