:- module(rule_clauses, [watched_clause/4, sentence_pieces/2, sentence_values/3, sentence_parts/2]).
:- use_module(looking, []).
:- use_module(refusals).
:- use_module(library(apply), [maplist/2, maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module(library(occurs), [sub_term/2]).

/** <module> What a student's clause is turned into

The clause keeps its meaning. It gains a record of what it looks at, and the values for its sentence.
*/

%!  watched_clause(+Clause, +Module, +Program, -Watched) is det.
%
%   Watched is Clause, with keeping_looks/1 round each goal that may succeed because something else failed.
%   Program has all the clauses of Module.

watched_clause((Head :- Body), Module, Program, (Head :- Watched)) :-
    watched(Body, Module-Program, Watched).

watched(Goal, Context, Watched) :-
    Context = Module-Program,
    (   var(Goal)
    ->  Watched = looking:keeping_looks(Module:Goal)
    ;   Goal = (First, Rest)
    ->  Watched = (First1, Rest1),
        watched(First, Context, First1),
        watched(Rest, Context, Rest1)
    ;   ( subsumes_term((_ -> _ ; _), Goal) -> Goal = (If -> Then ; Else) ; Goal = (If -> Then), Else = fail )
    ->  Watched = ( looking:keeping_looks(Module:(If -> Held = true ; Held = false)),
                    ( Held == true -> Then1 ; Else1 )
                  ),
        watched(Then, Context, Then1),
        watched(Else, Context, Else1)
    ;   Goal = (Either ; Or), \+ subsumes_term((_ *-> _), Either)
    ->  Watched = (Either1 ; Or1),
        watched(Either, Context, Either1),
        watched(Or, Context, Or1)
    ;   hides_failure(Goal, Module, Program)
    ->  Watched = looking:keeping_looks(Module:Goal)
    ;   Watched = Goal
    ).

hides_failure(Goal, Module, Program) :-
    callable(Goal),
    functor(Goal, Name, Arity),
    functor(Head, Name, Arity),
    (   memberchk((Head :- _), Program)
    ->  functor(Any, Name, Arity),
        member((Any :- Body), Program),
        sub_term(Part, Body),
        Part == !
    ;   predicate_property(Module:Goal, meta_predicate(_))
    ),
    !.

%!  sentence_pieces(+Text, -Pieces) is det.
%
%   Pieces are the strings of Text, and a variable(Name) for each {Name} in it.

sentence_pieces(Text, [Start|Pieces]) :-
    normalize_space(string(OneLine), Text),
    split_string(OneLine, "{", "", [Start|Braced]),
    braced_pieces(Braced, Pieces).

braced_pieces([], []).
braced_pieces([Braced|More], [variable(Name), After|Pieces]) :-
    (   split_string(Braced, "}", "", [Inside, After])
    ->  normalize_space(atom(Name), Inside),
        braced_pieces(More, Pieces)
    ;   refuse("the braces of the sentence do not pair up", [])
    ).

%!  sentence_values(+Pieces, +Names, -Filled) is det.
%
%   Filled is Pieces with a value(Name, Variable) of the clause, whose variables have Names, for each variable(Name).

sentence_values(Pieces, Names, Filled) :-
    maplist(piece_value(Names), Pieces, Filled).

piece_value(Names, Piece, Filled) :-
    (   Piece = variable(Name)
    ->  (   memberchk(Name = Variable, Names)
        ->  Filled = value(Name, Variable)
        ;   refuse("the sentence has {~w}, but this clause has no variable of that name", [Name])
        )
    ;   Filled = Piece
    ).

%!  sentence_parts(+Filled, -Parts) is det.
%
%   Parts, as in core/teach/phrasing.pl, are the sentence now that its clause has succeeded.

sentence_parts(Filled, Parts) :-
    maplist(part, Filled, Parts).

part(Piece, Part) :-
    (   Piece = value(Name, Value)
    ->  (   ground(Value)
        ->  value_part(Value, Part)
        ;   refuse("its sentence has {~w}, but that variable is still unbound", [Name])
        )
    ;   Part = Piece
    ).

value_part(Value, Part) :-
    (   is_cell(Value)                              -> Part = at(Value)
    ;   Value = [_|_], maplist(is_cell, Value)      -> Part = cells(Value)
    ;   Value =.. [Axis, Index], integer(Index),
        memberchk(Axis, [row, column])              -> Part = [Axis, " ", Index]
    ;   format(string(Part), "~w", [Value])
    ).

is_cell(Row-Column) :-
    integer(Row),
    integer(Column).
