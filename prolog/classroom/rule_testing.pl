:- module(rule_testing, [try_technique/3]).
:- use_module('../core/compiler/declarations').
:- use_module('../core/compiler/words', [look_at/1]).
:- use_module('../core/variables').
:- use_module('../core/propagation').
:- use_module('../core/reasons', [premises/2]).
:- use_module('../core/model').
:- use_module('../core/rulebook', [technique/3, tier/2, without_rules/2]).
:- use_module('../core/solutions').
:- use_module('../core/techniques').
:- use_module('../core/generating/chance').
:- use_module('../core/teaching/phrasing').
:- use_module(database, [in_facts/2]).
:- use_module(kinds).
:- use_module(own_rules).
:- use_module(library(apply), [convlist/3, exclude/3, foldl/4, maplist/3, partition/4]).
:- use_module(library(lists), [append/2, append/3, member/2, select/3]).
:- use_module(library(pairs), [pairs_keys_values/3]).

/** <module> Look for a board on which a technique is wrong

Random boards are tried, smallest first. On each, the cells of one solution are filled in at random, with the
easy rules applied after every one. All that the technique concludes on the way is put to the solver.
*/

:- fields([sheet(positions, fired,
                 matched)]).            % the first of matching/1 that has found all that it has, or `none`

% The ways in which the built-in techniques may match it, closest first: those up to a tier in one step, or all of
% them in several.

matching([tricky, hard, in_turn]).

% The boards of each round, and how often the technique must have fired for that round to be left out. A thin board has
% long lines, and is still quick. The last rounds are a search for any position in which it fires.

round(square(2, 8), 1).
round(thin(8, 14), Enough) :- often_enough(Enough).
round(square(5, 9), Enough) :- often_enough(Enough).
round(thin(8, 14), Enough) :- often_enough(Enough).
round(square(5, 8), 1) :- between(1, 12, _).

often_enough(20).

%!  try_technique(+Own, -Report, -Text) is det.
%
%   Text tells the Report on Own, a `declared` technique. It is one of:
%
%     - silent(Positions): in so many, it never said anything new.
%     - sound(Positions, Fired, Matched): it said something new in Fired of them, and was always right. Matched says how
%       the built-in techniques, other than its namesake, did as much, or is `unknown` if it fired too seldom to tell.
%     - wrong(Description, Marks, Premises, Conclusions, Sentence, Answer): on that puzzle with those Marks it takes
%       this step, whose conclusion is false in the solution Answer.

try_technique(declared{kind: Kind, name: Name, tier: Tier, program: Program}, Report, Text) :-
    report(Kind, technique(Name, Program, trusted), Report),
    once(report_parts(Report, Tier, Parts)),
    parts_text(Kind, ["The rule ", Name, Parts], Text).

