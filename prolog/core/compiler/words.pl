:- module(words,
          [ size/2, cell/1, neighbour/2, diagonal/2, gather/3, aside/1,
            look_at/1, board_in_view/1, square/2, word/2, word_module/3
          ]).
:- use_module('../hooks').
:- use_module('../macros/macros').
:- use_module(refusals).
:- use_module(library(lists), [member/2]).
:- set_prolog_flag(optimise, true).
:- set_prolog_flag(generate_debug_info, false).

/** <module> The words that techniques are written in

A technique is plain Prolog about the board that is *in view*. A cell is Row-Column, so every term that it handles
may be copied, sorted and printed. It learns of the board only through *words*: the exports of its kind's vocabulary,
the module that hooks:vocabulary/2 names. The words that suit any grid are here.

A word is a predicate, and as quick as it can be made: it reads the board, and records nothing. Beside it, in the same
module, a clause says which variables it depends on. watching.pl asks only once a technique has succeeded.

  - looks_at(Word, Variables), if those few decide whether Word is true or false.
  - rests_on(Word, Variables), if they imply Word, but only the whole board could show it to be false.
  - Neither, if it speaks only of the shape of the board.

A vocabulary also defines, without exporting them:

  - board_grid(Board, Grid): Grid has an argument for each row, which has one for each cell.
  - board_variables(Board, Variables): these are all its variables and clues.
  - conclusion(Word, Literal): a technique may conclude Word.
  - wording(Value, Parts): how a sentence tells the values of this kind. See sentences.pl.

The debugger shows the call of a word, and not its workings.
*/

%!  look_at(+Board) is det.
%!  board_in_view(-Board) is det.
%
%   Board is in view, until that is undone by backtracking.

look_at(Board) :-
    kind_of(Board, Kind),
    hooks:vocabulary(Kind, Vocabulary),
    !,
    Vocabulary:board_grid(Board, Grid),
    b_setval(board_in_view, Board),
    b_setval(grid_in_view, Grid).

board_in_view(Board) :-
    b_getval(board_in_view, Board).

%!  square(?Cell, -Square) is nondet.
%
%   The grid in view has Square at Cell.

square(Cell, Square) :-
    (   Cell = Row-Column
    ->  ( var(Row) -> true ; Row > 0 ),
        ( var(Column) -> true ; Column > 0 ),
        b_getval(grid_in_view, Grid),
        arg(Row, Grid, Squares),
        arg(Column, Squares, Found),
        Square = Found
    ;   refusals:not_a_cell(Cell)
    ).

:- inline([board_in_view/1, square/2]).

%!  word(?Kind, ?Word) is nondet.
%!  word_module(+Kind, +Goal, -Module) is det.
%
%   Word, a term Name/Arity, is in the vocabulary of Kind. The word that Goal calls is defined in Module.

word(Kind, Word) :-
    hooks:vocabulary(Kind, Vocabulary),
    module_property(Vocabulary, exports(Words)),
    member(Word, Words).

word_module(Kind, Goal, Module) :-
    once(hooks:vocabulary(Kind, Vocabulary)),
    predicate_property(Vocabulary:Goal, implementation_module(Module)).

% -------------------- The words for any grid --------------------

%!  size(?Rows, ?Columns) is semidet.
%!  cell(?Cell) is nondet.
%
%   The board has so many Rows and Columns, and Cell is on it.

size(Rows, Columns) :-
    b_getval(grid_in_view, Grid),
    functor(Grid, _, Rows),
    arg(1, Grid, Squares),
    functor(Squares, _, Columns).

cell(Cell) :-
    square(Cell, _).

%!  neighbour(?Cell, ?Other) is nondet.
%!  diagonal(?Cell, ?Other) is nondet.
%
%   The two cells share a side, or only a corner.

neighbour(Cell, Other) :-
    one_step(neighbour, Cell, Other).

diagonal(Cell, Other) :-
    one_step(diagonal, Cell, Other).

one_step(Way, Cell, Other) :-
    (   \+ ground(Cell), ground(Other)
    ->  one_step(Way, Other, Cell)
    ;   square(Cell, _),
        Cell = Row-Column,
        step(Way, Down, Right),
        NextRow is Row + Down,
        NextColumn is Column + Right,
        Other = NextRow-NextColumn,
        square(Other, _)
    ).

step(neighbour, -1, 0).  step(neighbour, 0, -1).  step(neighbour, 0, 1).  step(neighbour, 1, 0).
step(diagonal, -1, -1).  step(diagonal, -1, 1).   step(diagonal, 1, -1).  step(diagonal, 1, 1).

%!  gather(+Template, :Goal, -List) is det.
%!  aside(:Goal) is nondet.
%
%   These are findall/3 and call/1, and differ from them only in the premises that they give a step. findall/3 says
%   that there are no other answers, so it rests on all that Goal looked at. gather/3 rests only on what its answers
%   rest on. aside/1 rests on nothing: it is for a goal that is no part of the argument.

:- meta_predicate gather(?, 0, -), aside(0).

gather(Template, Goal, List) :-
    findall(Template, Goal, List).

aside(Goal) :-
    call(Goal).
