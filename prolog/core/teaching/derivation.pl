:- module(derivation,
          [ solution_values/2, new_teacher/4, teacher_kind/2, derive/5, derive/6, suspects/3, wrong_literals/3,
            last_resort/3, first_few/3, choice/2
          ]).
:- use_module('../variables').
:- use_module('../model').
:- use_module('../reasons').
:- use_module('../rulebook').
:- use_module('../techniques').
:- use_module('../solutions').
:- use_module(sweeps).
:- use_module(trails).
:- use_module(what_if).
:- use_module(library(apply), [foldl/4, foldl/5, include/3, maplist/3]).
:- use_module(library(assoc), [get_assoc/3, ord_list_to_assoc/2]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(library(pairs), [pairs_keys/2, pairs_keys_values/3]).
:- use_module(library(solution_sequences), [limit/2]).

/** <module> Solve as a person would, one simplest step at a time

When the techniques run out, a teacher(Puzzle, Values, Solutions) goes on. It has seen a solution, Values, and so
knows which what-ifs to try. Solutions stays unbound until it matters whether there is a second.
*/

:- fields([lesson(model, teacher, corner, choices, reached)]).

%!  solution_values(+Model, -Values) is semidet.
%
%   Values are those of the variables in one solution. Model is left as it was.

solution_values(Model, Values) :-
    model_variables(Model, Variables),
    findall(Found, ( once(first_solution(Model)), values_of(Variables, Found) ), [Values]).

%!  new_teacher(+Puzzle, +Model, +Values, -Teacher) is det.
%
%   Teacher teaches Model, which is Puzzle with some or all of its marks, and has the solution Values.

new_teacher(Puzzle, Model, Values, teacher(Puzzle-Drawn, Values, _)) :-
    model_marks(Model, Marks),
    pairs_keys(Marks, Drawn).

%!  teacher_kind(+Teacher, -Kind) is det.
%
%   Teacher teaches a puzzle of Kind.

teacher_kind(teacher(puzzle(Kind, _)-_, _, _), Kind).

%!  derive(+Model, +Teacher, :Reached, -Trail, -Outcome) is det.
%!  derive(+Model, +Teacher, +Aims, :Reached, -Trail, -Outcome) is det.
%
%   Take in the position and reason on until call(Reached) holds. Outcome is `reached`, `stuck` if there is nothing
%   more to deduce, or clash(Clash). Among the hard steps and what-ifs, those go first that have their tier and
%   a conclusion in Aims, as a pair Tier-Fact.

:- meta_predicate derive(+, +, 0, -, -), derive(+, +, +, 0, -, -).

derive(Model, Teacher, Reached, Trail, Outcome) :-
    derive(Model, Teacher, [], Reached, Trail, Outcome).

derive(Model, Teacher, Aims, Reached, Trail, Outcome) :-
    model_corner(Model, Corner),
    (   Aims == []
    ->  Choices = [any]
    ;   sort(Aims, Sorted),
        pairs_keys_values(Pairs, Sorted, Sorted),
        ord_list_to_assoc(Pairs, Aimed),
        Choices = [among(Aimed), any]
    ),
    Lesson = lesson{model: Model, teacher: Teacher, corner: Corner, choices: Choices, reached: Reached},
    reason_on(position(Model), none, Lesson, Trail, Outcome).

reason_on(Rule, Sweep0, Lesson, Trail, Outcome) :-
    settle_plainly(Rule, Latest, Result),
    append(Latest, Later, Trail),
    Lesson = lesson{reached: Reached},
    (   Result \== quiet
    ->  Later = [], Outcome = Result
    ;   call(Reached)
    ->  Later = [], Outcome = reached
    ;   next_finding(Sweep0, Latest, Lesson, Found, Sweep)
    ->  reason_on(apply_finding(Found), Sweep, Lesson, Later, Outcome)
    ;   Later = [], Outcome = stuck
    ).

next_finding(Sweep0, Latest, _, Found, Sweep) :-
    Sweep0 \== none,
    next_in_sweep(Sweep0, Latest, Found, Sweep).
next_finding(_, _, Lesson, Found, Sweep) :-
    Lesson = lesson{model: Model, teacher: Teacher},
    \+ model_solved(Model),
    (   simplest_sweep(Lesson, New),
        next_in_sweep(New, [], Found, Sweep)
    ;   last_resort(Teacher, Model, Found),
        Sweep = none
    ).

simplest_sweep(Lesson, Sweep) :-
    technique_sweep(Lesson, [easy, tricky], any, Sweep).
simplest_sweep(Lesson, Sweep) :-
    Lesson = lesson{choices: Choices},
    member(Choice, Choices),
    (   technique_sweep(Lesson, [hard], Choice, Sweep)
    ;   what_if_sweep(Lesson, Choice, Sweep)
    ).

% To try every suspect costs as much as many sweeps of the techniques, so all the shortest what-ifs are then taken.

what_if_sweep(lesson{model: Model, teacher: Teacher, corner: Corner}, Choice, Sweep) :-
    model_board(Model, Board),
    suspects(Teacher, Model, Suspects),
    include(is_chosen_suspect(Choice), Suspects, Chosen),
    shortest_arguments(Board, Chosen, Groups),
    (   Choice == any
    ->  full_sweep(joint_refutation(Board), Groups, Sweep)
    ;   spaced_sweep(Corner, joint_refutation(Board), Groups, Sweep)
    ).

technique_sweep(lesson{model: Model, corner: Corner}, Tiers, Choice, Sweep) :-
    model_kind(Model, Kind),
    technique(Kind, hard, Technique),
    Technique = technique(Name, _, _),
    rule_tier(Kind, Name, Tier),
    memberchk(Tier, Tiers),
    model_board(Model, Board),
    technique_spots(Board, Technique, Spots),
    spaced_sweep(Corner, chosen_finding(Choice, Technique), Spots, Sweep).

chosen_finding(Choice, Technique, Spot, found(Literals, Reason)) :-
    spot_finding(Technique, Spot, found(Literals, Reason)),
    once(( member(Literal, Literals), is_chosen(Choice, hard, Literal) )).

is_chosen_suspect(Choice, Suspect) :-
    negation(Suspect, Truth),
    is_chosen(Choice, expert, Truth).

is_chosen(any, _, _).
is_chosen(among(Aimed), Tier, Variable-Value) :-
    is_open(Variable),
    literal_fact(Variable-Value, Fact),
    get_assoc(Tier-Fact, Aimed, _).

%!  suspects(+Teacher, +Model, -Suspects) is semidet.
%!  wrong_literals(+Variables, +Values, -Suspects) is det.
%
%   Suspects give each open variable the value that it does not have in the solution.

suspects(teacher(_, Values, _), Model, Suspects) :-
    model_variables(Model, Variables),
    wrong_literals(Variables, Values, Suspects).

wrong_literals(Variables, Values, Suspects) :-
    foldl(suspect, Variables, Values, Suspects, []).

suspect(Variable, Value) -->
    (   { is_open(Variable) }
    ->  { opposite(Value, Wrong) },
        [Variable-Wrong]
    ;   []
    ).

%!  last_resort(+Teacher, +Model, -Found) is semidet.
%
%   Found is a nested what-if or, failing that, what the search has shown. Fails if nothing is open, or if
%   the player has a choice.

last_resort(Teacher, Model, Found) :-
    suspects(Teacher, Model, Suspects),
    Suspects \== [],
    solutions(Teacher, [_]),
    by_reach(Suspects, Ordered),
    first_few(5, Ordered, Promising),
    Model = model{board: Board, variables: Variables, clues: Clues},
    (   nested_what_if(Board, Variables, Promising, Found)
    ->  true
    ;   from_uniqueness(Suspects, Model, Clues, Found)
    ).

%!  first_few(+Count, +List, -Few) is det.
%
%   Few are the first Count members of List, or all of them.

first_few(Count, List, Few) :-
    (   length(First, Count),
        append(First, _, List)
    ->  Few = First
    ;   Few = List
    ).

% The search step rests on the search that proved the solution unique, and so on the whole position.

from_uniqueness(Suspects, Model, Clues, found([Best], because(search, none, Premises))) :-
    maplist(negation, Suspects, Truths),
    by_reach(Truths, [Best|_]),
    model_marks(Model, Marks),
    foldl(marked_variables, Marks, Premises, Printed),
    model_variables(Model, Variables),
    foldl(printed_cause, Variables, Printed, Clues).

% A puzzle may print more than the clues that it could do without, such as a track's ends.

printed_cause(Variable) -->
    (   { \+ is_open(Variable), reason(Variable, Reason), premises(Reason, [Cause]), reason(Cause, printed) }
    ->  [Cause]
    ;   []
    ).

marked_variables(_-Literals, Variables, Rest) :-
    pairs_keys(Literals, Own),
    append(Own, Rest, Variables).

% Up to two solutions, each as facts. They are found on a board of their own, and kept across failure.

solutions(Teacher, Solutions) :-
    Teacher = teacher(Puzzle-Drawn, _, Known),
    (   nonvar(Known)
    ->  Solutions = Known
    ;   puzzle_model(Puzzle, Whole),
        model_marks(Whole, AllMarks),
        include(drawn(Drawn), AllMarks, Marks),
        with_marks(Whole, Marks, Model),
        model_variables(Model, Variables),
        findall(Facts, ( limit(2, solution(Model)), variable_facts(Variables, Facts) ), Found),
        nb_setarg(3, Teacher, Found),
        Solutions = Found
    ).

drawn(Drawn, Mark-_) :-
    memberchk(Mark, Drawn).

%!  choice(+Teacher, -Facts) is semidet.
%
%   Facts hold in one solution and not in another. Fails if there is only one.

choice(Teacher, Facts) :-
    solutions(Teacher, [One, Other]),
    foldl(difference, One, Other, Facts, []).

difference(Fact, Other) -->
    ( { Fact \== Other, arg(4, Fact, on) } -> [Fact] ; [] ).
