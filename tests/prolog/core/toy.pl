:- module(toy, [toy_model/4, toy_puzzle/3]).
:- use_module('../../../prolog/core/compiler/compiler', [built_in_techniques/1]).
:- use_module('../../../prolog/core/compiler/words', [square/2]).
:- use_module('../../../prolog/core/hooks').
:- use_module('../../../prolog/core/variables').
:- use_module('../../../prolog/core/tally').
:- use_module('../../../prolog/core/model').
:- use_module(library(apply), [foldl/4, maplist/3]).
:- use_module(library(lists), [member/2, nth1/3]).

/** <module> The least kind that can exercise the core

A row of switches, and sums: Number-Indices says that exactly Number of those switches are on.
*/

:- fields(toy, [board(switches), switch(index, tallies), sum(number, tally)]).

%!  toy_puzzle(+Size, +Sums, -Puzzle) is det.
%!  toy_model(+Size, +Sums, -Model, -Switches) is det.

toy_puzzle(Size, Sums, puzzle(toy, toy(Size, Sums))).

toy_model(Size, Sums, Model, Switches) :-
    toy_puzzle(Size, Sums, Puzzle),
    puzzle_model(Puzzle, Model),
    model_variables(Model, Switches).

hooks:lay_out(toy, toy(Size, Sums), board{switches: Switches}, Switches, Clues, []) :-
    findall(switch{index: Index, tallies: []}, between(1, Size, Index), Places),
    maplist(variable, Places, Switches),
    maplist(new_sum(Switches), Sums, Clues).

new_sum(Switches, Number-Indices, Clue) :-
    variable(sum{number: Number, tally: Tally}, Clue),
    maplist(join(Switches, Tally), Indices, Members),
    tally(Clue, Number, Members, rules(full, needs_all, over, short), Tally).

join(Switches, Tally, Index, Switch) :-
    nth1(Index, Switches, Switch),
    node(Switch, Node),
    Node = switch{tallies: Others},
    set_field(Node, switch{tallies: [Tally|Others]}).

hooks:groundwork(toy, _) --> [].

hooks:react(switch{tallies: Tallies}, Value, _) --> foldl(count(Value), Tallies).
hooks:react(sum{tally: Tally}, Value, _) --> ( { Value == on } -> enforce(Tally) ; [] ).

hooks:node_fact(switch{index: Index}, Value, fact(switch, 1, Index, Value)).
hooks:node_fact(sum{number: Number}, _, fact(sum, 0, 0, Number)).

hooks:answer(toy, board{switches: Switches}, Facts) :-
    variable_facts(Switches, Facts).

hooks:violations(toy, toy(_, Sums), Answer, Violations) :-
    findall(miscount(Indices),
            ( member(Number-Indices, Sums),
              findall(Index, ( member(Index, Indices), memberchk(fact(switch, 1, Index, on), Answer) ), On),
              \+ length(On, Number)
            ),
            Violations).

hooks:rule(toy, full,      easy, propagated(1)).
hooks:rule(toy, needs_all, easy, propagated(1)).

% Its techniques look at nothing, so they need no word.

hooks:vocabulary(toy, toy).

:- public board_grid/2, conclusion/2.

board_grid(board{switches: Switches}, grid(Row)) :-
    Row =.. [row|Switches].

conclusion(on(Cell), Switch-on)   :- square(Cell, Switch).
conclusion(off(Cell), Switch-off) :- square(Cell, Switch).

:- built_in_techniques(toy).
