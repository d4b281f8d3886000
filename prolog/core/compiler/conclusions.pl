:- module(conclusions, [new_literals/3, cannot_conclude/2, check_conclusions/2, check_cell/1]).
:- use_module('../variables').
:- use_module(refusals).
:- use_module(library(apply), [foldl/4, maplist/2, maplist/3]).
:- use_module(library(lists), [append/3]).
:- set_prolog_flag(optimise, true).

/** <module> What a technique concludes

A *conclusion* is one of the words that the vocabulary allows there, such as empty(1-2), or a list of conclusions. A
word that takes one cell may be given a list of them: empty([1-2, 1-3]).
*/

%!  new_literals(+Vocabulary, +Conclusion, -Literals) is semidet.
%
%   Literals are what Conclusion says of the board in view, as far as that is not known already. Fails if it is no
%   conclusion for that board.

new_literals(Vocabulary, Conclusion, Literals) :-
    ground(Conclusion),
    literals(Conclusion, Vocabulary, Literals, []).

literals(Conclusion, Vocabulary) -->
    (   { Conclusion == [] }
    ->  []
    ;   { Conclusion = [First|Rest] }
    ->  literals(First, Vocabulary),
        literals(Rest, Vocabulary)
    ;   { Conclusion =.. [Word, Cells], is_list(Cells) }
    ->  foldl(literal_about(Vocabulary, Word), Cells)
    ;   literal(Vocabulary, Conclusion)
    ).

literal_about(Vocabulary, Word, Cell) -->
    { Conclusion =.. [Word, Cell] },
    literal(Vocabulary, Conclusion).

literal(Vocabulary, Conclusion) -->
    { Vocabulary:conclusion(Conclusion, Variable-Value), value(Variable, Current) },
    ( { Current == Value } -> [] ; [Variable-Value] ).

%!  cannot_conclude(+Vocabulary, +Conclusion) is erroneous.
%
%   @error refused(Text), which says why new_literals/3 has failed.

cannot_conclude(Vocabulary, Conclusion) :-
    check_conclusions(Vocabulary, Conclusion),
    term_text(Conclusion, Text),
    (   ground(Conclusion)
    ->  refuse("it concludes ~s, which cannot be marked on this board", [Text])
    ;   refuse("it concludes ~s, with a variable still unbound. A goal of the clause must find its value", [Text])
    ).

%!  check_conclusions(+Vocabulary, +Conclusion) is det.
%!  check_cell(+Term) is det.
%
%   As far as they are bound, Conclusion could be a conclusion, and Term a cell.
%
%   @error refused(Text) otherwise.

check_conclusions(Vocabulary, Conclusion) :-
    (   ( var(Conclusion) ; Conclusion == [] )
    ->  true
    ;   Conclusion = [First|Rest]
    ->  maplist(check_conclusions(Vocabulary), [First, Rest])
    ;   \+ \+ clause(Vocabulary:conclusion(Conclusion, _), _)
    ->  Conclusion =.. [_|Cells],
        ( Cells = [List], nonvar(List), ( List == [] ; List = [_|_] ) -> true ; maplist(check_cell, Cells) )
    ;   term_text(Conclusion, Text),
        findall(Word, clause(Vocabulary:conclusion(Word, _), _), Words),
        maplist(word_form, Words, Forms),
        append(Others, [Last], Forms),
        atomic_list_concat(Others, ', ', Listed),
        refuse("~s is not a conclusion. For this puzzle, a technique concludes ~w or ~w", [Text, Listed, Last])
    ).

word_form(Word, Form) :-
    functor(Word, Name, Arity),
    ( Arity == 1 -> atom_concat(Name, '(Cell)', Form) ; atom_concat(Name, '(Cell, Other)', Form) ).

check_cell(Term) :-
    (   \+ \+ ( Term = Row-Column, maplist(could_be_number, [Row, Column]) )
    ->  true
    ;   not_a_cell(Term)
    ).

could_be_number(Term) :-
    ( var(Term) ; integer(Term) ).
