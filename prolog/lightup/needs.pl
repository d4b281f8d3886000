:- module(lightup_needs,
          [ need/2, is_number/1, need_grounds/2, add_grounds//1, add_lights//1, needs_at/4, few_places/2,
            sees/2, shared_run/3, seen_from/2
          ]).
:- use_module('../core/variables').
:- use_module('../core/tally').
:- use_module(board).
:- use_module(library(lists), [append/3, member/2]).
:- set_prolog_flag(optimise, true).

/** <module> The words in which the Light Up techniques are written

An unfinished number and a dark cell are both a *need*: need(Source, Places, Spare). All but Spare of the
open cells Places must get a light. Source is the number's tally, or the dark cell.
*/

%!  need(+Source, -Need) is semidet.
%
%   True when the tally or white cell Source still needs a light.

need(Source, need(Source, Places, Spare)) :-
    (   is_number(Source)
    ->  tally_clue(Source, Clue),
        is_on(Clue),
        tally_left(Source, off, Spare),
        Spare > 0,
        tally_members(Source, Sides),
        still_open(Sides, Places)
    ;   is_dark(Source),
        white_runs(Source, run{cells: Across}, run{cells: Down}),
        ( is_open(Source) -> Places = [Source|Others] ; Places = Others ),
        open_besides(Across, Source, Others, Rest),
        open_besides(Down, Source, Rest, []),
        length(Places, Count),
        Spare is Count - 1
    ).

open_besides([], _) --> [].
open_besides([Other|Cells], Cell) -->
    (   { is_open(Other) }
    ->  ( { same_term(Other, Cell) } -> [] ; [Other] )
    ;   []
    ),
    open_besides(Cells, Cell).

%!  is_number(+Source) is semidet.
%
%   True when Source is a number's tally, and not a cell.

is_number(Source) :-
    tally_clue(Source, _).

%!  need_grounds(+Source, -Premises) is det.
%
%   Premises are what has narrowed the need of Source to its places.

need_grounds(Source, Premises) :-
    (   is_number(Source)
    ->  tally_clue(Source, Clue),
        tally_members(Source, Sides),
        with_value(Sides, on, Lights),
        with_value(Sides, off, RuledOut),
        append([Clue|Lights], RuledOut, Premises)
    ;   in_sight(Source, Cells),
        with_value([Source|Cells], off, Premises)
    ).

%!  add_grounds(+Source)// is det.
%
%   The same, as part of a longer list.

add_grounds(Source, Premises, Rest) :-
    need_grounds(Source, Grounds),
    append(Grounds, Rest, Premises).

%!  add_lights(+Tally)// is det.
%
%   A number and the lights beside it, which are all that it takes to see how many more it allows.

add_lights(Tally, [Clue|Premises], Rest) :-
    tally_clue(Tally, Clue),
    tally_members(Tally, Sides),
    with_value(Sides, on, Lights),
    append(Lights, Rest, Premises).

%!  few_places(+Cell, +Most) is semidet.
%
%   True when Cell is dark and at most Most cells could light it.

few_places(Cell, Most) :-
    place(Cell, Place),
    Place = white{across: run{places: Places1, light: Light1}, down: run{places: Places2, light: Light2}},
    var(Light1),
    var(Light2),
    (   is_off(Cell)
    ->  Places1 + Places2 =< Most
    ;   Places1 + Places2 =< Most + 1
    ).

:- inline([few_places/2]).

%!  needs_at(+Sort, +Cell, +Most, -Need) is nondet.
%
%   The open Cell is a place of Need, which can spare at most Most. Need is a number or, if Sort is `any` and not
%   `numbers`, a dark cell with at most three places.

needs_at(_, Cell, Most, Need) :-
    white_numbers(Cell, Tallies),
    member(Tally, Tallies),
    tally_left(Tally, off, Spare),
    Spare =< Most,
    need(Tally, Need).
needs_at(any, Cell, Most, Need) :-
    Limit is min(3, Most + 1),
    white_runs(Cell, Across, Down),
    (   Source = Cell
    ;   ( Run = Across ; Run = Down ),
        Run = run{places: Places, cells: Cells},
        Places =< Limit,
        member(Source, Cells),
        \+ same_term(Source, Cell)
    ),
    few_places(Source, Limit),
    need(Source, Need).

in_sight(Cell, Cells) :-
    white_runs(Cell, run{cells: Across}, run{cells: Down}),
    others(Across, Cell, Cells, Rest),
    others(Down, Cell, Rest, []).

others([], _) --> [].
others([Other|Cells], Cell) -->
    ( { same_term(Other, Cell) } -> [] ; [Other] ),
    others(Cells, Cell).

%!  seen_from(+Cell, -Other) is nondet.
%
%   Other is an open cell that a light in Cell would shine on.

seen_from(Cell, Other) :-
    white_runs(Cell, run{cells: Across}, run{cells: Down}),
    ( member(Other, Across) ; member(Other, Down) ),
    is_open(Other),
    \+ same_term(Other, Cell).

%!  sees(+Cell, +Other) is semidet.
%!  shared_run(+Cell, +Other, -Run) is semidet.
%
%   True when two different cells lie in the same Run.

sees(Cell, Other) :-
    white_runs(Cell, Across, Down),
    white_runs(Other, OtherAcross, OtherDown),
    (   same_term(Across, OtherAcross)
    ->  \+ same_term(Down, OtherDown)
    ;   same_term(Down, OtherDown)
    ).

:- inline([sees/2]).

shared_run(Cell, Other, Run) :-
    sees(Cell, Other),
    white_runs(Cell, Across, Down),
    white_runs(Other, OtherAcross, _),
    ( same_term(Across, OtherAcross) -> Run = Across ; Run = Down ).
