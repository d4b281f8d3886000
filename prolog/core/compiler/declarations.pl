:- module(declarations, [declarations/5, concludes/4, defined/3]).
:- use_module('../hooks').
:- use_module('../macros/macros').
:- use_module(refusals).
:- use_module(sentences).
:- use_module(library(apply), [exclude/3, include/3, maplist/2, maplist/3]).
:- use_module(library(lists), [append/3, member/2]).

/** <module> What a file of techniques declares

    technique(Kind, Name, Tier, Sentence).
    description(Name, Line).                % optional
    weight(Name, Effort).                   % optional

The clauses of Name/1 say what the technique concludes. Every fault is refused with its line.
*/

:- fields([declared(kind, name, tier, sentence, origin,
                    description,
                    weight,             % a number, or `unstated`
                    program)]).         % see compiler.pl

%!  declarations(+File, +All, -Kind, -Techniques, -Clauses) is det.
%
%   All the clauses of File declare Techniques for Kind, as `declared` records. Clauses are the rest.

declarations(File, All, Kind, Techniques, Clauses) :-
    include(declares_technique, All, Declarations),
    maplist(technique(All), Declarations, Techniques),
    one_kind(Techniques, File, Kind),
    exclude(is_declaration(Techniques), All, Clauses),
    maplist(is_defined(Clauses), Techniques).

declares_technique(clause((Head :- _), _, _)) :-
    functor(Head, technique, _).

% A file may have a description/2 or weight/2 of its own, for other things than its techniques.

is_declaration(Techniques, Clause) :-
    (   declares_technique(Clause)
    ->  true
    ;   member(declared{name: Name}, Techniques),
        member(Property, [description, weight]),
        stated(Property, Name, [Clause], _, _)
    ->  true
    ).

stated(Property, Name, Clauses, Value, Origin) :-
    Fact =.. [Property, Of, Value],
    member(clause((Fact :- true), _, Origin), Clauses),
    Of == Name.

technique(All, clause((Head :- _), _, Origin), Technique) :-
    at_origin(Origin, heading(Head, Kind, Name, Tier, Sentence)),
    (   stated(description, Name, All, Line, _), is_text(Line)
    ->  normalize_space(string(Description), Line)
    ;   Description = "A technique of your own."
    ),
    (   stated(weight, Name, All, Stated, Where)
    ->  at_origin(Where, check_weight(Stated)),
        Weight = Stated
    ;   Weight = unstated
    ),
    Technique = declared{kind: Kind, name: Name, tier: Tier, sentence: Sentence, origin: Origin,
                         description: Description, weight: Weight}.

heading(Head, Kind, Name, Tier, Sentence) :-
    (   Head = technique(Kind, Name, Tier, Text)
    ->  true
    ;   refuse("expected technique(Kind, Name, Tier, Sentence), with its sentence", [])
    ),
    (   \+ ( atom(Kind), hooks:vocabulary(Kind, _) )
    ->  setof(Known, Vocabulary^(hooks:vocabulary(Known, Vocabulary)), Kinds),
        atomic_list_concat(Kinds, ' or ', Choice),
        refuse("the kind must be ~w", [Choice])
    ;   \+ ( atom(Name), is_plain_name(Name) )
    ->  refuse("a technique's name is made of small letters, digits and _", [])
    ;   \+ ( atom(Tier), memberchk(Tier, [easy, tricky, hard]) )
    ->  refuse("the tier of ~q must be easy, tricky or hard", [Name])
    ;   \+ is_text(Text)
    ->  refuse("~q needs a sentence in double quotes", [Name])
    ;   once(hooks:vocabulary(Kind, Vocabulary)),
        sentence_pieces(Vocabulary, Text, Sentence)
    ).

check_weight(Weight) :-
    (   number(Weight), Weight > 0, Weight =< 1_000_000
    ->  true
    ;   refuse("a weight is a number above 0, and at most a million", [])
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
one_kind([First|Others], _, Kind) :-
    First = declared{kind: Kind},
    (   member(declared{kind: Other, origin: Origin}, Others), Other \== Kind
    ->  at_origin(Origin, refuse("keep the techniques for ~w and ~w in separate files", [Kind, Other]))
    ;   append(_, [declared{name: Twice}|Later], [First|Others]),
        memberchk(declared{name: Twice, origin: Origin}, Later)
    ->  at_origin(Origin, refuse("~q is declared twice", [Twice]))
    ;   true
    ).

is_defined(Clauses, declared{name: Name, origin: Declared}) :-
    (   defined(Clauses, Name/1, _)
    ->  true
    ;   defined(Clauses, Name/Arity, Origin)
    ->  at_origin(Origin, refuse("~q has ~d arguments here, but a technique has one: its conclusion", [Name, Arity]))
    ;   defined(Clauses, Other/1, Origin), dwim_match(Other, Name)
    ->  at_origin(Origin, refuse("this clause is for ~q, but the technique is called ~q", [Other, Name]))
    ;   at_origin(Declared, refuse("found no clause ~q(Conclusion) :- ...", [Name]))
    ).

%!  defined(+Clauses, ?Predicate, -Origin) is nondet.
%
%   One of Clauses, at Origin, is for Predicate, a term Name/Arity.

defined(Clauses, Name/Arity, Origin) :-
    member(clause((Head :- _), _, Origin), Clauses),
    functor(Head, Name, Arity).

%!  concludes(+Head, +Techniques, -Technique, -Conclusion) is semidet.
%
%   A clause with this Head gives a Conclusion of Technique.

concludes(Head, Techniques, Technique, Conclusion) :-
    Head =.. [Name, Conclusion],
    Technique = declared{name: Name},
    memberchk(Technique, Techniques).
