:- module(lightup_board,
          [ board_whites/2, board_numbers/2, white_position/3, white_runs/3, white_numbers/2,
            run_cells/2, is_dark/1
          ]).
:- use_module('../core/variables').
:- use_module('../core/tally').
:- use_module('../core/model').
:- use_module(library(pairs), [group_pairs_by_key/2, pairs_values/2]).
:- set_prolog_flag(optimise, true).

/** <module> A Light Up puzzle as variables

There is a variable for each white cell: it holds a light. A *run* is a stretch of white cells from
wall to wall, along a row or a column. The places are:

    white(Row, Column, Across, Down, Numbers)
    number(Row, Column, Number, Tally)

Across and Down are the cell's runs, and Numbers the tallies of the numbered walls beside it. A run is
run(Places, Light, Cells, Region): how many of its Cells may still hold a light, and the light in it,
once there is one. The board is lightup_board(Whites, Clues).
*/

%!  board_whites(+Board, -Cells) is det.
%!  board_numbers(+Board, -Clues) is det.
%
%   The white cells in reading order, and the numbered walls.

board_whites(lightup_board(Whites, _), Whites).
board_numbers(lightup_board(_, Clues), Clues).

%!  white_position(+Cell, -Row, -Column) is det.
%!  white_runs(+Cell, -Across, -Down) is det.
%!  white_numbers(+Cell, -Tallies) is det.
%
%   Where a white cell is, and what it touches.

white_position(Cell, Row, Column) :-
    place(Cell, Place),
    Place = white(Row, Column, _, _, _).

white_runs(Cell, Across, Down) :-
    place(Cell, Place),
    Place = white(_, _, Across, Down, _).

white_numbers(Cell, Tallies) :-
    place(Cell, Place),
    Place = white(_, _, _, _, Tallies).

%!  run_cells(+Run, -Cells) is det.
%
%   The cells of a run.

run_cells(run(_, _, Cells, _), Cells).

%!  is_dark(+Cell) is semidet.
%
%   True when no light shines on Cell yet.

is_dark(Cell) :-
    place(Cell, Place),
    Place = white(_, _, run(_, Light1, _, _), run(_, Light2, _, _), _),
    var(Light1),
    var(Light2).

% A puzzle is lightup(Facts), with size/2 first. Among the marks, no_light/2 is a player's dot.
% The grid has a rim of wall, so that every white cell has four neighbours.

model:puzzle_model(lightup([size(Height, Width)|Facts]), model(Board, Whites, Clues, Marks)) :-
    Board = lightup_board(Whites, Clues),
    Stride is Width + 1,
    Size is (Height + 2) * Stride,
    functor(Grid, grid, Size),
    walls(Facts, Grid, Stride),
    length(Above, Width),
    rows(1, Height, Grid, Stride, Above, Whites),
    clues_and_marks(Facts, Grid, Stride, Clues, Marks).

walls([], _, _).
walls([Fact|Facts], Grid, Stride) :-
    wall(Fact, Grid, Stride),
    walls(Facts, Grid, Stride).

wall(wall(Row, Column), Grid, Stride) :-
    Index is Row * Stride + Column,
    arg(Index, Grid, Square),
    Square = wall.
wall(wall_num(Row, Column, _), Grid, Stride) :-
    wall(wall(Row, Column), Grid, Stride).
wall(light(_, _), _, _).
wall(no_light(_, _), _, _).

% Runs are gathered as growing(Run, Length, Cells), and Run is bound at the next wall. Above has one
% for each column, unbound just below a wall.

rows(Row, Height, Grid, Stride, Above, Whites) :-
    (   Row > Height
    ->  end_runs(Above),
        Whites = []
    ;   Index is Row * Stride + 1,
        row(Above, Row, 1, Index, Grid, _Across, 0, [], Below, Whites, Rest),
        Next is Row + 1,
        rows(Next, Height, Grid, Stride, Below, Rest)
    ).

row([], _, _, _, _, run(Length, _, Cells, _), Length, Cells, [], Whites, Whites).
row([Over|Above], Row, Column, Index, Grid, Across, Length, Cells, [Under|Below], Whites, Rest) :-
    arg(Index, Grid, Square),
    NextColumn is Column + 1,
    NextIndex is Index + 1,
    (   var(Square)
    ->  variable(white(Row, Column, Across, Down, []), Square),
        (   var(Over)
        ->  Under = growing(Down, 1, [Square])
        ;   Over = growing(Down, Depth, Upper),
            Deeper is Depth + 1,
            Under = growing(Down, Deeper, [Square|Upper])
        ),
        Longer is Length + 1,
        Whites = [Square|More],
        row(Above, Row, NextColumn, NextIndex, Grid, Across, Longer, [Square|Cells], Below, More, Rest)
    ;   Across = run(Length, _, Cells, _),
        end_run(Over),
        row(Above, Row, NextColumn, NextIndex, Grid, _, 0, [], Below, Whites, Rest)
    ).

