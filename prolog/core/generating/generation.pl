:- module(generation, [generate_puzzle/6, tries_allowed/2, puzzle_within/6, full_draft/6, tidy_design/4]).
:- use_module('../hooks').
:- use_module('../variables').
:- use_module('../model').
:- use_module(chance).
:- use_module(clue_trials).
:- use_module(demands).
:- use_module(schedules).
:- use_module(thinning).
:- use_module(steering, [clues_that_need/5, clues_beyond/3]).
:- use_module(library(lists), [append/3, reverse/2, subtract/3]).

/** <module> Generate a puzzle

Draw a solution with all its clues, keep only those that the techniques of the tier cannot do without, and
see whether the result is what was asked for.

A *shape* is the kind's own term for the board that is wanted, or design(Width, Height, Description) for a
setter's own. The clues of a design stay, and its marks are part of the answer. demands.pl says what a demand is,
and schedules.pl what a method is.
*/

:- fields([order(kind, shape, demand, chance)]).

%!  generate_puzzle(+Kind, +Shape, +Demand, +Seed, -Puzzle, -Answer) is semidet.
%
%   Puzzle has the one solution Answer and meets Demand. Fails after a bounded number of tries.

generate_puzzle(Kind, Shape, Demand, Seed, Puzzle, Answer) :-
    new_chance(Seed, Chance),
    tries_allowed(Shape, Usual),
    ( Demand = needing(_, _) -> Tries is min(2000, 20 * Usual) ; Tries = Usual ),
    puzzle_within(Tries, Kind, Shape, Demand, Chance, Puzzle-Answer).

%!  tries_allowed(+Shape, -Tries) is det.
%
%   Small boards get more tries: they are quick, and seldom hard.

tries_allowed(Shape, Tries) :-
    shape_area(Shape, Area),
    (   Shape = design(_, _, _)
    ->  Tries is max(20, min(120, 12_000 // Area))
    ;   Tries is max(20, min(1500, 40_000 // Area))
    ).

%!  puzzle_within(+Tries, +Kind, +Shape, +Demand, +Chance, -Found) is semidet.
%
%   Found is Puzzle-Answer. A draft that stays unsolved with all its clues has had long work put into it,
%   and counts for many tries.

puzzle_within(Tries, Kind, Shape, Demand, Chance, Found) :-
    schedule(Kind, Shape, Demand, Methods),
    keep_trying(Tries, Methods, order{kind: Kind, shape: Shape, demand: Demand, chance: Chance}, Found).

keep_trying(Tries, [Method|Others], Order, Found) :-
    Tries > 0,
    ( try(Order, Method, Result) -> Outcome = Result ; Outcome = missed ),
    (   Outcome = made(Made)
    ->  Found = Made
    ;   ( Outcome == unsolved -> Left is Tries - 10 ; Left is Tries - 1 ),
        append(Others, [Method], Methods),
        keep_trying(Left, Methods, Order, Found)
    ).

try(Order, Method, Outcome) :-
    Order = order{kind: Kind, demand: Demand},
    demand_tier(Demand, Tier),
    aims(Method, Tier, Aims),
    solvable_draft(Aims, Order, Draft),
    (   Draft = draft(Full, Staying, Trial)
    ->  chosen_clues(Method, Order, Trial, Needed),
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

% The tiers for which a draft is drawn in turn, the quickest first.

aims(Method, Tier, Aims) :-
    (   ( Method == staged ; Method = steered(_), Tier == hard )
    ->  Aims = [tricky, Tier]
    ;   ( Method == by_what_ifs ; Method = by_what_ifs_or(_) ), Tier == hard
    ->  Aims = [expert, Tier]
    ;   Method = built_around(Technique)
    ->  Aims = [through(Technique, Tier)]
    ;   Aims = [Tier]
    ).

% No tier is easier, so there is no need to lay the puzzle out again and grade it.

easy_answer(Puzzle, Needed, Trial, Answer) :-
    add_clues(Needed, Trial),
    trial_solved(Trial),
    Trial = trial{model: Model},
    checked_answer(Puzzle, Model, Answer).

% The draft is drawn for each tier of Aims in turn. A design may leave no way to draw a solution that all its clues
% pin down. On other boards that is too rare to be worth a look of its own, and thinning fails on it.

solvable_draft([Aim|Aims], Order, Draft) :-
    Order = order{kind: Kind, shape: Shape, demand: Demand, chance: Chance},
    demand_tier(Demand, Tier),
    full_draft(Kind, Shape, Aim, Chance, Full, Staying),
    new_trial(puzzle(Kind, Full), Staying, Tier, Chance, Trial),
    (   ( Shape \= design(_, _, _) ; trial_numbers(Trial, Numbers), are_enough(Numbers, Trial) )
    ->  Draft = draft(Full, Staying, Trial)
    ;   Aims == []
    ->  Draft = unsolved(Full)
    ;   solvable_draft(Aims, Order, Draft)
    ).

chosen_clues(plain, Order, Trial, Needed) :-
    trial_numbers(Trial, Numbers),
    thinned(Numbers, Order, Trial, Needed).
chosen_clues(steered(Technique), Order, Trial, Needed) :-
    Order = order{chance: Chance},
    clues_that_need(Technique, Trial, Chance, Usable, Means),
    trial_under(Means, Trial, Taught),
    thinned(Usable, Order, Taught, Needed).
chosen_clues(staged, Order, Trial, Needed) :-
    trial_under(tricky, Trial, Quick),
    (   chosen_clues(plain, Order, Quick, Enough)
    ->  Order = order{shape: Shape},
        shape_area(Shape, Area),
        Batch is max(4, 7000 // Area),
        reverse(Enough, LatestFirst),           % Without a late clue, less of the board is left to reason about.
        fewer_clues(LatestFirst, Batch, Trial, Needed)
    ;   chosen_clues(plain, Order, Trial, Needed)
    ).
chosen_clues(by_what_ifs, _, Trial, Needed) :-
    trial_under(expert, Trial, Quick),
    pruned(Quick, Few),
    trial_numbers(Trial, Numbers),
    subtract(Numbers, Few, Others),
    topped_up(Few, Others, Trial, Needed).
chosen_clues(by_what_ifs_or(Otherwise), Order, Trial, Needed) :-
    Order = order{shape: Shape},
    shape_area(Shape, Area),
    trial_numbers(Trial, Numbers),
    length(Numbers, Count),
    ( 5 * Count =< 2 * Area -> Method = by_what_ifs ; Method = Otherwise ),
    chosen_clues(Method, Order, Trial, Needed).
chosen_clues(built_around(_), Order, Trial, Needed) :-
    Trial = trial{means: Tier},
    ( Tier == hard -> Method = by_what_ifs ; Method = plain ),
    chosen_clues(Method, Order, Trial, Needed).
chosen_clues(held_back, Order, Trial, Needed) :-
    Trial = trial{means: Tier},
    tier_below(Tier, Lower),
    clues_beyond(Lower, Trial, Usable),
    thinned(Usable, Order, Trial, Needed).

% The best clues would be the same each time on one design. Trying clues out would take most of the time for an
% easy puzzle, and would favour those that keep an expert one from being so.

thinned(Numbers, order{shape: Shape, demand: Demand, chance: Chance}, Trial, Needed) :-
    (   Shape = design(_, _, _)
    ->  pick(Chance, [random, random, 1, 8], Choice)
    ;   memberchk(Demand, [tricky, hard])
    ->  Choice = 12
    ;   Choice = 1
    ),
    few_clues(Numbers, Choice, Trial, Needed).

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
