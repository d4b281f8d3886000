:- module(lightup_wording, []).
:- use_module('../core/hooks').
:- use_module('../core/variables').
:- use_module('../core/tally').
:- use_module('../core/teaching/trails', [is_shown/1]).
:- use_module(board).
:- use_module(descriptions, []).
:- use_module(images, []).
:- use_module(library(apply), [exclude/3, include/3, maplist/2, partition/4]).
:- use_module(library(lists), [append/3, member/2]).

/** <module> What the easy rules of Light Up say

The hooks are described in core/hooks.pl, and the parts of a sentence in core/teaching/phrasing.pl.
*/

hooks:sentence(lightup, Rule, Details, Conclusions, Parts) :- sentence(Rule, Details, Conclusions, Parts).
hooks:objection(lightup, Rule, Details, Refused, Parts) :- objection(Rule, Details, Refused, Parts).
hooks:statement(lightup, Fact, Parts) :- statement(Fact, Parts).
hooks:violation(lightup, Violation, Places, Parts) :- violation(Violation, Places, Parts).

hooks:narration(lightup, sight_line, silent).

hooks:plainer_reason(white{across: Across, down: Down}, off, because(sight_line, Light, [Light])) :-
    member(run{light: Light}, [Across, Down]),
    nonvar(Light).

hooks:placement(lightup, _, fact(light, _, _, on)).

sentence(sight_line, Light, Facts,
         ["The light at ", at(Light), " shines on ", cells(Facts), ", so no light goes there."]).
sentence(number_full, Clue, Facts, [Wall, Has, ", so ", So, "."]) :-
    wall(Clue, Wall, Number),
    (   Number == 0
    ->  Has = " allows no light beside it"
    ;   Has = [" already has its ", agree(Number, "light", "lights")]
    ),
    outcome(Facts, So).
sentence(number_needs_all, Clue, Facts, [Subject, Has, ", so ", So, "."]) :-
    wall(Clue, Wall, Number),
    node(Clue, number{tally: Tally}),
    tally_members(Tally, Sides),
    now_that_lit(Sides, Wall, Subject),
    with_value(Sides, on, Lights),
    exclude(is_concluded(Facts), Lights, Earlier),
    (   length(Facts, Number)
    ->  Has = [" has only ", count(Number, "side"), " that can hold a light"]
    ;   maplist(is_shown, Earlier)
    ->  length(Facts, Left),
        Has = [" already has ", agree(Earlier, "a light", "lights"), " at ", names(Earlier), " and has only ",
               count(Left, "other side"), " that can hold one"]
    ;   Has = [" can have its ", Number, " lights only at ", names(Lights)]
    ),
    outcome(Facts, So).
sentence(only_place, Cell, [fact(_, Row, Column, _)], [Subject, " is dark, and ", So]) :-
    lines_of_sight(Cell, Places),
    now_that_lit(Places, at(Cell), Subject),
    (   white_position(Cell, Row, Column)
    ->  So = "no other cell can light it, so it holds a light itself."
    ;   So = ["only ", at(Row-Column), " can light it, so a light goes there."]
    ).

% A what-if has no step for what its lights shine on, so the step that relies on that says it.

now_that_lit(Places, Subject, Parts) :-
    include(is_lit_in_what_if, Places, Lit),
    (   Lit == []
    ->  Parts = Subject
    ;   Parts = ["with ", names(Lit), " now lit, ", Subject]
    ).

is_lit_in_what_if(Cell) :-
    is_off(Cell),
    Cell = v{reason: because(sight_line, _, _), level: Level},
    Level \== 0.

lines_of_sight(Cell, Places) :-
    white_runs(Cell, run{cells: Across}, run{cells: Down}),
    append(Across, Down, Places).

is_concluded(Facts, Cell) :-
    white_position(Cell, Row, Column),
    memberchk(fact(_, Row, Column, _), Facts).

objection(sight_line, Light, Fact, ["The lights at ", names([Light, Fact]), " shine on each other."]).
objection(only_place, Cell, _, [Subject, "."]) :-
    lines_of_sight(Cell, Places),
    now_that_lit(Places, ["no place is left from which to light ", at(Cell)], Subject).
objection(number_over, Clue, _, [Wall, " has too many lights beside it."]) :-
    wall(Clue, Wall, _).
objection(number_short, Clue, _, [Subject, " has too few sides that can hold a light."]) :-
    wall(Clue, Wall, _),
    node(Clue, number{tally: Tally}),
    tally_members(Tally, Sides),
    now_that_lit(Sides, Wall, Subject).

statement(fact(light, Row, Column, on), [at(Row-Column), " holds a light"]).
statement(fact(light, Row, Column, off), [at(Row-Column), " holds no light"]).
statement(fact(number, Row, Column, Number), ["the wall at ", at(Row-Column), " has the number ", Number]).

violation(light_on_wall(Cell), [Cell], ["There is a light on the wall at ", at(Cell), "."]).
violation(lights_see_each_other(One, Other), [One, Other],
          ["The lights at ", cells([One, Other]), " see each other."]).
violation(dark(Cell), [Cell], [at(Cell), " is dark."]).
violation(Miscount, [Cell], ["The ", Number, " at ", at(Cell), " has ", count(Count, "light"), " beside it, ",
                             Gap, Way]) :-
    (   Miscount = number_over(Cell, Number, Count), Way = " too many."
    ;   Miscount = number_short(Cell, Number, Count), Way = " too few."
    ),
    Gap is abs(Number - Count).

wall(Clue, ["the ", Number, " at ", at(Clue)], Number) :-
    node(Clue, number{number: Number}).

outcome(Facts, Parts) :-
    partition(is_light, Facts, Lights, Empty),
    Lit = [cells(Lights), agree(Lights, " holds a light", " hold lights")],
    Unlit = ["no light goes in ", cells(Empty)],
    (   Empty == []
    ->  Parts = Lit
    ;   Lights == []
    ->  Parts = Unlit
    ;   Parts = [Lit, ", and ", Unlit]
    ).

is_light(fact(_, _, _, on)).
