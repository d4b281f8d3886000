:- module(lightup_descriptions, []).
:- use_module('../core/hooks').

/** <module> The rules of Light Up in words
*/

hooks:game_rule(lightup, "Put lights in white cells until every white cell is lit.").
hooks:game_rule(lightup, "A light shines along its row and column, as far as a wall.").
hooks:game_rule(lightup, "No light may shine on another.").
hooks:game_rule(lightup, "A number on a wall says how many of the four cells beside it hold a light.").

hooks:description(lightup, Rule, Text) :-
    description(Rule, Text).

description(sight_line,       "No light goes in a cell that another shines on.").
description(number_full,      "A number that has its lights gets no more.").
description(number_needs_all, "A number with only as many free sides as it needs gets a light on each.").
description(number_over,      "A number cannot have more lights than it says.").
description(number_short,     "A number cannot have fewer free sides than it needs.").
description(only_place,       "A dark cell that only one place can light takes its light from there.").
description(starves_number,   "No light goes where it would shine on more sides than a number can spare.").
description(darkens_cell,     "No light goes where it would shine on both places that a dark cell can be lit from.").
description(diagonal_pair,    "Of two diagonal numbers, one must put on the shared sides all that the other allows.").
description(lit_by_number,    "A dark cell that can be lit only from beside a number takes that number's last light.").
description(facing_numbers,   "Where the sides of two numbers see each other, their other sides must make up for it.").
description(fills_number,     "No light goes where it would complete a number and so starve another, or a dark cell.").
description(crossed_needs,    "A dark cell and a number, or two dark cells, need places that see each other.").
description(linked_needs,     "Whether or not one place holds a light, some light has to shine on a certain cell.").
description(knock_on,         "No light goes where it would force others that break a number or darken a cell.").
description(domino,           "No light goes where it would force two numbers in turn, and so break a third.").
