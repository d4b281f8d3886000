:- module(generation, [generate_puzzle/6, tries_allowed/2, puzzle_within/6, full_draft/6, tidy_design/4]).
:- use_module('../hooks').
:- use_module('../variables').
:- use_module('../model').
:- use_module(chance).
:- use_module(clue_trials).
:- use_module(demands).
:- use_module(thinning).
:- autoload(steering, [clues_that_need/5, clues_beyond/3]).
:- use_module(library(lists), [append/3, reverse/2]).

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
    area(Shape, Area),
    ( Shape = design(_, _, _) -> Cells = 12_000 ; Cells = 40_000 ),
    Tries is max(20, min(1500, Cells // Area)).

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
    draft_tiers(Shape, Demand, Aims),
    solvable_draft(Aims, Kind-Shape, Tier, Chance, Draft),
    (   Draft = draft(Full, Staying, Trial)
    ->  chosen_clues(Kind-Shape, Demand, Trial, Chance, Needed),
        trial_facts(Trial, Needed, Chosen),
        append(Staying, Chosen, Facts),
        hooks:keeping(Kind, Full, Facts, Sparse),
        Puzzle = puzzle(Kind, Sparse),
        ( Demand == easy -> easy_answer(Puzzle, Needed, Trial, Answer) ; meets(Puzzle, Demand, Answer) ),
        Outcome = made(Puzzle-Answer)
    ;   Draft = unsolved(Full),
        Demand == expert,                       % A search may yet find that it has one solution.
        meets(puzzle(Kind, Full), expert, Answer)
    ->  Outcome = made(puzzle(Kind, Full)-Answer)
    ;   Outcome = unsolved
    ).

% No tier is easier, so there is no need to lay the puzzle out again and grade it.

easy_answer(Puzzle, Needed, Trial, Answer) :-
    add_clues(Needed, Trial),
    trial_solved(Trial),
    Trial = trial{model: Model},
    checked_answer(Puzzle, Model, Answer).

% The hard techniques and what-ifs are slow on a large board, so there the tricky ones do most of the work.

is_slow(Shape, Tier) :-
    memberchk(Tier, [hard, expert]),
    area(Shape, Area),
    Area > 100.

area(Shape, Area) :-
    arg(1, Shape, Width),
    arg(2, Shape, Height),
    Area is Width * Height.

draft_tiers(Shape, Demand, Aims) :-
    demand_tier(Demand, Tier),
    ( ( is_slow(Shape, Tier) ; Demand = needing(_, hard) ) -> Aims = [tricky, Tier] ; Aims = [Tier] ).

% A design may leave no way to draw a solution that all its clues pin down. On other boards that is too rare to
% be worth a look of its own, and thinning fails on it.

solvable_draft([Aim|Aims], Kind-Shape, Tier, Chance, Draft) :-
    full_draft(Kind, Shape, Aim, Chance, Full, Staying),
    new_trial(puzzle(Kind, Full), Staying, Tier, Chance, Trial),
    (   ( Shape \= design(_, _, _) ; trial_numbers(Trial, Numbers), are_enough(Numbers, Trial) )
    ->  Draft = draft(Full, Staying, Trial)
    ;   Aims == []
    ->  Draft = unsolved(Full)
    ;   solvable_draft(Aims, Kind-Shape, Tier, Chance, Draft)
    ).

% Left to itself, thinning mostly gives a puzzle of the tier asked for, and with the fewest clues. It seldom
% gives one that needs a given technique.

chosen_clues(Kind-Shape, Demand, Trial, Chance, Needed) :-
    trial_numbers(Trial, Numbers),
    demand_tier(Demand, Tier),
    choice(Shape, Tier, Chance, Choice),
    (   demanded_technique(Kind, Demand, Technique)
    ->  clues_that_need(Technique, Trial, Chance, Usable, Means),
        trial_under(Means, Trial, Taught),
        few_clues(Usable, Choice, Taught, Needed)
    ;   is_slow(Shape, Tier),
        trial_under(tricky, Trial, Quick),
        few_clues(Numbers, Choice, Quick, Enough)
    ->  area(Shape, Area),
        Batch is max(4, 7000 // Area),
        reverse(Enough, LatestFirst),           % Without a late clue, less of the board is left to reason about.
        fewer_clues(LatestFirst, Batch, Trial, Needed)
    ;   (   Usable = Numbers
        ;   tier_below(Tier, Lower),
            clues_beyond(Lower, Trial, Usable)
        ),
        few_clues(Usable, Choice, Trial, Needed)
    ).

% The best clues would be the same each time on one design. Beside the easy rules alone, trying clues out would
% take most of the time.

choice(Shape, Tier, Chance, Choice) :-
    (   Shape = design(_, _, _)
    ->  pick(Chance, [random, random, 1, 8], Choice)
    ;   Tier == easy
    ->  Choice = 1
    ;   Choice = 12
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
    ),
    !.

%!  tidy_design(+Kind, +Drawn, +Chance, -Design) is det.
%
%   Design is what a setter has Drawn, made fit to be laid out.

tidy_design(Kind, Drawn, Chance, Design) :-
    ( hooks:design(Kind, Drawn, Chance, Tidy) -> Design = Tidy ; Design = Drawn ).
