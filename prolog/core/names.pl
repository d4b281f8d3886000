:- module(names, [variable_name/2, literal_name/2]).
:- use_module(hooks).
:- use_module(variables).

/** <module> Short names for variables

A variable leads to the whole board, so it cannot be written as it is. It is written as `r4c4=on`, or as `r4c4=?`
while it is open. `r4c4-r4c5` is the side between two cells, and `clue(r2c1)` and `clue(row3)` are clues.
*/

%!  variable_name(+Variable, -Name:atom) is det.
%!  literal_name(+Literal, -Name:atom) is det.
%
%   Name says which variable it is, and its present value or that of the Literal.

variable_name(Variable, Name) :-
    value(Variable, Value),
    literal_name(Variable-Value, Name).

literal_name(Variable-Value, Name) :-
    place(Variable, Place),
    place_name(Place, Subject),
    ( var(Value) -> Shown = ? ; Shown = Value ),
    format(atom(Name), "~w=~w", [Subject, Shown]).

% A clue states the same fact whether it is in force or not. A place that is not laid out yet states none.

place_name(Place, Name) :-
    (   var(Place)
    ->  Name = variable
    ;   Place = clash(Variable)
    ->  place(Variable, Its),
        place_name(Its, Refused),
        Name = clash(Refused)
    ;   hooks:place_fact(Place, on, Fact),
        ground(Fact)
    ->  Fact = fact(About, Row, Column, _),
        position_name(About, Row, Column, Position),
        ( hooks:place_fact(Place, off, Fact) -> Name = clue(Position) ; Name = Position )
    ;   functor(Place, Functor, _),
        atomic_list_concat(Parts, :, Functor),
        ( Parts = [_Kind, Tag] -> Name = Tag ; Name = Functor )
    ).

position_name(About, Row, Column, Name) :-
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
