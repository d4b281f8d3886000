:- module(lightup_needs,
          [ need/2, is_number/1, need_grounds/2, add_grounds//1, needs_at/2, few_places/2,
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
        in_sight(Source, Cells),
        still_open([Source|Cells], Places),
        length(Places, Count),
        Spare is Count - 1
    ).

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

%!  needs_at(+Cell, -Need) is nondet.
%
%   Cell is a place of Need: a number, or a dark cell with at most three places.

needs_at(Cell, Need) :-
    (   white_numbers(Cell, Tallies),
        member(Source, Tallies)
    ;   in_sight(Cell, Cells),
        member(Source, [Cell|Cells]),
        few_places(Source, 3)
    ),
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
    shared_run(Cell, Other, _).

shared_run(Cell, Other, Run) :-
    white_runs(Cell, Across, Down),
    white_runs(Other, OtherAcross, OtherDown),
    (   same_term(Across, OtherAcross)
    ->  \+ same_term(Down, OtherDown),
        Run = Across
    ;   same_term(Down, OtherDown),
        Run = Down
    ).
