:- module(lightup_layout, []).
:- use_module('../core/hooks').
:- use_module('../core/variables').
:- use_module('../core/tally').
:- use_module(board).
:- set_prolog_flag(optimise, true).

/** <module> From a Light Up puzzle to its board

A puzzle is lightup(Facts), with the facts of checker.pl and size/2 first. Among the marks, no_light/2 is a
player's dot. The grid has a rim of wall, so that every white cell has four neighbours.
*/

hooks:lay_out(lightup, lightup([size(Height, Width)|Facts]), Board, Whites, Clues, Marks) :-
    Board = board{height: Height, width: Width, whites: Whites, numbers: Clues},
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

% A run is gathered as growing(Run, Length, Cells), and Run is bound at the next wall. Above has one for each
% column, unbound just below a wall.

grow(Before, Cell, Run, After) :-
    (   var(Before)
    ->  After = growing(Run, 1, [Cell])
    ;   Before = growing(Run, Length, Cells),
        Longer is Length + 1,
        After = growing(Run, Longer, [Cell|Cells])
    ).

:- inline([grow/4]).

rows(Row, Height, Grid, Stride, Above, Whites) :-
    (   Row > Height
    ->  end_runs(Above),
        Whites = []
    ;   Start is Row * Stride,
        row(Above, Row, 1, Start, Grid, _Left, Below, Whites, Rest),
        Next is Row + 1,
        rows(Next, Height, Grid, Stride, Below, Rest)
    ).

row([], _, _, _, _, Left, []) -->
    { end_run(Left) }.
row([Over|Above], Row, Column, Start, Grid, Left, [Under|Below]) -->
    { Index is Start + Column, arg(Index, Grid, Square), Next is Column + 1 },
    (   { var(Square) }
    ->  { variable(white{row: Row, column: Column, across: Across, down: Down, numbers: []}, Square),
          grow(Left, Square, Across, Right),
          grow(Over, Square, Down, Under)
        },
        [Square]
    ;   { end_run(Left), end_run(Over) }
    ),
    row(Above, Row, Next, Start, Grid, Right, Below).

end_runs([]).
end_runs([Growing|Rest]) :-
    end_run(Growing),
    end_runs(Rest).

end_run(growing(run{places: Length, cells: Cells}, Length, Cells)).

clues_and_marks([], _, _, [], []).
clues_and_marks([Fact|Facts], Grid, Stride, Clues0, Marks0) :-
    clue_or_mark(Fact, Grid, Stride, Clues0, Clues, Marks0, Marks),
    clues_and_marks(Facts, Grid, Stride, Clues, Marks).

clue_or_mark(wall(_, _), _, _, Clues, Clues, Marks, Marks).
clue_or_mark(wall_num(Row, Column, Number), Grid, Stride, [Clue|Clues], Clues, Marks, Marks) :-
    variable(number{row: Row, column: Column, number: Number, tally: Tally}, Clue),
    Index is Row * Stride + Column,
    North is Index - Stride, West is Index - 1, East is Index + 1, South is Index + Stride,
    beside([North, West, East, South], Grid, Tally, Sides),
    tally(Clue, Number, Sides, rules(number_full, number_needs_all, number_over, number_short), Tally).
clue_or_mark(light(Row, Column), Grid, Stride, Clues, Clues, [Mark|Marks], Marks) :-
    Mark = fact(light, Row, Column, on)-[Cell-on],
    Index is Row * Stride + Column,
    arg(Index, Grid, Cell).
clue_or_mark(no_light(Row, Column), Grid, Stride, Clues, Clues, [Mark|Marks], Marks) :-
    Mark = fact(light, Row, Column, off)-[Cell-off],
    Index is Row * Stride + Column,
    arg(Index, Grid, Cell).

beside([], _, _, []).
beside([Index|Indexes], Grid, Tally, Sides) :-
    arg(Index, Grid, Square),
    (   compound(Square)
    ->  place(Square, Place),
        Place = white{numbers: Numbers},
        set_field(Place, white{numbers: [Tally|Numbers]}),
        Sides = [Square|Rest],
        beside(Indexes, Grid, Tally, Rest)
    ;   beside(Indexes, Grid, Tally, Sides)
    ).
