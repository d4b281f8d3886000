:- module(tracks_fragments, [link_ends//1, join_fragments//4]).
:- use_module('../core/hooks').
:- use_module('../core/variables').
:- use_module(board).
:- use_module(totals).
:- use_module(library(apply), [maplist/3, foldl/4]).
:- set_prolog_flag(optimise, true).

/** <module> One track, and no loops

The track laid so far is a set of fragments. The cell at each tip holds
fragment(OtherTip, Path, Length, Role), so joining two fragments, and seeing that a side would close a
loop, take constant time. Path is a tree of the sides crossed: [] or path(Path, Side, Path).

The two ends count as joined round the outside of the board. That fragment has the Role `main`, the
others `loose`, and closing the main one finishes the track.
*/

fragment(Cell, Tip, Path, Length, Role) :-
    node(Cell, Node),
    Node = cell{fragment: Fragment},
    (   Fragment == alone
    ->  Tip = Cell, Path = [], Length = 1, Role = loose
    ;   Fragment = fragment(Tip, Path, Length, Role)
    ).

:- inline([fragment/5]).

%!  link_ends(+Board)// is det.
%
%   Start the main fragment. One piece in a corner may be both ends.

link_ends(Board) -->
    { Board = board{ends: Ends}, maplist(given_cell, Ends, Tips) },
    (   { Tips = [Start, Finish] }
    ->  new_fragment(Start, Finish, [], 2, main, Board)
    ;   finished([], 1, Board)
    ).

given_cell(Clue, Cell) :-
    node(Clue, given{literals: [Cell-_|_]}).

%!  join_fragments(+Side, +View1, +View2, +Board)// is det.
%
%   Track crosses Side, between the cells of the two views.

join_fragments(Side, view{cell: Cell1}, view{cell: Cell2}, Board) -->
    { fragment(Cell1, Tip1, Path1, Length1, Role1) },
    (   { same_term(Tip1, Cell2) }
    ->  (   { Role1 == main }
        ->  finished(path(Path1, Side, []), Length1, Board)
        ;   set(Side, off, deferred(tracks, no_loop, Path1))
        )
    ;   { fragment(Cell2, Tip2, Path2, Length2, Role2),
          Length is Length1 + Length2,
          ( Role1 == main -> Role = main ; Role = Role2 )
        },
        new_fragment(Tip1, Tip2, path(Path1, Side, Path2), Length, Role, Board)
    ).

new_fragment(Tip1, Tip2, Path, Length, Role, Board) -->
    { set_fragment(Tip1, fragment(Tip2, Path, Length, Role)),
      set_fragment(Tip2, fragment(Tip1, Path, Length, Role))
    },
    (   { side_between(Tip1, Tip2, Gap) }
    ->  gap(Role, Gap, Path, Length, Board)
    ;   []
    ).

% The tips of one fragment meet at Gap. Crossing it would close a loop (no_loop), or finish the track
% while the hints or another fragment ask for more (no_early_finish).

gap(loose, Gap, Path, Length, _) -->
    ( { Length > 2 } -> set(Gap, off, deferred(tracks, no_loop, Path)) ; [] ).
gap(main, Gap, Path, Length, Board) -->
    (   { \+ is_off(Gap), unfinished(Board, Path, Length, Why) }
    ->  set(Gap, off, deferred(tracks, no_early_finish, Path-Why))
    ;   []
    ).

unfinished(Board, _, Length, hints(Length, Total, Clues)) :-
    ( Axis = row ; Axis = column ),
    hints_total(Board, Axis, Clues, Total),
    Total > Length.
unfinished(Board, Path, Length, stray(Cell)) :-
    cells_off_path(Board, Path, Length, Others),
    with_value(Others, on, [Cell|_]).

% Once the ends are joined, every other cell is empty.

finished(Path, Length, Board) -->
    { cells_off_path(Board, Path, Length, Others) },
    set_all(Others, off, deferred(tracks, finished, Path)).

% Others are the cells that are not empty and not on Path. Most often its Length accounts for all the track.

cells_off_path(board{cells: Cells, ends: Ends}, Path, Length, Others) :-
    with_value(Cells, on, Track),
    (   length(Track, Length)
    ->  still_open(Cells, Others)
    ;   path_sides(Path, Sides, []),
        foldl(side_positions, Sides, Positions, EndPositions),
        maplist(given_position, Ends, EndPositions),
        sort(Positions, OnPath),
        cells_without(Cells, OnPath, Others)
    ).

side_positions(Side, [Row1-Column1, Row2-Column2|Positions], Positions) :-
    side_cells(Side, Before, After),
    cell_position(Before, Row1, Column1),
    cell_position(After, Row2, Column2).

given_position(Clue, Row-Column) :-
    node(Clue, given{fact: fact(_, Row, Column, _)}).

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

hooks:deferred_premises(tracks, no_loop, Path, Sides) :-
    path_sides(Path, Sides, []).
hooks:deferred_premises(tracks, finished, Path, Sides) :-
    path_sides(Path, Sides, []).
hooks:deferred_premises(tracks, no_early_finish, Path-Why, Premises) :-
    (   Why = hints(_, _, Clues)
    ->  path_sides(Path, Premises, Clues)
    ;   Why = stray(Cell),
        path_sides(Path, Premises, [Cell])
    ).
