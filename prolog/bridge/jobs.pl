:- module(jobs, [prepare/0, start_job/2, add_requests/3, add_worker/2, collect/2, dismiss_worker/3, end_job/1]).
:- use_module(json_text).
:- use_module(serving).
:- use_module(library(apply), [foldl/4]).
:- set_prolog_flag(optimise, true).

/** <module> Run requests for Python, where they can be stopped

A call from Python cannot be interrupted, so requests run in threads of their own and Python polls for
what they have to say. A job is a queue of numbered requests, and the workers that take from it.

For each request, a worker sends these events: [Number, begun, Worker], any number of
[Number, reply, Reply], and [Number, ended, How]. Events go as JSON text, since other results lose
their type or leak atoms on the way to Python.
*/

:- dynamic
    job/3,                              % Id, queues(Requests, Events, Bell), Bytes of stack
    worker/3.                           % Id, Worker, Thread
:- thread_local dismissed/0.

%!  prepare is det.
%
%   Make the engine fit to embed: no tracer, and no thread that a fork would lose.

prepare :-
    set_prolog_flag(debug_on_error, false),
    set_prolog_gc_thread(false).

%!  start_job(+Id, +Megabytes) is det.
%
%   Make a job with no requests and no workers. Each request may use Megabytes of stack.

start_job(Id, Megabytes) :-
    Bytes is Megabytes * 1024 * 1024,
    message_queue_create(Requests),
    message_queue_create(Events, [max_size(256)]),      % A worker waits while nobody reads its replies.
    message_queue_create(Bell),
    assertz(job(Id, queues(Requests, Events, Bell), Bytes)).

%!  add_requests(+Id, +First, +Text:string) is det.
%
%   Give the job the requests in Text, one to a line, numbered from First.

add_requests(Id, First, Text) :-
    job(Id, queues(Requests, _, _), _),
    split_string(Text, "\n", "", Lines),
    foldl(enqueue(Requests), Lines, First, _).

enqueue(Requests, Line, Number, Next) :-
    thread_send_message(Requests, Number-Line),
    Next is Number + 1.

%!  add_worker(+Id, +Worker) is det.
%
%   Start a thread that serves the job's requests until it is dismissed, or finds the queues destroyed.

add_worker(Id, Worker) :-
    job(Id, Queues, Bytes),
    thread_create(catch(work(Worker, Queues), _, true), Thread, [detached(true), stack_limit(Bytes)]),
    assertz(worker(Id, Worker, Thread)).

work(Worker, Queues) :-
    make_room,
    repeat,
    (   dismissed
    ->  !
    ;   next_request(Queues, Number-Text),
        catch(serve_numbered(Text, Number, Worker, Queues, How), Error, ending(Error, How)),
        send(Queues, Number, ended, How),
        fail
    ).

next_request(queues(Requests, _, Bell), Request) :-
    (   thread_get_message(Requests, Request, [timeout(0)])
    ->  true
    ;   ring(Bell),
        thread_get_message(Requests, Request, [timeout(1)])
    ->  true
    ;   trim_stacks,                    % The wait may be long, and the last puzzle may have been large.
        thread_get_message(Requests, Request)
    ).

serve_numbered(Text, Number, Worker, Queues, How) :-
    b_setval(job_request, Number),
    send(Queues, Number, begun, Worker),
    serve_text(Text, send(Queues, Number, reply), How).

send(queues(_, Events, Bell), Number, Kind, Content) :-
    json_text([Number, Kind, Content], Text),
    thread_send_message(Events, Text),
    (   message_queue_property(Events, size(128))
    ->  ring(Bell)
    ;   true
    ).

% The bell ends the wait in collect/2 early.

ring(Bell) :-
    thread_send_message(Bell, ring).

%!  collect(+Id, -Text:string) is det.
%
%   Wait until a worker is idle or events pile up, or for 20 ms. Text is a JSON list of the new events.

collect(Id, Text) :-
    job(Id, queues(_, Events, Bell), _),
    ignore(thread_get_message(Bell, ring, [timeout(0.02)])),
    message_queue_property(Events, size(Count)),
    take(Count, Events, '', Parts),
    atomics_to_string(['['|Parts], Text).

take(0, _, _, [']']) :-
    !.
take(Count, Events, Separator, [Separator, Event|Parts]) :-
    thread_get_message(Events, Event),
    Left is Count - 1,
    take(Left, Events, ',', Parts).

%!  dismiss_worker(+Id, +Worker, +Number) is det.
%
%   Make Worker give up request Number. If it has already begun another, it finishes that, and then stops.

dismiss_worker(Id, Worker, Number) :-
    worker(Id, Worker, Thread),
    !,
    ask_to_stop(Thread, Number).

%!  end_job(+Id) is det.
%
%   Stop the job's workers, and forget it.

end_job(Id) :-
    forall(retract(job(Id, queues(Requests, Events, Bell), _)),
           ( message_queue_destroy(Events),             % From here on, no request can begin.
             message_queue_destroy(Bell),
             message_queue_destroy(Requests)
           )),
    forall(retract(worker(Id, _, Thread)), ask_to_stop(Thread, _AnyRequest)).

ask_to_stop(Thread, Number) :-
    catch(thread_signal(Thread, stop(Number)), error(existence_error(_, _), _), true).

% Only a worker inside the request is interrupted: anywhere else, nothing might catch the exception.

stop(Number) :-
    assertz(dismissed),
    (   nb_current(job_request, Number),
        integer(Number)
    ->  interrupt(Number)
    ;   true
    ).

% A student's technique may call a library. A predicate whose autoloading is cut short stays undefined for good, so
% the worker is then asked again soon.

interrupt(Number) :-
    prolog_current_frame(Frame),
    (   prolog_frame_attribute(Frame, parent_goal, system:'$undefined_procedure'(_, _, _, _))
    ->  thread_self(Thread),
        thread_create(( sleep(0.001), ask_to_stop(Thread, Number) ), _, [detached(true)])
    ;   throw(stopped)
    ).
