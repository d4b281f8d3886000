:- module(tracks_phrases, [wording/2]).
:- use_module('../../core/teaching/positions', [fact_positions/2]).
:- use_module(lines).
:- use_module(library(apply), [convlist/3, include/3, maplist/3]).
:- use_module(library(lists), [subtract/3]).

/** <module> How the sentence of a Tracks technique tells its values

Besides the forms of core/compiler/sentences.pl, it may have {along Line}: "along the row".
*/

%!  wording(+Value, -Parts) is semidet.
%
%   Parts, as in core/teaching/phrasing.pl, tell Value.

wording(along(Line), ["along the ", Axis]) :-
    functor(Line, Axis, 1).
wording(laying(Start, Supposed, Cells, Tips), Parts) :-
    subtract(Cells, [Start], Onward),
    ( Onward == [] -> Filling = [] ; Filling = [" and fill ", names(Onward)] ),
    laying(Supposed, Start, Tips, Filling, Parts).
wording(so(Facts), list(Clauses)) :-
    convlist(clause_on(Facts), [cells-on, cells-off, sides-on, sides-off], Clauses).

laying(track(Cell), _, Tips, Filling, ["Suppose that ", at(Cell), " holds track.", Taking]) :-
    (   Tips == []
    ->  Taking = []
    ;   Taking = [" It has only two ways out, so the track would take both", Filling, "."]
    ).
laying(joined(Cell, Next), _, _, _, ["Suppose that track runs between ", names([Cell, Next]), "."]).
laying(closed(Cell, Next), _, _, Filling,
       ["Suppose that the track at ", at(Cell), " does not run to ", at(Next),
        ". It would take its other two ways out", Filling, "."]).
laying(empty(Next), Cell, _, Filling,
       ["Suppose that ", at(Next), " is empty. It would be the last empty cell of ", at(Position), ", so ", at(Cell),
        " would hold track. That would take its other two ways out", Filling, "."]) :-
    in_line(Line, Cell),
    in_line(Line, Next),
    ( Line = row(Row) -> Position = Row-0 ; Line = column(Column), Position = 0-Column ).

clause_on(Facts, Sort-Value, Parts) :-
    include(is_about(Sort, Value), Facts, [First|Rest]),
    stating(Sort, Value, [First|Rest], Parts).

is_about(Sort, Value, fact(About, _, _, Value)) :-
    ( About == track -> Sort == cells ; Sort == sides ).

stating(cells, on, Facts, [Cells, agree(Facts, " holds", " hold"), " track"]) :-
    naming(Facts, Cells).
stating(cells, off, Facts, [Cells, agree(Facts, " is", " are"), " empty"]) :-
    naming(Facts, Cells).
stating(sides, Value, Facts, Parts) :-
    maplist(between_cells, Facts, Sides),
    ( Value == on -> Parts = ["track runs ", list(Sides)] ; Parts = ["no track runs ", either(Sides)] ).

naming(Facts, Parts) :-
    ( length(Facts, Count), Count > 6 -> Parts = cells(Facts) ; Parts = names(Facts) ).

between_cells(Fact, ["between ", names(Cells)]) :-
    fact_positions(Fact, Cells).
