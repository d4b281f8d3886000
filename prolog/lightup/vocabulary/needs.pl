:- module(lightup_needs,
          [ needs/2, spare/2, can_spare/2, places/2, place_of/3, facing/4, left_alone_by/2,
            need_variable/2, spare_count/2, open_places/2, need_grounds//1, number_and_lights//1
          ]).
:- use_module('../../core/compiler/words').
:- use_module('../../core/rulebook', [built_in_technique/3]).
:- use_module('../../core/techniques', [speaks_at/3]).
:- use_module('../../core/variables').
:- use_module('../../core/tally').
:- use_module('../board').
:- use_module(cells).
:- use_module(library(apply), [foldl/4]).
:- use_module(library(lists), [append/3, member/2, select/3]).
:- set_prolog_flag(optimise, true).
:- set_prolog_flag(generate_debug_info, false).

/** <module> The Light Up words for what still needs a light

An unfinished number and a dark cell are both a *need*. Its *places* are the undecided cells that could serve it: the
sides of the number, or the cells that could light the dark one. It can *spare* some of those, and the rest must get
lights. The variable of a need is the number's clue, or the dark cell's own.
*/

:- public looks_at/2, rests_on/2.
:- discontiguous looks_at/2, rests_on/2.

%!  need_variable(?Cell, -Variable) is nondet.
%
%   Variable is that of the number or white Cell, which may or may not be a need. Numbers come first.

need_variable(Cell, Variable) :-
    (   var(Cell)
    ->  board_in_view(Board),
        Board = board{numbers: Clues, whites: Whites},
        ( member(Variable, Clues) ; member(Variable, Whites) ),
        position(Variable, Cell)
    ;   square(Cell, Square),
        ( Square = wall(Clue) -> nonvar(Clue), Variable = Clue ; Variable = Square )
    ).

%!  spare_count(+Variable, -Spare) is semidet.
%
%   Variable is that of a need, which can spare so many places. The board keeps count, so this takes constant time.

spare_count(Variable, Spare) :-
    Variable = v{value: Value, node: Node},
    (   Node = white{across: run{places: Across, light: Light1}, down: run{places: Down, light: Light2}}
    ->  var(Light1),
        var(Light2),
        ( var(Value) -> Count is Across + Down - 2 ; Count is Across + Down - 1 )
    ;   Value == on,
        Node = number{tally: tally{off_left: Count}},
        Count > 0
    ),
    Spare = Count.

:- inline([spare_count/2]).

%!  open_places(+Variable, -Places) is det.
%
%   Places are the open variables that could serve the number or cell with this Variable.

open_places(Variable, Places) :-
    node(Variable, Node),
    (   Node = white{across: run{cells: Across}, down: run{cells: Down}}
    ->  open_besides(Across, Variable, Others, Rest),
        open_besides(Down, Variable, Rest, []),
        ( is_open(Variable) -> Places = [Variable|Others] ; Places = Others )
    ;   Node = number{tally: tally{members: Sides}},
        still_open(Sides, Places)
    ).

open_besides([], _) --> [].
open_besides([Other|Cells], Cell) -->
    (   { is_open(Other) }
    ->  ( { same_term(Other, Cell) } -> [] ; [Other] )
    ;   []
    ),
    open_besides(Cells, Cell).

%!  need_grounds(+Cell)// is det.
%!  number_and_lights(+Wall)// is det.
%
%   The variables that narrow the number or white Cell down to its places; and those that say how many more lights
%   the number on Wall allows.

need_grounds(Cell, Variables, Rest) :-
    need_variable(Cell, Variable),
    node(Variable, Node),
    (   Node = white{across: run{cells: Across}, down: run{cells: Down}}
    ->  append(Across, Down, Around)
    ;   Node = number{tally: tally{members: Sides}},
        Around = [Variable|Sides]
    ),
    append(Around, Rest, Variables).

number_and_lights(Wall, Variables, Rest) :-
    counted(Wall, on, Counted),
    append(Counted, Rest, Variables).

counted(Wall, Value, [Clue|Counted]) :-
    number_clue(Wall, Clue),
    Clue = v{node: number{tally: tally{members: Sides}}},
    with_value(Sides, Value, Counted).

% -------------------- The words --------------------

%!  needs(?Wall, ?Count) is nondet.
%!  spare(?Wall, ?Count) is nondet.
%
%   Count of the undecided sides of the numbered Wall must get a light, or must go without one.

needs(Wall, Count) :-
    number_clue(Wall, Clue),
    Clue = v{value: InForce, node: number{tally: tally{on_left: Count}}},
    InForce == on.

spare(Wall, Count) :-
    number_clue(Wall, Clue),
    Clue = v{value: InForce, node: number{tally: tally{off_left: Count}}},
    InForce == on.

looks_at(needs(Wall, _), Counted) :- counted(Wall, on, Counted).
looks_at(spare(Wall, _), Counted) :- counted(Wall, off, Counted).

%!  can_spare(?Need, ?Count) is nondet.
%
%   Need, an unfinished number or a dark cell, must get lights in all but Count of its places.

can_spare(Need, Count) :-
    (   var(Need)
    ->  board_in_view(Board),
        Board = board{numbers: Clues, whites: Whites},
        ( member(Variable, Clues) ; dark_member(Whites, Variable) ),
        spare_count(Variable, Count),
        position(Variable, Need)
    ;   need_variable(Need, Variable),
        spare_count(Variable, Count)
    ).

