:- module(lightup_easy, []).
:- use_module('../core/inline').
:- use_module('../core/variables').
:- use_module('../core/propagation').
:- use_module('../core/tally').
:- use_module('../core/model').
:- use_module(board).
:- set_prolog_flag(optimise, true).

/** <module> The easy rules of Light Up

These run after every change, in the solver and the explainer alike. The rules for a number are a
tally's: number_full, number_needs_all, number_over and number_short.
*/

% A run with no light has one place fewer for it. That matters once it has at most one left.

one_place_fewer(Run) -->
    { Run = run(Before, Light, Cells, _) },
    (   { var(Light) }
    ->  { Places is Before - 1, setarg(1, Run, Places) },
        ( { Places > 1 } -> [] ; only_places(Cells) )
    ;   []
    ).

:- inline([one_place_fewer/3]).

propagation:react(white(_, _, Across, Down, Numbers), Value, Cell) -->
    (   { Value == on }
    ->  sight_line(Across, Cell),
        sight_line(Down, Cell)
    ;   one_place_fewer(Across),
        one_place_fewer(Down)
    ),
    ( { Numbers == [] } -> [] ; count_in(Numbers, Value) ).
propagation:react(number(_, _, _, Tally), Value, _) -->
    ( { Value == on } -> enforce(Tally) ; [] ).

count_in([Tally|Tallies], Value) -->
    count(Value, Tally),
    ( { Tallies == [] } -> [] ; count_in(Tallies, Value) ).

% No light shines on another.

sight_line(run(_, Light, Cells, _), Cell) -->
    (   { var(Light) }
    ->  { Light = Cell },
        set_open(Cells, off, sight_line(Cell))
    ;   set(Cell, off, sight_line(Light))
    ).

% A dark cell that only one place can light takes its light from there. With no place left, the rule
% asks for a light in the cell itself, which is the contradiction.

only_places([]) --> [].
only_places([Cell|Cells]) -->
    { place(Cell, Place),
      Place = white(_, _, run(Places1, Light1, Across, _), run(Places2, Light2, Down, _), _)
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
            set(Spot, on, only_place(Cell))
        )
    ;   set(Cell, on, only_place(Cell))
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

propagation:premises(sight_line(Light), [Light]).
propagation:premises(only_place(Cell), RuledOut) :-
    white_runs(Cell, run(_, _, Across, _), run(_, _, Down, _)),
    ruled_out(Across, RuledOut, Rest),
    ruled_out(Down, Rest, []).

ruled_out([]) --> [].
ruled_out([Cell|Cells]) -->
    ( { is_off(Cell) } -> [Cell] ; [] ),
    ruled_out(Cells).

% A cell with walls all round must light itself.

model:groundwork(lightup_board(Whites, _)) -->
    walled_in(Whites).

walled_in([]) --> [].
walled_in([Cell|Cells]) -->
    { place(Cell, Place), Place = white(_, _, run(Length1, _, _, _), run(Length2, _, _, _), _) },
    ( { Length1 + Length2 > 2 } -> [] ; set(Cell, on, only_place(Cell)) ),
    walled_in(Cells).
