:- module(positions, [fact_positions/2, cell_names/2, short_names/2, area_name/2, bounds/3]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3, max_list/2, min_list/2]).
:- use_module(library(pairs), [pairs_keys_values/3]).

/** <module> Places on a board, and what to call them

A *position* is Row-Column, counted from 1. The hint of a row is at Row-0, and that of a column at 0-Column.
Names are given as the parts of phrasing.pl.
*/

%!  fact_positions(+Fact, -Positions) is det.
%
%   Positions are those that Fact is about. A fact about the `east` or `south` side of a cell is also about the
%   cell beyond it.

fact_positions(fact(About, Row, Column, _), Positions) :-
    (   About == east
    ->  Next is Column + 1, Positions = [Row-Column, Row-Next]
    ;   About == south
    ->  Next is Row + 1, Positions = [Row-Column, Next-Column]
    ;   Positions = [Row-Column]
    ).

%!  cell_names(+Positions, -Parts) is det.
%
%   Parts list the ordered set Positions.

cell_names([Position], at(Position)) :-
    !.
cell_names(Positions, Parts) :-
    pairs_keys_values(Positions, Rows, Columns),
    (   Positions = [_, _, _, _|_], sort(Rows, [Row])
    ->  ranges(Columns, Ranges),
        Parts = ["columns ", list(Ranges), " of row ", Row]
    ;   Positions = [_, _, _, _|_], sort(Columns, [Column])
    ->  ranges(Rows, Ranges),
        Parts = ["rows ", list(Ranges), " of column ", Column]
    ;   short_names(Positions, Names),
        shortened(Names, Shown),
        Parts = ["cells ", list(Shown)]
    ).

%!  short_names(+Positions, -Names) is det.
%
%   Names has a part such as "r2c3" for each of Positions.

short_names(Positions, Names) :-
    maplist(short_name, Positions, Names).

short_name(Position, short(Position)).

shortened(Names, Shown) :-
    (   length(First, 10),
        append(First, Rest, Names),
        length(Rest, More),
        More > 2
    ->  append(First, [[More, " more"]], Shown)
    ;   Shown = Names
    ).

% Three or more numbers in a row are told as "2 to 4".

ranges([], []).
ranges([First|Numbers], [Range|Ranges]) :-
    (   range_end(Numbers, First, Last, Later),
        Last > First + 1
    ->  Range = [First, " to ", Last],
        ranges(Later, Ranges)
    ;   Range = First,
        ranges(Numbers, Ranges)
    ).

range_end(Numbers, Previous, Last, Later) :-
    (   Numbers = [Number|Rest],
        Number =:= Previous + 1
    ->  range_end(Rest, Number, Last, Later)
    ;   Last = Previous,
        Later = Numbers
    ).

%!  area_name(+Positions, -Parts) is det.
%
%   The words must do without the picture too, so a small area is listed and a large one is located.

area_name(Positions, ["the outlined ", Noun, " (", Where, ")"]) :-
    length(Positions, Size),
    ( Size =:= 1 -> Noun = "cell" ; Noun = "area" ),
    bounds(Positions, Bounds, Room),
    (   Size =:= Room
    ->  Where = Bounds
    ;   Size =< 4
    ->  short_names(Positions, Names),
        Where = list(Names)
    ;   Where = [Size, " cells within ", Bounds]
    ).

%!  bounds(+Positions, -Parts, -Room) is det.
%
%   Parts name the smallest block that holds Positions. It has Room cells.

bounds(Positions, [Down, ", ", Across], Room) :-
    pairs_keys_values(Positions, Rows, Columns),
    extent("row", Rows, Down, Height),
    extent("column", Columns, Across, Width),
    Room is Height * Width.

extent(Noun, Numbers, Parts, Length) :-
    min_list(Numbers, First),
    max_list(Numbers, Last),
    Length is Last - First + 1,
    (   Length =:= 1
    ->  Parts = [Noun, " ", First]
    ;   Length =:= 2
    ->  Parts = [Noun, "s ", First, " and ", Last]
    ;   Parts = [Noun, "s ", First, " to ", Last]
    ).
