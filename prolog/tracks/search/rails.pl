:- module(tracks_rails, [add_rails//4]).
:- use_module('../../core/hooks').
:- use_module('../../core/variables').
:- use_module('../../core/tally').
:- use_module('../../core/search/notes').
:- use_module('../board').
:- use_module(colouring).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [last/2]).

/** <module> What the hints say about the colours between two lines

Call a side *solid* if both its corners are on. Round a cell that holds track, the corners that are on form
one arc, so they outnumber the solid sides by one. Round an empty cell the two numbers are equal.

Add that up along a line. Its two *rails* are the grid lines that it runs between. Every corner counts
twice, and so does every side across the line, except at its two ends. So, modulo 2,

    hint = solid sides on one rail + solid sides on the other + ends that have a corner on.

Each rail gets a variable for its *parity*, which is on if its solid sides are odd in number. A hint thus
couples two such variables. The colours on the border are known from the start, so with every hint in force
all the parities are. That one bit sums up all the lines behind it, which a search could not learn from a few
conflicts. Beyond a missing hint, the first scan to settle one parity settles those coupled to it.

The search never guesses a parity, since it follows from the colours.
*/

:- fields(tracks,
          [ rail(behind, ahead,         % a coupling to the rail on that side, or `none`
                 lines),                % see scanner.pl
            coupling(clue, near, far, differ)
          ]).

%!  add_rails(+Board, +Axis, +Corners, -Rails)// is det.
%
%   Rails are the variables for the rail after each `row` or `column`. The Corners on the border must have
%   their colours.

add_rails(Board, Axis, Corners, Rails) -->
    { cells_by(Axis, Board, Lines),
      corners_by(Axis, Corners, [First|Others]),
      variable(rail{behind: none, lines: 0}, Border),
      couple(Lines, Axis, [First|Others], Border, Rails),
      take_notes([Border|Rails], _),
      last(Others, Last),
      last(Rails, FarBorder)
    },
    border_rail(First, Border),
    border_rail(Last, FarBorder).

couple([], _, _, v{node: rail{ahead: none}}, []).
couple([[Cell|_]|Lines], Axis, [Left, Right|Corners], Near, [Far|Rails]) :-
    node(Near, rail{ahead: Coupling}),
    variable(rail{behind: Coupling}, Far),
    ( Axis == row -> cell_lines(Cell, Tally, _) ; cell_lines(Cell, _, Tally) ),
    coupling(Tally, Left, Right, Near, Far, Coupling),
    couple(Lines, Axis, [Right|Corners], Far, Rails).

coupling(Tally, Left, Right, Near, Far, Coupling) :-
    (   Tally == no_hint
    ->  Coupling = none
    ;   tally_clue(Tally, Clue),
        node(Clue, line_hint{number: Hint}),
        maplist(ends, [Left, Right], [LeftFirst-LeftLast, RightFirst-RightLast]),
        end_count(LeftFirst, RightFirst, First),
        end_count(LeftLast, RightLast, Last),
        ( (Hint + First + Last) mod 2 =:= 1 -> Differ = true ; Differ = false ),
        Coupling = coupling{clue: Clue, near: Near, far: Far, differ: Differ},
        ( is_open(Clue) -> add_second_node(Clue, Coupling) ; true )
    ).

ends([First|Corners], First-Last) :-
    last(Corners, Last).

end_count(Left, Right, Count) :-
    ( is_off(Left), is_off(Right) -> Count = 0 ; Count = 1 ).

border_rail(Corners, Rail) -->
    { values_of(Corners, [First|Colours]), solid_parity(Colours, First, off, Parity) },
    set(Rail, Parity, rules).

solid_parity([], _, Parity, Parity).
solid_parity([Colour|Colours], Previous, Parity0, Parity) :-
    ( Previous == on, Colour == on -> opposite(Parity0, Parity1) ; Parity1 = Parity0 ),
    solid_parity(Colours, Colour, Parity1, Parity).

hooks:react(rail{behind: Behind, ahead: Ahead}, _, _) -->
    carry_across(Behind),
    carry_across(Ahead).
hooks:react(coupling{clue: Clue, near: Near, far: Far, differ: Differ}, _, _) -->
    carry_across(coupling{clue: Clue, near: Near, far: Far, differ: Differ}).

carry_across(none) --> [].
carry_across(coupling{clue: Clue, near: Near, far: Far, differ: Differ}) -->
    (   { \+ is_on(Clue) }
    ->  []
    ;   { is_open(Near) }
    ->  ( { is_open(Far) } -> [] ; carry(Far, Clue, Differ, Near) )
    ;   carry(Near, Clue, Differ, Far)
    ).

carry(From, Clue, Differ, To) -->
    { value(From, Known), ( Differ == true -> opposite(Known, Parity) ; Parity = Known ) },
    set(To, Parity, because(rail_parity, none, [Clue, From])).
