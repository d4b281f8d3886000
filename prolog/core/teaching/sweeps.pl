:- module(sweeps, [full_sweep/3, spaced_sweep/4, next_in_sweep/4]).
:- use_module('../macros/macros').
:- use_module('../model').
:- use_module(library(apply), [maplist/2]).
:- use_module(library(lists), [member/2]).
:- set_prolog_flag(optimise, true).

/** <module> Many steps for one look at a large board

After every step, a person tries the simplest rule again. To do that on the whole of a large board would take time that
grows with the square of its size, though a step changes only what is near it. So a *sweep* goes on through the spots
of one rule. If it is *spaced*, it takes only the findings that are far from all that it has changed. The others wait
for the next sweep, which starts from the simplest rule again.

Distance is measured in blocks. A change *stirs* its own block and those around it, so on a board of up to two blocks
each way, a spaced sweep takes one step.
*/

:- fields([ sweep(finder, spots,
                  map),                 % `none`, unless the sweep is spaced
            map(last_row, last_column,  % of the blocks, which are counted from 0
                blocks)                 % an argument for each block, which is bound once that is stirred
          ]).

block_size(8).

%!  full_sweep(:Finder, :Lister, -Sweep) is det.
%!  spaced_sweep(+Corner, :Finder, :Lister, -Sweep) is det.
%
%   Sweep will call(Finder, Spot, Wanted, Found) for each spot that call(Lister, Spots) gives, once they are needed.
%   The literals of Found must satisfy Wanted. Corner is the position of the last row and column.

:- meta_predicate full_sweep(3, 1, -), spaced_sweep(+, 3, 1, -).

full_sweep(Finder, Lister, sweep{finder: Finder, spots: unlisted(Lister), map: none}).

spaced_sweep(Corner, Finder, Lister, sweep{finder: Finder, spots: unlisted(Lister), map: Map}) :-
    block_of(Corner, LastRow-LastColumn),
    Count is (LastRow + 1) * (LastColumn + 1),
    functor(Blocks, blocks, Count),
    Map = map{last_row: LastRow, last_column: LastColumn, blocks: Blocks}.

%!  next_in_sweep(+Sweep0, +Changed, -Found, -Sweep) is semidet.
%
%   Found is the next finding of Sweep0, now that its last one has set the variables Changed.

next_in_sweep(sweep{finder: Finder, spots: Spots, map: Map}, Changed, Found, Sweep) :-
    (   Map = map{blocks: Blocks}
    ->  stir(Changed, Map),
        \+ ground(Blocks)
    ;   true
    ),
    ( Spots = unlisted(Lister) -> call(Lister, Listed) ; Listed = Spots ),
    first_calm(Listed, Finder, Map, Found, Left),
    Sweep = sweep{finder: Finder, spots: Left, map: Map}.

first_calm([Spot|Spots], Finder, Map, Found, Left) :-
    (   call(Finder, Spot, sweeps:are_calm(Map), First)
    ->  Found = First,
        Left = [Spot|Spots]
    ;   first_calm(Spots, Finder, Map, Found, Left)
    ).

:- public are_calm/2.

are_calm(Map, Literals) :-
    \+ ( member(Variable-_, Literals), is_stirred(Variable, Map) ).

is_stirred(Variable, Map) :-
    Map \== none,
    variable_block(Variable, Block),
    block_state(Map, Block, State),
    nonvar(State).

stir(Changed, Map) :-
    findall(Block, ( member(Variable, Changed), variable_block(Variable, Block) ), Repeated),
    sort(Repeated, Own),
    findall(Near, ( member(Block, Own), near(Map, Block, Near) ), Stirred),
    maplist(stir_block(Map), Stirred).

stir_block(Map, Block) :-
    block_state(Map, Block, stirred).

near(map{last_row: LastRow, last_column: LastColumn}, Row-Column, Down-Across) :-
    beside(Row, LastRow, Down),
    beside(Column, LastColumn, Across).

beside(Index, Last, Near) :-
    Low is max(0, Index - 1),
    High is min(Last, Index + 1),
    between(Low, High, Near).

variable_block(Variable, Block) :-
    literal_fact(Variable-on, fact(_, Row, Column, _)),
    block_of(Row-Column, Block).

block_of(Row-Column, Down-Across) :-
    block_size(Size),
    Down is (Row - 1) // Size,
    Across is (Column - 1) // Size.

block_state(map{last_column: LastColumn, blocks: Blocks}, Down-Across, State) :-
    Index is Down * (LastColumn + 1) + Across + 1,
    arg(Index, Blocks, State).
