:- module(lightup_wording, []).
:- use_module('../core/hooks').
:- use_module('../core/variables').
:- use_module('../core/tally').
:- use_module('../core/teaching/trails', [is_shown/1]).
:- use_module(board).
:- use_module(descriptions, []).
:- use_module(images, []).
:- use_module(needs, [is_number/1, sees/2]).
:- use_module(library(apply), [exclude/3, include/3, maplist/2, maplist/3, partition/4]).
:- use_module(library(lists), [append/3, member/2]).

/** <module> What the rules of Light Up say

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
sentence(number_needs_all, Clue, Facts, [Subject, Has, ", so ", So, "."]) :-
    wall(Clue, Wall, Number),
    place(Clue, number{tally: Tally}),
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

% Tricky

sentence(starves_number, Need-Corner, _, Parts) :-
    needs(Need, Needs),
    Need = need(Source, Places, _),
    include(sees(Corner), Places, Seen),
    ( Places = [_, _] -> Lost = "both" ; Lost = names(Seen) ),
    starved(Source, Starved),
    Parts = [Needs, ". A light at ", at(Corner), " would shine on ", Lost, " and leave ", Starved,
             ", so no light goes there."].
sentence(darkens_cell, Cell-Places, [Fact], Parts) :-
    needs(need(Cell, Places, 1), Needs),
    Parts = [Needs, ". A light at ", at(Fact), " would shine on both and leave it dark, so no light goes there."].

% Hard

sentence(diagonal_pair, pair(Need, Other, Shared, Left), Facts, Parts) :-
    needs(Need, Needs),
    need_name(Other, Neighbour),
    outcome(Facts, So),
    (   Need = need(_, [_, _], _)
    ->  Sharing = ["Either would be the last light of ", Neighbour]
    ;   Sharing = ["At least ", Left, " must go in ", choice(Shared), ", and that is all that ", Neighbour,
                   " still allows"]
    ),
    Parts = [Needs, ". ", Sharing, ". So ", So, "."].
sentence(lit_by_number, pair(Need, Tally, _, _), Facts, Parts) :-
    needs(Need, Needs),
    need_name(Tally, Wall),
    outcome(Facts, So),
    Parts = [Needs, ". Either would be the last light of ", Wall, ", so ", So, "."].
sentence(facing_numbers, Facing, Facts, Parts) :-
    facing(Facing, Facts, Parts).
sentence(crossed_needs, Facing, Facts, Parts) :-
    facing(Facing, Facts, Parts).
sentence(fills_number, fills(Cell, Tallies, Need), _, Parts) :-
    needs(Need, Needs),
    maplist(need_name, Tallies, Walls),
    Need = need(Source, Places, _),
    partition(sees(Cell), Places, Seen, Unseen),
    include(is_beside(Tallies), Unseen, Beside),
    ( Seen == [] -> Shining = [] ; Shining = [", and it would shine on ", names(Seen)] ),
    ( is_number(Source) -> need_name(Source, Name), Starved = [Name, " short"] ; starved(Source, Starved) ),
    Parts = [Needs, ". A light at ", at(Cell), " would complete ", list(Walls), " and so rule out ", names(Beside),
             Shining, ". That would leave ", Starved, ", so no light goes there."].
sentence(linked_needs, linked(Source, Other, Place-Opposite, One-Two), [Fact], Parts) :-
    need_name(Source, First),
    need_name(Other, Second),
    (   is_light(Fact)
    ->  So = [at(Fact), " holds a light."]
    ;   So = ["a light shines on ", at(Fact), ", so none goes there."]
    ),
    Parts = ["If ", at(Place), " has no light, ", First, " needs one at ", short(One),
             ". If ", short(Place), " has a light, that rules out ", short(Opposite), ", and ", Second,
             " needs one at ", short(Two), ". Either way ", So].
sentence(knock_on, Details, _, Parts) :-
    chain(Details, Parts).
sentence(domino, Details, _, Parts) :-
    chain(Details, Parts).

chain(Cell-[First|Links], Parts) :-
    First = link(need(Source, _, _), _, _, _),
    ( is_number(Source) -> tally_clue(Source, Subject) ; Subject = Source ),
    link(First, Told),
    later_links(Links, "Together these lights", Rest),
    Parts = [meaning([Subject]), "a light at ", at(Cell), " would ", Told, Rest,
             " So no light goes in ", at(Cell), "."].

later_links([], _, []).
later_links([Link|Links], Lights, [" ", Lights, " would ", Told|Rest]) :-
    link(Link, Told),
    later_links(Links, "In turn, all the lights so far", Rest).

link(link(need(Source, _, _), Lost, Numbers, Forced), Parts) :-
    (   Forced = over(Lights)
    ->  need_name(Source, Wall),
        Parts = ["be too many for ", Wall, ", which has ", names(Lights), " beside it."]
    ;   maplist(need_name, Numbers, Walls),
        ( Walls == [] -> Completing = [] ; Completing = ["complete ", list(Walls), " and "] ),
        effect(Forced, Source, Effect),
        Parts = [Completing, "rule out ", names(Lost), ", so ", Effect, "."]
    ).

effect(Forced, Source, Parts) :-
    need_name(Source, Name),
    (   is_number(Source)
    ->  (   Forced == short
        ->  Parts = [Name, " would fall short"]
        ;   Parts = [Name, " would need ", agree(Forced, "a light", "lights"), " at ", names(Forced)]
        )
    ;   Forced == short
    ->  Parts = [at(Source), " would stay dark"]
    ;   Forced = [Only], same_term(Only, Source)
    ->  Parts = [Name, " would need a light of its own"]
    ;   Parts = [Name, " would need a light at ", names(Forced)]
    ).

facing(facing(Need, Other, Pairs), Facts, Parts) :-
    needs(Need, First),
    needs(Other, Second),
    wanted(Need, Some),
    wanted(Other, More),
    Total is Some + More,
    maplist(pair, Pairs, Named),
    partition(is_light, Facts, Lights, Empty),
    (   Lights == []
    ->  Unpaired = []
    ;   outcome(Lights, So),
        Unpaired = [" So ", So, "."]
    ),
    (   Empty == []
    ->  Paired = []
    ;   Paired = [" To make up the ", Total, ", each pair must hold one, which will shine along its row or column. \c
                  So no light goes in ", cells(Empty), "."]
    ),
    Parts = [First, ", and ", Second, ". That makes ", Total, " lights, but ", list(Named),
             ", so each of those pairs can hold only one.", Unpaired, Paired].

pair(One-Other, [short(One), " sees ", short(Other)]).

wanted(need(_, Places, Spare), Lights) :-
    length(Places, Count),
    Lights is Count - Spare.

needs(Need, Parts) :-
    Need = need(Source, Places, _),
    (   is_number(Source)
    ->  tally_clue(Source, Clue),
        wall(Clue, Wall, Number),
        wanted(Need, Left),
        ( Left == Number -> Lights = count(Left, "light") ; Lights = count(Left, "more light") ),
        Parts = [Wall, " needs ", Lights, agree(Left, [" in ", choice(Places)], [" among ", names(Places)])]
    ;   all_but(Places, [Source], Others),
        ( one_of(Source, Places) -> Own = " by a light of its own or" ; Own = [] ),
        Parts = [at(Source), " can be lit only", Own, " from ", choice(Others)]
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
    place(Clue, number{tally: Tally}),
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
    place(Clue, number{number: Number}).

need_name(Source, Name) :-
    (   is_number(Source)
    ->  tally_clue(Source, Clue),
        wall(Clue, Name, _)
    ;   Name = ["the dark cell at ", at(Source)]
    ).

starved(Source, Parts) :-
    (   is_number(Source)
    ->  tally_clue(Source, Clue),
        wall(Clue, _, Number),
        Parts = ["the ", Number, meaning([Clue]), " short"]
    ;   Parts = [short(Source), " dark"]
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

is_beside(Tallies, Cell) :-
    white_numbers(Cell, Own),
    member(Tally, Own),
    one_of(Tally, Tallies),
    !.
