:- module(nogoods,
          [ add_nogood/4, wake_nogoods//2, keep_only/2,
            nogood_glue/2, nogood_used/2, note_use/2
          ]).
:- use_module('../variables').
:- use_module('../reasons').
:- use_module(notes).
:- set_prolog_flag(optimise, true).

/** <module> What the search has learnt

A *nogood* is a set of values that cannot all hold: a learnt clause, read the other way round. Once
all but one hold, the last is ruled out. Each nogood watches two of its values that do not hold yet,
and sleeps until one of those does.

    value(Watches, Current, Value, Opposite, Variable)    one for each value of each variable
    watch(Next, Guard, Nogood)                            a chain, starting at Watches
    nogood(First, Second, Values, Members, Glue, Used)

Current is the variable's own logic variable, so a value holds when Current == Value. Guard is some
other value of the nogood; while it is ruled out, the nogood need not be looked at. First and Second
are the watched Values, and Members has their variables.

Nogoods must outlive backtracking, so they are tied in with nb_linkarg/3, which neither trails nor
copies. That is safe only for terms built whole, from parts that exist already: a hole that was
filled in afterwards is emptied again on backtracking.
*/

%!  add_nogood(+Variables, +Glue, +Time, -Nogood) is det.
%
%   The present values of Variables cannot all hold. The last two are watched, so they must be the
%   last to have been set. Nogood serves as a reason.

add_nogood(Variables, Glue, Time, Nogood) :-
    present_values(Variables, [], Values),
    Members =.. [members|Variables],
    Values = [First|Others],
    ( Others = [Second|_] -> true ; Second = First ),
    Nogood = nogood(First, Second, Values, Members, Glue, Time),
    watch_both(Nogood).

present_values([], Values, Values).
present_values([Variable|Variables], Values0, Values) :-
    Variable = v{value: Value, notes: Notes},
    watcher(Value, Notes, Watcher),
    present_values(Variables, [Watcher|Values0], Values).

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
    { watcher(Value, Notes, Held), arg(1, Held, Watch) },
    wake(Watch, Held, Held).

wake(Watch, Previous, Held) -->
    (   { Watch == [] }
    ->  []
    ;   { Watch = watch(Next, value(_, Current, _, Opposite, _), _) },
        (   { Current == Opposite }
        ->  wake(Next, Watch, Held)
        ;   inspect(Watch, Previous, Held)
        )
    ).

% The nogood sleeps on if one of its values is ruled out, and that becomes the guard. Otherwise the watch
% moves to another open value. With none left, the other watched value is ruled out.

inspect(Watch, Previous, Held) -->
    { Watch = watch(Next, _, Nogood),
      Nogood = nogood(First, Second, Values, _, _, _),
      (   same_term(First, Held)
      ->  Slot = 1, Other = Second
      ;   Slot = 2, Other = First
      ),
      Other = value(_, Current, _, Opposite, Variable)
    },
    (   { Current == Opposite }
    ->  { nb_linkarg(2, Watch, Other) },
        wake(Next, Watch, Held)
    ;   { not_held(Values, Current, New) },
        (   { New == none }
        ->  set(Variable, Opposite, Nogood),
            wake(Next, Watch, Held)
        ;   { New = value(Chain, Now, _, _, _) },
            (   { var(Now) }
            ->  { nb_linkarg(1, New, watch(Chain, Other, Nogood)),
                  nb_linkarg(Slot, Nogood, New),
                  nb_linkarg(1, Previous, Next)
                },
                wake(Next, Previous, Held)
            ;   { nb_linkarg(2, Watch, New) },
                wake(Next, Watch, Held)
            )
        )
    ).

% New is the first value that does not hold, other than the one whose logic variable is Watched.

not_held([], _, none).
not_held([Candidate|Values], Watched, New) :-
    Candidate = value(_, Current, Value, _, _),
    (   Current == Value
    ->  not_held(Values, Watched, New)
    ;   nonvar(Current)
    ->  New = Candidate
    ;   Current == Watched
    ->  not_held(Values, Watched, New)
    ;   New = Candidate
    ).

reasons:premises(nogood(_, _, _, Members, _, _), Variables) :-
    Members =.. [_|Variables].

%!  keep_only(+Nogoods, +Kept) is det.
%
%   Nogoods are all there are. Stop watching those that are not Kept.

keep_only([], Kept) :-
    watch_each(Kept).
keep_only([nogood(First, Second, _, _, _, _)|Nogoods], Kept) :-
    nb_linkarg(1, First, []),
    nb_linkarg(1, Second, []),
    keep_only(Nogoods, Kept).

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
