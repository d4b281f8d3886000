:- module(search, [new_search/4, search/4, last_failure/2, forbid/2, guesses/2, search_variables/2]).
:- use_module('../variables').
:- use_module('../propagation').
:- use_module('../model').
:- use_module(notes).
:- use_module(nogoods).
:- use_module(conflicts).
:- use_module(branching).
:- use_module(library(lists), [append/3, reverse/2]).
:- use_module(library(pairs), [pairs_keys_values/3, pairs_values/2]).
:- set_prolog_flag(optimise, true).

/** <module> A search that learns from its conflicts

Each guess opens a level, and each level is one call of explore/6. A conflict is analysed where it
happens: the search learns a nogood, notes the level at which that nogood first says something, and
fails. The levels above that one fail in turn, which is all there is to undoing them.

What must survive the failure is kept in the fields of one search term.
*/

field(variables,  1).   % to guess at
field(noted,      2).   % those, and the clues that may be assumed
field(conflicts,  3).
field(bump,       4).   % grows, so that older conflicts count for less
field(learnt,     5).
field(forbidden,  6).   % nogoods that are never forgotten
field(lesson,     7).   % what the last conflict led to
field(restart_at, 8).
field(forget_at,  9).
field(give_up_at, 10).
field(base,       11).  % the level of the assumptions

goal_expansion(get(Field, Search, Value), arg(Index, Search, Value)) :- field(Field, Index).
goal_expansion(put(Field, Search, Value), nb_linkarg(Index, Search, Value)) :- field(Field, Index).

%!  new_search(+Board, +Variables, +Clues, -Search) is semidet.
%
%   Search will decide the open Variables. Clues are the open clues that it may be asked to assume.
%   What it learns holds for as long as nothing that is set now is undone. Fails on a contradiction.

new_search(Board, Variables0, Clues, Search) :-
    settle(reinforce(Board, Extra), _, Outcome),
    Outcome == quiet,
    append(Variables0, Extra, All),
    still_open(All, Variables),
    still_open(Clues, OpenClues),
    append(OpenClues, Variables, Noted),
    take_notes(Noted),
    Search = search(Variables, Noted, 0, 1.0, [], [], none, 0, 300, 0, 0).

%!  search_variables(+Search, -Variables) is det.
%
%   Variables are those that Search decides.

search_variables(Search, Variables) :- get(variables, Search, Variables).

%!  search(+Search, +Setting, +Budget, -Outcome) is det.
%
%   Look for a solution, for at most Budget conflicts, which may be `inf`. Setting is `alone` if nothing
%   has been set since Search was made. Otherwise it is assuming(Literals), and Literals hold on top of
%   whatever assume/2 has set at level 1. Outcome is one of:
%
%     - `solved`, with the variables set
%     - impossible(Core), where Core are the assumed variables to blame
%     - `undecided`

search(Search, Setting, Budget, Outcome) :-
    get(conflicts, Search, Conflicts),
    ( Budget == inf -> Limit = inf ; Limit is Conflicts + Budget ),
    put(give_up_at, Search, Limit),
    ( Setting = assuming(Assumptions) -> Base = 1 ; Base = 0, Assumptions = [] ),
    put(base, Search, Base),
    (   set_each(Assumptions, assumed, Trail, Tail),
        propagate(Trail, Tail, Base, End, Result),
        (   Result == quiet
        ->  restart(Base, Trail, End, Search)
        ;   conflict(Result, Base, Trail, End, Search)
        )
    ->  Outcome = solved
    ;   last_failure(Search, Outcome)
    ).

%!  last_failure(+Search, -Outcome) is det.
%
%   Outcome is that of the latest call of search/4, which did not solve. It survives backtracking.

last_failure(Search, Outcome) :-
    get(lesson, Search, Lesson),
    Outcome = Lesson.

explore(Order, Level, Trail, Tail, Search) :-
    (   next_guess(Order, Variable, Value, Rest)
    ->  (   Deeper is Level + 1,
            set(Variable, Value, guessed, Queue, End),
            follow_up(Queue, End, Rest, Deeper, Queue, Search)
        ->  true
        ;   get(lesson, Search, Lesson),
            resume(Lesson, Order, Level, Trail, Tail, Search)
        )
    ;   true
    ).

follow_up(Queue, Tail, Order, Level, Trail, Search) :-
    propagate(Queue, Tail, Level, End, Outcome),
    (   Outcome == quiet
    ->  explore(Order, Level, Trail, End, Search)
    ;   conflict(Outcome, Level, Trail, End, Search)
    ).

% Always fails, leaving a lesson behind.

conflict(clash(Clash), Level, Trail, [], Search) :-
    get(base, Search, Base),
    (   Level > Base
    ->  learn(Clash, Level, Trail, Search)
    ;   Base == 0
    ->  put(lesson, Search, impossible([]))
    ;   assumptions_behind(Clash, Core),
        put(lesson, Search, impossible(Core))
    ),
    fail.

