:- module(lightup_numbering, [numbered/3]).
:- use_module(library(apply), [maplist/3, foldl/4]).
:- use_module(library(assoc), [list_to_assoc/2, get_assoc/3]).
:- use_module(library(lists), [clumped/2]).

/** <module> The numbers that a set of lights gives the walls
*/

%!  numbered(+Facts, +Lights, -Numbered) is det.
%
%   Numbered is Facts with each plain wall given the number of Lights beside it. A wall that has a
%   number must not be listed as a plain wall too.

numbered(Facts, Lights, Numbered) :-
    foldl(beside, Lights, Positions, []),
    msort(Positions, Sorted),
    clumped(Sorted, Counts),
    list_to_assoc(Counts, Table),
    maplist(number_wall(Table), Facts, Numbered).

beside(light(Row, Column)) -->
    { Up is Row - 1, Down is Row + 1, Left is Column - 1, Right is Column + 1 },
    [Up-Column, Down-Column, Row-Left, Row-Right].

number_wall(Table, Fact, Numbered) :-
    (   Fact = wall(Row, Column)
    ->  ( get_assoc(Row-Column, Table, Count) -> true ; Count = 0 ),
        Numbered = wall_num(Row, Column, Count)
    ;   Numbered = Fact
    ).
