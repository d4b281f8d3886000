:- module(tracks_generate, []).
:- use_module('../core/hooks').
:- use_module('../core/variables').
:- use_module('../core/generate/chance').
:- use_module(board).
:- use_module(library(apply), [foldl/4, maplist/3]).
:- use_module(library(lists), [append/2, append/3, clumped/2, member/2, min_member/2, nth0/3, reverse/2]).
:- use_module(library(pairs), [pairs_keys_values/3, pairs_values/2]).
:- set_prolog_flag(optimise, true).

/** <module> Lay a random track

The Shape is tracks(Width, Height). The track enters on the left and leaves at the bottom, as in most
books and in every game ID. It starts as the path that a random maze takes between those two cells, and
then takes detours: first into any part of the board that it has left bare, and then anywhere, until it
covers about half of the cells. A track that misses a row or a column is thrown away.
*/

hooks:draft(tracks, tracks(Width, Height), _, Chance, played(tracks(Width, Height, Columns, Rows, Pieces), [])) :-
    Size is Width * Height,
    between(1, 20, _),
    below(Chance, 6, Extra),
    Wanted is Size * 40 // 100 + Extra,
    below(Chance, Height, Above),
    below(Chance, Width, Before),
    Row is Above + 1,
    Column is Before + 1,
    functor(Used, used, Size),
    Land = land(Width, Height, Used, Chance),
    maze_path(Land, Row-1, Height-Column, Size, Direct),
    findall(R-C, ( between(1, Height, R), between(1, Width, C) ), Cells),
    reverse(Cells, Backwards),
    append([Cells, Backwards, Cells], Sweeps),
    foldl(approach(Land), Sweeps, Direct, Spread),
    detours(Size, Wanted, Land, Spread, Path),
    length(Path, Length),
    Length >= Wanted,
    Length =< Size * 55 // 100 + 5,
    pairs_keys_values(Path, RowsUsed, ColumnsUsed),
    hints(RowsUsed, Height, Rows),
    hints(ColumnsUsed, Width, Columns),
    Below is Height + 1,
    append([Row-0|Path], [Below-Column], Extended),
    pieces(Extended, Pieces),
    !.

hooks:optional_clue(given{}).

hooks:keeping(tracks, played(tracks(Width, Height, Columns, Rows, Pieces), Marks), Facts,
              played(tracks(Width, Height, Columns, Rows, [First, Last|Kept]), Marks)) :-
    append([First|_], [Last], Pieces),
    findall(cell(Row, Column, cert(Piece)), member(fact(piece, Row, Column, Piece), Facts), Kept),
    !.

hints(Indexes, Count, Hints) :-
    msort(Indexes, Sorted),
    clumped(Sorted, Counted),
    length(Counted, Count),
    pairs_values(Counted, Hints).

pieces([_, _], []).
pieces([Before, Row-Column, After|Path], [cell(Row, Column, cert(Piece))|Pieces]) :-
    neighbours(Row-Column, Around),
    maplist(crossed([Before, After]), Around, [North, East, South, West]),
    once(piece_sides(Piece, North, East, South, West)),
    pieces([Row-Column, After|Path], Pieces).

crossed(Joined, Neighbour, Value) :-
    ( memberchk(Neighbour, Joined) -> Value = on ; Value = off ).

neighbours(Row-Column, [Up-Column, Row-Right, Down-Column, Row-Left]) :-
    Up is Row - 1, Right is Column + 1, Down is Row + 1, Left is Column - 1.

% A cell of Used is unbound while it is free. A walk wanders depth first and never returns to a cell,
% even one it has backed out of, so it takes linear time. Only the cells of its Path are then taken.

maze_path(Land, From, To, Longest, Path) :-
    Land = land(_, _, Used, _),
    functor(Used, _, Size),
    functor(Seen, seen, Size),
    once(walk(From, To, Longest, Land, Seen, Path)),
    take(Path, Land).

