:- module(macros, []).
:- reexport(fields, [fields/1, fields/2, kind_of/2]).
:- reexport(inline, [inline/1]).
:- use_module(fields, [fields_unfolded/3, declaration_clauses/3]).
:- use_module(grammar, [tidy_rule/2]).

/** <module> What is unfolded while a file loads

A module that imports this one, or variables.pl, can be written for the reader at no cost in speed:

  - fields.pl lets it name the arguments of a term, as in `cell{row: Row}`
  - inline.pl unfolds small predicates where they are called
  - grammar.pl compiles the braces of grammar rules away
*/

expanded((:- Directive), Module, Clauses) :-
    !,
    declaration_clauses(Directive, Module, Clauses).
expanded(Source, Module, Clause) :-
    fields_unfolded(Module, Source, Plain),
    (   Plain = (_ --> _)
    ->  tidy_rule(Plain, Clause)
    ;   Plain \== Source,
        Clause = Plain
    ).

:- multifile user:term_expansion/2.

user:term_expansion(Source, Expanded) :-
    compound(Source),
    prolog_load_context(module, Module),
    Module \== user,
    current_predicate(Module:fields/2),
    expanded(Source, Module, Expanded).