end_runs([]).
end_runs([Growing|Rest]) :-
    end_run(Growing),
    end_runs(Rest).

end_run(growing(run(Length, _, Cells, _), Length, Cells)).

clues_and_marks([], _, _, [], []).
clues_and_marks([Fact|Facts], Grid, Stride, Clues0, Marks0) :-
    clue_or_mark(Fact, Grid, Stride, Clues0, Clues, Marks0, Marks),
    clues_and_marks(Facts, Grid, Stride, Clues, Marks).

clue_or_mark(wall(_, _), _, _, Clues, Clues, Marks, Marks).
clue_or_mark(wall_num(Row, Column, Number), Grid, Stride, [Clue|Clues], Clues, Marks, Marks) :-
    variable(number(Row, Column, Number, Tally), Clue),
    Index is Row * Stride + Column,
    North is Index - Stride, West is Index - 1, East is Index + 1, South is Index + Stride,
    beside([North, West, East, South], Grid, Tally, Sides),
    tally(Clue, Number, Sides, rules(number_full, number_needs_all, number_over, number_short), Tally).
clue_or_mark(light(Row, Column), Grid, Stride, Clues, Clues, [Mark|Marks], Marks) :-
    Mark = light(Row, Column)-[Cell-on],
    Index is Row * Stride + Column,
    arg(Index, Grid, Cell).
clue_or_mark(no_light(Row, Column), Grid, Stride, Clues, Clues, [Mark|Marks], Marks) :-
    Mark = no_light(Row, Column)-[Cell-off],
    Index is Row * Stride + Column,
    arg(Index, Grid, Cell).

beside([], _, _, []).
beside([Index|Indexes], Grid, Tally, Sides) :-
    arg(Index, Grid, Square),
    (   compound(Square)
    ->  place(Square, Place),
        arg(5, Place, Numbers),
        setarg(5, Place, [Tally|Numbers]),
        Sides = [Square|Rest],
        beside(Indexes, Grid, Tally, Rest)
    ;   beside(Indexes, Grid, Tally, Sides)
    ).

% A dark cell ties its two runs together, and a number the runs of its open sides. Unifying the runs'
% Region variables does the rest.

model:regions(lightup_board(Whites, Clues), Open, Regions) :-
    tie_runs(Whites),
    tie_numbers(Clues),
    label(Open, 1, Labelled),
    keysort(Labelled, Sorted),
    group_pairs_by_key(Sorted, Groups),
    pairs_values(Groups, Regions).

tie_runs([]).
tie_runs([Cell|Cells]) :-
    place(Cell, Place),
    Place = white(_, _, run(_, Light1, _, Region1), run(_, Light2, _, Region2), _),
    (   nonvar(Light1)
    ->  true
    ;   nonvar(Light2)
    ->  true
    ;   Region1 = Region2
    ),
    tie_runs(Cells).

tie_numbers([]).
tie_numbers([Clue|Clues]) :-
    place(Clue, Place),
    Place = number(_, _, _, Tally),
    tally_members(Tally, Sides),
    tie_open(Sides, _Region),
    tie_numbers(Clues).

tie_open([], _).
tie_open([Cell|Cells], Region) :-
    (   is_open(Cell)
    ->  white_runs(Cell, run(_, _, _, Region), _)
    ;   true
    ),
    tie_open(Cells, Region).

label([], _, []).
label([Cell|Cells], Number, [Region-Cell|Labelled]) :-
    place(Cell, Place),
    Place = white(_, _, run(_, _, _, Region), _, _),
    ( var(Region) -> Region = Number ; true ),
    Next is Number + 1,
    label(Cells, Next, Labelled).

% The answer lists the lights.

model:answer(lightup_board(Whites, _), Lights) :-
    lights(Whites, Lights).

lights([], []).
lights([Cell|Cells], Lights) :-
    (   is_on(Cell)
    ->  white_position(Cell, Row, Column),
        Lights = [light(Row, Column)|Rest],
        lights(Cells, Rest)
    ;   lights(Cells, Lights)
    ).
