:- module(requests, [serve/2]).
:- use_module('../core/tracing', [with_trace/2]).
:- use_module('../lightup/puzzle', []).
:- use_module('../tracks/puzzle', []).
:- use_module('tasks/solving', [solving/3]).
:- use_module('tasks/checking', [checking/3]).
:- use_module('tasks/teaching', [teaching/3]).
:- use_module('tasks/analysis', [analysis/3]).
:- use_module('tasks/generating', [generating/3]).
:- use_module('tasks/classroom', [classroom/3, with_own_rules/4, try_rules/2]).

/** <module> What Python may ask for

A request is request(Kind, Task), or request(Kind, Task, [rules(Files), without(Names)]) to change the
techniques. try_rules(File) alone names no kind, and traced(Request) also replies with each line of the trace.
Each task answers by calling Reply once or more, so that a slow one can hand over what it has found before its time
runs out. The tasks are in tasks/, by topic.
*/

:- meta_predicate serve(+, 1).

%!  serve(+Request, :Reply) is semidet.
%
%   Carry out Request.

serve(request(Kind, Task), Reply) :-
    functor(Task, Name, _),
    topic(Name, Topic),
    call(Topic, Task, Kind, Reply).
serve(request(Kind, Task, Options), Reply) :-
    with_own_rules(Kind, Options, serve(request(Kind, Task), Reply), Reply).
serve(traced(Request), Reply) :-
    with_trace(trace_line(Reply), serve(Request, Reply)).
serve(try_rules(File), Reply) :-
    try_rules(File, Reply).

trace_line(Reply, Line) :-
    call(Reply, trace(Line)).

topic(solve,     solving).
topic(solutions, solving).
topic(count,     solving).
topic(check,     checking).
topic(progress,  checking).
topic(near_misses, checking).
topic(hint,      teaching).
topic(why,       teaching).
topic(explain,   teaching).
topic(grade,     teaching).
topic(analyze,   analysis).
topic(nearest,   generating).
topic(generate,  generating).
topic(generate_scored, generating).
topic(rules,     classroom).
