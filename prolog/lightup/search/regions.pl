:- module(lightup_regions, [regions/3]).
:- use_module('../../core/variables').
:- use_module('../../core/tally').
:- use_module('../board').
:- use_module(library(pairs), [group_pairs_by_key/2, pairs_values/2]).
:- set_prolog_flag(optimise, true).

/** <module> The parts of a board that can be searched apart

A dark cell ties its two runs together, and a number ties the runs of its open sides. Unifying the runs'
`region` fields does the rest.
*/

%!  regions(+Board, +Open, -Regions) is det.
%
%   Regions split the cells Open into lists that no rule connects.

regions(board{whites: Whites, numbers: Clues}, Open, Regions) :-
    tie_runs(Whites),
    tie_numbers(Clues),
    label(Open, 1, Labelled),
    keysort(Labelled, Sorted),
    group_pairs_by_key(Sorted, Groups),
    pairs_values(Groups, Regions).

tie_runs([]).
tie_runs([Cell|Cells]) :-
    node(Cell, Node),
    Node = white{across: run{light: Light1, region: Region1}, down: run{light: Light2, region: Region2}},
    (   nonvar(Light1)
    ->  true
    ;   nonvar(Light2)
    ->  true
    ;   Region1 = Region2
    ),
    tie_runs(Cells).

tie_numbers([]).
tie_numbers([Clue|Clues]) :-
    node(Clue, Node),
    Node = number{tally: Tally},
    tally_members(Tally, Sides),
    tie_open(Sides, _Region),
    tie_numbers(Clues).

tie_open([], _).
tie_open([Cell|Cells], Region) :-
    (   is_open(Cell)
    ->  white_runs(Cell, run{region: Region}, _)
    ;   true
    ),
    tie_open(Cells, Region).

label([], _, []).
label([Cell|Cells], Number, [Region-Cell|Labelled]) :-
    node(Cell, Node),
    Node = white{across: run{region: Region}},
    ( var(Region) -> Region = Number ; true ),
    Next is Number + 1,
    label(Cells, Next, Labelled).
