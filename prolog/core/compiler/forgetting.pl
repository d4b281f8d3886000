:- module(forgetting, [remembers/1, sets_memory/1, afresh/2]).
:- use_module(library(apply), [maplist/2]).
:- use_module(library(lists), [member/2]).
:- use_module(library(occurs), [sub_term/2]).

/** <module> Let nothing that a technique remembers outlast one look at one board

A table, an asserted fact or a global variable that was true of one position is false of the next. So a file that uses
any of them starts each look as if it had just been loaded.
*/

%!  remembers(+Term) is semidet.
%!  sets_memory(+Directive) is semidet.
%
%   True when Term, some clauses and directives, may keep something after backtracking; and when Directive gives that
%   its first value, and so has to be run before each look.

remembers(Term) :-
    mentions(Term, Name),
    ( Name == (table) ; stores(Name) ),
    !.

sets_memory(Directive) :-
    mentions(Directive, Name),
    stores(Name),
    !.

mentions(Term, Name) :-
    sub_term(Part, Term),
    callable(Part),
    functor(Part, Name, _, _).

stores(Name) :-
    memberchk(Name, [ assert, asserta, assertz, retract, retractall, nb_setval, nb_linkval, b_setval,
                      flag, set_flag, recorda, recordz ]).

%!  afresh(+Memory, :Goal) is nondet.
%
%   Call Goal, and then undo all that it has stored. Memory is `none`, or memory(Directives, Source) for a file that
%   remembers/1, with the directives that sets_memory/1.

:- meta_predicate afresh(+, 0).

afresh(Memory, Module:Goal) :-
    (   Memory = memory(Directives, Source)
    ->  abolish_module_tables(Module),
        forall(sub_term(Use, Source), forget_key(Use)),
        findall(Key, nb_current(Key, _), Before),
        call_cleanup(snapshot(findall(Goal, ( maplist(Module:once, Directives), Module:Goal ), Answers)),
                     forget_globals(Before)),
        member(Goal, Answers)
    ;   call(Module:Goal)
    ).

forget_globals(Before) :-
    findall(Key, ( nb_current(Key, _), \+ memberchk(Key, Before) ), New),
    maplist(nb_delete, New).

% Flags and records belong to the whole process, so only those are cleared whose keys the file spells out.

forget_key(Use) :-
    (   compound(Use),
        compound_name_arguments(Use, Name, [Key|_]),
        atomic(Key)
    ->  (   memberchk(Name, [flag, set_flag])
        ->  set_flag(Key, 0)
        ;   memberchk(Name, [recorda, recordz])
        ->  forall(recorded(Key, _, Record), erase(Record))
        ;   true
        )
    ;   true
    ).
