:- module(nogoods, [add_nogood/4, add_lemma/5, rule_out//1, wake_nogoods//2, keep_only/2]).
:- use_module('../variables').
:- use_module('../reasons').
:- use_module(notes).
:- set_prolog_flag(optimise, true).

/** <module> What the search has learnt

A *nogood* is a set of literals that cannot all hold: a learnt clause, read the other way round. Once
all but one hold, the last is ruled out. Each nogood watches two of its literals that do not hold yet,
and sleeps until one of those does.

Nogoods must outlive backtracking, so they are tied in with link_field/2, which neither trails nor
copies. That is safe only for terms built whole, from parts that exist already: a hole that was
filled in afterwards is emptied again on backtracking.
*/

:- fields([ nogood(first, second,       % the literals that it watches
                   literals, variables,
                   glue,                % how many levels it spanned when it was learnt
                   used),               % the last conflict in which it took part
            watch(next,                 % a chain starts at a literal's `watches`, and ends in []
                  guard,                % another of its literals: while that is ruled out, it need not wake
                  nogood,
                  which)                % 1 if it is on the nogood's `first` literal, and 2 if on its `second`
          ]).

%!  add_nogood(+Variables, +Glue, +Time, -Nogood) is det.
%
%   The present values of Variables cannot all hold. The last two are watched, so they must be the
%   last to have been set. Nogood serves as a reason.

add_nogood(Variables, Glue, Time, Nogood) :-
    present_literals(Variables, [], Literals, [], Reversed),
    new_nogood(Literals, Reversed, Glue, Time, Nogood).

%!  add_lemma(+Premises, +Variable, +Glue, +Time, -Nogood) is det.
%
%   The present values of Premises imply that of Variable. The last of them must be the last to have been set.

add_lemma(Premises, Variable, Glue, Time, Nogood) :-
    present_literals(Premises, [], Literals, [], Reversed),
    Variable = v{value: Value, notes: Notes},
    opposite(Value, Other),
    literal_of(Notes, Other, Denial),
    new_nogood([Denial|Literals], [Variable|Reversed], Glue, Time, Nogood).

new_nogood(Literals, Variables, Glue, Time, Nogood) :-
    Literals = [First|Others],
    ( Others = [Second|_] -> true ; Second = First ),
    Nogood = nogood{first: First, second: Second, literals: Literals, variables: Variables, glue: Glue, used: Time},
    watch_both(Nogood).

present_literals([], Literals, Literals, Reversed, Reversed).
present_literals([Variable|Variables], Literals0, Literals, Reversed0, Reversed) :-
    Variable = v{value: Value, notes: Notes},
    literal_of(Notes, Value, Literal),
    present_literals(Variables, [Literal|Literals0], Literals, [Variable|Reversed0], Reversed).

reasons:premises(nogood{variables: Variables}, Variables).

%!  rule_out(+Nogoods)// is det.
%
%   Nogoods have one literal each, and so rule it out.

rule_out([]) --> [].
rule_out([Nogood|Nogoods]) -->
    { Nogood = nogood{first: literal{variable: Variable, opposite: Opposite}} },
    set(Variable, Opposite, Nogood),
    rule_out(Nogoods).

watch_both(Nogood) :-
    Nogood = nogood{first: First, second: Second},
    watch(First, Second, Nogood, 1),
    watch(Second, First, Nogood, 2).

watch(Literal, Guard, Nogood, Which) :-
    Literal = literal{watches: Next},
    link_field(Literal, literal{watches: watch{next: Next, guard: Guard, nogood: Nogood, which: Which}}).

% Previous is the watch before this one, or the literal at which the chain starts. In both, the first
% field is the link.

unlink(Previous, Next) :-
    link_field(Previous, watch{next: Next}).

:- inline([watch/4, unlink/2]).

%!  wake_nogoods(+Watches, +Previous)// is det.
%
%   A literal has come to hold. Watches is its chain from Previous on.

wake_nogoods(Watch, Previous, Queue, Tail) :-
    (   Watch == []
    ->  Tail = Queue
    ;   Watch = watch{next: Next, guard: literal{current: Current, opposite: Opposite}},
        (   Current == Opposite
        ->  wake_nogoods(Next, Watch, Queue, Tail)
        ;   inspect(Watch, Previous, Queue, Tail)
        )
    ).

% The nogood sleeps on if one of its literals is ruled out, and that becomes the guard. Otherwise the watch
% moves to another open literal. With none left, the other watched literal is ruled out.

inspect(Watch, Previous, Queue, Tail) :-
    Watch = watch{next: Next, nogood: Nogood, which: Which},
    (   Which == 1
    ->  Nogood = nogood{second: Other, literals: Literals}
    ;   Nogood = nogood{first: Other, literals: Literals}
    ),
    Other = literal{current: Current, opposite: Opposite},
    (   Current == Opposite
    ->  link_field(Watch, watch{guard: Other}),
        wake_nogoods(Next, Watch, Queue, Tail)
    ;   not_held(Literals, Current, New),
        (   New == none
        ->  Other = literal{variable: Variable},
            set(Variable, Opposite, Nogood, Queue, Tail1),
            wake_nogoods(Next, Watch, Tail1, Tail)
        ;   New = literal{current: Now},
            (   var(Now)
            ->  watch(New, Other, Nogood, Which),
                nb_linkarg(Which, Nogood, New),
                unlink(Previous, Next),
                wake_nogoods(Next, Previous, Queue, Tail)
            ;   link_field(Watch, watch{guard: New}),
                wake_nogoods(Next, Watch, Queue, Tail)
            )
        )
    ).

% New is the first literal that does not hold, other than the one whose logic variable is Watched.

not_held([], _, none).
not_held([Candidate|Literals], Watched, New) :-
    Candidate = literal{current: Current, value: Value},
    (   Current == Value
    ->  not_held(Literals, Watched, New)
    ;   nonvar(Current)
    ->  New = Candidate
    ;   Current == Watched
    ->  not_held(Literals, Watched, New)
    ;   New = Candidate
    ).

%!  keep_only(+Nogoods, +Kept) is det.
%
%   Nogoods are all there are. Stop watching those that are not Kept.

keep_only([], Kept) :-
    watch_each(Kept).
keep_only([nogood{first: First, second: Second}|Nogoods], Kept) :-
    link_field(First, literal{watches: []}),
    link_field(Second, literal{watches: []}),
    keep_only(Nogoods, Kept).

watch_each([]).
watch_each([Nogood|Nogoods]) :-
    watch_both(Nogood),
    watch_each(Nogoods).
