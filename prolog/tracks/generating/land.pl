:- module(tracks_land,
          [ new_land/4, land_square/3, square_position/3, is_free/2, bar/2, hold/2,
            lay_route/2, route/3, track_in_sight/4, wander/5,
            detour/3, detour_via/4, reroute/4
          ]).
:- use_module('../../core/variables').
:- use_module('../../core/generating/chance').
:- use_module(library(lists), [append/3, nth0/3, permutation/2]).
:- set_prolog_flag(optimise, true).

/** <module> A route that can be changed at random

The *land* is a board with a rim around it, and its *squares* are numbered in reading order. For each square,
`onward` is `free`, `barred`, or the number of the next square on the route. So a change to the route takes
no longer than the stretch that is changed, and backtracking undoes it.
*/

:- fields([land(width, height,
                stride,                 % from a square to the one below it
                onward,
                held,                   % bound for the squares where the route must stay as it is
                seen,                   % the latest walk to have been on each square
                walks,
                length,                 % of the route
                chance),
           walk(number, goal, goal_row, goal_column, steps, land)]).

%!  new_land(+Width, +Height, +Chance, -Land) is det.
%
%   Land is all free, inside a barred rim.

new_land(Width, Height, Chance, Land) :-
    Stride is Width + 2,
    Size is (Height + 2) * Stride,
    squares(1, Size, Stride, Squares),
    Onward =.. [onward|Squares],
    functor(Held, held, Size),
    functor(Seen, seen, Size),
    Land = land{width: Width, height: Height, stride: Stride, onward: Onward, held: Held, seen: Seen,
                walks: 0, length: 0, chance: Chance}.

squares(Square, Size, Stride, Squares) :-
    (   Square > Size
    ->  Squares = []
    ;   (   Square > Stride, Square < Size - Stride, (Square + 1) mod Stride > 1
        ->  Squares = [free|Rest]
        ;   Squares = [barred|Rest]
        ),
        Next is Square + 1,
        squares(Next, Size, Stride, Rest)
    ).

%!  land_square(+Land, +Position, -Square) is det.
%!  square_position(+Land, +Square, -Position) is det.
%
%   Square is at Position, a pair Row-Column. The rim has row 0 and column 0.

land_square(land{stride: Stride}, Row-Column, Square) :-
    Square is Row * Stride + Column.

square_position(land{stride: Stride}, Square, Row-Column) :-
    Row is Square // Stride,
    Column is Square mod Stride.

%!  is_free(+Land, +Square) is semidet.
%
%   True when the route could be led over Square.

is_free(land{onward: Onward}, Square) :-
    arg(Square, Onward, State),
    State == free.

:- inline([is_free/2]).

%!  bar(+Land, +Square) is det.
%!  hold(+Land, +Square) is det.
%
%   Keep the route off Square. Keep Square as it is, whether the route crosses it or not.

bar(land{onward: Onward}, Square) :-
    setarg(Square, Onward, barred).

hold(Land, Square) :-
    Land = land{held: Held},
    arg(Square, Held, held),
    ( is_free(Land, Square) -> bar(Land, Square) ; true ).

%!  lay_route(+Land, +Squares) is det.
%
%   The route leads from each of Squares to the next. The last of them is left as it is.

lay_route(Land, [First|Squares]) :-
    Land = land{onward: Onward, length: Before},
    link(Squares, First, Onward, Before, After),
    set_field(Land, land{length: After}).

link([], _, _, Length, Length).
link([Next|Squares], Square, Onward, Length0, Length) :-
    arg(Square, Onward, State),
    ( State == free -> Length1 is Length0 + 1 ; Length1 = Length0 ),
    setarg(Square, Onward, Next),
    link(Squares, Next, Onward, Length1, Length).

%!  route(+Land, +From, -Squares) is det.
%
%   Squares follow the route from the square From, up to and with the square of the rim where it leaves.

route(Land, Square, [Square|Squares]) :-
    Land = land{onward: Onward},
    arg(Square, Onward, Next),
    ( integer(Next) -> route(Land, Next, Squares) ; Squares = [] ).

%!  track_in_sight(+Land, +Square, -Seen, -Distance) is semidet.
%
%   Seen is the first square of the route in a random direction from Square, and so far away.

track_in_sight(land{stride: Stride, onward: Onward, chance: Chance}, Square, Seen, Distance) :-
    below(Chance, 4, Direction),
    ( Direction < 2 -> Step is 2 * Direction - 1 ; Step is (2 * Direction - 5) * Stride ),
    first_taken(Square, Step, Onward, Seen),
    Distance is (Seen - Square) // Step.

first_taken(Square, Step, Onward, Seen) :-
    arg(Square, Onward, State),
    (   State == free
    ->  Next is Square + Step,
        first_taken(Next, Step, Onward, Seen)
    ;   integer(State),
        Seen = Square
    ).

