:- module(unthreaded, [listen_to_heartbeat/0, begin_request/3, next_event/2, end_request/1]).
:- use_module(json_text).
:- use_module(serving).
:- use_module(library(prolog_wrap), [wrap_predicate/4]).

/** <module> Run requests for Python in a browser, where there are no threads

Each request runs in an engine, which hands control back whenever it has a reply, and at every beat of
Prolog's heartbeat. So Python can look at the clock every few milliseconds, and stops a request by asking
no more of it. The events, as JSON text, are [reply, Reply], [busy, []] and last [ended, How].
*/

:- dynamic request/2.                   % Id, Engine
:- multifile prolog:heartbeat/0.

%!  listen_to_heartbeat is det.
%
%   Take over the heartbeat from library(wasm), whose own clause would hand control to JavaScript.

listen_to_heartbeat :-
    wrap_predicate(prolog:heartbeat, unthreaded, _, unthreaded:pause).

:- public pause/0.

% An engine cannot yield from a goal that C has called, as with_output_to/2 does. The next beat will do.

pause :-
    catch(engine_yield([busy, []]), error(permission_error(_, _, _), _), true).

%!  begin_request(+Text:string, +Megabytes, -Id) is det.
%
%   Id names the request in Text, which may use Megabytes of stack. Nothing is done until next_event/2.

begin_request(Text, Megabytes, Id) :-
    Bytes is Megabytes * 1024 * 1024,
    engine_create([ended, How], work(Text, How), Engine, [stack_limit(Bytes)]),
    flag(unthreaded_requests, Id, Id + 1),
    assertz(request(Id, Engine)).

work(Text, How) :-
    make_room,
    set_prolog_flag(heartbeat, 20_000),
    catch(serve_text(Text, yield_reply, How), Error, ending(Error, How)).

yield_reply(Reply) :-
    engine_yield([reply, Reply]).

%!  next_event(+Id, -Text:string) is det.
%
%   Work on the request as far as its next event.

next_event(Id, Text) :-
    request(Id, Engine),
    engine_next(Engine, Event),
    json_text(Event, Text).

%!  end_request(+Id) is det.
%
%   Give up the request, if it is not over, and forget it.

end_request(Id) :-
    forall(retract(request(Id, Engine)), engine_destroy(Engine)).
