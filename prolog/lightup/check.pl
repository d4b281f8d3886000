:- module(lightup_check, [violations/2]).
:- set_prolog_flag(optimise, true).

/** <module> The rules of Light Up, as a check

This shares no code with the solver, so that each can catch the other's mistakes.

All the cells of a stretch from wall to wall share one logic variable, its *beam*. A light binds its
two beams to its own position. So a beam that is bound already means two lights that see each other,
and a cell with both beams unbound is dark.
*/

%!  violations(+Facts, -Violations) is det.
%
%   Violations are the rules that the board breaks or has yet to meet. Facts is size/2, then wall/2,
%   wall_num/3 and light/2 in any order. Each violation is one of:
%
%     - light_on_wall(Row-Column)
%     - lights_see_each_other(Row1-Column1, Row2-Column2)
%     - number_over(Row-Column, Number, Count) or number_short(Row-Column, Number, Count)
%     - dark(Row-Column)

violations([size(Height, Width)|Facts], Violations) :-
    length(Rows, Height),
    blank_rows(Rows, Width),
    Board =.. [board|Rows],
    length(Beams, Width),
    phrase(( draw(Facts, Board),
             { shine(Rows, 1, Beams, Doubts, []) },
             none_see_each_other(Doubts),
             numbers_met(Facts, Board),
             all_lit(Doubts)
           ), Violations).

blank_rows([], _).
blank_rows([Row|Rows], Width) :-
    functor(Row, row, Width),
    blank_rows(Rows, Width).

% No light stands on a wall.

draw([], _) --> [].
draw([Fact|Facts], Board) -->
    { shows(Fact, Row, Column, Content), arg(Row, Board, Squares), arg(Column, Squares, Square) },
    ( { Square = Content } -> [] ; [light_on_wall(Row-Column)] ),
    draw(Facts, Board).

shows(wall(Row, Column),        Row, Column, wall).
shows(wall_num(Row, Column, _), Row, Column, wall).
shows(light(Row, Column),       Row, Column, light).
shows(no_light(Row, Column),    Row, Column, _).

% Shining goes down and to the right, and outputs *doubts*: each light whose beam is bound already, and each
% cell that nothing above or to the left has lit.

shine([], _, _) --> [].
shine([Squares|Rows], Row, Above) -->
    shine_row(Above, Squares, Row, 1, _Across, Below),
    { Next is Row + 1 },
    shine(Rows, Next, Below).

shine_row([], _, _, _, _, []) --> [].
shine_row([Down|Above], Squares, Row, Column, Across, [Under|Below]) -->
    { arg(Column, Squares, Square), Next is Column + 1 },
    (   { Square == wall }
    ->  shine_row(Above, Squares, Row, Next, _, Below)
    ;   { Under = Down },
        (   { Square == light }
        ->  { Light = Row-Column },
            ( { var(Across) } -> { Across = Light } ; [seen(Across, Light)] ),
            ( { var(Down) } -> { Down = Light } ; [seen(Down, Light)] )
        ;   { nonvar(Across) }
        ->  []
        ;   { nonvar(Down) }
        ->  []
        ;   [unlit(Across, Down, Row, Column)]
        ),
        shine_row(Above, Squares, Row, Next, Across, Below)
    ).

% No light shines on another.

none_see_each_other([]) --> [].
none_see_each_other([Doubt|Doubts]) -->
    ( { Doubt = seen(Other, Light) } -> [lights_see_each_other(Other, Light)] ; [] ),
    none_see_each_other(Doubts).

% Every white cell is lit.

all_lit([]) --> [].
all_lit([Doubt|Doubts]) -->
    (   { Doubt = unlit(Across, Down, Row, Column), var(Across), var(Down) }
    ->  [dark(Row-Column)]
    ;   []
    ),
    all_lit(Doubts).

% A numbered wall has exactly that many lights beside it.

numbers_met([], _) --> [].
numbers_met([Fact|Facts], Board) -->
    (   { Fact = wall_num(Row, Column, Number) }
    ->  { lights_beside(Board, Row, Column, Count) },
        (   { Count =:= Number }
        ->  []
        ;   { Count > Number }
        ->  [number_over(Row-Column, Number, Count)]
        ;   [number_short(Row-Column, Number, Count)]
        )
    ;   []
    ),
    numbers_met(Facts, Board).

lights_beside(Board, Row, Column, Count) :-
    Up is Row - 1, Down is Row + 1, Left is Column - 1, Right is Column + 1,
    add_light(Board, Up, Column, 0, Count1),
    add_light(Board, Down, Column, Count1, Count2),
    add_light(Board, Row, Left, Count2, Count3),
    add_light(Board, Row, Right, Count3, Count).

add_light(Board, Row, Column, Count0, Count) :-
    (   arg(Row, Board, Squares),
        arg(Column, Squares, Square),
        Square == light
    ->  Count is Count0 + 1
    ;   Count = Count0
    ).
