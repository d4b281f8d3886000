:- module(tracks_descriptions, []).
:- use_module('../core/hooks').

/** <module> The rules of Tracks in words
*/

hooks:game_rule(tracks, "Lay one track from A to B, with a straight or a curve in each cell that it passes through.").
hooks:game_rule(tracks, "The track never branches or crosses itself, and there is no other track on the board.").
hooks:game_rule(tracks, "The number beside a row or column says how many of its cells hold track.").
hooks:game_rule(tracks, "The given pieces are part of the track.").

hooks:description(tracks, Rule, Text) :-
    description(Rule, Text).

description(given,           "A given piece or cell is as printed.").
description(empty_cell,      "No track enters an empty cell.").
description(adjacency,       "A cell that track points into holds track.").
description(two_sides,       "Track never branches, so it crosses just two sides of a cell.").
description(two_ways,        "Track in a cell with only two ways out takes both.").
description(dead_end,        "A cell with fewer than two ways out is empty.").
description(line_full,       "A line that has all its track gets no more.").
description(line_needs_all,  "A line with only as many places as its number uses them all.").
description(line_over,       "A line cannot have more track cells than its number.").
description(line_short,      "A line cannot have fewer places than its number.").
description(totals_differ,   "The row numbers and the column numbers count the same cells.").
description(no_loop,         "The two ends of one stretch of track do not join.").
description(no_early_finish, "A does not meet B while the numbers, or a stretch left out, ask for more.").
description(finished,        "Once A meets B, all else is empty.").
