:- module(tracks_line_walk, [walk_out/6, walk_back//4, walk_premises/4]).
:- use_module('../../core/variables').
:- use_module(shapes).
:- use_module(transitions).
:- set_prolog_flag(optimise, true).

/** <module> All the ways through one line

Walk along a line, cell by cell. All that the cells behind mean to those ahead is a state (see
transitions.pl) and a count: how many more open cells are to take the value *Scarce* that the hint is short
of. So one walk with three sets of states, for Two, One and None still to go, covers every way to fill the
line.

Going out, the walk finds the states that can be reached. Coming back, it finds those that lead to the end.
A cell can take only the shapes that bridge the two.

The walk is recorded as a chain of visits, the last cell first, that ends in start(Domains). A visit has the
slot of variables, its transition, and the sets that were reached just before it.
*/

:- fields([visit(earlier, parts, transition, two, one, none)]).

%!  walk_out(+Slots, +Scarce, +Count, +Start, -Visits, -Reached) is det.
%
%   Reached are the states at the far end of Slots after Count open cells, 1 or 2, have taken the value Scarce.
%   Slots are pairs of a slot of values and the slot of their variables. Start is start(States, Domains).

walk_out(Slots, Scarce, Count, start(States, Domains), Visits, Reached) :-
    transition_table(Table),
    no_states(Nothing),
    (   Count == 2
    ->  out(Slots, Table, Scarce, States, Nothing, Nothing, start(Domains), Visits-Reached)
    ;   out(Slots, Table, Scarce, Nothing, States, Nothing, start(Domains), Visits-Reached)
    ).

% At an open cell, the moves that give it the value Scarce are counted, and the others are free.

by_cost(Scarce, Track, Empty, Free, Counted) :-
    (   Scarce == on
    ->  Free = Empty, Counted = Track
    ;   Free = Track, Counted = Empty
    ).

images(Table, A, B, C, ImageA, ImageB, ImageC) :-
    arg(A, Table, ImageA),
    arg(B, Table, ImageB),
    arg(C, Table, ImageC).

:- inline([by_cost/5, images/7]).

out([], _, _, _, _, None, Visits, Visits-None).
out([Slot-Parts|Slots], Table, Scarce, Two, One, None, Earlier, Result) :-
    slot_domains(Slot, Domains),
    transition(Domains, Table, Transition),
    Transition = transition{moves: Moves, empty_moves: Empty},
    Visit = visit{earlier: Earlier, parts: Parts, transition: Transition, two: Two, one: One, none: None},
    (   Empty == none
    ->  Moves = moves{forward: Forward},
        images(Forward, Two, One, None, NextTwo, NextOne, NextNone)
    ;   by_cost(Scarce, Moves, Empty, Free, Counted),
        Free = moves{forward: Forward},
        Counted = moves{forward: Counting},
        images(Forward, Two, One, None, NextTwo, StillOne, StillNone),
        arg(Two, Counting, NowOne),
        arg(One, Counting, NowNone),
        NextOne is StillOne \/ NowOne,
        NextNone is StillNone \/ NowNone
    ),
    out(Slots, Table, Scarce, NextTwo, NextOne, NextNone, Visit, Result).

%!  walk_back(+Visits, +Scarce, +End, +Reason)// is det.
%
%   Set, for Reason, what all the ways that end in the states End agree on. There must be such a way.

walk_back(Visits, Scarce, End, Reason) -->
    { no_states(Nothing) },
    back(Visits, Scarce, Nothing, Nothing, End, Reason).

% Two, One and None lead from the far side of this cell to the end.

back(start(_), _, _, _, _, _) --> [].
back(visit{earlier: Earlier, parts: Parts, transition: Transition, two: Two0, one: One0, none: None0},
     Scarce, Two, One, None, Reason) -->
    { Transition = transition{domains: Domains, settled: Settled, moves: Moves, empty_moves: Empty},
      (   Empty == none
      ->  Moves = moves{backward: Backward, departures: Departures},
          images(Backward, Two, One, None, BackTwo, BackOne, BackNone),
          (   Settled == true
          ->  Narrower = Domains
          ;   images(Departures, Two0, One0, None0, ToTwo, ToOne, ToNone),
              bridge_domains(ToTwo, ToOne, ToNone, Two, One, None, Narrower)
          )
      ;   by_cost(Scarce, Moves, Empty, Free, Counted),
          Free = moves{backward: Backward, departures: Departures},
          Counted = moves{backward: Counting, departures: CountedDepartures},
          images(Backward, Two, One, None, StillTwo, StillOne, BackNone),
          arg(One, Counting, WasTwo),
          arg(None, Counting, WasOne),
          BackTwo is StillTwo \/ WasTwo,
          BackOne is StillOne \/ WasOne,
          images(Departures, Two0, One0, None0, ToTwo, ToOne, ToNone),
          arg(Two0, CountedDepartures, DownToOne),
          arg(One0, CountedDepartures, DownToNone),
          bridge_domains(ToTwo, ToOne + DownToOne, ToNone + DownToNone, Two, One, None, Narrower)
      )
    },
    ( { Narrower == Domains } -> [] ; narrow(Domains, Narrower, Parts, Reason) ),
    back(Earlier, Scarce, BackTwo, BackOne, BackNone, Reason).

% One new value for each cell is enough. The others mostly follow from it, for simpler reasons.

narrow(Domains, Narrower, Parts, Reason) -->
    { narrowed(Domains, Narrower, Part, Value), arg(Part, Parts, Variable) },
    set(Variable, Value, Reason).

%!  walk_premises(+Visits, +Scarce, +Premises0, -Premises) is det.
%
%   Premises adds the variables whose values imply all that the walk saw. Picking out only those that one
%   conclusion needs would take another walk for each, and gives nogoods that are no better. The list is
%   built whole, for link_field/2.

walk_premises(start(_), _, Premises, Premises).
walk_premises(visit{earlier: Earlier, parts: Parts, transition: transition{domains: Domains}}, Scarce,
              Premises0, Premises) :-
    visit_domains(Earlier, Behind),
    essential_parts(Domains, Behind, Scarce, Numbers),
    add_parts(Numbers, Parts, Premises0, Premises1),
    walk_premises(Earlier, Scarce, Premises1, Premises).

visit_domains(start(Domains), Domains).
visit_domains(visit{transition: transition{domains: Domains}}, Domains).

% What holds with no guess in force would be left out of every nogood anyway.

add_parts([], _, Premises, Premises).
add_parts([Number|Numbers], Parts, Premises0, Premises) :-
    arg(Number, Parts, Variable),
    level(Variable, Level),
    (   Level == 0
    ->  add_parts(Numbers, Parts, Premises0, Premises)
    ;   add_parts(Numbers, Parts, [Variable|Premises0], Premises)
    ).
