:- module(rule_testing, [try_technique/3]).
:- use_module('../core/hooks').
:- use_module('../core/variables').
:- use_module('../core/propagation').
:- use_module('../core/model').
:- use_module('../core/solutions').
:- use_module('../core/generating/chance').
:- use_module('../core/teaching/phrasing').
:- use_module('../lightup/classroom/samples', []).
:- use_module('../tracks/classroom/samples', []).
:- use_module(database, []).
:- use_module(looking).
:- use_module(own_rules).
:- use_module(rule_files).
:- use_module(library(apply), [exclude/3]).
:- use_module(library(lists), [append/3, member/2, select/3]).
:- use_module(library(pairs), [pairs_keys_values/3]).

/** <module> Look for a board on which a technique is wrong

Random boards are tried, smallest first. On each, the cells of one solution are filled in at random, with the
easy rules applied after every one. All that the technique concludes on the way is put to the solver.
*/

largest_side(8).

%!  try_technique(+Own, -Report, -Text) is det.
%
%   Text tells the Report on the technique Own, which is one of:
%
%     - sound(Positions, Fired): no fault was found in so many Positions, in Fired of which it said something new.
%     - wrong(Description, Marks, Premises, Conclusions, Sentence, Answer): on that puzzle with those Marks it takes
%       this step, whose conclusion is false in the solution Answer.

try_technique(Own, Report, Text) :-
    Own = own{kind: Kind, name: Name},
    report(Own, Report),
    report_parts(Report, Parts),
    parts_text(Kind, ["The rule ", Name, Parts], Text).

report_parts(sound(Positions, 0), [" never fired in ", Positions, " positions, so nothing is known of it. A technique \c
                                   gets its turn only when the easy rules have done all that they can. To see \c
                                   which of its goals fails, try them with ask/1 in `pytracks prolog PUZZLE`."]) :-
    !.
report_parts(sound(Positions, Fired), [" fired in ", Fired, " of ", Positions, " positions, and was always right."]).
report_parts(wrong(_, _, _, Conclusions, Sentence, _),
             [" is wrong. On the first board it says: ", Sentence,
              " But the second board is a solution", Denial, "."]) :-
    (   Conclusions = [fact(About, Row, Column, Value)]
    ->  opposite(Value, Other),
        Denial = [", and there ", that(fact(About, Row, Column, Other))]
    ;   Denial = [", and the border cannot be changed"]
    ).

report(Own, Report) :-
    Own = own{kind: Kind},
    new_chance(1, Chance),
    Count = count(0, 0),
    (   sample(Kind, Chance, Model, Clues, Cells),
        first_fault(Own, Model, Clues, Cells, Count, Known)
    ->  fewest(Known, Own, Model, Needed),
        findall(Found, fault(Own, Model, Needed, Found), [Report|_])
    ;   Count = count(Positions, Fired),
        Report = sound(Positions, Fired)
    ).

% Clues are some of the board's, and Cells are one of its solutions in a random order. Both are literals.

sample(Kind, Chance, Model, Clues, Cells) :-
    board_shape(Width, Height),
    Boards is min(100, 1500 // (Width * Height)),     % Small boards are quick, and show most faults.
    statistics(inferences, Start),
    between(1, Boards, _),
    within_effort(Start),
    once(hooks:sample(Kind, Width, Height, Chance, Description)),
    puzzle_model(puzzle(Kind, Description), Model),
    Model = model{variables: Variables, clues: All},
    findall(Found, once(( first_solution(Model), values_of(Variables, Found) )), [Values]),
    pairs_keys_values(Solution, Variables, Values),
    shuffled(Chance, Solution, Cells),
    below(Chance, 70, Percent),
    exclude(one_time_in(Chance, Percent), All, InForce),
    all_to(InForce, on, Clues).

board_shape(Width, Height) :-
    largest_side(Largest),
    between(2, Largest, Side),
    Less is Side - 1,
    member(Width-Height, [Side-Less, Less-Side, Side-Side]).

% A slow technique is tried on fewer boards of each size. Inferences are counted, so that the clock has no say.

within_effort(Start) :-
    statistics(inferences, Now),
    Now - Start < 1_500_000.

one_time_in(Chance, Percent, _) :-
    below(Chance, 100, Number),
    Number < Percent.

% Known are the literals of the first position in which the technique is wrong. Model is left as it was.

first_fault(Own, Model, Clues, Cells, Count, Known) :-
    findall(Taken, once(( set_up(Model, Clues), walk(Cells, 0, Own, Model, Count, Taken) )), [Taken]),
    length(Filled, Taken),
    append(Filled, _, Cells),
    append(Filled, Clues, Known).

set_up(Model, Literals) :-
    settle(opening(Model), _, quiet),
    assume(Literals, 0).

walk(Cells, Taken0, Own, Model, Count, Taken) :-
    model_board(Model, Board),
    add_one(1, Count),
    (   \+ own_finding(Own, Board, _)
    ->  go_on(Cells, Taken0, Own, Model, Count, Taken)
    ;   add_one(2, Count),
        wrong_finding(Own, Board, _, _, _)
    ->  Taken = Taken0
    ;   go_on(Cells, Taken0, Own, Model, Count, Taken)
    ).

go_on([Variable-Value|Cells], Taken0, Own, Model, Count, Taken) :-
    Taken1 is Taken0 + 1,
    (   is_open(Variable)
    ->  assume([Variable-Value], 0),
        walk(Cells, Taken1, Own, Model, Count, Taken)
    ;   go_on(Cells, Taken1, Own, Model, Count, Taken)
    ).

add_one(Index, Count) :-
    arg(Index, Count, Before),
    After is Before + 1,
    nb_setarg(Index, Count, After).

wrong_finding(Own, Board, Finding, Fact, Answer) :-
    own_finding(Own, Board, Finding),
    counterexample(Board, Finding, Fact, Answer).

% Drop every clue and filled cell that the fault can do without.

fewest(Known, Own, Model, Needed) :-
    (   select(_, Known, Fewer),
        \+ \+ fault(Own, Model, Fewer, _)
    ->  fewest(Fewer, Own, Model, Needed)
    ;   Needed = Known
    ).

fault(Own, Model, Known, wrong(Fresh, Marks, Premises, Conclusions, Text, Answer)) :-
    Own = own{kind: Kind},
    model_board(Model, Board),
    set_up(Model, Known),
    wrong_finding(Own, Board, finding(_, worded(Parts), Seen), Fact, Answer),
    !,
    variable_facts(Seen, Premises),
    ( Fact == border -> Conclusions = [] ; Conclusions = [Fact] ),
    looking_at(Kind, Board, hooks:snapshot(Kind, Position), _),
    hooks:without_marks(Kind, Position, _Everywhere, Fresh),
    decided_facts(Model, Marks),
    parts_text(Kind, Parts, Text).
