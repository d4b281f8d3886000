:- module(nudges, [nudge/5]).
:- use_module('../macros/macros').
:- use_module('../rulebook').
:- use_module(phrasing).
:- use_module(positions).
:- use_module(steps).
:- use_module(library(apply), [convlist/3]).
:- use_module(library(lists), [list_to_set/2, member/2, reverse/2]).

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
    where_to_look(Hint, Kind, Secrets, Corner, Where),
    (   Level == 2,
        hint_steps(Hint, Steps),
        key_step(Kind, Steps, Key)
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

% The player is stuck at the first step of the hardest tier. If all are easy, they are likeliest to have missed the
% rule that is listed last.

key_step(Kind, Steps, Key) :-
    (   member(Tier, [expert, hard, tricky]),
        Key = step{tier: Tier}
    ;   findall(Rule, listed_rule(Kind, Rule, easy), Rules),
        reverse(Rules, LastFirst),
        member(Rule, LastFirst),
        Key = step{rule: Rule}
    ),
    memberchk(Key, Steps),
    !.

where_to_look(wrong([fact(_, Row, Column, _)|_], _, _), _, _, Corner, Parts) :-
    block_with(Row-Column, Corner, Block),
    Parts = ["Not all of your marks are right. Look in ", block(Block), "."].
where_to_look(steps(Steps), Kind, Secrets, Corner, Parts) :-
    key_step(Kind, Steps, Key),
    Key = step{focus: [Subject|_]},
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

% A player has no use for the name that a rule has in the source, unless nothing else describes it.

technique_told(Kind, step{rule: Rule, premises: Premises, focus: Focus}, [Use, " ", Description]) :-
    convlist(clue_name(Premises), Focus, Clues),
    (   Clues == []
    ->  Use = []
    ;   Clues = [A, B, C|Others], length(Others, Count), Count > 1
    ->  Use = [" Use ", list([A, B, C, [Count, " more clues"]]), "."]
    ;   Use = [" Use ", list(Clues), "."]
    ),
    (   rule_description(Kind, Rule, Line), Line \== ""
    ->  Description = Line
    ;   atomic_list_concat(Words, '_', Rule),
        atomic_list_concat(Words, ' ', Name),
        Description = ["Try the technique called ", Name, "."]
    ).

clue_name(Premises, Row-Column, Name) :-
    member(fact(_, Row, Column, Number), Premises),
    integer(Number),
    !,
    (   Row * Column =:= 0
    ->  Name = ["the ", Number, " of ", at(Row-Column)]
    ;   Name = ["the ", Number, " at ", at(Row-Column)]
    ).
