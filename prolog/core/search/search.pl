:- module(search, [new_search/4, search/4, last_failure/2, forbid/2, guesses/2, search_variables/2]).
:- reexport(branching, [prefer/1]).
:- use_module('../variables').
:- use_module('../tracing').
:- use_module(notes).
:- use_module(nogoods).
:- use_module(conflicts).
:- use_module(branching).
:- use_module(inference).
:- use_module(memory).
:- use_module(strategies).
:- use_module(restarts).
:- use_module(library(lists), [append/3]).
:- use_module(library(pairs), [pairs_keys_values/3]).
:- set_prolog_flag(optimise, true).

/** <module> A search that learns from its conflicts

Each guess opens a level, and each level is one call of explore/5. A conflict is analysed where it
happens: the search learns a nogood, notes the level at which that nogood first says something, and
fails. The levels above that one fail in turn, which is all there is to undoing them.

What must survive the failure is kept in the fields of one search term.
*/

:- fields([ search(variables,
                   agenda,              % as it is before the first guess
                   first_try, ranking, memory, reviewer,
                   conflicts,           % how many so far, which serves as the time
                   lesson,              % what the last conflict led to
                   restarts, restart_at, give_up_at,
                   base)                % the level of the assumptions
          ]).

%!  new_search(+Board, +Variables, +Clues, -Search) is semidet.
%
%   Search will decide the open Variables. Clues are the open clues that it may be asked to assume.
%   What it learns holds for as long as nothing that is set now is undone. Fails on a contradiction.

new_search(Board, Region, Clues, Search) :-
    still_open(Region, Open),
    search_plan(Board, Open, Plan),
    Plan = plan{guesses: Guesses, others: Others, first_try: FirstTry, reviewer: Reviewer},
    append(Guesses, Others, Variables),
    still_open(Clues, OpenClues),
    append(OpenClues, Variables, Noted),
    take_notes(Noted, _Alarm),
    first_agenda(Plan, Agenda),
    new_ranking(Ranking),
    new_memory(Memory),
    Search = search{variables: Variables, agenda: Agenda, first_try: FirstTry, ranking: Ranking, memory: Memory,
                    reviewer: Reviewer, conflicts: 0, lesson: none, restarts: 0, restart_at: 0, give_up_at: 0, base: 0}.

%!  search_variables(+Search, -Variables) is det.
%
%   Variables are those that Search decides.

search_variables(search{variables: Variables}, Variables).

%!  search(+Search, +Context, +Budget, -Outcome) is det.
%
%   Look for a solution, for at most Budget conflicts, which may be `inf`. Context is `alone` if nothing
%   has been set since Search was made. Otherwise it is assuming(Literals), and Literals hold on top of
%   whatever assume/2 has set at level 1. Outcome is one of:
%
%     - `solved`, with the variables set
%     - impossible(Core), where Core are the assumed variables to blame
%     - `undecided`

search(Search, Context, Budget, Outcome) :-
    Search = search{conflicts: Conflicts},
    ( Budget == inf -> Limit = inf ; Limit is Conflicts + Budget ),
    link_field(Search, search{give_up_at: Limit}),
    ( Context = assuming(Assumptions) -> Base = 1 ; Base = 0, Assumptions = [] ),
    link_field(Search, search{base: Base}),
    link_field(Search, search{restarts: 0}),
    (   begin(Assumptions, Base, Search)
    ->  Search = search{variables: Variables},
        stay_near(Variables),
        Outcome = solved
    ;   last_failure(Search, Outcome)
    ).

begin(Assumptions, Base, Search) :-
    Search = search{reviewer: Reviewer, memory: Memory},
    set_each(Assumptions, assumed, Trail, Facts),
    recall(Memory, Facts, Tail),
    infer(Trail, Tail, Base, Reviewer-Memory, End, Outcome),
    trace_event(Base, followed(Trail, Outcome)),
    (   Outcome == quiet
    ->  restart(Base, Trail, End, Search)
    ;   conflict(Outcome, Base, Trail, End, Search)
    ).

%!  last_failure(+Search, -Outcome) is det.
%
%   Outcome is that of the latest call of search/4, which did not solve. It survives backtracking.

last_failure(Search, Outcome) :-
    Search = search{lesson: Lesson},
    Outcome = Lesson.

% Trail to Tail is what Level has set. Succeeds with a solution, or fails with a lesson for a lower level.

