:- module(calls, [called_goal/3, undefined_goal/3]).
:- use_module(library(lists), [append/3]).

/** <module> The goals that a query or the body of a clause calls
*/

%!  called_goal(+Module, +Body, -Goal) is nondet.
%
%   Goal is Body, or is called by it in Module through a control construct, a meta-predicate or a lambda.

called_goal(Module, Body, Goal) :-
    callable(Body),
    Body \= _:_,
    (   Body = _^Inner
    ->  called_goal(Module, Inner, Goal)
    ;   Goal = Body
    ;   inner_body(Module, Body, Inner),
        called_goal(Module, Inner, Goal)
    ).

inner_body(Module, Body, Inner) :-
    compound(Body),
    (   compound_name_arguments(Body, >>, [Parameters, Lambda|Arguments])
    ->  same_length_lists(Parameters, Arguments),
        Inner = Lambda
    ;   predicate_property(Module:Body, meta_predicate(Modes)),
        arg(Index, Modes, Mode),
        ( Mode == (^) -> Extra = 0 ; integer(Mode), Extra = Mode ),
        arg(Index, Body, Closure),
        with_more_arguments(Closure, Extra, Inner)
    ).

same_length_lists(One, Other) :-
    is_list(One),
    length(One, Length),
    length(Other, Length).

with_more_arguments(Closure, Count, Goal) :-
    callable(Closure),
    Closure \= _:_,
    ( atom(Closure) -> Name = Closure, Given = [] ; compound_name_arguments(Closure, Name, Given) ),
    length(More, Count),
    append(Given, More, Arguments),
    Goal =.. [Name|Arguments].

%!  undefined_goal(+Module, +Body, -Goal) is semidet.
%
%   Goal is the first that Body calls and that neither Module nor a library defines.

undefined_goal(Module, Body, Goal) :-
    called_goal(Module, Body, Goal),
    \+ predicate_property(Module:Goal, defined),
    !.
