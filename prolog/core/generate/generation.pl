:- module(generation, [generate_puzzle/6, reason_up_to/2]).
:- use_module('../hooks').
:- use_module('../variables').
:- use_module('../propagation').
:- use_module('../model').
:- use_module('../techniques').
:- use_module('../probing').
:- use_module('../solutions').
:- use_module('../halves').
:- use_module('../teach/lessons').
:- use_module(chance).
:- use_module(library(apply), [maplist/3, partition/4]).
:- use_module(library(lists), [append/3, max_member/2, selectchk/3]).

/** <module> Generate a puzzle

Draw a solution with all its clues, then keep only those that the techniques of the tier cannot do
without. Techniques only ever conclude what must be so, so a puzzle that they solve has one solution.
*/

%!  generate_puzzle(+Kind, +Shape, +Tier, +Seed, -Puzzle, -Answer) is semidet.
%
%   Puzzle has the one solution Answer and needs exactly Tier. Fails after a bounded number of tries,
%   of which small boards get more: they are quick, and seldom hard.

generate_puzzle(Kind, Shape, Tier, Seed, Puzzle, Answer) :-
    new_chance(Seed, Chance),
    arg(1, Shape, Width),
    arg(2, Shape, Height),
    Tries is max(20, min(1500, 40_000 // (Width * Height))),
    between(1, Tries, _),
    hooks:draft(Kind, Shape, Tier, Chance, Full),
    findall(Facts, sparse_clues(puzzle(Kind, Full), Tier, Chance, Facts), [Facts]),
    hooks:keeping(Kind, Full, Facts, Sparse),
    Puzzle = puzzle(Kind, Sparse),
    grade(Puzzle, grade(Needed, _)),
    Needed == Tier,
    !,
    puzzle_model(Puzzle, Model),
    first_solution(Model),
    checked_answer(Puzzle, Model, Answer).

% The clues are put in a random order. Use their indices, because findall/3 would copy the board.

sparse_clues(Full, Tier, Chance, Facts) :-
    puzzle_model(Full, Model),
    model_clues(Model, All),
    partition(is_optional, All, Optional, Fixed),
    shuffled(Chance, Optional, Order),
    Clues =.. [clues|Order],
    length(Order, Count),
    findall(Number, between(1, Count, Number), Numbers),
    settle(beginning(Model, Fixed), _, quiet),
    Trial = trial(Model, Clues, Tier),
    add_clues([], Trial),
    findall(Found, sufficient(Numbers, Trial, Found), [Sufficient]),
    needed(Sufficient, Trial, Needed),
    maplist(clue(Trial), Needed, Chosen),
    variable_facts(Chosen, Facts),
    !.

is_optional(Clue) :-
    place(Clue, Place),
    hooks:optional_clue(Place).

beginning(Model, Fixed) -->
    set_all(Fixed, on, printed),
    opening(Model).

clue(trial(_, Clues, _), Number, Clue) :-
    arg(Number, Clues, Clue).

add_clues(Numbers, Trial) :-
    Trial = trial(Model, _, Tier),
    maplist(clue(Trial), Numbers, Clues),
    all_to(Clues, on, Literals),
    assume(Literals, 0),
    reason_up_to(Tier, Model).

% Add a clue whenever the techniques are stuck.

sufficient(Numbers, Trial, Sufficient) :-
    (   solved(Trial)
    ->  Sufficient = []
    ;   most_productive(Numbers, Trial, Number, Rest),
        add_clues([Number], Trial),
        Sufficient = [Number|More],
        sufficient(Rest, Trial, More)
    ).

solved(trial(Model, _, _)) :-
    model_solved(Model).

% Of the next few clues that still say anything, the one from which most follows. That makes for fewer.

most_productive(Numbers, Trial, Number, Rest) :-
    useful(Numbers, 40, Trial, Few, Later),
    maplist(reach(Trial), Few, Reaches),
    max_member(_-Number, Reaches),
    selectchk(Number, Few, Others),
    append(Others, Later, Rest).

useful(Numbers, Wanted, Trial, Few, Later) :-
    (   Wanted > 0,
        Numbers = [Number|Rest]
    ->  clue(Trial, Number, Clue),
        (   has_more_to_say(Clue)
        ->  Few = [Number|More], Fewer is Wanted - 1
        ;   Few = More, Fewer = Wanted
        ),
        useful(Rest, Fewer, Trial, More, Later)
    ;   Few = [],
        Later = Numbers
    ).

has_more_to_say(Clue) :-
    place(Clue, Place),
    hooks:clue_scope(Place, Variables),
    still_open(Variables, [_|_]).

reach(Trial, Number, Reach-Number) :-
    clue(Trial, Number, Clue),
    findall(Length, ( settle(set(Clue, on, assumed), Trail, _), length(Trail, Length) ), [Reach]).

% Later clues often make up for earlier ones. Each half is thinned with the other in force, so the trials
% of neighbouring clues share most of their work.

needed(Numbers, Trial, Needed) :-
    (   solved(Trial)
    ->  Needed = []
    ;   Numbers = [_]
    ->  Needed = Numbers
    ;   halves(Numbers, Earlier, Later),
        needed_beside(Later, Earlier, Trial, FromEarlier),
        needed_beside(FromEarlier, Later, Trial, FromLater),
        append(FromEarlier, FromLater, Needed)
    ).

needed_beside(Others, Numbers, Trial, Needed) :-
    findall(Found, ( add_clues(Others, Trial), needed(Numbers, Trial, Found) ), [Needed]).

%!  reason_up_to(+Tier, +Model) is semidet.
%
%   Deduce all that Tier allows. For `expert` that includes what-ifs, which make up for the hard
%   techniques at less cost.

reason_up_to(Tier, Model) :-
    model_board(Model, Board),
    (   Tier == expert
    ->  saturate(Board, tricky),
        model_variables(Model, Variables),
        still_open(Variables, Open),
        probe(Open, 100)
    ;   saturate(Board, Tier)
    ).