% Most cells are lit, so those are passed over first.

dark_member([First|Whites], Dark) :-
    First = v{node: white{across: run{light: Across}, down: run{light: Down}}},
    (   nonvar(Across)
    ->  dark_member(Whites, Dark)
    ;   nonvar(Down)
    ->  dark_member(Whites, Dark)
    ;   ( Dark = First ; dark_member(Whites, Dark) )
    ).

looks_at(can_spare(Need, _), Variables) :-
    looks_at(places(Need, _), Variables).

%!  places(?Cell, ?Places) is nondet.
%
%   Places, in reading order, are the undecided sides of the numbered wall Cell, or the undecided cells
%   from which the dark Cell could be lit.

places(Cell, Places) :-
    need_variable(Cell, Variable),
    (   Variable = v{node: white{}}
    ->  spare_count(Variable, Spare),
        ( is_list(Places) -> length(Places, Count), Count =:= Spare + 1 ; true )
    ;   is_on(Variable)
    ),
    open_places(Variable, Open),
    positions(Open, Unsorted),
    msort(Unsorted, Sorted),
    Places = Sorted.

looks_at(places(Cell, _), Variables) :-
    need_variable(Cell, _),
    need_grounds(Cell, Variables, []).

%!  place_of(+Place, -Need, +Most) is nondet.
%
%   The undecided cell Place is a place of Need, which can spare at most Most.

place_of(Place, Need, Most) :-
    white_variable(Place, Variable),
    is_open(Variable),
    ( serves_number(Variable, Most, Served) ; serves_dark(Variable, Most, Served) ),
    position(Served, Need).

rests_on(place_of(_, Need, _), Variables) :-
    need_grounds(Need, Variables, []).

serves_number(Place, Most, Clue) :-
    white_numbers(Place, Tallies),
    member(Tally, Tallies),
    tally_clue(Tally, Clue),
    spare_count(Clue, Spare),
    Spare =< Most.

serves_dark(Place, Most, Dark) :-
    white_runs(Place, Across, Down),
    (   Dark = Place
    ;   ( Run = Across ; Run = Down ),
        Run = run{places: Count, cells: Cells},
        Count =< Most + 1,
        member(Dark, Cells),
        \+ same_term(Dark, Place)
    ),
    spare_count(Dark, Spare),
    Spare =< Most.

%!  facing(+Need, -Other, -Pairs, -Unpaired) is nondet.
%
%   The two needs have no place in common. Each of Pairs is sees(Place, Opposite), for a place of each, and there are
%   as many pairs as the two can spare together. Their other places are Unpaired. Other is a number or, if Need is a
%   dark cell, it may be another with two places.

facing(Need, Other, Pairs, Unpaired) :-
    need_variable(Need, Variable),
    spare_count(Variable, Spare),
    open_places(Variable, Places),
    opposite_need(Variable, Places, Spare, Opposite),
    spare_count(Opposite, OtherSpare),
    open_places(Opposite, OtherPlaces),
    Count is Spare + OtherSpare,
    pairs_in_sight(Count, Places, OtherPlaces, Pairs, Left),
    \+ ( member(Place, Places), one_of(Place, OtherPlaces) ),
    position(Opposite, Other),
    positions(Left, Unpaired).

rests_on(facing(Need, Other, _, _), Variables) :-
    foldl(need_grounds, [Need, Other], Variables, []).

% There are more pairs than Spare, so one of the first Wanted places is in a pair, and the other need can spare no
% more than Wanted.

opposite_need(Variable, Places, Spare, Need) :-
    length(Places, Size),
    Wanted is Size - Spare,
    among_first(Wanted, Places, Place),
    open_in_sight(Place, Opposite),
    \+ one_of(Opposite, Places),
    (   serves_number(Opposite, Wanted, Need)
    ;   Variable = v{node: white{}},
        serves_dark(Opposite, Wanted, Need)
    ).

among_first(Count, [First|Rest], Member) :-
    (   Member = First
    ;   Count > 1,
        Fewer is Count - 1,
        among_first(Fewer, Rest, Member)
    ).

pairs_in_sight(0, Places, OtherPlaces, [], Unpaired) :-
    append(Places, OtherPlaces, Unpaired).
pairs_in_sight(Count, [Place|Places], OtherPlaces, Pairs, Unpaired) :-
    Count > 0,
    (   select(Opposite, OtherPlaces, Rest),
        in_sight(Place, Opposite),
        position(Place, One),
        position(Opposite, Other),
        Pairs = [sees(One, Other)|More],
        Fewer is Count - 1,
        pairs_in_sight(Fewer, Places, Rest, More, Unpaired)
    ;   Unpaired = [Place|More],
        pairs_in_sight(Count, Places, OtherPlaces, Pairs, More)
    ).

%!  left_alone_by(+Names, +Cells) is semidet.
%
%   None of the built-in techniques Names has anything new to say when it starts from one of Cells. A general technique
%   could do their work in a roundabout way. By leaving it to them, it keeps each of them a technique that some puzzle
%   cannot do without.

left_alone_by(Names, Cells) :-
    board_in_view(Board),
    \+ ( member(Name, Names),
         Technique = technique(Name, _, _),
         built_in_technique(lightup, hard, Technique),
         member(Cell, Cells),
         speaks_at(Board, Technique, Cell)
       ).
