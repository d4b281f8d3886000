:- module(tracks_designs, [with_two_ends/3, design_route/3]).
:- use_module('../../core/solutions').
:- use_module('../../core/generating/chance').
:- use_module('../board').
:- use_module('../check', [violations/3]).
:- use_module(routes).
:- use_module(library(apply), [exclude/3, include/3, maplist/3, partition/4]).
:- use_module(library(assoc), [get_assoc/3, list_to_assoc/2]).
:- use_module(library(lists), [append/3, last/2, member/2, nth1/3, selectchk/3]).
:- use_module(library(pairs), [group_pairs_by_key/2]).
:- use_module(library(solution_sequences), [limit/2]).

/** <module> A track that fits a setter's design

A design is a puzzle in play (see layout.pl) that may lack hints, pieces and even ends.
*/

%!  with_two_ends(+Drawn, +Chance, -Design) is det.
%
%   Design is Drawn with two ends. A track that is given whole is no clue but the answer, so it becomes marks.

with_two_ends(played(tracks(Width, Height, Columns, Rows, Givens0), Marks0), Chance,
              played(tracks(Width, Height, Columns, Rows, Givens), Marks)) :-
    Size = Width-Height,
    partition(is_end(Size), Marks0, MarkedEnds, Marks1),
    append(MarkedEnds, Givens0, Givens1),
    (   violations(tracks(Width, Height, [], [], Givens1), [], [])
    ->  partition(is_end(Size), Givens1, Givens, Track),
        append(Track, Marks1, Marks)
    ;   add_ends(Size, Chance, Marks1, Givens1, Givens),
        Marks = Marks1
    ).

is_end(Size, Piece) :-
    leads(Piece, _, Beyond),
    \+ on_board(Size, Beyond),
    !.

on_board(Width-Height, Row-Column) :-
    between(1, Height, Row),
    between(1, Width, Column).

% leads(+Drawn, -From, -To): a given or a mark shows track going from one position to the next.

leads(cell(Row, Column, State), Row-Column, To) :-
    ground(State),
    State = cert(Piece),
    piece_sides(Piece, North, East, South, West),
    beside(Row-Column, Positions),
    nth1(Index, [North, East, South, West], on),
    nth1(Index, Positions, To).
leads(east(Row, Column, on), Row-Column, Row-Right) :-
    Right is Column + 1.
leads(south(Row, Column, on), Row-Column, Below-Column) :-
    Below is Row + 1.

beside(Row-Column, [Up-Column, Row-Right, Down-Column, Row-Left]) :-
    Up is Row - 1, Right is Column + 1, Down is Row + 1, Left is Column - 1.

% Each position that drawn track touches, paired with the positions that it is joined to.

joins(Drawn, Joins) :-
    findall(Join, ( member(Part, Drawn), leads(Part, From, To), ( Join = From-To ; Join = To-From ) ), Pairs),
    sort(Pairs, Sorted),
    group_pairs_by_key(Sorted, Joins).

% A missing end goes where the track of the answer stops at the edge, if it does so anywhere, and otherwise at
% random. A given piece says nothing of where the track stops: an end beside it would leave hardly any track.

add_ends(Size, Chance, Marks, Givens0, Givens) :-
    append(Givens0, Marks, Drawn),
    joins(Drawn, Joins),
    (   exclude(joins_on_board(Size), Joins, Exits),
        Exits \= [_, _|_],
        new_end(Size, Chance, Marks, Joins, Drawn, End)
    ->  add_ends(Size, Chance, Marks, [End|Givens0], Givens)
    ;   Givens = Givens0
    ).

joins_on_board(Size, Position-_) :-
    on_board(Size, Position).

new_end(Size, Chance, Marks, Joins, Drawn, cell(Row, Column, cert(Piece))) :-
    joins(Marks, Answer),
    (   findall(Tip-Outside-Inside,
                ( member(Tip-[Inside], Answer),
                  memberchk(Tip-[Inside], Joins),
                  edge_beside(Size, Tip, Outside)
                ),
                [First|Others])
    ->  pick(Chance, [First|Others], (Row-Column)-Outside-Inside)
    ;   between(1, 100, _),
        random_end(any, Size, Chance, Outside-(Row-Column)),
        \+ memberchk(cell(Row, Column, _), Drawn),
        \+ memberchk((Row-Column)-_, Joins),
        beside(Row-Column, Around),
        include(on_board(Size), Around, Inward),
        pick(Chance, Inward, Inside),
        \+ ( memberchk(Inside-_, Joins), Size = Width-Height, Width * Height > 9 )
    ),
    beside(Row-Column, Neighbours),
    maplist(crossed([Outside, Inside]), Neighbours, [North, East, South, West]),
    piece_sides(Piece, North, East, South, West).

edge_beside(Size, Position, Outside) :-
    beside(Position, Around),
    member(Outside, Around),
    \+ on_board(Size, Outside).

crossed(Joined, Neighbour, Value) :-
    ( memberchk(Neighbour, Joined) -> Value = on ; Value = off ).

%!  design_route(+Design, +Chance, -Route) is semidet.
%
%   Route is a random solution of Design. The solver finds one, which is then varied wherever the design says
%   nothing. Hints leave little room for that, so it is not always the solver's first.

design_route(Design, Chance, Route) :-
    Design = played(tracks(Width, Height, _, _, _), _),
    below(Chance, 4, Skipped),
    Count is Skipped + 1,
    findall(Answer, limit(Count, puzzle_answer(puzzle(tracks, Design), Answer)), Answers),
    last(Answers, Pieces),
    pieces_route(Width-Height, Pieces, Found),
    findall(Position, spoken_of(Design, Position), Held),
    between(1, 3, Try),
    varied_route(Width-Height, Found-Held, Chance, Route),
    ( Try == 3 ; misses_no_line(Width-Height, Route) ),
    !.

misses_no_line(Width-Height, [_|Route]) :-
    once(append(Cells, [_], Route)),
    forall(between(1, Height, Row), memberchk(Row-_, Cells)),
    forall(between(1, Width, Column), memberchk(_-Column, Cells)).

pieces_route(Size, Pieces, [Outside|Route]) :-
    joins(Pieces, Joins),
    exclude(joins_on_board(Size), Joins, [Outside-[Start]|_]),
    list_to_assoc(Joins, Table),
    follow(Outside, Start, Table, Route).

follow(Before, Here, Table, [Here|Route]) :-
    get_assoc(Here, Table, Joined),
    selectchk(Before, Joined, Onward),
    ( Onward = [Next] -> follow(Here, Next, Table, Route) ; Route = [] ).

spoken_of(played(tracks(Width, Height, Columns, Rows, Givens), Marks), Row-Column) :-
    (   ( member(Part, Givens) ; member(Part, Marks) ),
        arg(1, Part, Row),
        arg(2, Part, Column)
    ;   nth1(Row, Rows, Hint), integer(Hint), between(1, Width, Column)
    ;   nth1(Column, Columns, Hint), integer(Hint), between(1, Height, Row)
    ).
