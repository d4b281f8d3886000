:- module(rule_files, [file_techniques/2, vocabulary_module/2]).
:- use_module('../core/macros/macros').
:- use_module(looking).
:- use_module(refusals).
:- use_module(rule_clauses).
:- use_module('../lightup/classroom/vocabulary', []).
:- use_module('../tracks/classroom/vocabulary', []).
:- use_module(library(apply), [convlist/3, maplist/2, maplist/3]).
:- use_module(library(lists), [append/3, member/2]).

/** <module> Load a file of a student's own techniques

    technique(lightup, starves_number, tricky, "A light at {Corner} would starve the number at {Wall}.").

    starves_number(no_light(Corner)) :- spare(Wall, 1), diagonal(Wall, Corner), ...

The file is a program, and may define whatever else it likes. It gets a module of its own, in which the words
of its kind's vocabulary are defined unless it defines them itself. Every fault is refused with its line.
*/

:- fields([own(kind, name, tier, sentence, description, module, place)]).

:- dynamic loaded/3.                    % File, Text, Techniques

%!  vocabulary_module(?Kind, ?Module) is nondet.
%
%   Module exports the words for a technique of Kind.

vocabulary_module(lightup, lightup_vocabulary).
vocabulary_module(tracks,  tracks_vocabulary).

%!  file_techniques(+File, -Techniques) is det.
%
%   Techniques are the `own` records of File, which is loaded again if it has changed.
%
%   @error refused(Text) if anything is wrong with it.

file_techniques(File, Techniques) :-
    catch(setup_call_cleanup(open(File, read, In, [encoding(utf8), bom(true)]), read_string(In, _, Text), close(In)),
          error(_, _),
          refuse("~w: the file of rules cannot be read", [File])),
    (   loaded(File, Text, Known)
    ->  Techniques = Known
    ;   load(File, Text, Techniques),
        assertz(loaded(File, Text, Techniques))
    ).

load(File, Text, Techniques) :-
    new_module(Module),
    setup_call_cleanup(open_string(Text, In), clauses(In, File, Module, Clauses), close(In)),
    convlist(declared(Module, Clauses), Clauses, Techniques),
    one_kind(Techniques, File, Kind),
    vocabulary_module(Kind, Vocabulary),
    import_words(Vocabulary, Module, Clauses),
    maplist(add_clause(Module, Clauses, Techniques), Clauses),
    maplist(is_defined(Clauses), Techniques).

% halt/0 would end Python too, without a word.

new_module(Module) :-
    flag(rule_files, Number, Number + 1),
    atom_concat(own_rules_, Number, Module),
    set_module(Module:base(system)),
    forall(member(Halt, [halt, halt(_)]),
           ( redefine_system_predicate(Module:Halt),
             assertz(Module:(Halt :- refusals:refuse("halt is of no use in a file of rules", [])))
           )).

% A clause is clause(Term, Names, File:Line). Directives run as they are read, since they may define operators.

clauses(In, File, Module, Clauses) :-
    catch(read_term(In, Term, [module(Module), variable_names(Names), term_position(Position)]),
          error(syntax_error(What), Where),
          syntax_error(What, Where, File)),
    (   Term == end_of_file
    ->  Clauses = []
    ;   stream_position_data(line_count, Position, Line),
        (   subsumes_term((:- _), Term)
        ->  Term = (:- Directive),
            at_place(File:Line, directive(Directive, Module)),
            Clauses = Rest
        ;   at_place(File:Line, plain_clause(Term, Plain)),
            Clauses = [clause(Plain, Names, File:Line)|Rest]
        ),
        clauses(In, File, Module, Rest)
    ).

syntax_error(What, Where, File) :-
    ( arg(2, Where, Line), integer(Line) -> true ; Line = 1 ),
    error_text(error(syntax_error(What), _), Text),
    refuse("~w:~d: ~s", [File, Line, Text]).

directive(Directive, Module) :-
    (   subsumes_term(module(_, _), Directive)
    ->  true
    ;   subsumes_term(op(_, _, _), Directive)
    ->  Directive = op(Priority, Type, Name),
        op(Priority, Type, Module:Name)
    ;   call(Module:Directive)
    ->  true
    ;   refuse("this directive fails", [])
    ).

plain_clause(Term, Clause) :-
    (   \+ callable(Term)    -> refuse("this is not a clause", [])
    ;   Term = (_ --> _)     -> dcg_translate_rule(Term, Clause)
    ;   Term = (Head :- _)   -> ( callable(Head) -> Clause = Term ; refuse("this clause has no head", []) )
    ;   Clause = (Term :- true)
    ).

:- meta_predicate at_place(+, 0).

at_place(File:Line, Goal) :-
    catch(Goal, error(Error, _), ( error_text(error(Error, _), Text), refuse("~w:~d: ~s", [File, Line, Text]) )).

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
    (   \+ ( atom(Kind), vocabulary_module(Kind, _) )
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

import_words(Vocabulary, Module, Clauses) :-
    module_property(Vocabulary, exports(Words)),
    forall(( member(Name/Arity, Words), functor(Head, Name, Arity), \+ memberchk(clause((Head :- _), _, _), Clauses) ),
           Module:import(Vocabulary:Name/Arity)).

add_clause(Module, Clauses, Techniques, clause(Clause, Names, Place)) :-
    findall(Known, member(clause(Known, _, _), Clauses), Program),
    watched_clause(Clause, Module, Program, Watched),
    at_place(Place, assertz(Module:Watched)),
    Watched = (Head :- Body),
    forall(( Head =.. [Name, Conclusion], memberchk(own{name: Name, sentence: Sentence}, Techniques) ),
           ( at_place(Place, sentence_values(Sentence, Names, Filled)),
             assertz(Module:(technique_finds(Name, Conclusion, Filled) :- Body))
           )).

is_defined(Clauses, own{name: Name, place: Place}) :-
    functor(Head, Name, 1),
    (   memberchk(clause((Head :- _), _, _), Clauses)
    ->  true
    ;   at_place(Place, refuse("found no clause ~q(Conclusion) :- ...", [Name]))
    ).
