:- module(tracks_fragments, [link_ends//1, join_fragments//4]).
:- use_module('../core/variables').
:- use_module('../core/propagation').
:- use_module(board).
:- use_module(totals).
:- use_module(library(apply), [maplist/3, foldl/4]).
:- set_prolog_flag(optimise, true).

/** <module> One track, and no loops

The track laid so far is a set of fragments. The cell at each tip holds
fragment(OtherTip, Path, Length, Kind), so joining two fragments, and seeing that a side would close a
loop, take constant time. Path is a tree of the sides crossed: [] or path(Path, Side, Path).

The two ends count as joined round the outside of the board. That fragment is of Kind `main`, the
others `loose`, and closing the main one finishes the track.
*/

%!  link_ends(+Board)// is det.
%
%   Start the main fragment. One piece in a corner may be both ends.

link_ends(Board) -->
    { Board = tracks_board(_, _, _, _, Ends), maplist(given_cell, Ends, Tips) },
    (   { Tips = [Start, Finish] }
    ->  new_fragment(Start, Finish, [], 2, main, Board)
    ;   finished([], Board)
    ).

given_cell(Clue, Cell) :-
    place(Clue, given(_, _, _, [Cell-_|_])).

%!  join_fragments(+Side, +View1, +View2, +Board)// is det.
%
%   Track crosses Side, between the cells of the two views.

join_fragments(Side, view(Cell1, _, _, _), view(Cell2, _, _, _), Board) -->
    { fragment(Cell1, Tip1, Path1, Length1, Kind1) },
    (   { same_term(Tip1, Cell2) }
    ->  (   { Kind1 == main }
        ->  finished(path(Path1, Side, []), Board)
        ;   set(Side, off, no_loop(Path1))
        )
    ;   { fragment(Cell2, Tip2, Path2, Length2, Kind2),
          Length is Length1 + Length2,
          ( Kind1 == main -> Kind = main ; Kind = Kind2 )
        },
        new_fragment(Tip1, Tip2, path(Path1, Side, Path2), Length, Kind, Board)
    ).

fragment(Cell, Tip, Path, Length, Kind) :-
    place(Cell, Place),
    arg(9, Place, Fragment),
    (   Fragment == alone
    ->  Tip = Cell, Path = [], Length = 1, Kind = loose
    ;   Fragment = fragment(Tip, Path, Length, Kind)
    ).

new_fragment(Tip1, Tip2, Path, Length, Kind, Board) -->
    { place(Tip1, Place1),
      place(Tip2, Place2),
      setarg(9, Place1, fragment(Tip2, Path, Length, Kind)),
      setarg(9, Place2, fragment(Tip1, Path, Length, Kind))
    },
    (   { side_between(Tip1, Tip2, Gap) }
    ->  gap(Kind, Gap, Path, Length, Board)
    ;   []
    ).

% The tips of one fragment meet at Gap. Crossing it would close a loop (no_loop), or finish the track
% while the hints or another fragment ask for more (no_early_finish).

gap(loose, Gap, Path, Length, _) -->
    ( { Length > 2 } -> set(Gap, off, no_loop(Path)) ; [] ).
gap(main, Gap, Path, Length, Board) -->
    (   { \+ is_off(Gap), unfinished(Board, Path, Length, Why) }
    ->  set(Gap, off, no_early_finish(Path, Why))
    ;   []
    ).

unfinished(Board, _, Length, hints(Length, Total, Clues)) :-
    ( Axis = row ; Axis = column ),
    hints_total(Board, Axis, Clues, Total),
    Total > Length.
unfinished(Board, Path, _, stray(Cell)) :-
    cells_off_path(Board, Path, Others),
    with_value(Others, on, [Cell|_]).

% Once the ends are joined, every other cell is empty.

finished(Path, Board) -->
    { cells_off_path(Board, Path, Others) },
    set_all(Others, off, finished(Path)).

cells_off_path(tracks_board(_, _, Cells, _, Ends), Path, Others) :-
    path_sides(Path, Sides, []),
    foldl(side_positions, Sides, Positions, EndPositions),
    maplist(given_position, Ends, EndPositions),
    sort(Positions, OnPath),
    cells_without(Cells, OnPath, Others).

side_positions(Side, [Row1-Column1, Row2-Column2|Positions], Positions) :-
    side_cells(Side, Before, After),
    cell_position(Before, Row1, Column1),
    cell_position(After, Row2, Column2).

given_position(Clue, Row-Column) :-
    place(Clue, given(Row, Column, _, _)).

cells_without([], _, []).
cells_without([Cell|Cells], Positions, Others) :-
    (   is_off(Cell)
    ->  cells_without(Cells, Positions, Others)
    ;   Positions = [Row-Column|Later],
        cell_position(Cell, Row, Column)
    ->  cells_without(Cells, Later, Others)
    ;   Others = [Cell|Rest],
        cells_without(Cells, Positions, Rest)
    ).

path_sides([]) --> [].
path_sides(path(Before, Side, After)) -->
    [Side],
    path_sides(Before),
    path_sides(After).

propagation:premises(no_loop(Path), Sides) :-
    path_sides(Path, Sides, []).
propagation:premises(finished(Path), Sides) :-
    path_sides(Path, Sides, []).
propagation:premises(no_early_finish(Path, Why), Premises) :-
    (   Why = hints(_, _, Clues)
    ->  path_sides(Path, Premises, Clues)
    ;   Why = stray(Cell),
        path_sides(Path, Premises, [Cell])
    ).
