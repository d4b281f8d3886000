:- module(rule_files, [file_techniques/3]).
:- use_module('../core/macros/macros').
:- use_module(refusals).
:- use_module(rule_clauses).
:- use_module(rule_reading).
:- use_module(vocabularies).
:- use_module(wrong_words).
:- use_module(library(apply), [convlist/3, maplist/2]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(library(occurs), [free_of_var/2]).

/** <module> Load a file of a student's own techniques

    technique(lightup, starves_number, tricky, "A light at {Corner} would starve the number at {Wall}.").

    starves_number(no_light(Corner)) :- spare(Wall, 1), diagonal(Wall, Corner), ...

The file is a program, and may define whatever else it likes. It gets a module of its own, in which the words
of its kind's vocabulary are defined unless it defines them itself. Every fault is refused with its line.
*/

:- fields([own(kind, name, tier, sentence, description, module, place)]).

:- dynamic loaded/4.                    % File, Text, Techniques, Warnings

%!  file_techniques(+File, -Techniques, -Warnings) is det.
%
%   Techniques are the `own` records of File, which is loaded again if it has changed. Warnings are texts.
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
    new_module(Module),
    text_clauses(Text, File, Module, Clauses),
    convlist(declared(Module, Clauses), Clauses, Techniques),
    one_kind(Techniques, File, Kind),
    maplist(is_defined(Clauses), Techniques),
    findall(Word, defined(Clauses, Word, _), Own),
    import_words(Kind, Module, Own),
    maplist(add_clause(Module, Clauses, Techniques), Clauses),
    maplist(check_clause(Kind, Module, Techniques), Clauses),
    findall(Warning, singleton(Clauses, Techniques, Warning), Warnings).

declared(Module, Clauses, clause((Head :- _), _, Place), Technique) :-
    functor(Head, technique, _),
    at_place(Place, declaration(Head, Kind, Name, Tier, Sentence)),
    (   member(clause((description(Of, Line) :- true), _, _), Clauses), Of == Name, is_text(Line)
    ->  text_to_string(Line, Description)
    ;   Description = "A technique of your own."
    ),
    Technique = own{kind: Kind, name: Name, tier: Tier, sentence: Sentence, description: Description,
                    module: Module, place: Place}.

declaration(Head, Kind, Name, Tier, Sentence) :-
    (   Head = technique(Kind, Name, Tier, Text)
    ->  true
    ;   refuse("expected technique(Kind, Name, Tier, Sentence), with its sentence", [])
    ),
    (   \+ ( atom(Kind), vocabulary(Kind, _, _) )
    ->  refuse("the kind must be lightup or tracks", [])
    ;   \+ ( atom(Name), is_plain_name(Name) )
    ->  refuse("a technique's name is made of small letters, digits and _", [])
    ;   \+ ( atom(Tier), memberchk(Tier, [easy, tricky, hard]) )
    ->  refuse("the tier of ~q must be easy, tricky or hard", [Name])
    ;   \+ is_text(Text)
    ->  refuse("~q needs a sentence in double quotes", [Name])
    ;   sentence_pieces(Text, Sentence)
    ).

is_plain_name(Name) :-
    atom_codes(Name, [First|Rest]),
    between(0'a, 0'z, First),
    forall(member(Code, Rest), ( Code < 128, code_type(Code, csym) )).

is_text(Text) :-
    ( string(Text) ; atom(Text) ),
    \+ normalize_space(string(""), Text),
    !.

one_kind([], File, _) :-
    refuse("~w: found no technique(Kind, Name, Tier, Sentence)", [File]).
one_kind([own{kind: Kind, name: Name}|Others], _, Kind) :-
    (   member(own{kind: Other, place: Place}, Others), Other \== Kind
    ->  at_place(Place, refuse("keep the techniques for ~w and ~w in separate files", [Kind, Other]))
    ;   append(_, [own{name: Twice}|Later], [own{name: Name}|Others]),
        memberchk(own{name: Twice, place: Place}, Later)
    ->  at_place(Place, refuse("~q is declared twice", [Twice]))
    ;   true
    ).

add_clause(Module, Clauses, Techniques, clause(Clause, Names, Place)) :-
    findall(Known, member(clause(Known, _, _), Clauses), Program),
    watched_clause(Clause, Place, Module, Program, Watched),
    at_place(Place, assertz(Module:Watched)),
    Watched = (Head :- Body),
    forall(concludes(Head, Techniques, own{name: Name, sentence: Sentence}, Conclusion),
           ( at_place(Place, sentence_values(Sentence, Names, Filled)),
             assertz(Module:(technique_finds(Name, Conclusion, Filled, Place) :- Body))
           )).

concludes(Head, Techniques, Own, Conclusion) :-
    Head =.. [Name, Conclusion],
    Own = own{name: Name},
    memberchk(Own, Techniques).

check_clause(Kind, Module, Techniques, clause((Head :- Body), _, Place)) :-
    forall(concludes(Head, Techniques, _, Conclusion), at_place(Place, check_conclusions(Kind, Conclusion))),
    at_place(Place, check_body(Kind, Module, Body)).

is_defined(Clauses, own{name: Name, place: Declared}) :-
    (   defined(Clauses, Name/1, _)
    ->  true
    ;   defined(Clauses, Name/Arity, Place)
    ->  at_place(Place, refuse("~q has ~d arguments here, but a technique has one: its conclusion", [Name, Arity]))
    ;   defined(Clauses, Other/1, Place), nearest_name(Other, [Name], _)
    ->  at_place(Place, refuse("this clause is for ~q, but the technique is called ~q", [Other, Name]))
    ;   at_place(Declared, refuse("found no clause ~q(Conclusion) :- ...", [Name]))
    ).

defined(Clauses, Name/Arity, Place) :-
    member(clause((Head :- _), _, Place), Clauses),
    functor(Head, Name, Arity).

% A variable that the sentence names is used there.

singleton(Clauses, Techniques, Warning) :-
    member(clause(Clause, Names, File:Line), Clauses),
    term_singletons(Clause, Singletons),
    member(Name = Variable, Names),
    \+ sub_atom(Name, 0, _, _, '_'),
    member(Singleton, Singletons),
    Singleton == Variable,
    Clause = (Head :- _),
    \+ ( concludes(Head, Techniques, own{sentence: Sentence}, Conclusion),
         memberchk(variable(Name), Sentence),
         free_of_var(Variable, Conclusion)
       ),
    format(string(Warning), "~w:~d: the variable ~w appears only once in this clause. Is it misspelt? \c
                             If not, write _~w", [File, Line, Name, Name]).
