:- module(tracks_line_walk, [walk_out/5, first_news/5, needed_values/6]).
:- use_module('../../core/variables').
:- use_module(transitions).
:- set_prolog_flag(optimise, true).

/** <module> All the ways through one line

Walk along a line, cell by cell. All that the cells behind mean to those ahead is a state (see
transitions.pl) and a count: how many more open cells are to take the value *Scarce* that the line is short
of. So one walk with three sets of states, for Two, One and None still to go, covers every way to fill the
line.

Going out, the walk finds the states that can be reached. Coming back, it finds those that lead to the end.
The ways through the line pass through the states that are in both.

The way out is recorded as a chain of visits, the last cell first, that ends in `start`. A visit has the
slot of variables, its transition, and the sets that were reached just before it.
*/

:- fields([visit(earlier, variables, transition, two, one, none)]).

% Each of three sets, looked up in Table.

images(Table, A, B, C, ImageA, ImageB, ImageC) :-
    arg(A, Table, ImageA),
    arg(B, Table, ImageB),
    arg(C, Table, ImageC).

:- inline([images/7]).

%!  walk_out(+Slots, +Table, +Count, -Visits, -Reached) is det.
%
%   Reached are the states at the far end of Slots, after Count open cells have taken the scarce value. Count is
%   at most 2. Slots are pairs of a slot of values and the slot of their variables.

walk_out(Slots, Table, Count, Visits, Reached) :-
    first_states(First),
    no_states(Nothing),
    (   Count == 2 -> out(Slots, Table, First, Nothing, Nothing, start, Visits, Reached)
    ;   Count == 1 -> out(Slots, Table, Nothing, First, Nothing, start, Visits, Reached)
    ;                 out(Slots, Table, Nothing, Nothing, First, start, Visits, Reached)
    ).

out([], _, _, _, None, Visits, Visits, None).
out([Slot-Variables|Slots], Table, Two, One, None, Earlier, Visits, Reached) :-
    transition(Slot, Table, Transition),
    Transition = transition{free: moves{forward: Free}, counted: Counted},
    Visit = visit{earlier: Earlier, variables: Variables, transition: Transition, two: Two, one: One, none: None},
    images(Free, Two, One, None, NextTwo, StillOne, StillNone),
    (   Counted == none
    ->  out(Slots, Table, NextTwo, StillOne, StillNone, Visit, Visits, Reached)
    ;   Counted = moves{forward: Counting},
        arg(Two, Counting, NowOne),
        arg(One, Counting, NowNone),
        NextOne is StillOne \/ NowOne,
        NextNone is StillNone \/ NowNone,
        out(Slots, Table, NextTwo, NextOne, NextNone, Visit, Visits, Reached)
    ).

%!  first_news(+Visits, +Scarce, +End, -Variable, -Value) is semidet.
%
%   All the ways that end in the states End give Value to the open cell or corner Variable, which is the last
%   such on the line. There must be a way.

first_news(Visits, Scarce, End, Variable, Value) :-
    no_states(Nothing),
    back(Visits, Scarce, Nothing, Nothing, End, Variable, Value).

% Two, One and None lead from the far side of this cell to the end. Live are the states before it that lie on a way.

back(Visit, Scarce, Two, One, None, Variable, Value) :-
    Visit = visit{earlier: Earlier, variables: Variables, transition: Transition, two: Two0, one: One0, none: None0},
    Transition = transition{free: moves{backward: Free}, counted: Counted, agreement: Agreement},
    images(Free, Two, One, None, StillTwo, StillOne, BackNone),
    (   Counted == none
    ->  (   Agreement == none
        ->  back(Earlier, Scarce, StillTwo, StillOne, BackNone, Variable, Value)
        ;   Live is (Two0 /\ StillTwo) \/ (One0 /\ StillOne) \/ (None0 /\ BackNone),
            arg(Live, Agreement, Agreed),
            (   Agreed == none
            ->  back(Earlier, Scarce, StillTwo, StillOne, BackNone, Variable, Value)
            ;   agreed_corner(Agreed, Variables, Variable, Value)
            )
        )
    ;   Counted = moves{backward: Counting},
        arg(One, Counting, WasTwo),
        arg(None, Counting, WasOne),
        IfFree is (Two0 /\ StillTwo) \/ (One0 /\ StillOne) \/ (None0 /\ BackNone),
        IfCounted is (Two0 /\ WasTwo) \/ (One0 /\ WasOne),
        (   IfFree == 0x100
        ->  Variables = slot{cell: Variable},
            Value = Scarce
        ;   IfCounted == 0x100
        ->  Variables = slot{cell: Variable},
            opposite(Scarce, Value)
        ;   ( Agreement == none -> Agreed = none ; Live is IfFree \/ IfCounted, arg(Live, Agreement, Agreed) ),
            (   Agreed == none
            ->  BackTwo is StillTwo \/ WasTwo,
                BackOne is StillOne \/ WasOne,
                back(Earlier, Scarce, BackTwo, BackOne, BackNone, Variable, Value)
            ;   agreed_corner(Agreed, Variables, Variable, Value)
            )
        )
    ).

