:- module(tracks_wording, []).
:- use_module('../core/hooks').
:- use_module('../core/variables').
:- use_module('../core/model').
:- use_module('../core/tally').
:- use_module('../core/teaching/positions').
:- use_module('../core/teaching/steps').
:- use_module('../core/teaching/trails', [is_shown/1]).
:- use_module(board).
:- use_module(descriptions, []).
:- use_module(images, []).
:- use_module(library(apply), [foldl/4, include/3, maplist/3]).
:- use_module(library(lists), [member/2]).

/** <module> What the easy rules of Tracks say

The hooks are described in core/hooks.pl, and the parts of a sentence in core/teaching/phrasing.pl.
*/

hooks:sentence(tracks, Rule, Details, Conclusions, Parts) :- sentence(Rule, Details, Conclusions, Parts).
hooks:objection(tracks, Rule, Details, Refused, Parts) :- objection(Rule, Details, Refused, Parts).
hooks:statement(tracks, Fact, Parts) :- statement(Fact, Parts).
hooks:violation(tracks, Violation, Places, Parts) :- violation(Violation, Places, Parts).

hooks:narration(tracks, given,      silent).
hooks:narration(tracks, empty_cell, silent).
hooks:narration(tracks, two_sides,  silent).
hooks:narration(tracks, adjacency,  with_cause).
hooks:narration(tracks, two_ways,   routine).
hooks:narration(tracks, dead_end,   routine).
hooks:narration(tracks, finished,   closing).

hooks:plainer_reason(cell{north: North, east: East, south: South, west: West}, on, because(adjacency, Side, [Side])) :-
    member(Side, [North, East, South, West]),
    is_on(Side),
    side_cells(Side, _, _).
hooks:plainer_reason(side{before: Before, after: After}, off, Reason) :-
    member(view{cell: Cell, a: A, b: B, c: C}, [Before, After]),
    (   is_off(Cell)
    ->  Reason = because(empty_cell, Cell, [Cell])
    ;   with_value([A, B, C], on, [In, Out]),
        Reason = because(two_sides, Cell, [In, Out])
    ).

hooks:placement(tracks, Rule, fact(track, _, _, _)) :- Rule \== adjacency.
hooks:placement(tracks, two_ways, _).

hooks:last_touch(tracks, played(tracks(_, _, _, _, Givens), Marks), Answer, Step) :-
    member(cell(Row, Column, cert(Piece)), Answer),
    \+ ( ( member(Drawn, Givens) ; member(Drawn, Marks) ), Drawn == cell(Row, Column, cert(Piece)) ),
    !,
    piece_sides(Piece, North, East, South, West),
    Up is Row - 1,
    Left is Column - 1,
    findall(Fact,
            ( member(Fact, [ fact(south, Up, Column, North), fact(east, Row, Column, East),
                             fact(south, Row, Column, South), fact(east, Row, Left, West) ]),
              arg(4, Fact, on)
            ),
            Premises),
    shape(Piece, Shape),
    new_step(tracks, two_sides, Premises, [fact(piece, Row, Column, Piece)],
             ["Track runs into ", at(Row-Column), " from two sides, so it holds ", Shape, "."], Step).

sentence(Rule, several(Steps), _, Parts) :-
    summary(Rule, Steps, Parts).
sentence(given, Clue, [Fact|_], [Given, So, "."]) :-
    given(Clue, Given),
    ( variable_fact(Clue, Fact) -> So = [] ; So = [", so ", that(Fact)] ).
sentence(empty_cell, Cell, _, [at(Cell), " is empty, so no track enters it."]).
sentence(adjacency, Side, [Fact], Parts) :-
    side_cells(Side, Before, After),
    ( Fact = fact(_, Row, Column, _), cell_position(Before, Row, Column) -> From = After ; From = Before ),
    Parts = ["The track at ", at(From), " points into ", at(Fact), ", so that cell holds track too."].
sentence(two_sides, Cell, _,
         ["Track crosses two sides of ", at(Cell), " already. It never branches, so the other two are closed."]).
sentence(two_ways, together(Ways, Cell), _, Parts) :-
    directions(Cell, Ways, Names),
    Parts = [at(Cell), " holds track, and its only ways out are ", list(Names), ", so the track takes both."].
sentence(dead_end, Cell-Closed, _, Parts) :-
    directions(Cell, Closed, Names),
    Parts = ["Track at ", at(Cell), " could not go ", either(Names), ". It needs two ways out, so the cell is empty."].
