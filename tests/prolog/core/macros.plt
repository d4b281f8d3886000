:- module(macros_test, []).
:- use_module(library(plunit)).
:- use_module('../../../prolog/core/macros/macros').
:- use_module('../../../prolog/core/macros/fields', [fields_unfolded/3]).

:- fields([point(x, y)]).
:- fields(one_kind, [cell(row)]).

unfolded(Text, Plain) :-
    term_string(Source, Text),
    fields_unfolded(macros_test, Source, Plain).

moved(Point) :-
    Point = point{x: 1, y: 2},
    (   set_field(Point, point{x: 8}),
        link_field(Point, point{y: 9}),
        fail
    ;   true
    ).

kind_of_a_cell(Kind) :-
    kind_of(cell{}, Kind).

abscissa(point{x: X}, X0) :-
    X0 = X.

:- inline([abscissa/2]).

abscissa_or_none(Term, Answer) :-
    ( abscissa(Term, X) -> Answer = X ; Answer = none ).

:- begin_tests(inline).

test(a_condition_that_does_not_match_takes_the_other_branch, Answers == [1, none]) :-
    abscissa_or_none(point(1, 2), First),
    abscissa_or_none(other, Second),
    Answers = [First, Second].

:- end_tests(inline).

:- begin_tests(fields).

test(names_become_positions, Plain =@= f(point(_, point(3, _)))) :-
    unfolded("f(point{y: point{x: 3}})", Plain).

test(backtracking_undoes_only_set_field, Point == point(1, 9)) :-
    moved(Point).

test(a_record_knows_its_kind, Kind == one_kind) :-
    kind_of_a_cell(Kind).

test(a_misspelt_field_is_an_error, error(existence_error(field, z))) :-
    unfolded("point{z: 1}", _).

test(an_unknown_record_is_an_error, error(existence_error(record, line))) :-
    unfolded("line{x: 1}", _).

:- end_tests(fields).
