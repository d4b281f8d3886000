:- module(phrasing,
          [ telling/2, placement/2, last_touch/3,
            parts_text/2, reason_text/3, clash_text/2, summary_text/3, describe_violation/2
          ]).
:- use_module('../variables').
:- use_module('../model').
:- use_module('../deduction').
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

%!  sentence(+Rule, +Details, +Conclusions, -Parts) is det.
%
%   Hook: observation, reason and conclusion for one use of Rule. Conclusions are facts.

%!  objection(+Rule, +Details, +Refused, -Parts) is semidet.
%
%   Hook: how to tell that Rule has met a contradiction, where "...but Refused" would not do.
%   Refused is the fact in its way, or `border` for a constant.

%!  summary(+Rule, +Steps, -Parts) is det.
%!  statement(+Fact, -Parts) is det.
%!  violation(+Violation, -Places, -Parts) is det.
%
%   Hooks: several uses of a routine rule at once, a fact as a clause, and a finding of the checker.

%!  telling(?Rule, ?How) is nondet.
%
%   Hook: rules that are told in a special way. A `silent` one states what the board shows anyway, so
%   its premises stand in for it. Uses of a `routine` one are told together. One that is `with_cause` is
%   routine, or part of the step that led to it.

%!  placement(+Rule, +Fact) is semidet.
%
%   Hook: Fact is something that any player can write on the board, so a hint may end with it.

%!  last_touch(+Puzzle, +Answer, -Step) is semidet.
%
%   Hook: a step that draws something which is settled already but not drawn.

:- multifile sentence/4, objection/4, summary/3, statement/2, violation/3, telling/2, placement/2, last_touch/3.

sentence(what_if, chain(Supposed, Steps), [Fact], Parts) :-
    length(Steps, Length),
    Count is Length - 1,
    Parts = ["Supposing that ", that(Supposed), " leads to a contradiction in ", count(Count, "step"),
             ", so ", that(Fact), "."].
sentence(search, _, [Fact], Parts) :-
    Parts = ["No short argument applies here. A search through all the cases finds a single solution, \c
              and in it ", that(Fact), "."].

%!  reason_text(+Reason, +Conclusions, -Text) is det.
%!  summary_text(+Rule, +Steps, -Text) is det.
%
%   Text tells how one use of a rule gave the facts Conclusions, or tells several Steps at once.

reason_text(Reason, Conclusions, Text) :-
    rule_details(Reason, Rule, Details),
    once(sentence(Rule, Details, Conclusions, Parts)),
    parts_text(Parts, Text).

summary_text(Rule, Steps, Text) :-
    once(summary(Rule, Steps, Parts)),
    parts_text(Parts, Text).

rule_details(Reason, Rule, Details) :-
    reason_rule(Reason, Rule),
    (   Reason = because(_, Given, _)
    ->  Details = Given
    ;   Reason = counted(_, Clue, _, _)
    ->  Details = Clue
    ;   Details = Reason
    ).

%!  clash_text(+Clash, -Text) is det.
%
%   Text tells the contradiction Clash.

clash_text(Clash, Text) :-
    Clash = v(Wanted, Reason, _, _, clash(Variable)),
    rule_details(Reason, Rule, Details),
    place(Variable, Place),
    ( variable_fact(Variable, Refused) -> true ; Refused = border ),
    (   objection(Rule, Details, Refused, Parts)
    ->  parts_text(Parts, Text)
    ;   place_fact(Place, Wanted, Conclusion),
        (   Reason == marked
        ->  Claim = ["By the marks, ", that(Conclusion), "."]
        ;   once(sentence(Rule, Details, [Conclusion], Claim))
        ),
        parts_text([Claim, " But ", that(Refused), "."], Text)
    ).

%!  describe_violation(+Violation, -Described) is det.
%
%   Described is violation(Rule, Places, Text).

describe_violation(Violation, violation(Rule, Places, Text)) :-
    functor(Violation, Rule, _),
    once(violation(Violation, Places, Parts)),
    parts_text(Parts, Text).

%!  parts_text(+Parts, -Text) is det.
%
%   Text is Parts written out, with a capital letter.

parts_text(Parts, Text) :-
    phrase(part(Parts), Words),
    atomics_to_string(Words, Plain),
    sub_string(Plain, 0, 1, After, First),
    sub_string(Plain, 1, After, 0, Rest),
    string_upper(First, Capital),
    string_concat(Capital, Rest, Text).

part([]) --> !.
part([Part|Parts]) --> !, part(Part), part(Parts).
part(Word) --> { atomic(Word) }, !, [Word].
part(at(Thing)) -->
    { position(Thing, Row-Column) },
    ["row ", Row, ", column ", Column].
part(cells(Things)) -->
    { maplist(position, Things, Unsorted), sort(Unsorted, Positions) },
    cells(Positions).
part(count(Count, Noun)) -->
    [Count, " ", Noun],
    ( { Count == 1 } -> [] ; ["s"] ).
part(agree(Things, One, Many)) -->
    ( { Things == 1 ; Things = [_] } -> part(One) ; part(Many) ).
part(that(Fact)) -->
    { once(statement(Fact, Parts)) },
    part(Parts).
part(list([First|Rest])) -->
    part(First),
    (   { Rest == [] }
    ->  []
    ;   ( { Rest = [_] } -> [" and "] ; [", "] ),
        part(list(Rest))
    ).

position(Thing, Position) :-
    (   Thing = _-_
    ->  Position = Thing
    ;   Thing = fact(_, Row, Column, _)
    ->  Position = Row-Column
    ;   place(Thing, Place),
        place_fact(Place, on, Fact),
        position(Fact, Position)
    ).

cells([Position]) -->
    !,
    part(at(Position)).
cells(Positions) -->
    { pairs_keys_values(Positions, Rows, Columns) },
    (   { Positions = [_, _, _, _|_], sort(Rows, [Row]) }
    ->  part(["columns ", list(Columns), " of row ", Row])
    ;   { Positions = [_, _, _, _|_], sort(Columns, [Column]) }
    ->  part(["rows ", list(Rows), " of column ", Column])
    ;   { maplist(short_name, Positions, Names), shortened(Names, Shown) },
        part(["cells ", list(Shown)])
    ).

short_name(Row-Column, ["r", Row, "c", Column]).

shortened(Names, Shown) :-
    (   Names = [A, B, C, D, E, F|Rest],
        length(Rest, More),
        More > 2
    ->  Shown = [A, B, C, D, E, F, [More, " more"]]
    ;   Shown = Names
    ).
