:- module(branching,
          [new_ranking/1, reward/3, first_agenda/2, fresh_agenda/3, next_guess/5, stay_near/1, prefer/1]).
:- use_module('../variables').
:- use_module(notes).
:- use_module(strategies).
:- use_module(library(apply), [maplist/2]).
:- use_module(library(lists), [append/3]).
:- set_prolog_flag(optimise, true).

/** <module> What to guess next

Variables that keep turning up in conflicts are guessed first. A ranking has the `hot` ones: the
notes of those that have done so lately. Its `bonus` is what the next conflict adds to their activity, and
grows, so that older conflicts count for less. Few variables stay hot, so a conflict costs no more on a
large board than on a small one.

An agenda(Hot, Cold) is what a branch has yet to look at. Cold is all the variables, in the order of the plan.
*/

:- fields([ranking(hot, bonus)]).

%!  new_ranking(-Ranking) is det.
%
%   No variable is hot yet.

new_ranking(ranking{hot: [], bonus: 1000}).

%!  reward(+Involved, +Time, +Ranking) is det.
%
%   The variables whose notes are Involved took part in conflict number Time.

reward(Involved, Time, Ranking) :-
    Ranking = ranking{hot: Hot0, bonus: Bonus},
    bump(Involved, Bonus, Hot0, Hot1),
    ( Time /\ 3 =:= 0 -> by_activity(Hot1, Hot2) ; Hot2 = Hot1 ),
    (   Bonus < 1_000_000
    ->  Hot = Hot2,
        Next is Bonus + Bonus // 28
    ;   cool(Hot2, [], Left),
        by_activity(Left, Hot),
        Next is Bonus // 1000
    ),
    link_field(Ranking, ranking{hot: Hot}),
    link_field(Ranking, ranking{bonus: Next}).

bump([], _, Hot, Hot).
bump([Notes|Rest], Bonus, Hot0, Hot) :-
    Notes = notes{activity: Old},
    New is Old + Bonus,
    set_activity(Notes, New),
    (   Old == 0
    ->  bump(Rest, Bonus, [Notes|Hot0], Hot)
    ;   bump(Rest, Bonus, Hot0, Hot)
    ).

% Scale every activity down along with the bonus. Those that reach zero are no longer hot.

cool([], Hot, Hot).
cool([Notes|Rest], Hot0, Hot) :-
    Notes = notes{activity: Old},
    New is Old // 1000,
    set_activity(Notes, New),
    (   New == 0
    ->  cool(Rest, Hot0, Hot)
    ;   cool(Rest, [Notes|Hot0], Hot)
    ).

%!  first_agenda(+Plan, -Agenda) is det.
%!  fresh_agenda(+Ranking, +Agenda0, -Agenda) is det.
%
%   The agenda before any conflict, and one brought up to date after a conflict.

first_agenda(plan{guesses: Guesses, others: Others}, agenda([], Cold)) :-
    maplist(may_turn_hot, Guesses),
    append(Guesses, Others, Cold).

may_turn_hot(v{notes: Notes}) :-
    set_field(Notes, notes{activity: 0}).

fresh_agenda(ranking{hot: Hot}, agenda(_, Cold), agenda(Hot, Cold)).

%!  next_guess(+Agenda, :FirstTry, -Variable, -Value, -Rest) is semidet.
%
%   Variable is the first open one on Agenda. Fails when all are set.

:- meta_predicate next_guess(+, 2, -, -, -).

next_guess(agenda(Hot, Cold), FirstTry, Variable, Value, Rest) :-
    first_hot(Hot, Cold, Variable, Rest),
    Variable = v{notes: notes{phase: Phase}},
    (   Phase == none
    ->  call(FirstTry, Variable, Value)
    ;   Value = Phase
    ).

%!  stay_near(+Variables) is det.
%
%   From now on, guess the values that Variables have now. Another solution is most likely close by.

stay_near([]).
stay_near([Variable|Variables]) :-
    Variable = v{value: Value, notes: Notes},
    link_field(Notes, notes{phase: Value}),
    stay_near(Variables).

%!  prefer(+Literals) is det.
%
%   From now on, guess the values in Literals. Variables that no search has notes on are passed over.

prefer([]).
prefer([v{notes: Notes}-Value|Literals]) :-
    ( compound(Notes) -> link_field(Notes, notes{phase: Value}) ; true ),
    prefer(Literals).

first_hot([], Cold, Variable, Rest) :-
    first_cold(Cold, Variable, Rest).
first_hot([notes{variable: Candidate}|Hot], Cold, Variable, Rest) :-
    (   is_open(Candidate)
    ->  Variable = Candidate,
        Rest = agenda(Hot, Cold)
    ;   first_hot(Hot, Cold, Variable, Rest)
    ).

first_cold([Candidate|Cold], Variable, Rest) :-
    (   is_open(Candidate)
    ->  Variable = Candidate,
        Rest = agenda([], Cold)
    ;   first_cold(Cold, Variable, Rest)
    ).
