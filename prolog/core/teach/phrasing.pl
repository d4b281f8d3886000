:- module(phrasing, [parts_text/3, reason_text/4, clash_text/3, summary_text/4, describe_violation/3]).
:- use_module('../hooks').
:- use_module('../variables').
:- use_module('../reasons').
:- use_module('../model').
:- use_module(library(apply), [maplist/3]).
:- use_module(library(pairs), [pairs_keys_values/3]).

/** <module> From reasons to sentences

Each puzzle's wording.pl gives its sentences as lists of *parts*. A part is text, a number, a list of
parts, or one of:

  - at(Thing): "row 2, column 3", for a variable, a fact or Row-Column
  - cells(Things): "cells r2c3 and r4c1", or "rows 1, 2, 4 and 5 of column 3"
  - count(N, Noun): "1 light", "2 lights"
  - agree(Things, One, Many): One if Things is 1 or has one member, else Many
  - that(Fact): the puzzle's statement of Fact
  - list(Parts): "a, b and c"
*/

%!  reason_text(+Kind, +Reason, +Conclusions, -Text) is det.
%
%   Text tells how one use of a rule gave the facts Conclusions.
%
%   @error no_sentence(Kind, Rule) if the rule has no sentence for them.

reason_text(Kind, Reason, Conclusions, Text) :-
    reason_sentence(Kind, Reason, Conclusions, Parts),
    parts_text(Kind, Parts, Text).

reason_sentence(Kind, Reason, Conclusions, Parts) :-
    reason_rule(Reason, Rule),
    reason_details(Reason, Details),
    (   ( hooks:sentence(Kind, Rule, Details, Conclusions, Found) ; sentence(Rule, Details, Conclusions, Found) )
    ->  Parts = Found
    ;   throw(error(no_sentence(Kind, Rule), _))
    ).

sentence(marked, _, [Fact], ["By the marks, ", that(Fact), "."]).
sentence(what_if, chain(Supposed, Steps), [Fact], Parts) :-
    length(Steps, Length),
    Count is Length - 1,
    Parts = ["Supposing that ", that(Supposed), " leads to a contradiction in ", count(Count, "step"),
             ", so ", that(Fact), "."].
sentence(search, _, [Fact], Parts) :-
    Parts = ["No short argument applies here. A search through all the cases finds a single solution, \c
              and in it ", that(Fact), "."].

%!  summary_text(+Kind, +Rule, +Steps, -Text) is det.
%
%   Text tells several Steps of a routine Rule at once.

summary_text(Kind, Rule, Steps, Text) :-
    (   hooks:summary(Kind, Rule, Steps, Parts)
    ->  parts_text(Kind, Parts, Text)
    ;   throw(error(no_sentence(Kind, Rule), _))
    ).

%!  clash_text(+Kind, +Clash, -Text) is det.
%
%   Text tells the contradiction Clash.

clash_text(Kind, Clash, Text) :-
    Clash = v{value: Wanted, reason: Reason, place: clash(Variable)},
    reason_rule(Reason, Rule),
    reason_details(Reason, Details),
    ( variable_fact(Variable, Refused) -> true ; Refused = border ),
    (   hooks:objection(Kind, Rule, Details, Refused, Parts)
    ->  parts_text(Kind, Parts, Text)
    ;   literal_fact(Variable-Wanted, Conclusion),
        reason_sentence(Kind, Reason, [Conclusion], Claim),
        parts_text(Kind, [Claim, " But ", that(Refused), "."], Text)
    ).

%!  describe_violation(+Kind, +Violation, -Described) is det.
%
%   Described is violation(Rule, Positions, Text, Status), where Status is `broken` or `unfinished`.

describe_violation(Kind, Violation, violation(Rule, Positions, Text, Status)) :-
    functor(Violation, Rule, _),
    once(hooks:violation(Kind, Violation, Positions, Parts)),
    parts_text(Kind, Parts, Text),
    ( hooks:unfinished(Kind, Violation) -> Status = unfinished ; Status = broken ).

:- multifile prolog:error_message//1.

prolog:error_message(no_sentence(Kind, Rule)) -->
    ['The rule ~q of ~w has no sentence.'-[Rule, Kind]].

%!  parts_text(+Kind, +Parts, -Text) is det.
%
%   Text is Parts written out, with a capital letter.

parts_text(Kind, Parts, Text) :-
    phrase(part(Parts, Kind), Words),
    atomics_to_string(Words, Plain),
    sub_string(Plain, 0, 1, After, First),
    sub_string(Plain, 1, After, 0, Rest),
    string_upper(First, Capital),
    string_concat(Capital, Rest, Text).

part([], _) --> !.
part([Part|Parts], Kind) --> !, part(Part, Kind), part(Parts, Kind).
part(Word, _) --> { atomic(Word) }, !, [Word].
part(at(Thing), _) -->
    { position(Thing, Row-Column) },
    ["row ", Row, ", column ", Column].
part(cells(Things), Kind) -->
    { maplist(position, Things, Unsorted), sort(Unsorted, Positions), cell_names(Positions, Parts) },
    part(Parts, Kind).
part(count(Count, Noun), _) -->
    [Count, " ", Noun],
    ( { Count == 1 } -> [] ; ["s"] ).
part(agree(Things, One, Many), Kind) -->
    ( { Things == 1 ; Things = [_] } -> part(One, Kind) ; part(Many, Kind) ).
part(that(Fact), Kind) -->
    { once(hooks:statement(Kind, Fact, Parts)) },
    part(Parts, Kind).
part(list([First|Rest]), Kind) -->
    part(First, Kind),
    (   { Rest == [] }
    ->  []
    ;   ( { Rest = [_] } -> [" and "] ; [", "] ),
        part(list(Rest), Kind)
    ).

position(Thing, Position) :-
    (   Thing = _-_
    ->  Position = Thing
    ;   Thing = fact(_, Row, Column, _)
    ->  Position = Row-Column
    ;   literal_fact(Thing-on, Fact),
        position(Fact, Position)
    ).

cell_names([Position], at(Position)) :-
    !.
cell_names(Positions, Parts) :-
    pairs_keys_values(Positions, Rows, Columns),
    (   Positions = [_, _, _, _|_], sort(Rows, [Row])
    ->  Parts = ["columns ", list(Columns), " of row ", Row]
    ;   Positions = [_, _, _, _|_], sort(Columns, [Column])
    ->  Parts = ["rows ", list(Rows), " of column ", Column]
    ;   maplist(short_name, Positions, Names),
        shortened(Names, Shown),
        Parts = ["cells ", list(Shown)]
    ).

short_name(Row-Column, ["r", Row, "c", Column]).

shortened(Names, Shown) :-
    (   Names = [A, B, C, D, E, F|Rest],
        length(Rest, More),
        More > 2
    ->  Shown = [A, B, C, D, E, F, [More, " more"]]
    ;   Shown = Names
    ).