%!  wander(+Land, +From, +To, +Longest, -Squares) is semidet.
%
%   Squares are a random way over at most Longest free squares. It is the way through a random maze: the walk
%   goes depth first and never returns to a square, even one that it has backed out of, so it takes linear time.

wander(Land, From, To, Longest, Squares) :-
    is_free(Land, From),
    is_free(Land, To),
    Land = land{stride: Stride, walks: Before},
    Number is Before + 1,
    link_field(Land, land{walks: Number}),
    square_position(Land, To, Row-Column),
    Up is -Stride,
    Walk = walk{number: Number, goal: To, goal_row: Row, goal_column: Column, steps: steps(Up, 1, Stride, -1),
                land: Land},
    walk(From, Longest, Walk, Squares),
    !.

walk(Square, Longest, Walk, [Square|Squares]) :-
    Walk = walk{number: Number, goal: Goal, goal_row: Row, goal_column: Column, steps: Steps,
                land: land{stride: Stride, onward: Onward, seen: Seen, chance: Chance}},
    (   Square == Goal
    ->  Squares = []
    ;   abs(Square // Stride - Row) + abs(Square mod Stride - Column) < Longest,
        nb_setarg(Square, Seen, Number),
        Shorter is Longest - 1,
        below(Chance, 24, Order),
        direction(Order, Direction),
        arg(Direction, Steps, Step),
        Next is Square + Step,
        arg(Next, Onward, State),
        State == free,
        arg(Next, Seen, Latest),
        Latest \== Number,
        walk(Next, Shorter, Walk, Squares)
    ).

% direction(Order, Direction) gives the four directions, in each of their 24 orders.

term_expansion(directions, Clauses) :-
    findall(Four, permutation([1, 2, 3, 4], Four), Orders),
    findall(direction(Order, Direction), ( nth0(Order, Orders, Four), nth0(_, Four, Direction) ), Clauses).

directions.

%!  detour(+Land, +From, +Longest) is semidet.
%!  detour_via(+Land, +From, +Via, +Longest) is semidet.
%
%   The route leaves the square From sideways, and comes back at the next one. It takes at most Longest
%   squares in all, or each way to the square Via and back.

detour(Land, From, Longest) :-
    loose_step(Land, From, To),
    sideways(Land, From, To, From, Out, In),
    wander(Land, Out, In, Longest, Squares),
    append(Squares, [To], Stretch),
    lay_route(Land, [From|Stretch]).

detour_via(Land, From, Via, Longest) :-
    loose_step(Land, From, To),
    sideways(Land, From, To, Via, Out, In),
    is_free(Land, In),
    bar(Land, In),
    wander(Land, Out, Via, Longest, There),
    Land = land{onward: Onward},
    setarg(In, Onward, free),
    lay_route(Land, [From|There]),
    wander(Land, Via, In, Longest, Back),
    append(Back, [To], Stretch),
    lay_route(Land, Stretch).

% Out and In lie beside the step From-To: on the hand where Aim is, or on either if Aim is in line with it.

sideways(land{stride: Stride, chance: Chance}, From, To, Aim, Out, In) :-
    (   abs(To - From) =:= 1
    ->  Across = Stride, Towards is sign(Aim // Stride - From // Stride)
    ;   Across = 1, Towards is sign(Aim mod Stride - From mod Stride)
    ),
    (   Towards == 0
    ->  below(Chance, 2, Coin), Hand is 2 * Coin - 1
    ;   Hand = Towards
    ),
    Out is From + Hand * Across,
    In is To + Hand * Across.

% The route steps from one square of the board to another, and neither is held.

loose_step(land{onward: Onward, held: Held}, From, To) :-
    arg(From, Onward, To),
    integer(To),
    arg(To, Onward, Beyond),
    integer(Beyond),
    arg(From, Held, First), var(First),
    arg(To, Held, Second), var(Second).

%!  reroute(+Land, +From, +Steps, +Longest) is semidet.
%
%   Take up so many Steps of the route after the square From, and join their ends anew over at most Longest
%   squares, with those two.

reroute(Land, From, Steps, Longest) :-
    loose_step(Land, From, _),
    take_up(Steps, Land, From, To),
    Land = land{onward: Onward},
    arg(To, Onward, Beyond),
    lift(Land, To),
    wander(Land, From, To, Longest, Squares),
    append(Squares, [Beyond], Stretch),
    lay_route(Land, Stretch).

take_up(Steps, Land, From, To) :-
    (   Steps > 0,
        loose_step(Land, From, Next)
    ->  lift(Land, From),
        Fewer is Steps - 1,
        take_up(Fewer, Land, Next, To)
    ;   To = From
    ).

lift(Land, Square) :-
    Land = land{onward: Onward, length: Before},
    setarg(Square, Onward, free),
    After is Before - 1,
    set_field(Land, land{length: After}).
