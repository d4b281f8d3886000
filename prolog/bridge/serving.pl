:- module(serving, [make_room/0, serve_text/3, ending/2]).
:- use_module(packing).
:- use_module(requests).

/** <module> Serve one request, with threads or without

A request ends as `done`, `out_of_memory` or fault(Text).
*/

:- meta_predicate serve_text(+, 1, -).

%!  make_room is det.
%
%   Backtracking reclaims little of what a search allocates, so roomy stacks spare it many collections.
%   The room counts towards the memory limit, and must stay a small part of it.

make_room :-
    current_prolog_flag(stack_limit, Bytes),
    Global is min(1_500_000, Bytes // 128),
    Trail is Global // 4,
    set_prolog_stack(global, min_free(Global)),
    set_prolog_stack(trail, min_free(Trail)).

%!  serve_text(+Text, :Send, -How) is det.
%
%   Carry out the request in Text, and call Send with each reply, as a list that starts with its name.

serve_text(Text, Send, How) :-
    term_to_atom(Packed, Text),
    unpacked(Packed, Request),
    (   serve(Request, reply(Send))
    ->  How = done
    ;   How = fault("it failed")
    ).

reply(Send, Reply) :-
    Reply =.. Parts,
    call(Send, Parts).

%!  ending(+Error, -How) is det.
%
%   How is the way that a request ended, if it raised Error.

ending(error(resource_error(_), _), out_of_memory) :-
    !.
ending(error(Formal, _), fault(Text)) :-
    phrase(prolog:error_message(Formal), _),            % Other messages could print a whole board.
    !,
    message_to_string(error(Formal, _), Text).
ending(Error, fault(Text)) :-
    format(string(Text), "~W", [Error, [max_depth(8), cycles(true), quoted(true)]]).
