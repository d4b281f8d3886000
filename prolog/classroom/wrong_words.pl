:- module(wrong_words, [check_body/3, check_facts/2, unknown_word/3, nearest_name/3]).
:- use_module('../core/compiler/conclusions', [check_cell/1]).
:- use_module('../core/compiler/refusals').
:- use_module('../core/compiler/words', [word/2]).
:- use_module(calls).
:- use_module(kinds).
:- use_module(library(aggregate), []).
:- use_module(library(apply), [maplist/2, maplist/3]).
:- use_module(library(lists), [append/3, member/2]).

/** <module> Catch a wrong word before it runs, and say what was probably meant

Each check succeeds, or throws refused(Text).
*/

%!  check_body(+Kind, +Module, +Body) is det.
%
%   All that Body calls is defined in Module, and its cells are written as cells.

check_body(Kind, Module, Body) :-
    (   undefined_goal(Module, Body, Goal)
    ->  indicator(Goal, Word),
        undefined(Kind, Module, Word)
    ;   forall(( called_goal(Module, Body, Goal), is_word(Kind, Module, Goal) ), check_cells(Goal))
    ).

is_word(Kind, Module, Goal) :-
    indicator(Goal, Word),
    word(Kind, Word),
    predicate_property(Module:Goal, imported_from(_)).

undefined(Kind, Module, Name/Arity) :-
    (   \+ word(Kind, Name/_),
        word(Other, Name/Arity)
    ->  maplist(kind_title, [Other, Kind], [Theirs, Ours]),
        refuse("~q/~d is a word of ~s, not of ~s", [Name, Arity, Theirs, Ours])
    ;   findall(Word, ( word(Kind, Word) ; current_predicate(Module:Word), Word \= technique_at/_ ), Known),
        unknown_word(Name/Arity, Known, "is not defined, and is not a word of the vocabulary")
    ).

indicator(Goal, Name/Arity) :-
    functor(Goal, Name, Arity, _).

%!  unknown_word(+Word, +Known, +Complaint) is erroneous.
%
%   Refuse Word, a term Name/Arity, and offer the nearest of Known or of Prolog's own.

unknown_word(Name/Arity, Known, Complaint) :-
    findall(Word, common_word(Word), Common),
    append(Known, Common, Words),
    (   memberchk(Name/Wanted, Known), Wanted < Arity, word(_, Name/Wanted)
    ->  refuse("~q/~d is not defined. Did you mean ~q/~d? A cell is one argument, such as 3-4",
               [Name, Arity, Name, Wanted])
    ;   (   memberchk(Name/Wanted, Words), Meant = Name
        ;   ( Wanted = Arity ; true ), member(Meant/Wanted, Words), is_like(Name, Meant)
        )
    ->  refuse("~q/~d is not defined. Did you mean ~q/~d?", [Name, Arity, Meant, Wanted])
    ;   refuse("~q/~d ~s", [Name, Arity, Complaint])
    ).

common_word(Word) :-
    member(Library, [lists, apply, aggregate]),
    module_property(Library, exports(Words)),
    member(Word, Words).
common_word(Word) :-
    member(Word, [findall/3, forall/2, length/2, between/3, memberchk/2, once/1, sort/2, writeln/1, halt/0]).

%!  nearest_name(+Name, +Names, -Nearest) is semidet.
%
%   Nearest is the first of Names for which Name could be a slip of the fingers.

nearest_name(Name, Names, Nearest) :-
    member(Nearest, Names),
    is_like(Name, Nearest),
    !.

is_like(Name, Other) :-
    atom(Name),
    dwim_match(Name, Other).

%!  check_facts(+Kind, ?Facts) is det.
%
%   Facts could be the premises or the conclusions of a step, as far as they are bound.

check_facts(Kind, Facts) :-
    (   ( var(Facts) ; Facts == [] )
    ->  true
    ;   Facts = [Fact|Rest]
    ->  ( var(Fact) -> true ; check_fact(Kind, Fact) ),
        check_facts(Kind, Rest)
    ;   term_text(Facts, Text),
        refuse("premises and conclusions are lists, such as [~s]", [Text])
    ).

check_fact(Kind, Fact) :-
    findall(Word, word(Kind, Word), Words),
    indicator(Fact, Used),
    (   memberchk(Used, [piece/2|Words])
    ->  check_cells(Fact)
    ;   unknown_word(Used, Words, "is not a word for this kind of puzzle")
    ).

% The first argument of needs/2 and the like may be a line, so the word itself checks it when it runs.

check_cells(Goal) :-
    Goal =.. [Name|Arguments],
    (   (   memberchk(Name, [neighbour, diagonal, sees, shines_on, beside, joined, closed])
        ;   Arguments = [_], \+ memberchk(Name, [line, aside])
        )
    ->  maplist(check_cell, Arguments)
    ;   true
    ).
