:- module(tracing, [with_trace/2, is_tracing/0, trace_event/2]).
:- use_module(variables).
:- use_module(reasons).
:- use_module(names).
:- use_module(library(apply), [exclude/3, maplist/3]).
:- use_module(library(lists), [append/3, list_to_set/2]).

/** <module> Tell a solve as it happens

The solver reports an *event* whenever propagation has come to rest, and whenever the search learns or goes back. The
trail has the reason for everything that was set, so no rule has to report anything, and none is slowed down.

    guess r3c5=on
      sight_line: r1c5=off r3c2=off, from r3c5=on
      contradiction by only_place: r4c2=on, from r3c2=off r4c1=off, but r4c2=off
      learn the nogood r3c5=on
      jump back to level 0
*/

:- thread_local listener/1.
:- meta_predicate with_trace(1, 0).

%!  with_trace(:Listener, :Goal) is semidet.
%
%   Call Goal once, and call(Listener, Line) with each line of its trace, a string.

with_trace(Listener, Goal) :-
    setup_call_cleanup(asserta(listener(Listener), Reference), once(Goal), erase(Reference)).

%!  is_tracing is semidet.
%
%   True within with_trace/2.

is_tracing :-
    \+ \+ listener(_).

%!  trace_event(+Level, +Event) is det.
%
%   Tell Event, which happened with Level guesses in force, if anyone listens. It is one of:
%
%     - followed(Trail, Outcome): propagation has set the variables on Trail, which may be a partial list
%     - learnt(Variables, Lesson): their present values cannot all hold. The search jumps back to the level that
%       is the first argument of Lesson or, if that is an atom, to its start.

trace_event(Level, Event) :-
    (   listener(Listener)
    ->  \+ \+ tell_event(Event, Level, Listener)
    ;   true
    ).

tell_event(followed(Trail, Outcome), Level, Listener) :-
    tell_trail(Trail, Level, Listener),
    (   Outcome = clash(Clash)
    ->  Clash = v{value: Wanted, reason: Reason, node: clash(Variable)},
        literal_name(Variable-Wanted, Conclusion),
        variable_name(Variable, Refusal),
        reason_rule(Reason, Rule),
        grounds(Reason, [Variable], Grounds),
        tell_line("contradiction by ~w: ~w~w, but ~w", [Rule, Conclusion, Grounds, Refusal], Level, Listener)
    ;   true
    ).
tell_event(learnt(Variables, Lesson), Level, Listener) :-
    names(Variables, Names),
    tell_line("learn the nogood ~w", [Names], Level, Listener),
    (   compound(Lesson)
    ->  arg(1, Lesson, Target),
        tell_line("jump back to level ~d", [Target], Level, Listener)
    ;   tell_line("jump back to the start", [], Level, Listener)
    ).

tell_trail(Trail, Level, Listener) :-
    (   nonvar(Trail), Trail = [First|_]
    ->  reason(First, Reason),
        same_reason(Trail, Reason, Same, Later),
        exclude(is_clash, Same, Variables),
        ( Variables == [] -> true ; tell_deduction(Reason, Variables, Level, Listener) ),
        tell_trail(Later, Level, Listener)
    ;   true
    ).

% A guess stands at the level that it was made from. At level 0, only probing assumes anything.

tell_deduction(Reason, Variables, Level, Listener) :-
    names(Variables, Names),
    Before is Level - 1,
    (   Reason == guessed
    ->  tell_line("guess ~w", [Names], Before, Listener)
    ;   Reason == assumed, Level > 0
    ->  tell_line("suppose ~w", [Names], Before, Listener)
    ;   ( Reason == assumed -> Rule = probing ; reason_rule(Reason, Rule) ),
        grounds(Reason, Variables, Grounds),
        tell_line("~w: ~w~w", [Rule, Names, Grounds], Level, Listener)
    ).

% The premises of a nogood include the variable that it rules on. A constant is no news.

grounds(Reason, Concluded, Text) :-
    premises(Reason, Premises),
    all_but(Premises, Concluded, Others),
    exclude(is_constant, Others, Variables),
    maplist(variable_name, Variables, Repeated),
    list_to_set(Repeated, Names),
    (   Names == []
    ->  Words = []
    ;   length(First, 6), append(First, Rest, Names), length(Rest, More), More > 1
    ->  append([', from'|First], [and, More, more], Words)
    ;   Words = [', from'|Names]
    ),
    atomic_list_concat(Words, ' ', Text).

is_constant(Variable) :-
    node(Variable, constant).

names(Variables, Text) :-
    maplist(variable_name, Variables, Names),
    atomic_list_concat(Names, ' ', Text).

tell_line(Format, Arguments, Level, Listener) :-
    Indent is 2 * Level,
    format(string(Text), Format, Arguments),
    format(string(Line), "~t~*|~s", [Indent, Text]),
    call(Listener, Line).