walk(Cell, To, Longest, Land, Seen, [Cell|Path]) :-
    Longest > 0,
    free(Land, Cell, Index),
    arg(Index, Seen, Flag),
    var(Flag),
    nb_setarg(Index, Seen, seen),
    (   Cell == To
    ->  Path = []
    ;   Land = land(_, _, _, Chance),
        neighbours(Cell, Around),
        shuffled(Chance, Around, Choices),
        Shorter is Longest - 1,
        member(Next, Choices),
        walk(Next, To, Shorter, Land, Seen, Path)
    ).

free(land(Width, Height, Used, _), Row-Column, Index) :-
    Row >= 1, Row =< Height, Column >= 1, Column =< Width,
    Index is (Row - 1) * Width + Column,
    arg(Index, Used, Flag),
    var(Flag).

take([], _).
take([Cell|Cells], Land) :-
    free(Land, Cell, Index),
    Land = land(_, _, Used, _),
    arg(Index, Used, taken),
    take(Cells, Land).

% A cell is bare in the middle of an empty 5x5 block, or 4x4 on a small board. Track that is near enough
% makes a detour to it.

approach(Land, Cell, Path0, Path) :-
    (   is_bare(Land, Cell),
        findall(Distance-Step, ( nth0(Step, Path0, On), distance(Cell, On, Distance) ), Distances),
        min_member(Least-Nearest, Distances),
        Least =< 4,
        between(1, 12, Try),
        Step is max(0, Nearest - Try mod 2),
        Longest is 2 * Least + 2,
        detour(Step, 1, Longest, Land, Path0, Path1),
        \+ is_bare(Land, Cell)
    ->  Path = Path1
    ;   Path = Path0
    ).

is_bare(Land, Row-Column) :-
    Land = land(Width, Height, _, _),
    ( Width * Height > 200 -> Back = 2 ; Back = 1 ),
    Top is Row - Back, Bottom is Row + 2,
    Left is Column - Back, Right is Column + 2,
    forall(( between(Top, Bottom, R), between(Left, Right, C) ), free(Land, R-C, _)).

distance(Row1-Column1, Row2-Column2, Distance) :-
    Distance is abs(Row1 - Row2) + abs(Column1 - Column2).

% Detours of fewer than four cells are mere kinks, taken only when nothing better has turned up for a while.

detours(Tries, Wanted, Land, Path0, Path) :-
    length(Path0, Length),
    (   Tries > 0, Length < Wanted, Length > 1
    ->  Land = land(Width, Height, _, Chance),
        Steps is Length - 1,
        below(Chance, Steps, Step),
        ( Tries * 2 < Width * Height -> Shortest = 2 ; Shortest = 4 ),
        Longest is Wanted - Length + Width,
        ( detour(Step, Shortest, Longest, Land, Path0, Longer) -> Path1 = Longer ; Path1 = Path0 ),
        Fewer is Tries - 1,
        detours(Fewer, Wanted, Land, Path1, Path)
    ;   Path = Path0
    ).

% A detour leaves the track sideways after so many steps, and comes back at the next cell.

detour(Step, Shortest, Longest, Land, Path0, Path) :-
    length(Front, Step),
    append(Front, [From, To|Back], Path0),
    Land = land(_, _, _, Chance),
    beside(Chance, From, To, Out, In),
    free(Land, In, _),
    maze_path(Land, Out, In, Longest, Detour),
    length(Detour, Length),
    Length >= Shortest,
    append(Detour, [To|Back], Rest),
    append(Front, [From|Rest], Path).

beside(Chance, Row1-Column1, Row2-Column2, OutRow-OutColumn, InRow-InColumn) :-
    pick(Chance, [1, -1], Hand),
    Down is Hand * (Column2 - Column1),
    Right is Hand * (Row2 - Row1),
    OutRow is Row1 + Down, OutColumn is Column1 + Right,
    InRow is Row2 + Down, InColumn is Column2 + Right.
