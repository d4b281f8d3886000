:- module(lightup_wording, []).
:- use_module('../core/hooks').
:- use_module('../core/variables').
:- use_module('../core/tally').
:- use_module(board).
:- use_module(library(apply), [maplist/3, partition/4]).

/** <module> What the rules of Light Up say

The hooks are described in core/hooks.pl, and the parts of a sentence in core/teach/phrasing.pl.
*/

hooks:sentence(lightup, Rule, Details, Conclusions, Parts) :- sentence(Rule, Details, Conclusions, Parts).
hooks:objection(lightup, Rule, Details, Refused, Parts) :- objection(Rule, Details, Refused, Parts).
hooks:statement(lightup, Fact, Parts) :- statement(Fact, Parts).
hooks:violation(lightup, Violation, Places, Parts) :- violation(Violation, Places, Parts).

hooks:narration(lightup, sight_line, silent).

hooks:placement(lightup, _, fact(light, _, _, on)).

% Easy

sentence(sight_line, Light, Facts,
         ["The light at ", at(Light), " shines on ", cells(Facts), ", so no light goes there."]).
sentence(number_full, Clue, Facts, [Wall, Has, ", so ", So, "."]) :-
    wall(Clue, Wall, Number),
    (   Number == 0
    ->  Has = " allows no light beside it"
    ;   Has = [" already has its ", agree(Number, "light", "lights")]
    ),
    outcome(Facts, So).
sentence(number_needs_all, Clue, Facts, Parts) :-
    wall(Clue, Wall, Number),
    outcome(Facts, So),
    Parts = [Wall, " has only ", count(Number, "side"), " that can hold a light, so ", So, "."].
sentence(only_place, Cell, [fact(_, Row, Column, _)], Parts) :-
    (   white_position(Cell, Row, Column)
    ->  Parts = [at(Cell), " is dark, and no other cell can light it, so it holds a light itself."]
    ;   Parts = [at(Cell), " is dark, and only ", at(Row-Column), " can light it, so a light goes there."]
    ).

% Tricky

sentence(starves_number, Tally, [Fact], Parts) :-
    need_name(Tally, Wall),
    Parts = [Wall, " can spare only one of its open sides. A light at ", at(Fact),
             " would shine on two of them, so no light goes there."].
sentence(darkens_cell, Cell-Places, [Fact], Parts) :-
    Parts = [at(Cell), " can be lit only from ", cells(Places), ". A light at ", at(Fact),
             " would shine on both and leave it dark, so no light goes there."].

% Hard

sentence(diagonal_pair, pair(Tally, Other, Shared, Left), Facts, Parts) :-
    need_name(Tally, Wall),
    need_name(Other, Neighbour),
    outcome(Facts, So),
    Parts = [Wall, " needs at least ", count(Left, "light"), " in ", cells(Shared), ", and ", Neighbour,
             ", which shares them, allows no more than that. So ", So, "."].
sentence(lit_by_number, pair(Cell, Tally, Shared, _), Facts, Parts) :-
    need_name(Tally, Wall),
    outcome(Facts, So),
    Parts = [at(Cell), " can be lit only from ", cells(Shared), ". Either would be the last light of ", Wall,
             ", so ", So, "."].
sentence(facing_numbers, Facing, Facts, Parts) :-
    facing(Facing, Facts, Parts).
sentence(crossed_needs, Facing, Facts, Parts) :-
    facing(Facing, Facts, Parts).
sentence(fills_number, fills(Cell, Tallies, Source), _, Parts) :-
    maplist(need_name, Tallies, Walls),
    starved(Source, Starved),
    Parts = ["A light at ", at(Cell), " would complete ", list(Walls), " and rule out the other sides. With \c
              the cells it shines on, that would leave ", Starved, ". So no light goes there."].
sentence(linked_needs, linked(Source, Other, Place-Opposite, One-Two), [Fact], Parts) :-
    need_name(Source, First),
    need_name(Other, Second),
    Parts = [cells([Place, Opposite]), " see each other, so one of them has no light. Then ", First,
             " needs a light at ", at(One), ", or ", Second, " needs one at ", at(Two), ". Both see ", at(Fact),
             ", so no light goes there."].

facing(facing(Source, Other, Pairs), Facts, Parts) :-
    need_name(Source, First),
    need_name(Other, Second),
    maplist(pair, Pairs, Named),
    outcome(Facts, So),
    Parts = [First, " and ", Second, " have places that see each other: ", list(Named),
             ". Each pair has room for one light, and the two need all that room and every other place \c
              they have. So ", So, "."].

pair(One-Other, ["r", Row1, "c", Column1, " sees r", Row2, "c", Column2]) :-
    white_position(One, Row1, Column1),
    white_position(Other, Row2, Column2).

objection(sight_line, Light, Fact, ["The lights at ", cells([Light, Fact]), " shine on each other."]).
objection(only_place, Cell, _, ["No place is left from which to light ", at(Cell), "."]).
objection(number_over, Clue, _, [Wall, " has too many lights beside it."]) :-
    wall(Clue, Wall, _).
objection(number_short, Clue, _, [Wall, " has too few sides that can hold a light."]) :-
    wall(Clue, Wall, _).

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
    place(Clue, number{number: Number}).

need_name(Source, Name) :-
    (   tally_clue(Source, Clue)
    ->  wall(Clue, Name, _)
    ;   Name = ["the dark cell at ", at(Source)]
    ).

starved(Source, Parts) :-
    (   tally_clue(Source, Clue)
    ->  wall(Clue, Wall, _),
        Parts = [Wall, " short"]
    ;   Parts = [at(Source), " dark"]
    ).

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