sentence(line_full, Clue, Empty, [Line, Has, ", so ", So, "."]) :-
    line(Clue, Line, Number),
    line_length(Clue, Length),
    (   Number == 0
    ->  Has = " has the number 0", Rest = "all of it is empty"
    ;   Has = [" already has its ", count(Number, "track cell")], Rest = "the rest of it is empty"
    ),
    ( are_all(Empty, Length - Number) -> So = Rest ; So = [cells(Empty), agree(Empty, " is", " are"), " empty"] ).
sentence(line_needs_all, Clue, Track, [Line, " needs ", count(Number, "track cell"), " out of ", Length, Why, So]) :-
    line(Clue, Line, Number),
    line_length(Clue, Length),
    Empty is Length - Number,
    (   Empty == 0
    ->  Why = ", so ", Rest = "the whole of it holds track."
    ;   Why = [", and ", Empty, agree(Empty, " is", " are"), " empty already, so "], Rest = "all the others hold track."
    ),
    ( are_all(Track, Number) -> So = Rest ; So = [cells(Track), agree(Track, " holds", " hold"), " track."] ).
sentence(no_loop, _, [Fact], [Joining, " would close a loop, so that side is closed."]) :-
    joining(Fact, Joining).
sentence(no_early_finish, _-Why, [Fact],
         [Joining, " would finish the track ", Early, ", so that side is closed."]) :-
    joining(Fact, Joining),
    too_early(Why, Early).
sentence(finished, _, Empty, ["The track now runs from end to end, so every other cell is empty.", meaning(Empty)]).

summary(adjacency, Steps, ["Track points into ", cells(Cells), ", so they hold track too."]) :-
    concluded(Steps, Cells).
summary(dead_end, Steps, [InTurn, " are each left with fewer than two ways out, so they are empty."]) :-
    concluded(Steps, Cells),
    in_turn(Cells, InTurn).
summary(two_ways, Steps, [InTurn, " each hold track with just two ways out, so the track takes both."]) :-
    maplist(forced_cell, Steps, Cells),
    in_turn(Cells, InTurn).

% Each of these cells may be settled only by those before it, so a short list keeps their order.

in_turn(Cells, ["In turn, ", Named]) :-
    (   length(Cells, Count), Count =< 8
    ->  findall(short(Cell), member(Cell, Cells), Names),
        Named = list(Names)
    ;   Named = cells(Cells)
    ).

concluded(Steps, Facts) :-
    findall(Fact, ( member(step{conclusions: Own}, Steps), member(Fact, Own) ), Facts).

% The cell that a step of two_ways is about is the one premise that holds track.

forced_cell(step{premises: Premises}, Fact) :-
    Fact = fact(track, _, _, on),
    memberchk(Fact, Premises).

objection(line_over, Clue, _, Parts) :-
    line(Clue, Line, Number),
    node(Clue, line_hint{line: Tally}),
    tally_members(Tally, Cells),
    with_value(Cells, on, All),
    include(is_shown, All, Track),
    (   length(Track, Count), Count > Number, Count =< 6
    ->  Parts = [Line, " has track at ", names(Track), ", but its number is ", Number, "."]
    ;   Parts = [Line, " has more track cells than its number, ", Number, "."]
    ).
objection(line_short, Clue, _, [Line, " has too few places left for its ", count(Number, "track cell"), "."]) :-
    line(Clue, Line, Number).
objection(totals_differ, totals(Axis, Total, Other, Allowed), _, Parts) :-
    Parts = ["The ", Axis, " numbers add up to ", Total, ", but the ", Other, " numbers allow only ", Allowed, "."].
objection(no_loop, _, Fact, [Joining, " closes a loop."]) :-
    joining(Fact, Joining).
objection(no_early_finish, _-Why, Fact, [Joining, " finishes the track ", Early, "."]) :-
    joining(Fact, Joining),
    too_early(Why, Early).
objection(dead_end, Cell-Closed, _, Parts) :-
    directions(Cell, Closed, Names),
    Parts = ["The track at ", at(Cell), " needs two ways out, but it cannot go ", either(Names), "."].
objection(adjacency, Side, Fact, Parts) :-
    variable_fact(Side, Crossed),
    runs_into_empty(Crossed, Fact, Parts).
objection(empty_cell, Cell, Crossed, Parts) :-
    runs_into_empty(Crossed, Cell, Parts).
