:- module(lightup_board, [white_position/3, white_runs/3, white_numbers/2, is_dark/1, set_places/2]).
:- use_module('../core/variables').
:- set_prolog_flag(optimise, true).

/** <module> A Light Up puzzle as variables

There is a variable for each `white` cell (it holds a light), and a clue for each `number`. A `run` is a
stretch of white cells from wall to wall, along a row or a column. layout.pl builds all this.
*/

:- fields(lightup,
          [ board(height, width,
                  whites,               % in reading order
                  numbers,
                  grid),                % row by row: a white cell's variable, or wall(Clue), unbound with no number
            white(row, column,
                  across, down,         % its two runs
                  numbers),             % the tallies of the numbered walls beside it
            run(places,                 % how many of its cells may still hold a light
                light,                  % unbound until one does
                cells,
                region),                % see search/regions.pl
            number(row, column, number, tally)
          ]).

%!  white_position(+Cell, -Row, -Column) is det.
%!  white_runs(+Cell, -Across, -Down) is det.
%!  white_numbers(+Cell, -Tallies) is det.
%
%   Where a white cell is, and what it touches.

white_position(Cell, Row, Column) :-
    node(Cell, Node),
    Node = white{row: Row, column: Column}.

white_runs(Cell, Across, Down) :-
    node(Cell, Node),
    Node = white{across: Across, down: Down}.

white_numbers(Cell, Tallies) :-
    node(Cell, Node),
    Node = white{numbers: Tallies}.

%!  is_dark(+Cell) is semidet.
%
%   True when no light shines on Cell yet.

is_dark(Cell) :-
    node(Cell, Node),
    Node = white{across: run{light: Light1}, down: run{light: Light2}},
    var(Light1),
    var(Light2).

%!  set_places(+Run, +Count) is det.
%
%   Count cells of Run may still hold a light. Backtracking undoes that.

set_places(Run, Count) :-
    set_field(Run, run{places: Count}).

:- inline([white_position/3, white_runs/3, white_numbers/2, set_places/2]).
