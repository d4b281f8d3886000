:- module(schedules, [schedule/4, shape_area/2]).
:- use_module('../hooks').
:- use_module(demands).
:- use_module(steering, [tier_techniques/3]).
:- use_module(library(lists), [append/3, member/2, nth1/3]).

/** <module> Which methods the generator tries, and in what order

A try draws a solution with all its clues, and chooses among those by one of these methods:

  - `plain` adds clues until the techniques of the tier finish, and takes away the spare ones. It gives the fewest
    clues, and mostly a puzzle of the tier.
  - `staged` does that with the tricky techniques first, since the harder ones are slow on a large board.
  - `by_what_ifs` thins by what-ifs, which are quicker than the hard techniques, and puts back what those miss.
  - by_what_ifs_or(Method) does that if at most two cells in five have a clue to choose, since most of those
    will be needed. Among more clues it is slower than Method.
  - `held_back` uses only clues that leave the tier below stuck. It is slow, but seldom makes the puzzle too easy.
  - steered(Technique) looks for clues that leave a player who lacks the technique stuck; see steering.pl.
  - built_around(Technique) asks the kind for a board that needs the technique even with every clue. It is slower
    than steering, and finds what that never does.
*/

%!  schedule(+Kind, +Shape, +Demand, -Methods) is det.
%
%   The generator goes through Methods, and then starts again, until it has a puzzle or has run out of tries.

schedule(Kind, Shape, Demand, Methods) :-
    once(turns(Demand, Kind, Shape, Turns)),
    findall(Method, ( member(Times * Method, Turns), between(1, Times, _) ), Methods).

% Read the turns for tricky as "seven plain tries, and then one that holds clues back".

turns(needing(Rule, hard), Kind, _, [3 * by_what_ifs, 1 * steered(Technique)]) :-
    \+ hooks:rule(Kind, Rule, _, _),            % A user's own is needed only where we would need a what-if.
    demanded_technique(Kind, needing(Rule, hard), Technique).
turns(needing(Rule, Tier), Kind, Shape, Turns) :-
    demanded_technique(Kind, needing(Rule, Tier), Technique),
    (   is_general(Kind, Rule)
    ->  Usual = [8 * plain, 2 * steered(Technique)]
    ;   Usual = [10 * steered(Technique)]
    ),
    (   Shape = design(_, _, _)                 % A setter's board cannot be built anew.
    ->  Turns = Usual
    ;   append(Usual, [1 * built_around(Technique)], Turns)
    ).
turns(needing(_, Tier), Kind, Shape, Turns) :-  % An easy rule turns up by itself.
    turns(Tier, Kind, Shape, Turns).
turns(easy, _, _, [1 * plain]).
turns(tricky, _, _, [7 * plain, 1 * held_back]).
turns(Tier, _, Shape, Turns) :-
    memberchk(Tier, [hard, expert]),
    shape_area(Shape, Area),
    (   Area =< 100
    ->  Turns = [5 * by_what_ifs_or(plain), 2 * plain, 1 * held_back]
    ;   Area =< 1000
    ->  Turns = [5 * by_what_ifs_or(staged), 2 * staged, 1 * held_back]
    ;   Turns = [7 * staged, 1 * held_back]
    ).

% The last third of the hard techniques are the most general. Their openings are slow to look for, and a puzzle often
% needs them unasked.

is_general(Kind, Rule) :-
    tier_techniques(Kind, hard, Rules),
    nth1(Position, Rules, Rule),
    length(Rules, Count),
    3 * Position > 2 * Count.

%!  shape_area(+Shape, -Area) is det.
%
%   A board of Shape has Area cells.

shape_area(Shape, Area) :-
    arg(1, Shape, Width),
    arg(2, Shape, Height),
    Area is Width * Height.
