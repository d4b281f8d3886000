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
