:- module(variables,
          [ variable/2, constant/2,
            value/2, reason/2, level/2, notes/2, node/2,
            is_on/1, is_off/1, is_open/1, opposite/2,
            set//3, set_all//3, set_open//3, set_each//2, clash/4, fail_on_clash/0,
            with_value/3, still_open/2, values_of/2, literals_of/2, all_to/3, one_of/2, all_but/3
          ]).
:- reexport(macros/macros).
:- set_prolog_flag(optimise, true).

/** <module> Boolean variables that remember why they have their value

A variable's `value` is unbound while it is *open*, and then `on` or `off`. Unification assigns it and
backtracking undoes it. The `reason` says why (see reasons.pl), and the `level` counts the suppositions in
force at that time. The `node` is the puzzle's own description of the cell, side or clue, and points straight
at the neighbouring variables. `notes` is free for whoever is working on the board, and `probed` belongs to
probing.pl.

That makes a board one cyclic term. Never copy it: no findall/3, assertz/1 or throw/1 on a variable.

A rule is a grammar rule whose output is the variables it has just set. A *literal* is a pair
Variable-Value.
*/

:- fields([v(value, reason, level, notes, node, probed)]).

%!  variable(+Node, -Variable) is det.
%!  constant(+Value, -Variable) is det.
%
%   A new open variable, and one that the rules of the game fix.

variable(Node, v{node: Node}).
constant(Value, v{value: Value, reason: rules, level: 0, node: constant}).

%!  value(+Variable, -Value) is det.
%!  reason(+Variable, -Reason) is det.
%!  level(+Variable, -Level) is det.
%!  notes(+Variable, -Notes) is det.
%!  node(+Variable, -Node) is det.
%
%   The parts of a variable.

value(Variable, Value)   :- arg(1, Variable, Value).
reason(Variable, Reason) :- arg(2, Variable, Reason).
level(Variable, Level)   :- arg(3, Variable, Level).
notes(Variable, Notes)   :- arg(4, Variable, Notes).
node(Variable, Node)   :- arg(5, Variable, Node).

%!  is_on(+Variable) is semidet.
%!  is_off(+Variable) is semidet.
%!  is_open(+Variable) is semidet.
%
%   True when Variable is on, off, or neither yet.

is_on(Variable)   :- arg(1, Variable, Value), Value == on.
is_off(Variable)  :- arg(1, Variable, Value), Value == off.
is_open(Variable) :- arg(1, Variable, Value), var(Value).

%!  opposite(?Value, ?Other) is nondet.
%
%   True when one is `on` and the other `off`.

opposite(on, off).
opposite(off, on).

%!  set(+Variable, +Value, +Reason)// is det.
%
%   Variable has Value, for Reason. If it has the other value already, the output is a *clash*: a
%   variable whose node is clash(Variable). So rules never fail, and a contradiction keeps its reason.

set(Variable, Value, Reason, Queue, Tail) :-
    arg(1, Variable, Current),
    (   var(Current)
    ->  Variable = v{value: Value, reason: Reason},
        Queue = [Variable|Tail]
    ;   Current == Value
    ->  Queue = Tail
    ;   Queue = [Clash|Tail],
        clash(Variable, Value, Reason, Clash)
    ).

%!  clash(+Variable, +Value, +Reason, -Clash) is semidet.
%
%   Clash says that Variable cannot take Value. Whoever keeps notes on Variable hears of it at once, through
%   notice_clash/2, and need not wait for it to come up in the queue.

:- multifile notice_clash/2.

clash(Variable, Value, Reason, Clash) :-
    \+ nb_current(fail_on_clash, true),
    Clash = v{value: Value, reason: Reason, notes: clash, node: clash(Variable)},
    notes(Variable, Notes),
    (   compound(Notes)
    ->  notice_clash(Notes, Clash)
    ;   true
    ).

%!  fail_on_clash is det.
%
%   Until this is undone by backtracking, a clash makes set//3 fail. That is quicker for a caller that does
%   not care why there is a contradiction.

fail_on_clash :-
    b_setval(fail_on_clash, true).

:- inline([ variable/2, value/2, reason/2, level/2, notes/2, node/2,
            is_on/1, is_off/1, is_open/1, set/5
          ]).

%!  set_all(+Variables, +Value, +Reason)// is det.
%!  set_open(+Variables, +Value, +Reason)// is det.
%!  set_each(+Literals, +Reason)// is det.
%
%   Set all of Variables, only the open ones, or each to a value of its own.

set_all([], _, _) --> [].
set_all([Variable|Variables], Value, Reason) -->
    set(Variable, Value, Reason),
    set_all(Variables, Value, Reason).

set_open([], _, _) --> [].
set_open([Variable|Variables], Value, Reason) -->
    (   { is_open(Variable) }
    ->  { Variable = v{value: Value, reason: Reason} },
        [Variable],
        set_open(Variables, Value, Reason)
    ;   set_open(Variables, Value, Reason)
    ).

set_each([], _) --> [].
set_each([Variable-Value|Literals], Reason) -->
    set(Variable, Value, Reason),
    set_each(Literals, Reason).

%!  with_value(+Variables, +Value, -Matching) is det.
%!  still_open(+Variables, -Open) is det.
%
%   The Variables that have Value, and those that have none.

with_value([], _, []).
with_value([Variable|Variables], Value, Matching) :-
    value(Variable, Current),
    (   Current == Value
    ->  Matching = [Variable|Rest],
        with_value(Variables, Value, Rest)
    ;   with_value(Variables, Value, Matching)
    ).

still_open([], []).
still_open([Variable|Variables], Open) :-
    (   is_open(Variable)
    ->  Open = [Variable|Rest],
        still_open(Variables, Rest)
    ;   still_open(Variables, Open)
    ).

%!  values_of(+Variables, -Values) is det.
%
%   Values are the values of Variables. Unlike the variables, they may be copied.

values_of([], []).
values_of([Variable|Variables], [Value|Values]) :-
    value(Variable, Current),
    Value = Current,
    values_of(Variables, Values).

%!  literals_of(+Variables, -Literals) is det.
%!  all_to(+Variables, +Value, -Literals) is det.
%
%   Literals give each of Variables its present value, or the same Value.

literals_of([], []).
literals_of([Variable|Variables], [Variable-Value|Literals]) :-
    Variable = v{value: Value},
    literals_of(Variables, Literals).

all_to([], _, []).
all_to([Variable|Variables], Value, [Variable-Value|Literals]) :-
    all_to(Variables, Value, Literals).

%!  one_of(+Term, +Terms) is semidet.
%!  all_but(+Terms, +Unwanted, -Rest) is det.
%
%   Membership and difference by identity. Unifying two variables would compare whole boards.

one_of(Term, [First|Terms]) :-
    (   same_term(Term, First)
    ->  true
    ;   one_of(Term, Terms)
    ).

all_but([], _, []).
all_but([Term|Terms], Unwanted, Rest) :-
    (   one_of(Term, Unwanted)
    ->  Rest = More
    ;   Rest = [Term|More]
    ),
    all_but(Terms, Unwanted, More).
