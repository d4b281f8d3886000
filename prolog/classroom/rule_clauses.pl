:- module(rule_clauses, [watched_clause/5, in_clause/2, sentence_pieces/2, sentence_values/3, sentence_parts/2]).
:- use_module(looking, []).
:- use_module(refusals).
:- use_module(library(apply), [maplist/2, maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module(library(occurs), [sub_term/2]).

/** <module> What a student's clause is turned into

The clause keeps its meaning. It gains a record of what it looks at, its place in any error that it raises, and the
values for its sentence.
*/

%!  watched_clause(+Clause, +Place, +Module, +Program, -Watched) is det.
%
%   Watched is Clause, with keeping_looks/1 round each goal that may succeed because something else failed, and
%   in_clause/2 round each that may raise an error. Program has all the clauses of Module.

watched_clause((Head :- Body), Place, Module, Program, (Head :- Watched)) :-
    watched(Body, context(Place, Module, Program), Watched).

watched(Goal, Context, Watched) :-
    Context = context(Place, Module, Program),
    (   var(Goal)
    ->  Watched = rule_clauses:in_clause(Place, looking:keeping_looks(Module:Goal))
    ;   Goal = (First, Rest)
    ->  Watched = (First1, Rest1),
        watched(First, Context, First1),
        watched(Rest, Context, Rest1)
    ;   ( subsumes_term((_ -> _ ; _), Goal) -> Goal = (If -> Then ; Else) ; Goal = (If -> Then), Else = fail )
    ->  Test = looking:keeping_looks(Module:(If -> Held = true ; Held = false)),
        Watched = ( rule_clauses:in_clause(Place, Test),
                    ( Held == true -> Then1 ; Else1 )
                  ),
        watched(Then, Context, Then1),
        watched(Else, Context, Else1)
    ;   Goal = (Either ; Or), \+ subsumes_term((_ *-> _), Either)
    ->  Watched = (Either1 ; Or1),
        watched(Either, Context, Either1),
        watched(Or, Context, Or1)
    ;   hides_failure(Goal, Module, Program)
    ->  Watched = rule_clauses:in_clause(Place, looking:keeping_looks(Module:Goal))
    ;   ( Goal == ! ; Goal == true ; \+ callable(Goal) ; defines(Program, Goal) )
    ->  Watched = Goal
    ;   Watched = rule_clauses:in_clause(Place, Module:Goal)
    ).

defines(Program, Goal) :-
    functor(Goal, Name, Arity),
    functor(Head, Name, Arity),
    memberchk((Head :- _), Program).

hides_failure(Goal, Module, Program) :-
    callable(Goal),
    (   defines(Program, Goal)
    ->  functor(Goal, Name, Arity),
        functor(Any, Name, Arity),
        member((Any :- Body), Program),
        sub_term(Part, Body),
        Part == !
    ;   predicate_property(Module:Goal, meta_predicate(_))
    ),
    !.

%!  in_clause(+Place, :Goal) is nondet.
%
%   Call Goal. An error gets the context in_clause(Place), unless a clause that Goal calls has claimed it.

:- meta_predicate in_clause(+, 0).

in_clause(Place, Goal) :-
    catch(Goal, error(Formal, Context), claim(Place, Formal, Context)).

claim(Place, Formal, Context) :-
    ( subsumes_term(in_clause(_), Context) -> Claimed = Context ; Claimed = in_clause(Place) ),
    throw(error(Formal, Claimed)).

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
%   Parts, as in core/teaching/phrasing.pl, are the sentence now that its clause has succeeded.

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
