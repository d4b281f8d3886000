:- module(phrasing, [parts_text/3, spoken/5, reason_sentence/4, clash_sentence/3, describe_violation/3]).
:- use_module('../hooks').
:- use_module('../variables').
:- use_module('../reasons').
:- use_module('../model').
:- use_module(positions).
:- use_module(library(apply), [foldl/4, maplist/3]).
:- use_module(library(lists), [append/3, member/2]).

/** <module> From reasons to sentences

Each puzzle's wording.pl gives its sentences as lists of *parts*. A part is text, a number, a list of
parts, or one of these, where a Thing is a variable, a fact or a position Row-Column:

  - at(Thing): "row 2, column 3", or "row 2" for the position 2-0. A text names all its cells in one way, so
    beside any short name this is "r2c3" too.
  - short(Thing): "r2c3"
  - cells(Things): "cells r2c3 and r4c1", or "rows 1 to 4 and 6 of column 3"
  - names(Things), choice(Things): "r2c3 and r4c1", "r2c3 or r4c1"
  - area(Things): "the outlined area (12 cells within rows 1 to 4, columns 2 to 5)"
  - block(Things): "rows 1 to 4, columns 2 to 5"
  - meaning(Things): nothing; the words around it refer to Things
  - count(N, Noun): "1 light", "2 lights"
  - agree(Things, One, Many): One if Things is 1 or has one member, else Many
  - that(Fact): the puzzle's statement of Fact
  - list(Parts), either(Parts): "a, b and c", "a, b or c"

Every Thing goes into the step's focus, and the first is taken for its subject.
*/

%!  reason_sentence(+Kind, +Reason, +Conclusions, -Parts) is det.
%
%   Parts tell how one use of a rule gave the facts Conclusions.
%
%   @error no_sentence(Kind, Rule) if the rule has no sentence for them.

reason_sentence(Kind, Reason, Conclusions, Parts) :-
    reason_rule(Reason, Rule),
    reason_details(Reason, Details),
    (   (   hooks:sentence(Kind, Rule, Details, Conclusions, Found)
        ;   sentence(Rule, Details, Conclusions, Found)
        )
    ->  Parts = Found
    ;   throw(error(no_sentence(Kind, Rule), _))
    ).

sentence(what_if, chain(Supposed, Steps), [Fact|Facts], Parts) :-
    length(Steps, Length),
    Count is Length - 1,
    (   Facts == []
    ->  Likewise = []
    ;   findall(that(Other), ( member(Concluded, Facts), opposite_fact(Concluded, Other) ), Others),
        Likewise = [" The same ", agree(Count, "step follows", "steps follow"), " if ", either(Others), "."]
    ),
    findall(that(Concluded), member(Concluded, [Fact|Facts]), So),
    Parts = ["If ", that(Supposed), ", a contradiction follows in ", count(Count, "step"), ".", Likewise,
             " So ", list(So), "."].
