:- module(tracks_samples, [sample/4]).
:- use_module('../../core/generating/chance').
:- use_module('../board', [piece_sides/5]).
:- use_module('../puzzle', []).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [last/2, member/2]).

/** <module> Small random Tracks boards, to test a technique on

They have a solution, and often several. The track comes in anywhere, wanders until it is stuck, and then goes
back to the last cell from which it could have left the board. Only the ends are given.
*/

%!  sample(+Width, +Height, +Chance, -Description) is semidet.

sample(Width, Height, Chance, played(tracks(Width, Height, Columns, Rows, Ends), [])) :-
    Size = Height-Width,
    findall([Cell, Outside], ( on_board(Size, Cell), way_out(Size, Cell, Outside) ), Entries),
    pick(Chance, Entries, Start),
    wander(Start, Size, Chance, Walked),
    leave(Walked, Size, Chance, Path),
    findall(Hint, ( between(1, Width, Column), passes(Path, Size, _-Column, Hint) ), Columns),
    findall(Hint, ( between(1, Height, Row), passes(Path, Size, Row-_, Hint) ), Rows),
    findall(End, end(Path, Size, End), Ends).

on_board(Height-Width, Row-Column) :-
    between(1, Height, Row),
    between(1, Width, Column).

neighbours(Row-Column, [Up-Column, Row-Right, Down-Column, Row-Left]) :-
    Up is Row - 1, Right is Column + 1, Down is Row + 1, Left is Column - 1.

way_out(Size, Cell, Outside) :-
    neighbours(Cell, Around),
    member(Outside, Around),
    \+ on_board(Size, Outside).

wander([Here|Behind], Size, Chance, Walked) :-
    neighbours(Here, Around),
    findall(Next, ( member(Next, Around), on_board(Size, Next), \+ memberchk(Next, Behind) ), Free),
    (   Free == []
    ->  Walked = [Here|Behind]
    ;   pick(Chance, Free, Next),
        wander([Next, Here|Behind], Size, Chance, Walked)
    ).

leave([Here|Behind], Size, Chance, Path) :-
    findall(Outside, ( way_out(Size, Here, Outside), \+ last(Behind, Outside) ), Exits),
    (   Exits == []
    ->  Behind = [_, _|_],
        leave(Behind, Size, Chance, Path)
    ;   pick(Chance, Exits, Exit),
        Path = [Exit, Here|Behind]
    ).

passes(Path, Size, Line, Count) :-
    aggregate_all(count, ( member(Line, Path), on_board(Size, Line) ), Count).

end([Before, Row-Column, After|Rest], Size, End) :-
    (   \+ ( on_board(Size, Before), on_board(Size, After) ),
        neighbours(Row-Column, Around),
        maplist(crossed([Before, After]), Around, [North, East, South, West]),
        piece_sides(Piece, North, East, South, West),
        End = cell(Row, Column, cert(Piece))
    ;   end([Row-Column, After|Rest], Size, End)
    ).

crossed(Joined, Neighbour, Value) :-
    ( memberchk(Neighbour, Joined) -> Value = on ; Value = off ).
