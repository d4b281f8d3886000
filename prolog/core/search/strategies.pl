:- module(strategies, [simplify/2, regions/3, search_plan/3, one_region/3, plain_plan/3]).
:- use_module('../hooks').
:- use_module('../variables').

/** <module> What a kind may tell the search

The hook strategy/4 names the kind's own goals for simplify/2, regions/3 and search_plan/3. A `plan` has:

  - `guesses`, the open variables to guess at, in the order to take until conflicts show where the trouble is.
  - `others`, the remaining open variables, and any that the kind has added for the search. They mostly follow from
    the guesses.
  - `first_try`, a goal. call(FirstTry, Variable, Value) gives the value to guess.
  - `reviewer`, which is `none`, or a grammar rule for deductions that cost too much to make after every change.
    When propagation has come to rest, call(Reviewer, Changed, Next) hears of the partial list Changed. If it sets
    anything, Next is the reviewer to call once that has been propagated. Its reasons are because/3.
*/

:- fields([plan(guesses, others, first_try, reviewer)]).

strategy(Board, Simplify, Split, Plan) :-
    kind_of(Board, Kind),
    (   hooks:strategy(Kind, Simplify, Split, Plan)
    ->  true
    ;   Simplify = leave_open, Split = one_region, Plan = plain_plan
    ).

%!  simplify(+Board, +Open) is semidet.
%!  regions(+Board, +Open, -Regions) is det.
%!  search_plan(+Board, +Region, -Plan) is semidet.
%
%   Set those of the variables Open that come more cheaply than by a search; split them into lists that no rule
%   connects; and prepare a search of one such list. Failure means a contradiction.

simplify(Board, Open) :-
    strategy(Board, Simplify, _, _),
    call(Simplify, Board, Open).

regions(Board, Open, Regions) :-
    strategy(Board, _, Split, _),
    ( Open == [] -> Regions = [] ; call(Split, Board, Open, Regions) ).

search_plan(Board, Region, Plan) :-
    strategy(Board, _, _, Planner),
    call(Planner, Board, Region, Plan).

leave_open(_, _).

%!  one_region(+Board, +Open, -Regions) is det.
%!  plain_plan(+Board, +Region, -Plan) is det.
%
%   For a kind that knows no better: keep Open together, and guess `on` at each variable of Region in turn.

one_region(_, Open, [Open]).

plain_plan(_, Region, plan{guesses: Region, others: [], first_try: strategies:try_on, reviewer: none}).

try_on(_, on).
