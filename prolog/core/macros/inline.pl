:- module(inline, [inline/1]).

/** <module> Unfold small predicates where they are called

Rules call accessors such as is_on/1 millions of times. Unfolding them while a file loads costs
nothing in the source and more than halves the running time.
*/

:- meta_predicate inline(:).
:- dynamic unfolds/3.                   % Head, Module, Body

%!  inline(:Indicators) is det.
%
%   Unfold later calls to these predicates. Each must have one clause, in which no variable stands
%   as two whole arguments, and a body that makes sense in the caller's module.

inline(_:[]) :-
    !.
inline(Module:[Name/Arity|Indicators]) :-
    functor(Head, Name, Arity),
    clause(Module:Head, Body),
    Head =.. [Name|Patterns],
    parameters(Patterns, Parameters, Body, Unfolded),
    Call =.. [Name|Parameters],
    assertz(unfolds(Call, Module, Unfolded)),
    inline(Module:Indicators).

parameters([], [], Body, Body).
parameters([Pattern|Patterns], [Parameter|Parameters], Body, Unfolded) :-
    (   var(Pattern)
    ->  Parameter = Pattern, Unfolded = Rest
    ;   Unfolded = (Parameter = Pattern, Rest)
    ),
    parameters(Patterns, Parameters, Body, Rest).

unfolded(Goal, Body) :-
    nonvar(Goal),
    unfolds(Goal, Module, Body),
    prolog_load_context(module, Caller),
    predicate_property(Caller:Goal, implementation_module(Module)).

% Anything else might fail, and must then lead to the other branch.

only_fetches(Lookup, Call) :-
    subsumes_term(arg(_, _, _), Lookup),
    arg(3, Lookup, Fetched),
    var(Fetched),
    term_variables(Call, Known),
    term_variables(Known-Fetched, All),
    All \== Known.

:- multifile user:goal_expansion/2.

% A condition that is a single comparison needs no choice point, so the look-up moves in front of it.

user:goal_expansion((Branch ; Else), (Lookup, (Test -> Then ; Else))) :-
    nonvar(Branch),
    Branch = (If -> Then),
    unfolded(If, (Lookup, Test)),
    only_fetches(Lookup, If).
user:goal_expansion(Goal, Body) :-
    unfolded(Goal, Body).
