:- module(generation, [generate_puzzle/6, tries_allowed/2, puzzle_within/6, full_draft/6, tidy_design/4]).
:- use_module('../hooks').
:- use_module('../model').
:- use_module('../rulebook').
:- use_module(chance).
:- use_module(clue_trials).
:- use_module(demands).
:- use_module(thinning).
:- autoload(steering, [clues_that_need/5]).
:- use_module(library(lists), [append/3]).

/** <module> Generate a puzzle

Draw a solution with all its clues, keep only those that the techniques of the tier cannot do without, and
see whether the result is what was asked for.

A *shape* is the kind's own term for the board that is wanted, or design(Width, Height, Description) for a
setter's own. The clues of a design stay, and its marks are part of the answer. demands.pl says what a demand is.
*/

%!  generate_puzzle(+Kind, +Shape, +Demand, +Seed, -Puzzle, -Answer) is semidet.
%
%   Puzzle has the one solution Answer and meets Demand. Fails after a bounded number of tries.

generate_puzzle(Kind, Shape, Demand, Seed, Puzzle, Answer) :-
    new_chance(Seed, Chance),
    tries_allowed(Shape, Usual),
    ( Demand = needing(_, _) -> Tries is 10 * Usual ; Tries = Usual ),
    puzzle_within(Tries, Kind, Shape, Demand, Chance, Puzzle-Answer).

%!  tries_allowed(+Shape, -Tries) is det.
%
%   Small boards get more tries: they are quick, and seldom hard.

tries_allowed(Shape, Tries) :-
    arg(1, Shape, Width),
    arg(2, Shape, Height),
    ( Shape = design(_, _, _) -> Cells = 12_000 ; Cells = 40_000 ),
    Tries is max(20, min(1500, Cells // (Width * Height))).

%!  puzzle_within(+Tries, +Kind, +Shape, +Demand, +Chance, -Found) is semidet.
%
%   Found is Puzzle-Answer. A draft that stays unsolved with all its clues has had long work put into it,
%   and counts for many tries.

puzzle_within(Tries, Kind, Shape, Demand, Chance, Found) :-
    Tries > 0,
    (   try(Kind, Shape, Demand, Chance, Outcome)
    ->  true
    ;   Outcome = missed
    ),
    (   Outcome = made(Made)
    ->  Found = Made
    ;   ( Outcome == unsolved, Shape = design(_, _, _) -> Left is Tries - 10 ; Left is Tries - 1 ),
        puzzle_within(Left, Kind, Shape, Demand, Chance, Found)
    ).

try(Kind, Shape, Demand, Chance, Outcome) :-
    demand_tier(Demand, Tier),
    findall(Draft-Kept, once(full_draft(Kind, Shape, Tier, Chance, Draft, Kept)), [Full-Staying]),
    new_trial(puzzle(Kind, Full), Staying, Tier, Chance, Trial),
    trial_numbers(Trial, Numbers),
    choice(Shape, Chance, Choice),
    (   Shape = design(_, _, _),
        \+ ( add_clues(Numbers, Trial), trial_solved(Trial) )
    ->  (   Demand == expert,           % A search may yet find that it has one solution.
            meets(puzzle(Kind, Full), expert, Answer)
        ->  Outcome = made(puzzle(Kind, Full)-Answer)
        ;   Outcome = unsolved
        )
    ;   usable_clues(Demand, Kind, Numbers, Trial, Chance, Usable),
        few_clues(Usable, Choice, Trial, Needed),
        trial_facts(Trial, Needed, Chosen),
        append(Staying, Chosen, Facts),
        hooks:keeping(Kind, Full, Facts, Sparse),
        meets(puzzle(Kind, Sparse), Demand, Answer),
        Outcome = made(puzzle(Kind, Sparse)-Answer)
    ).

%!  full_draft(+Kind, +Shape, +Tier, +Chance, -Full, -Staying) is semidet.
%
%   Full is a random puzzle of Shape with every clue it can have. Staying are the facts of a design's clues.

full_draft(Kind, Shape, Tier, Chance, Full, Staying) :-
    (   Shape = design(Width, Height, Drawn)
    ->  tidy_design(Kind, Drawn, Chance, Design),
        puzzle_model(puzzle(Kind, Design), Model),
        model_clues(Model, Clues),
        variable_facts(Clues, Facts),
        sort(Facts, Staying),
        hooks:draft(Kind, design(Width, Height, Design), Tier, Chance, Full)
    ;   Staying = [],
        hooks:draft(Kind, Shape, Tier, Chance, Full)
    ).

%!  tidy_design(+Kind, +Drawn, +Chance, -Design) is det.
%
%   Design is what a setter has Drawn, made fit to be laid out.

tidy_design(Kind, Drawn, Chance, Design) :-
    ( hooks:design(Kind, Drawn, Chance, Tidy) -> Design = Tidy ; Design = Drawn ).

% The best clues would be the same each time on one design.

choice(Shape, Chance, Choice) :-
    (   Shape = design(_, _, _)
    ->  pick(Chance, [2, 4, 8, 16], Choice)
    ;   Choice = 40
    ).

% Left to itself, thinning mostly gives a puzzle of the tier asked for, and with the fewest clues. It seldom
% gives one that needs a given technique.

usable_clues(Demand, Kind, Numbers, Trial, Chance, Usable) :-
    (   demanded_technique(Kind, Demand, Technique)
    ->  Demand = needing(Rule, Tier),
        between(1, 4, _),
        shuffled(Chance, Numbers, Order),
        clues_that_need(Technique, without(Rule, Tier), Order, Trial, Usable)
    ;   (   Usable = Numbers
        ;   demand_tier(Demand, Tier),
            tier_below(Tier, Lower),
            clues_that_need(tier, Lower, Numbers, Trial, Usable)
        )
    ).

tier_below(Tier, Lower) :-
    tier(Tier, Rank),
    Below is Rank - 1,
    tier(Lower, Below).
