:- use_module(library(plunit)).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../../../prolog/core/parallel').

% The earlier an errand is started, the longer it takes.

counting(Number, Tell, Square) :-
    Delay is (4 - Number) / 100,
    sleep(Delay),
    call(Tell, Number),
    Square is Number * Number.

endless(_, _) :-
    repeat,
    fail.

raising(_, _) :-
    throw(oops).

note(Heard, Finding) :-
    arg(1, Heard, Earlier),
    nb_setarg(1, Heard, [Finding|Earlier]).

start_counting(Helpers, Number, Errand) :-
    start_errand(Helpers, counting(Number), Errand).

finish(Heard, Errand, Result) :-
    finish_errand(Errand, note(Heard), Result).

all_threads(Threads) :-
    findall(Thread, ( thread_property(Thread, status(_)), Thread \== gc ), Threads).

:- begin_tests(parallel).

test(findings_come_in_the_order_of_the_errands, [forall(member(Cores, [1, 2, 4])), Got == heard([3, 2, 1])-[1, 4, 9]]) :-
    Heard = heard([]),
    with_helpers(Cores, Helpers,
                 ( maplist(start_counting(Helpers), [1, 2, 3], Errands), maplist(finish(Heard), Errands, Results) )),
    Got = Heard-Results.

test(an_error_reaches_the_caller, [forall(member(Cores, [1, 2])), throws(oops)]) :-
    with_helpers(Cores, Helpers, ( start_errand(Helpers, raising, Errand), finish(heard([]), Errand, _) )).

test(no_helper_outlives_a_caller_that_is_stopped, After == Before) :-
    all_threads(Before),
    catch(with_helpers(2, Helpers,
                       ( forall(between(1, 3, _), start_errand(Helpers, endless, _)), sleep(0.02), throw(stopped) )),
          stopped, true),
    all_threads(After).

:- end_tests(parallel).
