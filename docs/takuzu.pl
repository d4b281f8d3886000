:- module(takuzu, [line/2, to_come/3, colour/2]).
:- reexport('../prolog/core/compiler/words', [gather/3]).
:- use_module('../prolog/core/compiler/words', [board_in_view/1, square/2]).
:- use_module('../prolog/core/compiler/compiler', [built_in_techniques/1]).
:- use_module('../prolog/core/hooks').
:- use_module('../prolog/core/variables').
:- use_module('../prolog/core/propagation').
:- use_module('../prolog/core/tally').
:- use_module('../prolog/core/model').
:- use_module('../prolog/core/generating/chance').
:- use_module(library(apply), [foldl/4, maplist/2, maplist/3]).
:- use_module(library(lists), [append/2, append/3, member/2]).

/** <module> A third puzzle, as a worked example

Takuzu: colour every cell black or white. Each row and column has as many of one as of the other, and never
three alike in a row. (As in Simon Tatham's Unruly, two lines may be the same.)

A puzzle is takuzu(Size, Givens, Marks). Givens, marks and answers are lists of
fact(black, Row, Column, Value), where Value is `on` for black and `off` for white.

This file, with one technique in takuzu/, is all that the core needs to solve, count, hint, grade and generate.
docs/new-kind.md shows it at work.
*/

% -------------------- The board --------------------

% There is a variable for each cell: it is black. Each line is a tally, whose clue is always in force.

:- fields(takuzu,
          [ board(cells, grid, lines),
            cell(row, column, across, down),
            line(axis, index, tally),
            given(fact, literal)
          ]).

hooks:lay_out(takuzu, takuzu(Size, Givens, Marks), Board, Cells, Clues, Drawn) :-
    Board = board{cells: Cells, grid: Grid, lines: Lines},
    findall(cell{row: Row, column: Column}, on_board(Size, Row, Column), Nodes),
    maplist(variable, Nodes, Cells),
    findall(Axis-Index, ( member(Axis, [row, column]), between(1, Size, Index) ), Names),
    maplist(new_line(Size, Cells), Names, Lines),
    length(Rows, Size),
    append(Rows, _Columns, Lines),
    maplist(row_of_cells, Rows, Terms),
    Grid =.. [grid|Terms],
    maplist(new_given(Cells), Givens, Clues),
    maplist(new_mark(Cells), Marks, Drawn).

on_board(Size, Row, Column) :-
    between(1, Size, Row),
    between(1, Size, Column).

new_line(Size, Cells, Axis-Index, Line) :-
    variable(line{axis: Axis, index: Index, tally: Tally}, Line),
    foldl(join_line(Axis-Index, Tally), Cells, Members, []),
    Half is Size // 2,
    tally(Line, Half, Members, rules(all_blacks, all_whites, many_blacks, many_whites), Tally).

row_of_cells(Line, Term) :-
    node(Line, line{tally: tally{members: Cells}}),
    Term =.. [row|Cells].

join_line(Name, Tally, Cell) -->
    { node(Cell, cell{row: Row, column: Column, across: Across, down: Down}) },
    (   { Name == row-Row }       -> { Across = Tally }, [Cell]
    ;   { Name == column-Column } -> { Down = Tally }, [Cell]
    ;   []
    ).

new_given(Cells, Fact, Clue) :-
    new_mark(Cells, Fact, _-[Literal]),
    variable(given{fact: Fact, literal: Literal}, Clue).

new_mark(Cells, Fact, Fact-[Cell-Value]) :-
    Fact = fact(black, Row, Column, Value),
    cell_at(Cells, Row-Column, Cell).

cell_at(Cells, Row-Column, Cell) :-
    once(( member(Cell, Cells), node(Cell, cell{row: Row, column: Column}) )).

hooks:node_fact(cell{row: Row, column: Column}, Value, fact(black, Row, Column, Value)).
hooks:node_fact(given{fact: Fact}, _, Fact).

hooks:cell_variables(takuzu, board{cells: Cells}, Position, [Cell]) :-
    cell_at(Cells, Position, Cell).

hooks:answer(takuzu, board{cells: Cells}, Facts) :-
    variable_facts(Cells, Facts).

% -------------------- The rules --------------------

hooks:rule(takuzu, given,       easy, propagated(1)).
hooks:rule(takuzu, no_three,    easy, propagated(1)).
hooks:rule(takuzu, all_blacks,  easy, propagated(1)).
hooks:rule(takuzu, all_whites,  easy, propagated(1)).
hooks:rule(takuzu, many_blacks, easy, contradiction).
hooks:rule(takuzu, many_whites, easy, contradiction).

hooks:groundwork(takuzu, board{lines: Lines}) -->
    set_all(Lines, on, rules).

hooks:react(line{tally: Tally}, _, _) -->
    enforce(Tally).
hooks:react(given{literal: Cell-Colour}, Value, Clue) -->
    ( { Value == on } -> set(Cell, Colour, because(given, Cell, [Clue])) ; [] ).
hooks:react(cell{across: Across, down: Down}, Colour, Cell) -->
    { triples(Across, Level), triples(Down, Upright), append(Level, Upright, Triples) },
    foldl(no_three(Cell, Colour), Triples),
    count(Colour, Across),
    count(Colour, Down).

% If two of three cells in a row are alike, the third is not.

no_three(Cell, Colour, Triple) -->
    (   { all_but(Triple, [Cell], [A, B]), with_value([A, B], Colour, [Twin|_]) }
    ->  { all_but([A, B], [Twin], [Third]), opposite(Colour, Other) },
        set(Third, Other, because(no_three, [Cell, Twin], [Cell, Twin]))
    ;   []
    ).

