:- module(rule_files, [file_techniques/3, empty_module/2]).
:- use_module('../core/compiler/compiler').
:- use_module('../core/compiler/declarations').
:- use_module('../core/compiler/reading', [file_text/2]).
:- use_module('../core/compiler/refusals').
:- use_module('../core/compiler/sentences', [sentence_names/2]).
:- use_module('../core/compiler/words', [word/2]).
:- use_module('../core/macros/macros').
:- use_module(kinds, []).
:- use_module(wrong_words).
:- use_module(library(apply), [maplist/2]).
:- use_module(library(lists), [member/2]).
:- use_module(library(occurs), [free_of_var/2]).

/** <module> Load a file of a student's own techniques

The compiler makes of it what it makes of a built-in one. That is then run and asserted, and looked over for the slips
that Prolog's loader would have warned of. Every fault is refused with its line.
*/

:- dynamic loaded/4.                    % File, Text, Techniques, Warnings

%!  file_techniques(+File, -Techniques, -Warnings) is det.
%
%   Techniques are the `declared` records of File, which is loaded again if it has changed. Warnings are texts.
%
%   @error refused(Text) if anything is wrong with it.

file_techniques(File, Techniques, Warnings) :-
    file_text(File, Text),
    (   loaded(File, Text, Known, Given)
    ->  Techniques-Warnings = Known-Given
    ;   load(File, Text, Techniques, Warnings),
        assertz(loaded(File, Text, Techniques, Warnings))
    ).

load(File, Text, Techniques, Warnings) :-
    new_name(Module),
    compiled(File, Text, Module, Techniques, Clauses, Code),
    Techniques = [declared{kind: Kind, program: program(_, Plain, Watched, _)}|_],
    maplist(forbid_halt, [Plain, Watched]),
    forall(member(Origin-Term, Code), at_origin(Origin, take_in(Term))),
    forall(member(clause((_ :- Body), _, Origin), Clauses), at_origin(Origin, check_body(Kind, Plain, Body))),
    findall(Warning, singleton(Clauses, Techniques, Warning), Warnings).

take_in(Term) :-
    (   Term \= (:- _)
    ->  assertz(Term)
    ;   Term = (:- Goal), call(Goal)
    ->  true
    ;   refuse("this directive fails", [])
    ).

%!  empty_module(+Kind, -Module) is det.
%
%   Module is as a file of techniques for Kind finds its own.

empty_module(Kind, Module) :-
    new_name(Module),
    findall(Word, word(Kind, Word), Words),
    forall(module_start(Kind, Module, Words, Goal), Goal),
    forbid_halt(Module).

new_name(Module) :-
    flag(rule_files, Number, Number + 1),
    atom_concat(own_rules_, Number, Module).

% halt/0 would end Python too, without a word.

forbid_halt(Module) :-
    forall(member(Halt, [halt, halt(_)]),
           ( redefine_system_predicate(Module:Halt),
             assertz(Module:(Halt :- refusals:refuse("halt is of no use in a technique", [])))
           )).

% A variable that the sentence names is used there.

singleton(Clauses, Techniques, Warning) :-
    member(clause(Clause, Bindings, File:Line), Clauses),
    term_singletons(Clause, Singletons),
    member(Name = Variable, Bindings),
    \+ sub_atom(Name, 0, _, _, '_'),
    member(Singleton, Singletons),
    Singleton == Variable,
    Clause = (Head :- _),
    \+ ( concludes(Head, Techniques, declared{sentence: Sentence}, Conclusion),
         sentence_names(Sentence, Names),
         memberchk(Name, Names),
         free_of_var(Variable, Conclusion)
       ),
    format(string(Warning), "~w:~d: the variable ~w appears only once in this clause. Is it misspelt? \c
                             If not, write _~w", [File, Line, Name, Name]).
