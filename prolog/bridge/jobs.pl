:- module(jobs, [prepare/0, start_job/3, collect/2, end_job/1]).
:- use_module(requests).

/** <module> Run requests for Python, where they can be stopped

A query from Python cannot be interrupted, so a job runs in a thread of its own and Python polls for
what it has to say. A job is a series of requests. For each, it sends any number of replies and then
how it ended, all as JSON text: other results lose their type or leak atoms on the way to Python.
*/

:- dynamic job/4.                       % Id, Thread, Events, Finished
:- thread_local in_job/0.

%!  prepare is det.
%
%   Make the engine fit to embed: no tracer, and no thread that a fork would lose.

prepare :-
    set_prolog_flag(debug_on_error, false),
    set_prolog_gc_thread(false).

%!  start_job(+Id, +Requests:string, +Megabytes) is det.
%
%   Start on Requests, which are terms each ending in a full stop. Each may use Megabytes of stack.

start_job(Id, Requests, Megabytes) :-
    Bytes is Megabytes * 1024 * 1024,
    message_queue_create(Events, [max_size(256)]),
    message_queue_create(Finished),
    thread_create(catch(work(Requests, Events, Finished), _, true), Thread,
                  [detached(true), stack_limit(Bytes)]),
    ignore(thread_get_message(Finished, started, [timeout(1)])),    % Until then it cannot be stopped.
    assertz(job(Id, Thread, Events, Finished)).

work(Requests, Events, Finished) :-
    thread_send_message(Finished, started),
    assertz(in_job),
    make_room,
    setup_call_cleanup(open_string(Requests, In), serve_all(In, Events), close(In)),
    thread_send_message(Finished, finished).

% Backtracking reclaims little of what a search allocates, so roomy stacks spare it many collections.
% The room counts towards the memory limit, and must stay a small part of it.

make_room :-
    current_prolog_flag(stack_limit, Bytes),
    Global is min(1_500_000, Bytes // 128),
    Trail is Global // 4,
    set_prolog_stack(global, min_free(Global)),
    set_prolog_stack(trail, min_free(Trail)).

serve_all(In, Events) :-
    repeat,
    (   at_end_of_stream(In)
    ->  !
    ;   catch(serve_next(In, Events, Ending), error(Error, _), ending(Error, Ending)),
        send(Events, Ending),
        fail
    ).

serve_next(In, Events, Ending) :-
    read_term(In, Request, []),
    skip(In, 0'\n),
    (   serve(Request, reply(Events))
    ->  Ending = [done]
    ;   Ending = [failed, "the request failed"]
    ).

ending(Error, Ending) :-
    (   Error = resource_error(_)
    ->  Ending = [out_of_memory]
    ;   format(string(Text), "~W", [Error, [max_depth(8), cycles(true), quoted(true)]]),
        Ending = [failed, Text]
    ).

:- public reply/2.

reply(Events, Reply) :-
    Reply =.. Parts,
    send(Events, [reply, Parts]).

send(Events, Event) :-
    json(Event, Json),
    format(string(Text), "~q", [Json]),
    thread_send_message(Events, Text).

% Lists of integers and ASCII strings are written the same in Prolog as in JSON. An atom becomes a
% string, and a compound a list that starts with its name.

json(Term, Json) :-
    (   integer(Term)
    ->  Json = Term
    ;   is_list(Term)
    ->  json_each(Term, Json)
    ;   atomic(Term)
    ->  atom_string(Term, Json)
    ;   compound_name_arguments(Term, Name, Arguments),
        json_each([Name|Arguments], Json)
    ).

json_each([], []).
json_each([Term|Terms], [Json|Jsons]) :-
    ( integer(Term) -> Json = Term ; json(Term, Json) ),
    json_each(Terms, Jsons).

% A job that was stopped half-way through loading a module would leave it broken for the next.

:- multifile user:prolog_load_file/2.

user:prolog_load_file(Spec, Options) :-
    retract(in_job),
    call_cleanup(sig_atomic(load_files(Spec, Options)), assertz(in_job)).

%!  collect(+Id, -Text:string) is det.
%
%   Wait until the job is finished, or 20 ms. Text is its new events, one to a line.

collect(Id, Text) :-
    job(Id, _, Events, Finished),
    ignore(thread_get_message(Finished, finished, [timeout(0.02)])),
    message_queue_property(Events, size(Count)),
    with_output_to(string(Text),
                   forall(between(1, Count, _), ( thread_get_message(Events, Event), writeln(Event) ))).

%!  end_job(+Id) is det.
%
%   Stop the job if it is still running, and forget it.

end_job(Id) :-
    forall(retract(job(Id, Thread, Events, Finished)),
           ( ask_to_stop(Thread),
             message_queue_destroy(Events),
             message_queue_destroy(Finished)
           )).

ask_to_stop(Thread) :-
    catch(thread_signal(Thread, stop), error(existence_error(_, _), _), true).

% A predicate whose autoloading is cut short stays undefined for good, so the job is then asked again soon.

stop :-
    prolog_current_frame(Frame),
    (   prolog_frame_attribute(Frame, parent_goal, system:'$undefined_procedure'(_, _, _, _))
    ->  thread_self(Thread),
        thread_create(( sleep(0.001), ask_to_stop(Thread) ), _, [detached(true)])
    ;   throw(stopped)
    ).