triples(Tally, Triples) :-
    tally_members(Tally, Cells),
    windows(Cells, Triples).

windows(Cells, Triples) :-
    (   Cells = [A, B, C|Rest]
    ->  Triples = [[A, B, C]|More], windows([B, C|Rest], More)
    ;   Triples = []
    ).

% -------------------- The words for techniques --------------------

% See prolog/core/compiler/words.pl. The words are what this module exports.

hooks:vocabulary(takuzu, takuzu).

:- public board_grid/2, board_variables/2, conclusion/2, wording/2, looks_at/2.

board_grid(board{grid: Grid}, Grid).
board_variables(board{cells: Cells}, Cells).

conclusion(colour(Cell, Colour), Variable-Value) :-
    square(Cell, Variable),
    colour_name(Value, Colour).

wording(so(Facts), Parts) :-
    are(Facts, Parts).

%!  line(?Line, -Cells) is nondet.
%!  to_come(?Line, ?Colour, ?Count) is nondet.
%!  colour(?Cell, ?Colour) is nondet.
%
%   Line, which is row(Row) or column(Column), has Cells, and needs Count more of Colour. Cell is `black`, `white` or
%   `undecided`.

line(Line, Cells) :-
    line_tally(Line, tally{members: Variables}),
    maplist(position, Variables, Cells).

to_come(Line, Colour, Count) :-
    line_tally(Line, Tally),
    colour_name(Value, Colour),
    tally_left(Tally, Value, Count).

colour(Cell, Colour) :-
    square(Cell, v{value: Value}),
    ( var(Value) -> Colour = undecided ; colour_name(Value, Colour) ).

looks_at(to_come(Line, _, _), Variables) :- line_tally(Line, tally{members: Variables}).
looks_at(colour(Cell, _), [Variable])    :- square(Cell, Variable).

line_tally(Line, Tally) :-
    board_in_view(board{lines: Lines}),
    member(v{node: line{axis: Axis, index: Index, tally: Tally}}, Lines),
    Line =.. [Axis, Index].

position(v{node: cell{row: Row, column: Column}}, Row-Column).

:- built_in_techniques(takuzu).

% -------------------- The checker --------------------

% It reads the facts alone, so that it can catch a mistake in all of the above.

hooks:violations(takuzu, takuzu(Size, Givens, Marks), Answer, Violations) :-
    append([Givens, Marks, Answer], All),
    sort(All, Facts),
    findall(Violation, violation(Size, Facts, Violation), Violations).

violation(Size, Facts, no_one_colour(Row-Column)) :-
    on_board(Size, Row, Column),
    \+ findall(Colour, member(fact(black, Row, Column, Colour), Facts), [_]).
violation(Size, Facts, bad_line(Axis, Index)) :-
    member(Axis-Fact, [row-fact(black, Index, _, Colour), column-fact(black, _, Index, Colour)]),
    between(1, Size, Index),
    findall(Colour, member(Fact, Facts), Colours),
    length(Colours, Size),
    findall(on, member(on, Colours), Blacks),
    length(Blacks, Count),
    once(( Count * 2 =\= Size ; append(_, [Same, Same, Same|_], Colours) )).

% -------------------- The wording --------------------

hooks:narration(takuzu, given, silent).
hooks:placement(takuzu, _, _).

hooks:statement(takuzu, fact(black, Row, Column, Value), [at(Row-Column), " is ", Colour]) :-
    colour_name(Value, Colour).

hooks:sentence(takuzu, given, Cell, _, [at(Cell), " is given."]).
hooks:sentence(takuzu, no_three, Pair, [Fact], [cells(Pair), " are alike, and three may not be, so ", that(Fact), "."]).
hooks:sentence(takuzu, all_blacks, Line, Facts, [Name, " has all its black cells, so ", Are, "."]) :-
    line_name(Line, Name),
    are(Facts, Are).
hooks:sentence(takuzu, all_whites, Line, Facts, [Name, " has all its white cells, so ", Are, "."]) :-
    line_name(Line, Name),
    are(Facts, Are).

hooks:objection(takuzu, Rule, Line, _, [Name, " has too many cells of one colour."]) :-
    memberchk(Rule, [many_blacks, many_whites]),
    line_name(Line, Name).

hooks:violation(takuzu, no_one_colour(Cell), [Cell], [at(Cell), " needs one colour."]).
hooks:violation(takuzu, bad_line(Axis, Index), [], [Axis, " ", Index, " is uneven, or has three alike in a row."]).

line_name(Line, [Axis, " ", Index]) :-
    node(Line, line{axis: Axis, index: Index}).

are([Fact|Facts], [cells([Fact|Facts]), agree([Fact|Facts], " is ", " are "), Colour]) :-
    Fact = fact(_, _, _, Value),
    colour_name(Value, Colour).

colour_name(on, black).
colour_name(off, white).

% -------------------- New puzzles --------------------

% Colour the cells at random, going back on a contradiction. The core then takes givens away.

hooks:draft(takuzu, takuzu(Size, Size), _, Chance, takuzu(Size, Givens, [])) :-
    puzzle_model(puzzle(takuzu, takuzu(Size, [], [])), Model),
    start(Model),
    model_variables(Model, Cells),
    once(maplist(any_colour(Chance), Cells)),
    variable_facts(Cells, Givens).

any_colour(Chance, Cell) :-
    shuffled(Chance, [on, off], Colours),
    member(Colour, Colours),
    assume([Cell-Colour], 0).

hooks:optional_clue(given{}).
hooks:clue_scope(given{literal: Cell-_}, [Cell]).
hooks:keeping(takuzu, takuzu(Size, _, Marks), Kept, takuzu(Size, Kept, Marks)).
