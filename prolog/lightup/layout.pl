:- module(lightup_layout, []).
:- use_module('../core/hooks').
:- use_module('../core/variables').
:- use_module('../core/tally').
:- use_module(board).
:- set_prolog_flag(optimise, true).

/** <module> From a Light Up puzzle to its board

A puzzle is lightup(Facts), with the facts of checker.pl and size/2 first. Among the marks, no_light/2 is a
player's dot.
*/

hooks:lay_out(lightup, lightup([size(Height, Width)|Facts]), Board, Whites, Clues, Marks) :-
    Board = board{height: Height, width: Width, whites: Whites, numbers: Clues, grid: Grid},
    length(Rows, Height),
    blank_rows(Rows, Width),
    Grid =.. [grid|Rows],
    walls(Facts, Grid),
    length(Above, Width),
    rows(Rows, 1, Above, Whites),
    clues_and_marks(Facts, Grid, Clues, Marks).

blank_rows([], _).
blank_rows([Squares|Rows], Width) :-
    functor(Squares, row, Width),
    blank_rows(Rows, Width).

% A square is wall(Clue), or the variable of a white cell. There is none beyond the edge of the board.

square(Grid, Row, Column, Square) :-
    arg(Row, Grid, Squares),
    arg(Column, Squares, Found),
    Square = Found.

:- inline([square/4]).

walls([], _).
walls([Fact|Facts], Grid) :-
    build_wall(Fact, Grid),
    walls(Facts, Grid).

build_wall(wall(Row, Column), Grid) :-
    square(Grid, Row, Column, wall(_)).
build_wall(wall_num(Row, Column, _), Grid) :-
    square(Grid, Row, Column, wall(_)).
build_wall(light(_, _), _).
build_wall(no_light(_, _), _).

% A run is gathered as growing(Run, Length, Cells), and Run is bound at the next wall. Above has one for each
% column, unbound just below a wall.

grow(Before, Cell, Run, After) :-
    (   var(Before)
    ->  After = growing(Run, 1, [Cell])
    ;   Before = growing(Run, Length, Cells),
        Longer is Length + 1,
        After = growing(Run, Longer, [Cell|Cells])
    ).

end_run(Growing) :-
    (   var(Growing)
    ->  true
    ;   Growing = growing(run{places: Length, cells: Cells}, Length, Cells)
    ).

:- inline([grow/4, end_run/1]).

rows([], _, Above, []) :-
    end_runs(Above).
rows([Squares|Rows], Row, Above, Whites) :-
    row(Above, Squares, Row, 1, _Left, Below, Whites, Rest),
    Next is Row + 1,
    rows(Rows, Next, Below, Rest).

row([], _, _, _, Left, []) -->
    { end_run(Left) }.
row([Over|Above], Squares, Row, Column, Left, [Under|Below]) -->
    { arg(Column, Squares, Square), Next is Column + 1 },
    (   { var(Square) }
    ->  { Square = v{node: white{row: Row, column: Column, across: Across, down: Down, numbers: []}},
          grow(Left, Square, Across, Right),
          grow(Over, Square, Down, Under)
        },
        [Square]
    ;   { end_run(Left), end_run(Over) }
    ),
    row(Above, Squares, Row, Next, Right, Below).

end_runs([]).
end_runs([Growing|Rest]) :-
    end_run(Growing),
    end_runs(Rest).

clues_and_marks([], _, [], []).
clues_and_marks([Fact|Facts], Grid, Clues0, Marks0) :-
    clue_or_mark(Fact, Grid, Clues0, Clues, Marks0, Marks),
    clues_and_marks(Facts, Grid, Clues, Marks).

beside(Grid, Row, Column, Tally) -->
    (   { square(Grid, Row, Column, Square), Square = v{} }
    ->  { node(Square, Node),
          Node = white{numbers: Numbers},
          set_field(Node, white{numbers: [Tally|Numbers]})
        },
        [Square]
    ;   []
    ).

:- inline([beside/6]).

clue_or_mark(wall(_, _), _, Clues, Clues, Marks, Marks).
clue_or_mark(wall_num(Row, Column, Number), Grid, [Clue|Clues], Clues, Marks, Marks) :-
    variable(number{row: Row, column: Column, number: Number, tally: Tally}, Clue),
    square(Grid, Row, Column, wall(Shown)),
    ( var(Shown) -> Shown = Clue ; true ),
    sides(Grid, Row, Column, Tally, Sides, []),
    tally(Clue, Number, Sides, rules(number_full, number_needs_all, number_over, number_short), Tally).
clue_or_mark(light(Row, Column), Grid, Clues, Clues, [fact(light, Row, Column, on)-[Cell-on]|Marks], Marks) :-
    square(Grid, Row, Column, Cell).
clue_or_mark(no_light(Row, Column), Grid, Clues, Clues, [fact(light, Row, Column, off)-[Cell-off]|Marks], Marks) :-
    square(Grid, Row, Column, Cell).

sides(Grid, Row, Column, Tally) -->
    { North is Row - 1, West is Column - 1, East is Column + 1, South is Row + 1 },
    beside(Grid, North, Column, Tally),
    beside(Grid, Row, West, Tally),
    beside(Grid, Row, East, Tally),
    beside(Grid, South, Column, Tally).
