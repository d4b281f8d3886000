:- module(tracks_cells,
          [ track/1, empty/1, undecided/1, joined/2, closed/2, ways/2, end/1, laid_from/2,
            position/2, positions/2, side_variable/3, sides/2, closed_sides//1, has_two_ways/1
          ]).
:- use_module('../../core/compiler/words').
:- use_module('../../core/variables').
:- use_module('../board').
:- use_module(library(apply), [foldl/4]).
:- use_module(library(lists), [append/3, member/2]).
:- set_prolog_flag(optimise, true).
:- set_prolog_flag(generate_debug_info, false).

/** <module> The Tracks words for a cell and its sides

At an end, the track is joined to a position just off the board, such as 3-0.

The words come last. Before them is the way from a cell to its variables and back, which the other words need too.
*/

:- public looks_at/2, rests_on/2.
:- discontiguous looks_at/2.

%!  position(+Variable, -Cell) is det.
%!  positions(+Variables, -Cells) is det.
%
%   Variable is that of Cell.

position(Variable, Cell) :-
    node(Variable, Node),
    Node = cell{row: Row, column: Column},
    Cell = Row-Column.

%!  has_two_ways(+Variable) is semidet.
%
%   True when just two sides of the cell with this Variable are not closed.

has_two_ways(Variable) :-
    node(Variable, Node),
    Node = cell{north: v{value: North}, east: v{value: East}, south: v{value: South}, west: v{value: West}},
    ( North == off -> One = 1 ; One = 0 ),
    ( East == off -> Two is One + 1 ; Two = One ),
    ( South == off -> Three is Two + 1 ; Three = Two ),
    ( West == off -> Three == 1 ; Three == 2 ).

:- inline([position/2, has_two_ways/1]).

positions([], []).
positions([Variable|Variables], [Cell|Cells]) :-
    position(Variable, Cell),
    positions(Variables, Cells).

%!  sides(?Cell, -Sides) is nondet.
%!  side_variable(?Cell, ?Other, -Side) is nondet.
%
%   Sides has a pair Other-Side for each side of Cell, in reading order. Side is the variable between the two.

sides(Cell, [(Up-Column)-North, (Row-Left)-West, (Row-Right)-East, (Down-Column)-South]) :-
    square(Cell, Variable),
    Cell = Row-Column,
    cell_sides(Variable, North, East, South, West),
    Up is Row - 1, Left is Column - 1, Right is Column + 1, Down is Row + 1.

side_variable(Cell, Other, Side) :-
    (   \+ ( ground(Cell), cell(Cell) ), ground(Other), cell(Other)
    ->  side_variable(Other, Cell, Side)
    ;   sides(Cell, Sides),
        ( ground(Other) -> memberchk(Other-Side, Sides) ; member(Other-Side, Sides) )
    ).

%!  closed_sides(?Cell)// is nondet.
%
%   The variables of the sides of Cell that are closed.

closed_sides(Cell, Variables, Rest) :-
    square(Cell, Variable),
    cell_sides(Variable, North, East, South, West),
    with_value([North, East, South, West], off, Closed),
    append(Closed, Rest, Variables).

% -------------------- The words --------------------

%!  track(?Cell) is nondet.
%!  empty(?Cell) is nondet.
%!  undecided(?Cell) is nondet.
%
%   Cell is known to hold track, known to hold none, or neither yet.

track(Cell)     :- square(Cell, Variable), is_on(Variable).
empty(Cell)     :- square(Cell, Variable), is_off(Variable).
undecided(Cell) :- square(Cell, Variable), is_open(Variable).

looks_at(track(Cell), [Variable])     :- square(Cell, Variable).
looks_at(empty(Cell), [Variable])     :- square(Cell, Variable).
looks_at(undecided(Cell), [Variable]) :- square(Cell, Variable).

%!  joined(?Cell, ?Other) is nondet.
%!  closed(?Cell, ?Other) is nondet.
%
%   Track is known to run between two neighbours, or known not to.

joined(Cell, Other) :- side_variable(Cell, Other, Side), is_on(Side).
closed(Cell, Other) :- side_variable(Cell, Other, Side), is_off(Side).

looks_at(joined(Cell, Other), [Side]) :- side_variable(Cell, Other, Side).
looks_at(closed(Cell, Other), [Side]) :- side_variable(Cell, Other, Side).

%!  ways(?Cell, ?Others) is nondet.
%
%   Others, in reading order, are the neighbours that Cell is joined to, or still could be.

ways(Cell, Others) :-
    square(Cell, Variable),
    Cell = Row-Column,
    cell_sides(Variable, North, East, South, West),
    ( is_off(South) -> Last = [] ; Down is Row + 1, Last = [Down-Column] ),
    ( is_off(East) -> Third = Last ; Right is Column + 1, Third = [Row-Right|Last] ),
    ( is_off(West) -> Second = Third ; Left is Column - 1, Second = [Row-Left|Third] ),
    ( is_off(North) -> Others = Second ; Up is Row - 1, Others = [Up-Column|Second] ).

looks_at(ways(Cell, _), Closed) :-
    closed_sides(Cell, Closed, []).

%!  end(?Cell) is nondet.
%
%   The track leaves the board from Cell.

end(Cell) :-
    board_in_view(board{ends: Ends}),
    findall(Row-Column, member(v{node: given{fact: fact(_, Row, Column, _)}}, Ends), Found),
    sort(Found, Cells),
    member(Cell, Cells).

%!  laid_from(?Tip, -Cells) is nondet.
%
%   Tip holds track that does not yet leave it by two sides. Cells, from Tip on, are as far as that track is known to
%   run: to another such tip, or to an end.

laid_from(Tip, Cells) :-
    square(Tip, Variable),
    is_on(Variable),
    crossed_sides(Variable, Crossed),
    Crossed \= [_, _],
    laid(Crossed, Variable, Variables),
    positions(Variables, Cells).

laid([], Cell, [Cell]).
laid([Side], Cell, [Cell|Cells]) :-
    (   across(Cell, Side, Next)
    ->  crossed_sides(Next, Crossed),
        all_but(Crossed, [Side], Onward),
        laid(Onward, Next, Cells)
    ;   Cells = []
    ).

crossed_sides(Cell, Crossed) :-
    cell_sides(Cell, North, East, South, West),
    with_value([North, East, South, West], on, Crossed).

rests_on(laid_from(Tip, Cells), Variables) :-
    (   Cells = [_]
    ->  looks_at(track(Tip), Variables)
    ;   foldl(add_crossed, Cells, [], Variables)
    ).

add_crossed(Cell, Variables0, Variables) :-
    square(Cell, Variable),
    crossed_sides(Variable, Crossed),
    append(Crossed, Variables0, Variables).
