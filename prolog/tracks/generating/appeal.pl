:- module(tracks_appeal, []).
:- use_module('../../core/hooks').
:- use_module('../../core/variables').
:- use_module('../../core/tally').
:- use_module('../board').
:- set_prolog_flag(optimise, true).

/** <module> Guess how much a given piece would help

Most progress comes from a line that has all its track, since the rest of it is then empty. So a piece appeals
by how near it brings its lines to that, and by how many empty cells those lines still hide. This takes a
twentieth of the time of trying the piece, and chooses nearly as well.
*/

% gain(Line, New, Gain): the worth of New more track cells in Line. The last one to come is worth most.

gain(Line, New, Gain) :-
    Line = tally{on_left: Track, off_left: Empty},
    Gain is 120 * Empty * New // ((Track + 1) * (Track - New + 1)).

:- inline([gain/3]).

hooks:clue_appeal(given{literals: [Cell-_, North-Up, East-Right, South-Down, West-Left]}, Appeal) :-
    ( Up == on, is_open(North) -> beyond(North, Cell, NewAbove, Above) ; NewAbove = 0, Above = 0 ),
    ( Down == on, is_open(South) -> beyond(South, Cell, NewBelow, Below) ; NewBelow = 0, Below = 0 ),
    ( Left == on, is_open(West) -> beyond(West, Cell, NewBefore, Before) ; NewBefore = 0, Before = 0 ),
    ( Right == on, is_open(East) -> beyond(East, Cell, NewAfter, After) ; NewAfter = 0, After = 0 ),
    Beyond is Above + Below + Before + After,
    (   Beyond == 0
    ->  Appeal = 0
    ;   ( is_open(Cell) -> Own = 1 ; Own = 0 ),
        node(Cell, Node),
        Node = cell{row_line: Row, column_line: Column},
        gain(Row, Own + NewBefore + NewAfter, InRow),
        gain(Column, Own + NewAbove + NewBelow, InColumn),
        Appeal is Beyond + InRow + InColumn
    ).

% Track would cross the open Side of Cell. The cell beyond may be New, and that brings Gain in its other line.

beyond(Side, Cell, New, Gain) :-
    node(Side, Node),
    Node = side{way: Way, before: view{cell: Before}, after: view{cell: After}},
    ( same_term(Before, Cell) -> Next = After ; Next = Before ),
    (   is_open(Next)
    ->  node(Next, There),
        There = cell{row_line: Row, column_line: Column},
        ( Way == east -> Line = Column ; Line = Row ),
        gain(Line, 1, InLine),
        New = 1,
        Gain is InLine + 100
    ;   New = 0,
        Gain = 100
    ).
