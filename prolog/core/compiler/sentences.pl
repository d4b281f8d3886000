:- module(sentences, [sentence_pieces/3, sentence_names/2, sentence_values/3, sentence_parts/3]).
:- use_module('../hooks').
:- use_module(refusals).
:- use_module(library(apply), [exclude/3, maplist/2, maplist/3]).
:- use_module(library(lists), [member/2]).

/** <module> The sentence of a technique

It is text, with *holes* for the variables of the clause that succeeded:

  - {Cell}: the value, which is a cell, a line, a number, text, a list of those, or a term that a word has given.
    A list that starts with text is a phrase, and is told without commas.
  - {or Cells}, {area Cells}: "r1c2 or r2c1"; the cells as one outlined area. A vocabulary may add more such forms.
  - {Cells|is|are}: the first if the value is 1 or has one member, and otherwise the second.
  - {so}: what the step marks, such as "r1c2 and r2c1 are empty".
*/

%!  sentence_pieces(+Vocabulary, +Text, -Pieces) is det.
%
%   Pieces are the strings of Text, `so`, and a hole(Form, Name, Value) for each of its other holes.

sentence_pieces(Vocabulary, Text, Pieces) :-
    normalize_space(string(OneLine), Text),
    split_string(OneLine, "{", "", [Start|Braced]),
    braced_pieces(Braced, Vocabulary, Later),
    exclude(==(""), [Start|Later], Pieces).

braced_pieces([], _, []).
braced_pieces([Braced|More], Vocabulary, [Hole, After|Pieces]) :-
    (   split_string(Braced, "}", "", [Inside, After])
    ->  hole(Inside, Vocabulary, Hole),
        braced_pieces(More, Vocabulary, Pieces)
    ;   refuse("the braces of the sentence do not pair up", [])
    ).

hole(Inside, Vocabulary, Hole) :-
    normalize_space(atom(Tidy), Inside),
    (   Tidy == so
    ->  Hole = so
    ;   split_string(Inside, "|", "", [Variable, One, Many])
    ->  normalize_space(atom(Name), Variable),
        Hole = hole(agree(One, Many), Name, _)
    ;   atomic_list_concat([Form, Name], ' ', Tidy)
    ->  check_form(Form, Vocabulary),
        Hole = hole(Form, Name, _)
    ;   Hole = hole(plain, Tidy, _)
    ).

check_form(Form, Vocabulary) :-
    functor(Asked, Form, 1),
    (   ( memberchk(Form, [or, area]) ; clause(Vocabulary:wording(Asked, _), _) )
    ->  true
    ;   refuse("the sentence has {~w ...}, which is not a way to tell a value", [Form])
    ).

%!  sentence_names(+Pieces, -Names) is det.
%!  sentence_values(+Pieces, +Bindings, -Filled) is det.
%
%   The holes of Pieces name these variables. Filled has in them those of a clause, whose names are Bindings.

sentence_names(Pieces, Names) :-
    findall(Name, member(hole(_, Name, _), Pieces), Names).

sentence_values(Pieces, Bindings, Filled) :-
    copy_term(Pieces, Filled),
    maplist(fill(Bindings), Filled).

fill(Bindings, Piece) :-
    (   Piece = hole(_, Name, Value)
    ->  (   memberchk(Name = Value, Bindings)
        ->  true
        ;   refuse("the sentence has {~w}, but this clause has no variable of that name", [Name])
        )
    ;   true
    ).

%!  sentence_parts(+Vocabulary, +Filled, -Parts) is det.
%
%   Parts, as in teaching/phrasing.pl, are the sentence now that its clause has succeeded. Only `so` is left to fill.

sentence_parts(Vocabulary, Filled, Parts) :-
    maplist(part(Vocabulary), Filled, Parts).

part(Vocabulary, Piece, Part) :-
    (   Piece \= hole(_, _, _)
    ->  Part = Piece
    ;   Piece = hole(Form, Name, Value),
        (   \+ ground(Value)
        ->  refuse("its sentence has {~w}, but that variable is still unbound", [Name])
        ;   told(Form, Vocabulary, Value, Told)
        ->  Part = Told
        ;   term_text(Value, Text),
            refuse("its sentence has {~w ~w}, which does not fit ~s", [Form, Name, Text])
        )
    ).

told(plain, Vocabulary, Value, Part) :-
    !,
    value_part(Vocabulary, Value, Part).
told(agree(One, Many), _, Value, agree(Value, One, Many)) :-
    !.
told(or, _, Cells, choice(Cells)) :-
    !,
    are_cells(Cells).
told(area, _, Cells, area(Cells)) :-
    !,
    are_cells(Cells).
told(Form, Vocabulary, Value, Part) :-
    Asked =.. [Form, Value],
    Vocabulary:wording(Asked, Part).

value_part(Vocabulary, Value, Part) :-
    (   is_cell(Value)
    ->  Part = at(Value)
    ;   are_cells(Value)
    ->  ( length(Value, Count), Count > 6 -> Part = cells(Value) ; Part = names(Value) )
    ;   memberchk(Value-Position, [row(Index)-(Index-0), column(Index)-(0-Index)]), integer(Index)
    ->  Part = at(Position)
    ;   Vocabulary:wording(Value, Worded)
    ->  Part = Worded
    ;   Value = [First|_], is_list(Value)
    ->  maplist(value_part(Vocabulary), Value, Parts),
        ( string(First) -> Part = Parts ; Part = list(Parts) )
    ;   format(string(Part), "~w", [Value])
    ).

are_cells([First|Rest]) :-
    maplist(is_cell, [First|Rest]).

is_cell(Row-Column) :-
    integer(Row),
    integer(Column).

% What a step marks is known only when it is told, since another step may have marked some of it first.

hooks:sentence(Kind, _, written(Parts), Conclusions, Sentence) :-
    once(hooks:vocabulary(Kind, Vocabulary)),
    maplist(with_conclusions(Vocabulary, Conclusions), Parts, Sentence).

with_conclusions(Vocabulary, Conclusions, Part, Told) :-
    ( Part == so -> once(Vocabulary:wording(so(Conclusions), Told)) ; Told = Part ).