explore(Agenda, Level, Trail, Tail, Search) :-
    Search = search{first_try: FirstTry},
    (   next_guess(Agenda, FirstTry, Variable, Value, Rest)
    ->  (   Deeper is Level + 1,
            set(Variable, Value, guessed, Queue, End),
            follow_up(Queue, End, Rest, Deeper, Queue, Search)
        ->  true
        ;   Search = search{lesson: Lesson},
            resume(Lesson, Agenda, Level, Trail, Tail, Search)
        )
    ;   true
    ).

follow_up(Queue, Tail, Agenda, Level, Trail, Search) :-
    Search = search{reviewer: Reviewer, memory: Memory},
    infer(Queue, Tail, Level, Reviewer-Memory, End, Outcome),
    trace_event(Level, followed(Queue, Outcome)),
    (   Outcome == quiet
    ->  explore(Agenda, Level, Trail, End, Search)
    ;   conflict(Outcome, Level, Trail, End, Search)
    ).

% Always fails, leaving a lesson behind.

conflict(clash(Clash), Level, Trail, [], Search) :-
    Search = search{base: Base},
    (   Level > Base
    ->  learn(Clash, Level, Trail, Search)
    ;   Base == 0
    ->  link_field(Search, search{lesson: impossible([])})
    ;   assumptions_behind(Clash, Core),
        link_field(Search, search{lesson: impossible(Core)})
    ),
    fail.

learn(Clash, Level, Trail, Search) :-
    Search = search{conflicts: Before, memory: Memory, ranking: Ranking},
    Time is Before + 1,
    link_field(Search, search{conflicts: Time}),
    analyse(Clash, Trail, Level, Time, Point, Earlier, Involved),
    by_level(Earlier, Ordered),
    levels(Ordered, Levels),
    sort(0, @>, [Level|Levels], Distinct),
    length(Distinct, Glue),
    append(Ordered, [Point], Variables),
    add_nogood(Variables, Glue, Time, Nogood),
    remember(Nogood, Memory),
    reward(Involved, Time, Ranking),
    lesson(Distinct, Point, Nogood, Search, Lesson),
    trace_event(Level, learnt(Variables, Lesson)),
    link_field(Search, search{lesson: Lesson}).

lesson(Levels, Point, Nogood, Search, Lesson) :-
    Search = search{conflicts: Time, give_up_at: GiveUpAt, restart_at: RestartAt, base: Base},
    jump_target(Levels, Base, Target),
    (   Time > GiveUpAt
    ->  Lesson = undecided
    ;   Time >= RestartAt, Target > Base
    ->  Lesson = restart
    ;   value(Point, Value),
        opposite(Value, Forced),
        Lesson = jump(Target, Point, Forced, Nogood)
    ).

% The nogood first says something at its second highest level. On a large board that may lie behind
% thousands of guesses that have nothing to do with it, and those are better kept.

jump_target([Level|Lower], Base, Target) :-
    ( Lower = [Second|_] -> Earliest is max(Second, Base) ; Earliest = Base ),
    ( Level - Earliest > 100 -> Target is Level - 1 ; Target = Earliest ).

levels([], []).
levels([v{level: Level}|Variables], [Level|Levels]) :-
    levels(Variables, Levels).

resume(jump(Target, Point, Forced, Nogood), Stale, Level, Trail, Tail, Search) :-
    Target == Level,
    Search = search{ranking: Ranking},
    fresh_agenda(Ranking, Stale, Agenda),
    set(Point, Forced, Nogood, Tail, End),
    follow_up(Tail, End, Agenda, Level, Trail, Search).
resume(restart, _, Level, Trail, Tail, Search) :-
    Search = search{base: Base},
    Level == Base,
    restart(Level, Trail, Tail, Search).

restart(Level, Trail, Tail, Search) :-
    schedule_restart(Search),
    Search = search{agenda: First, ranking: Ranking},
    fresh_agenda(Ranking, First, Agenda),
    explore(Agenda, Level, Trail, Tail, Search).

schedule_restart(Search) :-
    Search = search{restarts: Before},
    Count is Before + 1,
    link_field(Search, search{restarts: Count}),
    Search = search{variables: Variables},
    length(Variables, Size),
    run_length(Count, Size, Length),
    Search = search{conflicts: Now},
    Due is Now + Length,
    link_field(Search, search{restart_at: Due}).

%!  guesses(+Search, -Guessed) is det.
%
%   Guessed are the variables whose guessed values led to the present solution, in that order.

guesses(Search, Guessed) :-
    Search = search{variables: Variables},
    guessed(Variables, Unordered),
    by_level(Unordered, Guessed).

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
            Search = search{memory: Memory},
            remember_for_good(Nogood, Memory)
          ).
