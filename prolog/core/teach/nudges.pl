:- module(nudges, [nudge/5]).
:- use_module('../macros/macros').
:- use_module('../rulebook').
:- use_module(phrasing).
:- use_module(places).
:- use_module(steps).
:- use_module(library(apply), [convlist/3]).
:- use_module(library(lists), [append/3, last/2, max_member/2, member/2, list_to_set/2]).

/** <module> A hint that spoils nothing

Level 1 says where to look. Level 2 adds the technique and its clues. Neither singles out a cell about which
the whole hint would conclude something, or whose mark is wrong.
*/

%!  nudge(+Level, +Kind, +Corner, +Hint, -Nudge) is det.
%
%   Nudge is nudge(Text, Focus, Rule) for a Hint with steps or wrong marks. Rule is `none` at level 1. Corner
%   is the position of the last row and column.

nudge(Level, Kind, Corner, Hint, nudge(Text, Focus, Rule)) :-
    findall(Position, secret(Hint, Position), Secrets),
    where_to_look(Hint, Secrets, Corner, Where),
    (   Level == 2,
        hint_steps(Hint, Steps),
        key_step(Steps, Key)
    ->  Key = step{rule: Rule},
        technique_told(Kind, Key, How)
    ;   Rule = none,
        How = []
    ),
    spoken(Kind, [Where, How], Text, Named, _),
    list_to_set(Named, Focus).

hint_steps(steps(Steps), Steps).
hint_steps(wrong(_, _, Steps), Steps).

secret(Hint, Position) :-
    (   Hint = wrong(Facts, _, _)
    ;   hint_steps(Hint, Steps),
        member(step{conclusions: Facts}, Steps)
    ),
    member(Fact, Facts),
    fact_positions(Fact, Positions),
    member(Position, Positions).

% The step at which the player is stuck is the hardest. If all are easy, the others only lead up to the last.

key_step(Steps, Key) :-
    findall(Rank-Tier, ( member(step{tier: Tier}, Steps), tier(Tier, Rank) ), Tiers),
    max_member(_-Hardest, Tiers),
    (   Hardest == easy
    ->  last(Steps, Key)
    ;   Key = step{tier: Hardest},
        memberchk(Key, Steps)
    ).

where_to_look(wrong([fact(_, Row, Column, _)|_], _, _), _, Corner, Parts) :-
    block_with(Row-Column, Corner, Block),
    Parts = ["Not all of your marks are right. Look in ", block(Block), "."].
where_to_look(steps(Steps), Secrets, Corner, Parts) :-
    key_step(Steps, step{focus: [Subject|_]}),
    (   ( Subject = 0-_ ; Subject = _-0 )
    ->  Parts = ["Look along ", at(Subject), "."]
    ;   memberchk(Subject, Secrets)
    ->  block_with(Subject, Corner, Block),
        Parts = ["Look in ", block(Block), "."]
    ;   Parts = ["Look around ", at(Subject), "."]
    ).

% The blocks are fixed. One that was centred on the cell would point at it.

block_with(Row-Column, LastRow-LastColumn, Block) :-
    findall(Down-Across, ( in_band(Row, LastRow, Down), in_band(Column, LastColumn, Across) ), Block).

in_band(Index, Last, Member) :-
    End is min(Last, (Index + 2) // 3 * 3),
    Start is max(1, End - 2),
    between(Start, End, Member).

technique_told(Kind, step{rule: Rule, premises: Premises, focus: Focus}, [" Use ", Rule, On, ".", Description]) :-
    convlist(clue_name(Premises), Focus, Clues),
    (   Clues == []
    ->  On = []
    ;   length(First, 4), append(First, [_|_], Clues)
    ->  On = [", starting with ", list(First)]
    ;   On = [" on ", list(Clues)]
    ),
    ( rule_description(Kind, Rule, Line) -> Description = [" ", Line] ; Description = [] ).

clue_name(Premises, Row-Column, Name) :-
    member(fact(_, Row, Column, Number), Premises),
    integer(Number),
    !,
    (   Row * Column =:= 0
    ->  Name = ["the ", Number, " of ", at(Row-Column)]
    ;   Name = ["the ", Number, " at ", at(Row-Column)]
    ).
