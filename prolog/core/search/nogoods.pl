:- module(nogoods,
          [ add_nogood/4, wake_nogoods//2, rewatch/2,
            nogood_glue/2, nogood_used/2, note_use/2
          ]).
:- use_module('../variables').
:- use_module('../propagation').
:- use_module(notes).
:- set_prolog_flag(optimise, true).

/** <module> What the search has learnt

A *nogood* is a set of values that cannot all hold: a learnt clause, read the other way round. Once
all but one hold, the last is ruled out. Each nogood watches two of its values that do not hold yet,
and sleeps until one of those does.

    value(Watches, Current, Value, Variable)      one for each value of each variable
    watch(Next, Guard, Nogood)                    a chain, starting at Watches
    nogood(First, Second, Values, Variables, Glue, Used)

Current is the variable's own logic variable, so a value holds when Current == Value. Guard is some
other value of the nogood; while it is ruled out, the nogood need not be looked at.

Nogoods must outlive backtracking, so they are tied in with nb_linkarg/3, which neither trails nor
copies. That is safe only for terms built whole, from parts that exist already: a hole that was
filled in afterwards is emptied again on backtracking.
*/

%!  add_nogood(+Variables, +Glue, +Time, -Nogood) is det.
%
%   The present values of Variables cannot all hold. The last two are watched, so they must be the
%   last to have been set. Nogood serves as a reason.

add_nogood(Variables, Glue, Time, Nogood) :-
    present_values(Variables, [], Values, [], Reversed),
    Values = [First|Others],
    ( Others = [Second|_] -> true ; Second = First ),
    Nogood = nogood(First, Second, Values, Reversed, Glue, Time),
    watch_both(Nogood).

present_values([], Values, Values, Variables, Variables).
present_values([Variable|Rest], Values0, Values, Variables0, Variables) :-
    Variable = v(Value, _, _, Notes, _),
    watcher(Value, Notes, Watcher),
    present_values(Rest, [Watcher|Values0], Values, [Variable|Variables0], Variables).

watch_both(Nogood) :-
    Nogood = nogood(First, Second, _, _, _, _),
    watch(First, Second, Nogood),
    watch(Second, First, Nogood).

watch(Value, Guard, Nogood) :-
    arg(1, Value, Next),
    nb_linkarg(1, Value, watch(Next, Guard, Nogood)).

%!  wake_nogoods(+Value, +Notes)// is det.
%
%   The variable with these Notes has taken Value.

wake_nogoods(Value, Notes) -->
    { phase(Notes, Phase),
      ( Phase == Value -> true ; set_phase(Notes, Value) ),
      watcher(Value, Notes, Held),
      arg(1, Held, Watch)
    },
    wake(Watch, Held, Held).

wake(Watch, Previous, Held) -->
    (   { Watch == [] }
    ->  []
    ;   { Watch = watch(Next, value(_, Current, Value, _), Nogood) },
        (   { var(Current) }
        ->  inspect(Nogood, Watch, Previous, Held)
        ;   { Current == Value }
        ->  inspect(Nogood, Watch, Previous, Held)
        ;   wake(Next, Watch, Held)
        )
    ).

inspect(Nogood, Watch, Previous, Held) -->
    { Nogood = nogood(First, Second, Values, _, _, _),
      arg(1, Watch, Next),
      (   same_term(First, Held)
      ->  Slot = 1, Other = Second
      ;   Slot = 2, Other = First
      ),
      Other = value(_, Current, Value, Variable)
    },
    (   { nonvar(Current), Current \== Value }
    ->  { nb_linkarg(2, Watch, Other) },
        wake(Next, Watch, Held)
    ;   { not_held(Values, Other, New) }
    ->  { arg(1, New, Chain),
          nb_linkarg(1, New, watch(Chain, Other, Nogood)),
          nb_linkarg(Slot, Nogood, New),
          nb_linkarg(1, Previous, Next)
        },
        wake(Next, Previous, Held)
    ;   { opposite(Value, Forced) },
        set(Variable, Forced, Nogood),
        wake(Next, Watch, Held)
    ).

not_held([Candidate|Values], Other, New) :-
    Candidate = value(_, Current, Value, _),
    (   Current == Value
    ->  not_held(Values, Other, New)
    ;   same_term(Candidate, Other)
    ->  not_held(Values, Other, New)
    ;   New = Candidate
    ).

propagation:premises(nogood(_, _, _, Variables, _, _), Variables).

%!  rewatch(+Variables, +Nogoods) is det.
%
%   Of the nogoods on Variables, forget all but Nogoods.

rewatch([], Nogoods) :-
    watch_each(Nogoods).
rewatch([Variable|Variables], Nogoods) :-
    notes(Variable, Notes),
    watcher(on, Notes, On),
    watcher(off, Notes, Off),
    nb_linkarg(1, On, []),
    nb_linkarg(1, Off, []),
    rewatch(Variables, Nogoods).

watch_each([]).
watch_each([Nogood|Nogoods]) :-
    watch_both(Nogood),
    watch_each(Nogoods).

%!  nogood_glue(+Nogood, -Glue) is det.
%!  nogood_used(+Nogood, -Time) is det.
%
%   How many levels the nogood spanned when learnt, and when it last took part in a conflict.

nogood_glue(nogood(_, _, _, _, Glue, _), Glue).
nogood_used(nogood(_, _, _, _, _, Time), Time).

%!  note_use(+Reason, +Time) is det.
%
%   Reason took part in a conflict.

note_use(Reason, Time) :-
    (   Reason = nogood(_, _, _, _, _, _)
    ->  nb_setarg(6, Reason, Time)
    ;   true
    ).
