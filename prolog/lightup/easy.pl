:- module(lightup_easy, []).
:- use_module('../core/hooks').
:- use_module('../core/variables').
:- use_module('../core/tally').
:- use_module(board).
:- set_prolog_flag(optimise, true).

/** <module> The easy rules of Light Up

These run after every change, in the solver and the explainer alike. The rules for a number are a
tally's: number_full, number_needs_all, number_over and number_short.
*/

% A run with no light has one place fewer for it. That matters once it has at most one left.

one_place_fewer(Run) -->
    { Run = run{places: Before, light: Light, cells: Cells} },
    (   { var(Light) }
    ->  { Places is Before - 1, set_places(Run, Places) },
        ( { Places > 1 } -> [] ; only_places(Cells) )
    ;   []
    ).

:- inline([one_place_fewer/3]).

hooks:react(white{across: Across, down: Down, numbers: Numbers}, Value, Cell) -->
    (   { Value == on }
    ->  sight_line(Across, Cell),
        sight_line(Down, Cell)
    ;   one_place_fewer(Across),
        one_place_fewer(Down)
    ),
    ( { Numbers == [] } -> [] ; count_in(Numbers, Value) ).
hooks:react(number{tally: Tally}, Value, _) -->
    ( { Value == on } -> enforce(Tally) ; [] ).

count_in([Tally|Tallies], Value) -->
    count(Value, Tally),
    ( { Tallies == [] } -> [] ; count_in(Tallies, Value) ).

% No light shines on another.

sight_line(run{light: Light, cells: Cells}, Cell) -->
    (   { var(Light) }
    ->  { Light = Cell },
        set_open(Cells, off, because(sight_line, Cell, [Cell]))
    ;   set(Cell, off, because(sight_line, Light, [Light]))
    ).

% A dark cell that only one place can light takes its light from there. With no place left, the rule
% asks for a light in the cell itself, which is the contradiction.

only_places([]) --> [].
only_places([Cell|Cells]) -->
    { node(Cell, Node),
      Node = white{across: run{places: Places1, light: Light1, cells: Across},
                   down: run{places: Places2, light: Light2, cells: Down}}
    },
    (   { nonvar(Light1) }
    ->  []
    ;   { nonvar(Light2) }
    ->  []
    ;   { Places1 + Places2 > 2 }
    ->  []
    ;   { is_off(Cell) }
    ->  (   { Places1 + Places2 > 1 }
        ->  []
        ;   { first_place(Across, Down, Cell, Spot) },
            set(Spot, on, deferred(lightup, only_place, Cell))
        )
    ;   set(Cell, on, deferred(lightup, only_place, Cell))
    ),
    only_places(Cells).

first_place([], Others, Default, Spot) :-
    (   Others == []
    ->  Spot = Default
    ;   first_place(Others, [], Default, Spot)
    ).
first_place([Cell|Cells], Others, Default, Spot) :-
    (   is_off(Cell)
    ->  first_place(Cells, Others, Default, Spot)
    ;   Spot = Cell
    ).

hooks:deferred_premises(lightup, only_place, Cell, RuledOut) :-
    white_runs(Cell, run{cells: Across}, run{cells: Down}),
    ruled_out(Across, RuledOut, Rest),
    ruled_out(Down, Rest, []).

ruled_out([]) --> [].
ruled_out([Cell|Cells]) -->
    ( { is_off(Cell) } -> [Cell] ; [] ),
    ruled_out(Cells).

% A cell with walls all round must light itself.

hooks:groundwork(lightup, board{whites: Whites}) -->
    walled_in(Whites).

walled_in([]) --> [].
walled_in([Cell|Cells]) -->
    { node(Cell, Node), Node = white{across: run{places: Length1}, down: run{places: Length2}} },
    ( { Length1 + Length2 > 2 } -> [] ; set(Cell, on, deferred(lightup, only_place, Cell)) ),
    walled_in(Cells).
