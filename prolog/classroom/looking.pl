:- module(looking,
          [ looking_at/4, keeping_looks/1, board_view/1, look/1, look_at_all/1, has_value/2,
            size/2, cell/1, neighbour/2, diagonal/2
          ]).
:- use_module('../core/hooks').
:- use_module('../core/variables').
:- use_module(refusals).
:- use_module(library(lists), [member/2]).
:- set_prolog_flag(optimise, true).

/** <module> The board as a student's technique sees it

A technique speaks of cells as Row-Column, in the words of a kind's classroom/vocabulary.pl. Each word *looks* at the
variables that it depends on, and the decided ones among them become the technique's premises.

Backtracking forgets a look, so what was tried in vain is no premise. But a goal such as \+/1 or findall/3
backtracks and still depends on what it saw. rule_clauses.pl wraps such goals in keeping_looks/1.
*/

:- fields([looks(seen, lasting)]).

:- meta_predicate looking_at(+, +, 0, -), keeping_looks(0).

%!  looking_at(+Kind, +Board, :Goal, -Premises) is nondet.
%
%   Goal, in the vocabulary of Kind, holds of Board because of the values of Premises.

looking_at(Kind, Board, Goal, Premises) :-
    hooks:board_view(Kind, Board, Size, View),
    b_setval(looking_size, Size),
    b_setval(looking_view, View),
    Looks = looks{seen: [], lasting: false},
    b_setval(looking_looks, Looks),
    call(Goal),
    Looks = looks{seen: Premises}.

%!  keeping_looks(:Goal) is nondet.
%
%   Call Goal, and keep all that it looks at, even on the branches that fail.

keeping_looks(Goal) :-
    b_getval(looking_looks, Outer),
    Inner = looks{seen: [], lasting: true},
    b_setval(looking_looks, Inner),
    call(Goal),
    b_setval(looking_looks, Outer),
    Inner = looks{seen: Seen},
    look_at_all(Seen).

%!  board_view(-View) is det.
%
%   View is the kind's own index of the board that is being looked at.

board_view(View) :-
    b_getval(looking_view, View).

%!  look(+Variable) is det.
%!  look_at_all(+Variables) is det.
%!  has_value(+Variable, +Value) is semidet.
%
%   Look at variables, or look at one and see that it has Value, which may be `open`.

look(Variable) :-
    (   is_open(Variable)
    ->  true
    ;   b_getval(looking_looks, Looks),
        Looks = looks{seen: Seen, lasting: Lasting},
        (   Lasting == false
        ->  set_field(Looks, looks{seen: [Variable|Seen]})
        ;   one_of(Variable, Seen)
        ->  true
        ;   link_field(Looks, looks{seen: [Variable|Seen]})
        )
    ).

look_at_all([]).
look_at_all([Variable|Variables]) :-
    look(Variable),
    look_at_all(Variables).

has_value(Variable, Value) :-
    look(Variable),
    value(Variable, Current),
    ( var(Current) -> Value == open ; Current == Value ).

%!  size(?Rows, ?Columns) is semidet.
%!  cell(?Cell) is nondet.
%
%   The board has so many Rows and Columns, and Cell is on it.

size(Rows, Columns) :-
    b_getval(looking_size, Rows-Columns).

cell(Cell) :-
    (   Cell = Row-Column
    ->  size(Rows, Columns),
        between(1, Rows, Row),
        between(1, Columns, Column)
    ;   not_a_cell(Cell)
    ).

%!  neighbour(?Cell, ?Other) is nondet.
%!  diagonal(?Cell, ?Other) is nondet.
%
%   The two cells share a side, or only a corner.

neighbour(Cell, Other) :-
    one_step([-1-0, 0-(-1), 0-1, 1-0], Cell, Other).

diagonal(Cell, Other) :-
    one_step([-1-(-1), -1-1, 1-(-1), 1-1], Cell, Other).

one_step(Steps, Cell, Other) :-
    (   \+ ground(Cell), ground(Other)
    ->  one_step(Steps, Other, Cell)
    ;   cell(Cell),
        Cell = Row-Column,
        member(Down-Right, Steps),
        NextRow is Row + Down,
        NextColumn is Column + Right,
        Other = NextRow-NextColumn,
        cell(Other)
    ).
