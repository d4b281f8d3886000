:- module(parallel, [with_helpers/3, start_errand/3, finish_errand/3]).
:- use_module(library(apply), [maplist/2]).

/** <module> Spread errands over the cores, with the same result on any number

An *errand* is a goal that needs nothing but its own arguments, which are copied, so they must hold no board. It is
called as call(Goal, Tell, Result), must succeed, and may call Tell on what it finds on the way.

Helper threads work through the errands in the order in which they were started. Whoever finishes an errand hears what
it told, and nobody hears sooner. So nothing depends on which thread was quicker. With no helpers, an errand is simply
run when it is finished.
*/

:- meta_predicate with_helpers(+, -, 0), start_errand(+, 2, -), finish_errand(+, 1, -).

%!  with_helpers(+Cores, -Helpers, :Goal) is semidet.
%
%   Call Goal once, with Helpers to keep so many Cores busy. However it ends, they have stopped by then.

with_helpers(Cores, Helpers, Goal) :-
    (   Cores > 1,
        current_prolog_flag(threads, true)
    ->  length(Threads, Cores),
        setup_call_cleanup(hire(Threads, Helpers), once(Goal), dismiss(Threads, Helpers))
    ;   Helpers = none,
        once(Goal)
    ).

hire(Threads, helpers(Errands, News)) :-
    message_queue_create(Errands),
    message_queue_create(News),
    findall(Stack-Room, prolog_stack_property(Stack, min_free(Room)), Rooms),
    maplist(thread_create(help(Rooms, Errands, News)), Threads).

dismiss(Threads, helpers(Errands, News)) :-
    message_queue_destroy(Errands),
    maplist(stop, Threads),
    message_queue_destroy(News).

% A helper that waits for an errand ends as soon as the queue is gone, and a busy one once it has been interrupted.

stop(Thread) :-
    catch(thread_signal(Thread, throw(dismissed)), error(existence_error(_, _), _), true),
    thread_join(Thread, _).

help(Rooms, Errands, News) :-
    maplist(make_room, Rooms),
    repeat,
    thread_get_message(Errands, Number-Goal),
    catch(run(Goal, send(News, Number), Ending), Error, Ending = raised(Error)),
    thread_send_message(News, Number-Ending),
    fail.

make_room(Stack-Room) :-
    set_prolog_stack(Stack, min_free(Room)).

run(Goal, Tell, Ending) :-
    ( call(Goal, parallel:Tell, Result) -> Ending = result(Result) ; Ending = failed ).

:- public send/3.

send(News, Number, Finding) :-
    thread_send_message(News, Number-told(Finding)).

%!  start_errand(+Helpers, :Goal, -Errand) is det.
%!  finish_errand(+Errand, :Tell, -Result) is semidet.
%
%   Hand out Goal, and later wait for its Result, calling Tell on each thing that it has found.

start_errand(none, Goal, postponed(Goal)).
start_errand(helpers(Errands, News), Goal, started(Number, News)) :-
    flag(errand, Number, Number + 1),
    thread_send_message(Errands, Number-Goal).

finish_errand(postponed(Goal), Tell, Result) :-
    findall(Found, once(call(Goal, Tell, Found)), [Result]).
finish_errand(started(Number, News), Tell, Result) :-
    thread_get_message(News, Number-Message),
    (   Message = told(Finding)
    ->  call(Tell, Finding),
        finish_errand(started(Number, News), Tell, Result)
    ;   Message = raised(Error)
    ->  throw(Error)
    ;   Message = result(Result)
    ).