report_parts(silent(Positions), _,
             [" never fired in ", Positions, " positions, so nothing is known of it. A technique gets its turn only \c
               when the easy rules have done all that they can. To see which of its goals fails, try them with ask/1 \c
               in `pytracks prolog PUZZLE`."]).
report_parts(sound(Positions, Fired, Matched), Tier,
             [" fired in ", Fired, " of ", Positions, " positions, and was always right.", Idle]) :-
    (   tier(Matched, Theirs)
    ->  tier(Tier, Own),
        ( Own < Theirs -> Lower = [" It only makes those steps count as ", Tier, "."] ; Lower = [] ),
        Idle = [" It adds nothing: the built-in techniques up to ", Matched, " found all that it did.", Lower]
    ;   Matched == in_turn
    ->  Idle = " It may add little: each time, the built-in techniques got as far in more steps."
    ;   Idle = []
    ).
report_parts(wrong(_, _, _, Conclusions, Sentence, _), _,
             [" is wrong. On the first board it says: ", Sentence,
              " But the second board is a solution", Denial, "."]) :-
    (   Conclusions = [fact(About, Row, Column, Value)]
    ->  opposite(Value, Other),
        Denial = [", and there ", that(fact(About, Row, Column, Other))]
    ;   Denial = [", and the border cannot be changed"]
    ).

report(Kind, Own, Report) :-
    new_chance(1, Chance),
    often_enough(Enough),
    Sheet = sheet{positions: 0, fired: 0, matched: tricky},
    statistics(inferences, Start),
    (   round(Round, Wanted),
        Sheet = sheet{fired: SoFar},
        SoFar < Wanted,
        within_effort(Start, 80_000_000),
        board_shape(Round, Shape),
        sample(Kind, Shape, Chance, Model, Clues, Cells),
        first_fault(Own, Model, Clues, Cells, Sheet, Known)
    ->  fewest(Known, Own, Model, Needed),
        findall(Found, fault(Own, Model, Needed, Found), [Report|_])
    ;   Sheet = sheet{positions: Positions, fired: Fired, matched: Matched},
        (   Fired == 0
        ->  Report = silent(Positions)
        ;   Fired < Enough, Matched \== none
        ->  Report = sound(Positions, Fired, unknown)
        ;   Report = sound(Positions, Fired, Matched)
        )
    ).

% Clues are some of the board's, and Cells are one of its solutions in a random order. Both are literals. To take
% all of one value first leads to positions that an even mixture seldom reaches.

sample(Kind, Width-Height, Chance, Model, Clues, Cells) :-
    Boards is min(100, 1500 // (Width * Height)),     % Small boards are quick, and show most faults.
    statistics(inferences, Start),
    between(1, Boards, _),
    within_effort(Start, 1_500_000),
    in_positions(Kind, sample(Width, Height, Chance, Description)),
    puzzle_model(puzzle(Kind, Description), Model),
    Model = model{variables: Variables, clues: All},
    findall(Found, once(( first_solution(Model), values_of(Variables, Found) )), [Values]),
    pairs_keys_values(Solution, Variables, Values),
    shuffled(Chance, Solution, Shuffled),
    pick(Chance, [any, on, off], First),
    partition(has_value(First), Shuffled, Early, Late),
    append(Early, Late, Cells),
    below(Chance, 70, Percent),
    exclude(one_time_in(Chance, Percent), All, InForce),
    all_to(InForce, on, Clues).

has_value(Value, _-Value).

board_shape(square(Shortest, Longest), Shape) :-
    between(Shortest, Longest, Side),
    Less is Side - 1,
    member(Shape, [Side-Less, Less-Side, Side-Side]).
board_shape(thin(Shortest, Longest), Shape) :-
    between(Shortest, Longest, Side),
    member(Shape, [Side-3, 3-Side, Side-4, 4-Side]).

% A slow technique is tried on fewer boards of each size, and in fewer rounds. Inferences are counted, so that the
% clock has no say.

within_effort(Start, Most) :-
    statistics(inferences, Now),
    Now - Start < Most.

one_time_in(Chance, Percent, _) :-
    below(Chance, 100, Number),
    Number < Percent.

% Known are the literals of the first position in which the technique is wrong. Model is left as it was.

first_fault(Own, Model, Clues, Cells, Sheet, Known) :-
    findall(Taken, once(( set_up(Model, Clues), walk(Cells, 0, Own, Model, Sheet, Taken) )), [Taken]),
    length(Filled, Taken),
    append(Filled, _, Cells),
    append(Filled, Clues, Known).

set_up(Model, Literals) :-
    settle(opening(Model), _, quiet),
    assume(Literals, 0).

walk(Cells, Taken0, Own, Model, Sheet, Taken) :-
    model_board(Model, Board),
    bare_findings(Board, Own, Founds),
    (   member(found(Literals, _), Founds),
        counterexample(Board, Literals, _, _)
    ->  Taken = Taken0
    ;   note_position(Founds, Own, Board, Sheet),
        go_on(Cells, Taken0, Own, Model, Sheet, Taken)
    ).

go_on([Variable-Value|Cells], Taken0, Own, Model, Sheet, Taken) :-
    Taken1 is Taken0 + 1,
    (   is_open(Variable)
    ->  assume([Variable-Value], 0),
        walk(Cells, Taken1, Own, Model, Sheet, Taken)
    ;   go_on(Cells, Taken1, Own, Model, Sheet, Taken)
    ).

% One finding is put into words too, which shows up a fault in the sentence.

note_position(Founds, Own, Board, Sheet) :-
    Sheet = sheet{positions: Positions, fired: Fired, matched: Matched},
    More is Positions + 1,
    link_field(Sheet, sheet{positions: More}),
    (   Founds == []
    ->  true
    ;   \+ \+ ignore(finding(Board, Own, _)),
        Again is Fired + 1,
        link_field(Sheet, sheet{fired: Again}),
        closest_match(Matched, Own, Board, Founds, Now),
        link_field(Sheet, sheet{matched: Now})
    ).

closest_match(SoFar, technique(Name, _, _), Board, Founds, Match) :-
    (   matching(All),
        append(_, [SoFar|Looser], All),
        member(Match, [SoFar|Looser]),
        \+ \+ ( without_rules([Name], apply_built_in(Match, Board)), forall(member(Found, Founds), is_known(Found)) )
    ->  true
    ;   Match = none
    ).

apply_built_in(Match, Board) :-
    (   Match == in_turn
    ->  saturate(Board, hard)
    ;   kind_of(Board, Kind),
        findall(Technique, technique(Kind, Match, Technique), Techniques),
        maplist(bare_findings(Board), Techniques, Lists),
        append(Lists, Founds),
        phrase(foldl(apply_finding, Founds), _)
    ).

is_known(found(Literals, _)) :-
    forall(member(Variable-_, Literals), \+ is_open(Variable)).

% Drop every clue and filled cell that the fault can do without.

fewest(Known, Own, Model, Needed) :-
    (   select(_, Known, Fewer),
        \+ \+ fault(Own, Model, Fewer, _)
    ->  fewest(Fewer, Own, Model, Needed)
    ;   Needed = Known
    ).

fault(Own, Model, Known, wrong(Fresh, Marks, Premises, Conclusions, Text, Answer)) :-
    model_kind(Model, Kind),
    model_board(Model, Board),
    set_up(Model, Known),
    finding(Board, Own, found(Literals, Reason)),
    counterexample(Board, Literals, Fact, Answer),
    !,
    premises(Reason, Seen),
    variable_facts(Seen, Premises),
    ( Fact == border -> Conclusions = [] ; Conclusions = [Fact] ),
    look_at(Board),
    in_positions(Kind, position_in_view(Position)),
    in_facts(Kind, without_marks(Position, _Everywhere, Fresh)),
    decided_facts(Model, Marks),
    convlist(literal_fact, Literals, Claimed),
    reason_sentence(Kind, Reason, Claimed, Parts),
    parts_text(Kind, Parts, Text).
