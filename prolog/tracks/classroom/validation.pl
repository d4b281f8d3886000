:- module(tracks_validation, [valid_tracks/2]).
:- use_module('../check', [violations/3]).
:- use_module(library(apply), [maplist/2]).
:- use_module(library(error), [must_be/2, domain_error/2, type_error/2]).
:- use_module(library(lists), [flatten/2, member/2, nextto/3]).

/** <module> Is this term a Tracks puzzle?
*/

%!  valid_tracks(+Puzzle, -Tracks) is det.
%
%   Tracks is Puzzle with its cells in one flat list.
%
%   @error if Puzzle is not well formed.

valid_tracks(Puzzle, Tracks) :-
    (   subsumes_term(tracks(_, _, _, _, _), Puzzle)
    ->  Puzzle = tracks(Width, Height, ColumnHints, RowHints, Nested)
    ;   type_error(tracks, Puzzle)
    ),
    must_be(between(1, 500), Width),
    must_be(between(1, 500), Height),
    valid_hints(ColumnHints, Width),
    valid_hints(RowHints, Height),
    must_be(list, Nested),
    flatten(Nested, Cells),
    maplist(valid_cell(Width, Height), Cells),
    each_once(Cells),
    Tracks = tracks(Width, Height, ColumnHints, RowHints, Cells),
    violations(Tracks, [], Violations),
    (   memberchk(ends(Ends), Violations)
    ->  domain_error(two_ends, Ends)
    ;   true
    ).

valid_hints(Hints, Count) :-
    must_be(list, Hints),
    (   length(Hints, Count)
    ->  forall(( member(Hint, Hints), nonvar(Hint), Hint \== (?) ), must_be(nonneg, Hint))
    ;   domain_error(hints(Count), Hints)
    ).

valid_cell(Width, Height, Cell) :-
    (   subsumes_term(cell(_, _, _), Cell)
    ->  Cell = cell(Row, Column, State)
    ;   type_error(cell, Cell)
    ),
    must_be(between(1, Height), Row),
    must_be(between(1, Width), Column),
    (   \+ \+ memberchk(State, [imposs, cert(horiz), cert(vert), cert(ne), cert(nw), cert(se), cert(sw)])
    ->  true
    ;   domain_error(cell_state, State)
    ).

each_once(Cells) :-
    findall(Row-Column, member(cell(Row, Column, _), Cells), Positions),
    msort(Positions, Sorted),
    (   nextto(Twice, Twice, Sorted)
    ->  domain_error(one_cell_per_position, Twice)
    ;   true
    ).
