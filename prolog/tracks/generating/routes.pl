:- module(tracks_routes, [random_route/4, varied_route/4, random_end/4]).
:- use_module('../../core/variables').
:- use_module('../../core/generating/chance').
:- use_module(land).
:- use_module(library(apply), [maplist/2, maplist/3]).
:- use_module(library(lists), [append/3, member/2]).
:- set_prolog_flag(optimise, true).

/** <module> A track that is spread well over the board

A *route* lists the positions of a track in order, with a position just off the board at each end. It starts
as any way from one end to the other, and then takes detours: first to each edge and each part of the board
that it has left bare, and then anywhere, until it covers about half of the cells.
*/

%!  random_route(+Size, +Sides, +Chance, -Route) is semidet.
%
%   Route enters a board of Size, a pair Width-Height, on one of Sides and leaves on the other. Sides is a pair
%   such as left-bottom, or `any`.

random_route(Size, Sides, Chance, Route) :-
    ( Sides = First-Second -> true ; First = any, Second = any ),
    random_end(First, Size, Chance, Entry),
    random_end(Second, Size, Chance, Exit),
    Size = Width-Height,
    new_land(Width, Height, Chance, Land),
    Entry = Before-Start,
    Exit = After-Finish,
    maplist(land_square(Land), [Before, Start, Finish, After], [Outside, From, To, Beyond]),
    From \== To,
    Longest is max(Width + Height, Width * Height * 25 // 100),
    wander(Land, From, To, Longest, Squares),
    append(Squares, [Beyond], Laid),
    lay_route(Land, Laid),
    spread(Land),
    Land = land{length: Length},
    Length >= Width * Height * 40 // 100,
    Length =< Width * Height * 53 // 100 + 4,
    positions(Land, Outside, From, Route).

%!  random_end(+Side, +Size, +Chance, -End) is det.
%
%   End is Outside-Inside, the positions on either hand of a random place on that Side of the board. Side is
%   `left`, `top`, `right`, `bottom` or `any`.

random_end(Wanted, Width-Height, Chance, End) :-
    ( Wanted == any -> pick(Chance, [left, top, right, bottom], Side) ; Side = Wanted ),
    below(Chance, Height, Above),
    below(Chance, Width, Before),
    Row is Above + 1,
    Column is Before + 1,
    Right is Width + 1,
    Below is Height + 1,
    memberchk(Side-End, [ left-((Row-0)-(Row-1)), right-((Row-Right)-(Row-Width)),
                          top-((0-Column)-(1-Column)), bottom-((Below-Column)-(Height-Column))
                        ]).

%!  varied_route(+Size, +Given, +Chance, -Route) is det.
%
%   Given is Route0-Held. Route is the route Route0, changed at random in all but the cells Held, and spread
%   as well as those allow.

varied_route(Width-Height, Route0-Held, Chance, Route) :-
    new_land(Width, Height, Chance, Land),
    maplist(land_square(Land), Route0, [Outside, From|Squares]),
    lay_route(Land, [From|Squares]),
    maplist(land_square(Land), Held, Fixed),
    maplist(hold(Land), Fixed),
    Tries is 2 * Width * Height,
    reroutes(Tries, Land),
    spread(Land),
    positions(Land, Outside, From, Route).

positions(Land, Outside, From, Route) :-
    route(Land, From, Squares),
    maplist(square_position(Land), [Outside|Squares], Route).

% A route that covers over a third of the board is shortened, which leaves room to spread it.

reroutes(Tries, Land) :-
    (   Tries > 0
    ->  Land = land{width: Width, height: Height, length: Length, chance: Chance},
        random_square(Land, From),
        below(Chance, 16, Steps),
        ( Length * 3 > Width * Height -> Longest = Steps ; Longest is Steps + 5 ),
        ignore(reroute(Land, From, Steps, Longest)),
        Fewer is Tries - 1,
        reroutes(Fewer, Land)
    ;   true
    ).

random_square(land{height: Height, stride: Stride, chance: Chance}, Square) :-
    Count is Height * Stride,
    below(Chance, Count, Number),
    Square is Stride + Number.

spread(Land) :-
    Land = land{width: Width, height: Height, stride: Stride, chance: Chance},
    TopLeft is Stride + 1,
    TopRight is Stride + Width,
    BottomLeft is Height * Stride + 1,
    reach_edge(Land, TopLeft, 1, Width),
    reach_edge(Land, TopRight, Stride, Height),
    reach_edge(Land, BottomLeft, 1, Width),
    reach_edge(Land, TopLeft, Stride, Height),
    fill_bare_blocks(Land),
    below(Chance, 4, Extra),
    Wanted is Width * Height * 45 // 100 + Extra,
    Tries is 4 * Width * Height,
    detours(Tries, Wanted, Land).

% The line along one edge has Count squares, a Step apart. A track that touches all four edges misses no line.

reach_edge(Land, First, Step, Count) :-
    Land = land{chance: Chance},
    (   is_bare_line(Count, First, Step, Land),
        between(1, 60, _),
        below(Chance, Count, Number),
        Square is First + Number * Step,
        reach(Land, Square, inf)
    ->  true
    ;   true
    ).

is_bare_line(Count, Square, Step, Land) :-
    (   Count == 0
    ->  true
    ;   is_free(Land, Square),
        Next is Square + Step,
        Fewer is Count - 1,
        is_bare_line(Fewer, Next, Step, Land)
    ).

% A block is bare if it is 5x5 with no track, or 4x4 on a small board. Track that is near enough makes a detour
% to its middle, so each sweep brings the track nearer to those that are left.

fill_bare_blocks(Land) :-
    Land = land{width: Width, height: Height},
    ( Width * Height > 200 -> Side = 5 ; Side = 4 ),
    findall(Corner, bare_block(Side, Land, Corner), Bare),
    sweeps(4, Bare, Side, Land).

% Each block holds exactly one of the squares that lie Side apart, so only the blocks around those that are free
% need a look.

bare_block(Side, Land, Corner) :-
    Land = land{width: Width, height: Height, stride: Stride},
    multiple(Side, Height, Row),
    multiple(Side, Width, Column),
    Square is Row * Stride + Column,
    is_free(Land, Square),
    start_near(Side, Height, Row, Top),
    start_near(Side, Width, Column, Left),
    Corner is Top * Stride + Left,
    is_bare_block(Side, Corner, Side, Land).

multiple(Side, Length, Multiple) :-
    Count is Length // Side,
    between(1, Count, Times),
    Multiple is Times * Side.

start_near(Side, Length, Index, Start) :-
    First is Index - Side + 1,
    Last is min(Index, Length - Side + 1),
    between(First, Last, Start).

is_bare_block(Rows, Corner, Side, Land) :-
    (   Rows == 0
    ->  true
    ;   is_bare_line(Side, Corner, 1, Land),
        Land = land{stride: Stride},
        Below is Corner + Stride,
        Fewer is Rows - 1,
        is_bare_block(Fewer, Below, Side, Land)
    ).

sweeps(Sweeps, Bare, Side, Land) :-
    (   Sweeps > 0, Bare \== []
    ->  sweep(Bare, Side, Land, [], Left),
        Fewer is Sweeps - 1,
        sweeps(Fewer, Left, Side, Land)
    ;   true
    ).

sweep([], _, _, Left, Left).
sweep([Corner|Corners], Side, Land, Left0, Left) :-
    (   is_bare_block(Side, Corner, Side, Land)
    ->  ( fill_block(Land, Corner) -> Left1 = Left0 ; Left1 = [Corner|Left0] )
    ;   Left1 = Left0
    ),
    sweep(Corners, Side, Land, Left1, Left).

fill_block(Land, Corner) :-
    Land = land{stride: Stride, chance: Chance},
    between(1, 8, _),
    below(Chance, 4, Middle),
    Square is Corner + (Middle // 2 + 1) * Stride + Middle mod 2 + 1,
    reach(Land, Square, 5),
    !.

% Look from Square in a random direction, and lead a detour to it from the track that is seen there.

reach(Land, Square, Farthest) :-
    track_in_sight(Land, Square, From, Distance),
    Distance =< Farthest,
    Longest is Distance + 2,
    detour_via(Land, From, Square, Longest).

% Detours of fewer than four cells are mere kinks, taken only when nothing better has turned up for a while.

detours(Tries, Wanted, Land) :-
    Land = land{width: Width, height: Height, length: Length},
    (   Tries > 0, Length < Wanted
    ->  random_square(Land, From),
        Longest is min(2 * Width, Wanted - Length + 4),
        (   detour(Land, From, Longest),
            Land = land{length: Longer},
            ( Longer >= Length + 4 ; Tries < 2 * Width * Height )
        ->  true
        ;   true
        ),
        Fewer is Tries - 1,
        detours(Fewer, Wanted, Land)
    ;   true
    ).
