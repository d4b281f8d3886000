% A built-in technique, in the words of the vocabulary. Use it with
%   --without shared_fate --rules docs/rules/tracks.pl

technique(tracks, shared_fate, tricky,
          "{Line} has room for one more track cell, and track at {Cell} would run on into a second.").

shared_fate(empty(Cell)) :-
    needs(Line, 1),
    in_line(Line, Cell),
    undecided(Cell),
    ways(Cell, Ways),
    exclude([Next]>>( in_line(Line, Next), undecided(Next) ), Ways, Free),
    Free \= [_, _|_].
