:- module(names, [variable_name/2, literal_name/2]).
:- use_module(hooks).
:- use_module(variables).
:- use_module(tally).
:- use_module(library(lists), [last/2]).

/** <module> Short names for variables

A variable leads to the whole board, so it cannot be written as it is. The trace, the debugger and print/1 write it
as `r4c4=on`, or as `r4c4=?` while it is open. `r4c4-r4c5` is the side between two cells, and `clue(r2c1)` and
`clue(row3)` are clues.
*/

%!  variable_name(+Variable, -Name:atom) is det.
%!  literal_name(+Literal, -Name:atom) is det.
%
%   Name says which variable it is, and its present value or that of the Literal.

variable_name(Variable, Name) :-
    value(Variable, Value),
    literal_name(Variable-Value, Name).

literal_name(Variable-Value, Name) :-
    node(Variable, Node),
    subject(Node, Subject),
    ( var(Value) -> Shown = ? ; Shown = Value ),
    format(atom(Name), "~w=~w", [Subject, Shown]).

% A clue states the same fact whether it is in force or not.

subject(Node, Subject) :-
    (   Node = clash(Variable)
    ->  node(Variable, Its),
        subject(Its, Refused),
        Subject = clash(Refused)
    ;   stated(Node, on, Fact)
    ->  position(Fact, Position),
        (   stated(Node, off, Fact)
        ->  Subject = clue(Position)
        ;   Subject = Position
        )
    ;   tag(Node, Subject)
    ).

% The debugger also shows places that are only half laid out. They state nothing, and must be left as they are.

stated(Node, Value, Fact) :-
    findall(Found, once(hooks:node_fact(Node, Value, Found)), [Stated]),
    ground(Stated),
    Fact = Stated.

position(fact(About, Row, Column, _), Name) :-
    (   About == east
    ->  Next is Column + 1,
        format(atom(Name), "r~dc~d-r~dc~d", [Row, Column, Row, Next])
    ;   About == south
    ->  Next is Row + 1,
        format(atom(Name), "r~dc~d-r~dc~d", [Row, Column, Next, Column])
    ;   Column == 0
    ->  atom_concat(row, Row, Name)
    ;   Row == 0
    ->  atom_concat(column, Column, Name)
    ;   format(atom(Name), "r~dc~d", [Row, Column])
    ).

% The functor of a kind's record is Kind:Tag.

tag(Record, Tag) :-
    functor(Record, Functor, _),
    atomic_list_concat(Parts, :, Functor),
    last(Parts, Tag).

:- multifile user:portray/1.

user:portray(Term) :-
    compound(Term),
    portray_record(Term).

portray_record(Variable) :-
    is_variable(Variable),
    !,
    variable_name(Variable, Name),
    write(Name).
portray_record(tally{on_left: OnLeft, off_left: OffLeft, clue: Clue}) :-
    is_variable(Clue),
    !,
    variable_name(Clue, Name),
    format("tally(~w, ~w, ~w, ...)", [OnLeft, OffLeft, Name]).
portray_record(technique(Name, Program, _)) :-
    subsumes_term(program(_, _, _, _), Program),
    !,
    format("technique(~w, ...)", [Name]).
portray_record(Record) :-
    kind_of(Record, _),
    tag(Record, Tag),
    (   stated(Record, on, Fact)
    ->  position(Fact, Position),
        format("~w(~w)", [Tag, Position])
    ;   Tag == board
    ->  write('board(...)')
    ).

% A user's own terms may have the same functor, and the patterns in a clause have no node yet.

is_variable(v{node: Node}) :-
    nonvar(Node),
    ( Node == constant ; Node = clash(_) ; kind_of(Node, _) ).
