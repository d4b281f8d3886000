% Suppose one small thing, such as that a cell holds track, and lay the stretch of track that then has no choice. If it
% gives a line all the track that it needs, the line's other undecided cells are empty. Track needs two ways out of its
% cell. So if that leaves some track with fewer, be it old track or part of the stretch, the supposition is false.
%
%         -             the row needs one more cell, and the track at T is closed above.
%       A T B _ x       Track at x would empty A and B, and leave T with only the way down.

technique(tracks, fills_line, hard,
          "{Lines} {Lines|is|are} nearly full. {How} That would complete {Lines} and so empty {Lost}, which leaves \c
           no way on for the track at {Stranded}. So {so}.").
description(fills_line, "No track goes where it would complete a line, and so leave some track at a dead end.").
weight(fills_line, 55.9).

fills_line(Conclusion) :-
    stretch(_, Supposed, Cells, _, How),
    aside(emptied(Cells, Emptied)),
    member(Cell, Emptied),
    neighbour(Cell, Stranded),
    holds_track(Stranded, Cells),
    ways(Stranded, Ways),
    subtract(Ways, Emptied, Left),
    Left \= [_, _|_],                           % fewer than two
    intersection(Ways, Emptied, Lost),
    gather(Line, to_blame(Cells, Lost, Line), Lines),
    contrary(Supposed, Conclusion).

completes(Cells, Line) :-
    uses_up(Cells, Line, Inside),
    needs(Line, Count),
    length(Inside, Count).

% Emptied are the other undecided cells of the lines that Cells complete.

emptied(Cells, Emptied) :-
    findall(Places, ( completes(Cells, Line), places(Line, Places) ), Lists),
    append(Lists, All),
    subtract(All, Cells, Emptied).

holds_track(Cell, _)     :- track(Cell).
holds_track(Cell, Cells) :- memberchk(Cell, Cells).

% The step speaks only of the lines that it needs.

to_blame(Cells, Lost, Line) :-
    completes(Cells, Line),
    once(( member(Cell, Lost), in_line(Line, Cell) )).