sentence(search, _, [Fact], Parts) :-
    Parts = ["No short argument applies here. A search through all the cases finds a single solution, \c
              and in it ", that(Fact), "."].

opposite_fact(fact(About, Row, Column, Value), fact(About, Row, Column, Other)) :-
    opposite(Value, Other).

hooks:description(_, what_if, "Suppose one thing, and follow it to a contradiction.").
hooks:description(_, search, "No short argument applies, so only a search through the cases makes progress.").

%!  clash_sentence(+Kind, +Clash, -Parts) is det.
%
%   Parts tell the contradiction Clash.

clash_sentence(Kind, Clash, Parts) :-
    Clash = v{value: Wanted, reason: Reason, node: clash(Variable)},
    reason_rule(Reason, Rule),
    reason_details(Reason, Details),
    ( variable_fact(Variable, Refused) -> true ; Refused = border ),
    (   hooks:objection(Kind, Rule, Details, Refused, Found)
    ->  Parts = Found
    ;   literal_fact(Variable-Wanted, Conclusion),
        (   Reason == marked
        ->  Parts = ["By one mark, ", that(Conclusion), ", but by another, ", that(Refused), "."]
        ;   reason_sentence(Kind, Reason, [Conclusion], Claim),
            Parts = [Claim, " But ", that(Refused), "."]
        )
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
%!  spoken(+Kind, +Parts, -Text, -Named, -Area) is det.
%
%   Text is Parts written out, with a capital letter. Named are the positions that it refers to, in order, and
%   Area are those of them that it takes as one area.

parts_text(Kind, Parts, Text) :-
    spoken(Kind, Parts, Text, _, _).

spoken(Kind, Parts, Text, Named, Area) :-
    phrase(part(Parts, Kind), Output),
    sorted_out(Output, Items, Named, Area),
    (   memberchk(short(_, _), Items)
    ->  ( Items = [cell(_, _)|_] -> Opened = ["cell "|Items] ; Opened = Items ),
        foldl(words(short), Opened, Words, [])
    ;   foldl(words(long), Items, Words, [])
    ),
    atomics_to_string(Words, Plain),
    sub_string(Plain, 0, 1, After, First),
    sub_string(Plain, 1, After, 0, Rest),
    string_upper(First, Capital),
    string_concat(Capital, Rest, Text).

sorted_out([], [], [], []).
sorted_out([Item|Items], Words, Named, Area) :-
    (   Item = named(Positions)
    ->  append(Positions, More, Named), sorted_out(Items, Words, More, Area)
    ;   Item = outlined(Positions)
    ->  append(Positions, More, Area), sorted_out(Items, Words, Named, More)
    ;   Words = [Item|More], sorted_out(Items, More, Named, Area)
    ).

words(Style, Item) -->
    (   { atomic(Item) }
    ->  [Item]
    ;   { Style == long, Item = cell(Row, Column) }
    ->  ["row ", Row, ", column ", Column]
    ;   { Item =.. [_, Row, Column] },
        ["r", Row, "c", Column]
    ).

part([], _) --> !.
part([Part|Parts], Kind) --> !, part(Part, Kind), part(Parts, Kind).
part(Word, _) --> { atomic(Word) }, !, [Word].
part(at(Thing), _) -->
    { position(Thing, Row-Column) },
    [named([Row-Column])],
    (   { Column == 0 }
    ->  ["row ", Row]
    ;   { Row == 0 }
    ->  ["column ", Column]
    ;   [cell(Row, Column)]
    ).
part(short(Thing), _) -->
    { position(Thing, Row-Column) },
    [named([Row-Column]), short(Row, Column)].
part(cells(Things), Kind) -->
    { positions(Things, Positions), cell_names(Positions, Parts) },
    [named(Positions)],
    part(Parts, Kind).
part(names(Things), Kind) -->
    { positions(Things, Positions), short_names(Positions, Names) },
    part(list(Names), Kind).
part(choice(Things), Kind) -->
    { positions(Things, Positions), short_names(Positions, Names) },
    part(either(Names), Kind).
part(area(Things), Kind) -->
    { positions(Things, Positions), area_name(Positions, Parts) },
    [named(Positions), outlined(Positions)],
    part(Parts, Kind).
part(block(Things), Kind) -->
    { positions(Things, Positions), bounds(Positions, Parts, _) },
    [named(Positions)],
    part(Parts, Kind).
part(meaning(Things), _) -->
    { positions(Things, Positions) },
    [named(Positions)].
part(count(Count, Noun), _) -->
    [Count, " ", Noun],
    ( { Count == 1 } -> [] ; ["s"] ).
part(agree(Things, One, Many), Kind) -->
    ( { Things == 1 ; Things = [_] } -> part(One, Kind) ; part(Many, Kind) ).
part(that(Fact), Kind) -->
    { once(hooks:statement(Kind, Fact, Parts)) },
    part(Parts, Kind).
part(list(Parts), Kind) -->
    series(Parts, " and ", Kind).
part(either(Parts), Kind) -->
    series(Parts, " or ", Kind).

series([First|Rest], Link, Kind) -->
    part(First, Kind),
    (   { Rest == [] }
    ->  []
    ;   ( { Rest = [_] } -> [Link] ; [", "] ),
        series(Rest, Link, Kind)
    ).

positions(Things, Positions) :-
    maplist(position, Things, Unsorted),
    sort(Unsorted, Positions).

position(Thing, Position) :-
    (   Thing = _-_
    ->  Position = Thing
    ;   Thing = fact(_, Row, Column, _)
    ->  Position = Row-Column
    ;   literal_fact(Thing-on, Fact),
        position(Fact, Position)
    ).
