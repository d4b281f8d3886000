:- module(tally,
          [ tally/5, tally_clue/2, tally_members/2, tally_left/3, scarcer_value/3, unfinished_tallies/2,
            count//2, enforce//1, used_up//3
          ]).
:- use_module(variables).
:- set_prolog_flag(optimise, true).

/** <module> Exactly so many of these are on

A line's hint and a wall's number are both a tally. Its two counters say how many more of its members may
turn on and off, and backtracking restores them. The tally binds only while its clue is on, which lets the
analysis and the generator try a board without it.
*/

:- fields([tally(on_left, off_left, clue, members, rules)]).

%!  tally(+Clue, +Number, +Members, +Rules, -Tally) is det.
%
%   Exactly Number of the open variables Members are on. Rules is the puzzle's names for what a tally
%   can conclude: rules(Full, NeedsAll, Over, Short).

tally(Clue, Number, Members, Rules, Tally) :-
    length(Members, Size),
    Spare is Size - Number,
    Tally = tally{on_left: Number, off_left: Spare, clue: Clue, members: Members, rules: Rules}.

%!  tally_clue(+Tally, -Clue) is det.
%!  tally_members(+Tally, -Members) is det.
%!  tally_left(+Tally, +Value, -Left) is det.
%
%   The parts of a tally. Left more members have yet to take Value.

tally_clue(tally{clue: Clue}, Clue).

tally_members(tally{members: Members}, Members).

tally_left(tally{on_left: OnLeft, off_left: OffLeft}, Value, Left) :-
    (   Value == on
    ->  Left = OnLeft
    ;   Left = OffLeft
    ).

%!  scarcer_value(+Tally, -Value, -Left) is det.
%
%   Left more members have yet to take Value, and at least as many the other value.

scarcer_value(tally{on_left: OnLeft, off_left: OffLeft}, Value, Left) :-
    (   OnLeft =< OffLeft
    ->  Value = on, Left = OnLeft
    ;   Value = off, Left = OffLeft
    ).

:- inline([tally_clue/2, tally_members/2, tally_left/3, scarcer_value/3]).

%!  unfinished_tallies(+Tallies, -Unfinished) is det.
%
%   Unfinished are the Tallies that are in force and still have open members.

unfinished_tallies([], []).
unfinished_tallies([Tally|Tallies], Unfinished) :-
    Tally = tally{on_left: OnLeft, clue: Clue},
    (   OnLeft > 0, is_on(Clue)
    ->  Unfinished = [Tally|Rest]
    ;   Unfinished = Rest
    ),
    unfinished_tallies(Tallies, Rest).

%!  count(+Value, +Tally)// is det.
%
%   One more member has taken Value.

count(Value, Tally) -->
    { Tally = tally{on_left: OnLeft, off_left: OffLeft},
      (   Value == on
      ->  Left is OnLeft - 1, Others = OffLeft, set_field(Tally, tally{on_left: Left})
      ;   Left is OffLeft - 1, Others = OnLeft, set_field(Tally, tally{off_left: Left})
      )
    },
    (   { Left > 0 }
    ->  []
    ;   { Left == 0, Others == 0 }      % that was the last member
    ->  []
    ;   used_up(Left, Value, Tally)
    ).

:- inline([count/4]).

%!  enforce(+Tally)// is det.
%
%   The tally's clue has come into force.

enforce(Tally) -->
    { Tally = tally{on_left: OnLeft, off_left: OffLeft} },
    ( { OnLeft > 0 } -> [] ; used_up(OnLeft, on, Tally) ),
    ( { OffLeft > 0 } -> [] ; used_up(OffLeft, off, Tally) ).

%!  used_up(+Left, +Value, +Tally)// is det.
%
%   With no room for another member of Value, the rest take the other value. With one too many, the
%   clue cannot hold. Exported because count//2 is unfolded in its callers.

used_up(Left, Value, Tally) -->
    { Tally = tally{clue: Clue, members: Members, rules: Rules} },
    (   { Left < 0 }
    ->  { broken_rule(Value, Rules, Rule), with_value(Members, Value, TooMany) },
        set(Clue, off, because(Rule, Clue, TooMany))
    ;   { is_on(Clue) }
    ->  { Rules = rules(Full, NeedsAll, _, _) },
        (   { Value == on }
        ->  set_open(Members, off, counted(Full, Clue, Members, on))
        ;   set_open(Members, on, counted(NeedsAll, Clue, Members, off))
        )
    ;   []
    ).

broken_rule(on,  rules(_, _, Over, _),  Over).
broken_rule(off, rules(_, _, _, Short), Short).
