:- module(setting, [set_puzzle/5, reason_up_to/2]).
:- use_module(variables).
:- use_module(propagation).
:- use_module(model).
:- use_module(deduction).
:- use_module(probing).
:- use_module(solutions).
:- use_module(chance).
:- use_module(halves).
:- use_module(teach/lessons).
:- use_module(library(apply), [maplist/3, partition/4]).
:- use_module(library(lists), [append/3, max_member/2, selectchk/3]).

/** <module> Set a puzzle

Draw a solution with all its clues, then keep only those that the techniques of the tier cannot do
without. Techniques only ever conclude what must be so, so a puzzle that they solve has one solution.
*/

%!  draft(+Shape, +Tier, +Chance, -Puzzle) is semidet.
%
%   Hook: Puzzle is random, has every clue it can have, and is solved by the techniques up to Tier.
%   Shape is the puzzle's own term for what is wanted, and starts with the width and the height.

%!  optional(+Place) is semidet.
%!  keeping(+Puzzle, +Facts, -Sparse) is det.
%
%   Hooks: the clue at Place may be left out, and Sparse is Puzzle with only Facts of such clues.

:- multifile draft/4, optional/1, keeping/3.

%!  set_puzzle(+Shape, +Tier, +Seed, -Puzzle, -Answer) is semidet.
%
%   Puzzle has the one solution Answer and needs exactly Tier. Fails after a bounded number of tries,
%   of which small boards get more: they are quick, and seldom hard.

set_puzzle(Shape, Tier, Seed, Puzzle, Answer) :-
    new_chance(Seed, Chance),
    arg(1, Shape, Width),
    arg(2, Shape, Height),
    Tries is max(20, min(1500, 40_000 // (Width * Height))),
    between(1, Tries, _),
    draft(Shape, Tier, Chance, Full),
    findall(Facts, sparse_clues(Full, Tier, Chance, Facts), [Facts]),
    keeping(Full, Facts, Puzzle),
    grade(Puzzle, grade(Needed, _)),
    Needed == Tier,
    !,
    puzzle_model(Puzzle, Model),
    first_solution(Model),
    checked_answer(Puzzle, Model, Answer).

% Clues go by their number in a random order, since numbers can be carried out of a trial.

sparse_clues(Full, Tier, Chance, Facts) :-
    puzzle_model(Full, Model),
    model_clues(Model, All),
    partition(is_optional, All, Optional, Fixed),
    shuffled(Chance, Optional, Order),
    Clues =.. [clues|Order],
    length(Order, Count),
    findall(Number, between(1, Count, Number), Numbers),
    settle(beginning(Model, Fixed), _, quiet),
    Setting = setting(Model, Clues, Tier),
    add_clues([], Setting),
    findall(Found, sufficient(Numbers, Setting, Found), [Sufficient]),
    needed(Sufficient, Setting, Needed),
    maplist(clue(Setting), Needed, Chosen),
    variable_facts(Chosen, Facts),
    !.

is_optional(Clue) :-
    place(Clue, Place),
    optional(Place).

beginning(Model, Fixed) -->
    set_all(Fixed, on, printed),
    opening(Model).

clue(setting(_, Clues, _), Number, Clue) :-
    arg(Number, Clues, Clue).

add_clues(Numbers, Setting) :-
    Setting = setting(Model, _, Tier),
    maplist(clue(Setting), Numbers, Clues),
    all_to(Clues, on, Literals),
    assume(Literals, 0),
    reason_up_to(Tier, Model).

% Add a clue whenever the techniques are stuck.

sufficient(Numbers, Setting, Sufficient) :-
    (   solved(Setting)
    ->  Sufficient = []
    ;   most_telling(Numbers, Setting, Number, Rest),
        add_clues([Number], Setting),
        Sufficient = [Number|More],
        sufficient(Rest, Setting, More)
    ).

solved(setting(Model, _, _)) :-
    model_solved(Model).

% Of the next few clues that still say anything, the one from which most follows. That makes for fewer.

most_telling(Numbers, Setting, Number, Rest) :-
    useful(Numbers, 40, Setting, Few, Later),
    maplist(reach(Setting), Few, Reaches),
    max_member(_-Number, Reaches),
    selectchk(Number, Few, Others),
    append(Others, Later, Rest).

useful(Numbers, Wanted, Setting, Few, Later) :-
    (   Wanted > 0,
        Numbers = [Number|Rest]
    ->  clue(Setting, Number, Clue),
        (   has_more_to_say(Clue)
        ->  Few = [Number|More], Fewer is Wanted - 1
        ;   Few = More, Fewer = Wanted
        ),
        useful(Rest, Fewer, Setting, More, Later)
    ;   Few = [],
        Later = Numbers
    ).

reach(Setting, Number, Reach-Number) :-
    clue(Setting, Number, Clue),
    findall(Length, ( settle(set(Clue, on, assumed), Trail, _), length(Trail, Length) ), [Reach]).

% Later clues often make up for earlier ones. Each half is thinned with the other in force, so the trials
% of neighbouring clues share most of their work.

needed(Numbers, Setting, Needed) :-
    (   solved(Setting)
    ->  Needed = []
    ;   Numbers = [_]
    ->  Needed = Numbers
    ;   halves(Numbers, Earlier, Later),
        needed_beside(Later, Earlier, Setting, FromEarlier),
        needed_beside(FromEarlier, Later, Setting, FromLater),
        append(FromEarlier, FromLater, Needed)
    ).

needed_beside(Others, Numbers, Setting, Needed) :-
    findall(Found, ( add_clues(Others, Setting), needed(Numbers, Setting, Found) ), [Needed]).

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