objection(two_sides, Cell, _, ["The track branches at ", at(Cell), "."]).
objection(given, Clue, Refused, [Given, ", but ", that(Refused), "."]) :-
    given(Clue, Given).
objection(Rule, _, border, ["The track must leave the board at its two ends, and nowhere else."]) :-
    Rule \== given.

runs_into_empty(Crossed, Cell, [that(Crossed), ", but ", at(Cell), " is empty."]) :-
    Crossed = fact(_, _, _, on).

statement(border, "that side is the border").
statement(fact(track, Row, Column, on), [at(Row-Column), " holds track"]).
statement(fact(track, Row, Column, off), [at(Row-Column), " is empty"]).
statement(fact(piece, Row, Column, Piece), [at(Row-Column), " holds ", Shape]) :-
    shape(Piece, Shape).
statement(fact(row, Row, _, Number), [at(Row-0), " has the number ", Number]).
statement(fact(column, _, Column, Number), [at(0-Column), " has the number ", Number]).
statement(fact(Way, Row, Column, Value), [Track, " between ", names(Cells)]) :-
    memberchk(Way, [east, south]),
    fact_positions(fact(Way, Row, Column, Value), Cells),
    ( Value == on -> Track = "track runs" ; Track = "no track runs" ).

violation(marks_disagree(Cell), [Cell], ["What is drawn at ", at(Cell), " contradicts a given or another mark."]).
violation(marks_disagree(Cell, Next), [Cell, Next],
          ["The mark between ", names([Cell, Next]), " contradicts what is drawn in one of them."]).
violation(branch(Cell), [Cell], ["The track branches at ", at(Cell), "."]).
violation(no_piece(Cell), [Cell], [at(Cell), " must hold track, but has no piece."]).
violation(loose_end(Cell), [Cell], ["The track has a loose end at ", at(Cell), "."]).
violation(loose_end(Cell, crossed_out(Next)), [Cell],
          ["The track at ", at(Cell), " runs into ", at(Next), ", which is crossed out."]).
violation(loose_end(Cell, third_way(Next)), [Cell, Next],
          ["The track at ", at(Cell), " is one of three that run into ", at(Next), "."]).
violation(loop(Cells), Cells, ["There is a stray loop through ", cells(Cells), "."]).
violation(ends(Cells), Cells, ["The track leaves the board ", count(Count, "time"), ", not twice", Where, "."]) :-
    length(Cells, Count),
    ( Cells == [] -> Where = [] ; Where = [": at ", cells(Cells)] ).
violation(Miscount, [Position], [Axis, " ", Index, " is ", Gap, Way, ": it has ", count(Count, "track cell"),
                              ", and its number is ", Number, "."]) :-
    (   Miscount = line_over(Axis, Index, Number, Count), Way = " over"
    ;   Miscount = line_short(Axis, Index, Number, Count), Way = " short"
    ),
    Gap is abs(Number - Count),
    ( Axis == row -> Position = Index-0 ; Position = 0-Index ).

line(Clue, at(Clue), Number) :-
    node(Clue, line_hint{number: Number}).

line_length(Clue, Length) :-
    node(Clue, line_hint{line: Tally}),
    tally_members(Tally, Cells),
    length(Cells, Length).

% A sentence may speak of "the rest" of a line only if the step marks all Count of those cells. A few are named anyway.

are_all(Facts, Count) :-
    length(Facts, Marked),
    Marked =:= Count,
    Marked >= 4.

given(Clue, ["The puzzle says that ", that(Fact)]) :-
    variable_fact(Clue, Fact).

joining(Side, ["Joining ", names(Cells)]) :-
    fact_positions(Side, Cells).

too_early(hints(Length, Total, _), ["after ", Length, " of the ", Total, " cells that the numbers ask for"]).
too_early(stray(Cell), ["without passing through ", at(Cell)]).

shape(horiz, "a level straight").
shape(vert,  "an upright straight").
shape(ne,    "a curve from its top to its right").
shape(nw,    "a curve from its top to its left").
shape(se,    "a curve from its bottom to its right").
shape(sw,    "a curve from its bottom to its left").

directions(Cell, Sides, Names) :-
    cell_sides(Cell, North, East, South, West),
    foldl(direction(Sides), [North-"up", South-"down", West-"left", East-"right"], Names, []).

direction(Sides, Side-Name) -->
    ( { one_of(Side, Sides) } -> [Name] ; [] ).