agreed_corner(left-Colour,  slot{left_corner: Corner},  Corner, Colour).
agreed_corner(right-Colour, slot{right_corner: Corner}, Corner, Colour).

%!  needed_values(+Visits, +Table, +Scarce, +End, +Needed0, -Needed) is det.
%
%   No way ends in the states End. Needed adds the variables that this rests on. The walk comes back, and
%   forgets each value in turn unless that would open a way. The list is built whole, for link_field/2.

needed_values(Visits, Table, Scarce, End, Needed0, Needed) :-
    no_states(Nothing),
    forget_back(Visits, Table, Scarce, sets(Nothing, Nothing, End), Needed0, Needed).

forget_back(Visit, Table, Scarce, After, Needed0, Needed) :-
    (   Visit == start
    ->  Needed = Needed0
    ;   Visit = visit{earlier: Earlier, variables: Variables, transition: Transition},
        Variables = slot{cell: Cell, left_corner: LeftCorner, right_corner: RightCorner, left_side: LeftSide,
                         right_side: RightSide},
        ( is_open(LeftCorner) -> Left = LeftSide ; Left = LeftCorner ),
        ( is_open(RightCorner) -> Right = RightSide ; Right = RightCorner ),
        Trial = trial(Table, Scarce, Visit, After),
        forget(cell, Cell, Trial, Transition, Wider, Needed0, Needed1),
        forget(right, Right, Trial, Wider, StillWider, Needed1, Needed2),
        forget(left, Left, Trial, StillWider, Widest, Needed2, Needed3),
        sets_before(Widest, After, Before),
        forget_back(Earlier, Table, Scarce, Before, Needed3, Needed)
    ).

% Only a value with a level above 0 is worth forgetting. A cell that the line has counted cannot be forgotten, as
% the count would change.

forget(Part, Variable, Trial, Transition0, Transition, Needed0, Needed) :-
    level(Variable, Level),
    (   var(Level)
    ->  Transition = Transition0, Needed = Needed0
    ;   Level == 0
    ->  Transition = Transition0, Needed = Needed0
    ;   can_forget(Part, Variable, Trial, Transition0, Wider)
    ->  Transition = Wider, Needed = Needed0
    ;   Transition = Transition0, Needed = [Variable|Needed0]
    ).

can_forget(Part, v{value: Value}, trial(Table, Scarce, Visit, After), Transition, Wider) :-
    ( Part == cell -> Value \== Scarce ; true ),
    widened(Part, Table, Transition, Wider),
    sets_before(Wider, After, sets(Two, One, None)),
    Visit = visit{two: Two0, one: One0, none: None0},
    (Two0 /\ Two) \/ (One0 /\ One) \/ (None0 /\ None) =:= 0x100.

sets_before(transition{free: moves{backward: Free}, counted: Counted}, sets(Two, One, None), Before) :-
    images(Free, Two, One, None, StillTwo, StillOne, BackNone),
    (   Counted == none
    ->  Before = sets(StillTwo, StillOne, BackNone)
    ;   Counted = moves{backward: Counting},
        arg(One, Counting, WasTwo),
        arg(None, Counting, WasOne),
        BackTwo is StillTwo \/ WasTwo,
        BackOne is StillOne \/ WasOne,
        Before = sets(BackTwo, BackOne, BackNone)
    ).
