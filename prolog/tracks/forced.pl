:- module(tracks_forced, [overrun/2, forced_loop/2, fills_line/2]).
:- use_module('../core/variables').
:- use_module('../core/tally').
:- use_module(board).
:- use_module(lines, [line_grounds//2]).
:- use_module(stretches).
:- use_module(totals).
:- use_module(library(apply), [foldl/4, include/3, maplist/3]).
:- use_module(library(lists), [append/2, append/3, member/2]).
:- use_module(library(pairs), [pairs_keys_values/3]).
:- set_prolog_flag(optimise, true).

/** <module> Tracks techniques that try a stretch of track, and find that it cannot stand

Each tries the stretches that begin at the cell Start (see stretches.pl), and concludes the opposite of what
one supposes.
*/

%!  overrun(+Start, -Finding) is nondet.
%
%   The stretch would put more cells in a line than its hint has left. no_room/2 has the simplest case.

overrun(Start, Finding) :-
    stretch(Start, Stretch),
    Stretch = stretch{supposed: _-Value, cells: Cells},
    Cells = [_, _|_],
    line_through(Cells, Line, Count, Left),
    Count > Left,
    \+ ( Value == on, Left == 1, Cells = [One, Other], side_between(One, Other, _) ),
    tally_clue(Line, Clue),
    line_grounds(Line, on, Grounds, []),
    include(lies_in(Line), Cells, Inside),
    refuted(Stretch, overrun(Clue, Inside, Left), Grounds, Finding).

%!  forced_loop(+Start, -Finding) is nondet.
%
%   The stretch would close a loop, or join the two ends while the hints ask for more.

forced_loop(Start, Finding) :-
    stretch(Start, Stretch),
    Stretch = stretch{supposed: _-Value, tips: [Tip-_, Other-_]},
    (   same_term(Tip, Other)
    ->  Value == off,                   % Otherwise the stretch is a pocket; see areas.pl.
        refuted(Stretch, loop, [], Finding)
    ;   is_on(Tip),
        is_on(Other),
        joins_up(Stretch, Fault, Grounds),
        refuted(Stretch, Fault, Grounds, Finding)
    ).

joins_up(stretch{tips: [Tip-Side, Other-Its], cells: Cells, through: Through}, Fault, Grounds) :-
    far_end(Tip, Side, End, Path),
    (   same_term(End, Other)
    ->  Fault = loop,
        Grounds = Path
    ;   End == outside,
        far_end(Other, Its, outside, OtherPath),
        append(Path, OtherPath, Laid),
        with_value(Through, on, Known),
        append([Laid, Cells, Known], Whole),
        length(Whole, Length),
        hints_ask_more(Side, Length, Total, Clues),
        Fault = early_finish(Length, Total),
        append(Laid, Clues, Grounds)
    ).

% The track that is laid already leads from Cell across the sides Path, one for each cell if it leaves the board.

far_end(Cell, Entry, End, Path) :-
    (   way_out(Cell, Entry, Side),
        is_on(Side)
    ->  Path = [Side|Rest],
        ( across(Cell, Side, Next) -> far_end(Next, Side, End, Rest) ; End = outside, Rest = [] )
    ;   End = Cell,
        Path = []
    ).

way_out(Cell, Entry, Side) :-
    cell_sides(Cell, North, East, South, West),
    member(Side, [North, East, South, West]),
    \+ same_term(Side, Entry).

hints_ask_more(Side, Length, Total, Clues) :-
    place(Side, side{board: Board}),
    member(Axis, [row, column]),
    hints_total(Board, Axis, Clues, Total),
    Total > Length,
    !.

%!  fills_line(+Start, -Finding) is nondet.
%
%   The stretch would complete a line. With the rest of that line empty, some track would have no way on.

fills_line(Start, Finding) :-
    stretch(Start, Stretch),
    Stretch = stretch{cells: Cells},
    foldl(add_completed(Cells), Cells, [], Completed),
    member(Line, Completed),
    tally_members(Line, Members),
    member(Emptied, Members),
    is_open(Emptied),
    \+ one_of(Emptied, Cells),
    way_out(Emptied, none, Side),
    is_open(Side),
    across(Emptied, Side, Stranded),
    ( is_on(Stranded) -> Known = [Stranded] ; one_of(Stranded, Cells), Known = [] ),
    ways(Stranded, Closed, Ways),
    foldl(blocked(Stranded, Cells, Completed), Ways, Blocking, []),
    length(Ways, Count),
    length(Blocking, Lost),
    Count - Lost < 2,
    pairs_keys_values(Blocking, Full, Neighbours),
    include(among(Full), Completed, Lines),
    maplist(tally_clue, Lines, Clues),
    append(Known, Closed, Others),
    foldl(full_grounds, Lines, Grounds, Others),
    refuted(Stretch, strands(Clues, Neighbours, Stranded), Grounds, Finding).

full_grounds(Line) -->
    line_grounds(Line, on).

add_completed(Cells, Cell, Lines0, Lines) :-
    cell_lines(Cell, Row, Column),
    foldl(add_if_completed(Cells), [Row, Column], Lines0, Lines).

add_if_completed(Cells, Line, Lines0, Lines) :-
    (   room(Line, Cells, Left, Left),
        \+ one_of(Line, Lines0)
    ->  Lines = [Line|Lines0]
    ;   Lines = Lines0
    ).

blocked(Cell, Cells, Completed, Side) -->
    (   { across(Cell, Side, Neighbour),
          is_open(Neighbour),
          \+ one_of(Neighbour, Cells),
          cell_lines(Neighbour, Row, Column),
          member(Line, [Row, Column]),
          one_of(Line, Completed)
        }
    ->  [Line-Neighbour]
    ;   []
    ).

among(Terms, Term) :-
    one_of(Term, Terms).

% Count of Cells lie in Line, which has Left track cells to come.

line_through(Cells, Line, Count, Left) :-
    member(Cell, Cells),
    cell_lines(Cell, Row, Column),
    member(Line, [Row, Column]),
    room(Line, Cells, Count, Left).

room(Line, Cells, Count, Left) :-
    Line \== no_hint,
    tally_left(Line, on, Left),
    length(Cells, Length),
    Left =< Length,
    tally_clue(Line, Clue),
    is_on(Clue),
    include(lies_in(Line), Cells, Inside),
    length(Inside, Count).

lies_in(Line, Cell) :-
    cell_lines(Cell, Row, Column),
    one_of(Line, [Row, Column]).

refuted(Stretch, Fault, Grounds, finding([Variable-Other], Stretch-Fault, Premises)) :-
    Stretch = stretch{supposed: Variable-Value, grounds: Own},
    opposite(Value, Other),
    !,
    append(Own, Grounds, Premises).