learn(Clash, Level, Trail, Search) :-
    get(conflicts, Search, Before),
    Time is Before + 1,
    put(conflicts, Search, Time),
    analyse(Clash, Trail, Level, Time, Point, Earlier, Involved),
    by_level(Earlier, Levels, Ordered),
    sort(0, @>, Levels, Distinct),
    length(Distinct, Glue),
    append(Ordered, [Point], Variables),
    add_nogood(Variables, Glue, Time, Nogood),
    get(learnt, Search, Learnt),
    put(learnt, Search, [Nogood|Learnt]),
    reward(Involved, Search),
    get(base, Search, Base),
    ( Distinct = [Latest|_], Latest > Base -> Target = Latest ; Target = Base ),
    value(Point, Value),
    opposite(Value, Forced),
    reverse(Involved, Hot),
    get(restart_at, Search, RestartAt),
    (   Time >= RestartAt, Target > Base
    ->  put(lesson, Search, restart)
    ;   put(lesson, Search, jump(Target, Point, Forced, Nogood, Hot))
    ).

by_level(Variables, Levels, Ordered) :-
    levels(Variables, Pairs),
    keysort(Pairs, Sorted),
    pairs_keys_values(Sorted, Levels, Ordered).

levels([], []).
levels([Variable|Variables], [Level-Variable|Pairs]) :-
    level(Variable, At),
    Level = At,
    levels(Variables, Pairs).

reward(Involved, Search) :-
    get(bump, Search, Bump),
    bump(Involved, Bump),
    (   Bump > 1.0e100
    ->  get(noted, Search, Noted),
        rescale(Noted, 1.0e-100),
        put(bump, Search, 1.0)
    ;   Next is Bump * 1.05,
        put(bump, Search, Next)
    ).

resume(jump(Target, Point, Forced, Nogood, _Hot), Order, Level, Trail, Tail, Search) :-
    Target == Level,
    set(Point, Forced, Nogood, Tail, End),
    follow_up(Tail, End, Order, Level, Trail, Search).
resume(restart, _, Level, Trail, Tail, Search) :-
    get(base, Search, Base),
    Level == Base,
    restart(Level, Trail, Tail, Search).

restart(Level, Trail, Tail, Search) :-
    get(conflicts, Search, Conflicts),
    get(give_up_at, Search, Limit),
    (   Conflicts >= Limit
    ->  put(lesson, Search, undecided),
        fail
    ;   Next is min(Limit, Conflicts + 20),
        put(restart_at, Search, Next),
        forget(Conflicts, Search),
        get(variables, Search, Variables),
        by_activity(Variables, Order),
        explore(Order, Level, Trail, Tail, Search)
    ).

% Now and then the worse half goes, so that neither memory nor the cost of a step grows for long.

forget(Conflicts, Search) :-
    get(forget_at, Search, Due),
    (   Conflicts < Due
    ->  true
    ;   Next is Conflicts + 300,
        put(forget_at, Search, Next),
        get(learnt, Search, Learnt),
        ranked(Learnt, Conflicts, Ranked),
        keysort(Ranked, Sorted),
        pairs_values(Sorted, Best),
        length(Best, Count),
        Keep is Count * 3 // 4,
        take(Keep, Best, [], Kept),
        put(learnt, Search, Kept),
        get(forbidden, Search, Forbidden),
        get(noted, Search, Noted),
        append(Forbidden, Kept, Nogoods),
        rewatch(Noted, Nogoods)
    ).

ranked([], _, []).
ranked([Nogood|Nogoods], Now, [Rank-Nogood|Ranked]) :-
    nogood_glue(Nogood, Glue),
    nogood_used(Nogood, Used),
    Rank is Glue * 100 + Now - Used,
    ranked(Nogoods, Now, Ranked).

take(Count, Nogoods, Kept0, Kept) :-
    (   Count == 0
    ->  Kept = Kept0
    ;   Nogoods = [Nogood|Rest],
        Fewer is Count - 1,
        take(Fewer, Rest, [Nogood|Kept0], Kept)
    ).

%!  guesses(+Search, -Guessed) is det.
%
%   Guessed are the variables whose guessed values led to the present solution, in that order.

guesses(Search, Guessed) :-
    get(variables, Search, Variables),
    guessed(Variables, Unordered),
    by_level(Unordered, _, Guessed).

guessed([], []).
guessed([Variable|Variables], Guessed) :-
    reason(Variable, Reason),
    (   Reason == guessed
    ->  Guessed = [Variable|Rest],
        guessed(Variables, Rest)
    ;   guessed(Variables, Guessed)
    ).

%!  forbid(+Search, +Literals) is det.
%
%   From now on, Search finds no solution in which all of Literals hold. There must be at least one,
%   and their variables must be open when Search is next used.

forbid(Search, Literals) :-
    pairs_keys_values(Literals, Variables, Values),
    \+ \+ ( values_of(Variables, Values),
            add_nogood(Variables, 0, 0, Nogood),
            get(forbidden, Search, Forbidden),
            put(forbidden, Search, [Nogood|Forbidden])
          ).
