:- module(tracks_reviewer, [add_search_rules/3]).
:- use_module('../../core/variables').
:- use_module('../../core/propagation').
:- use_module('../../core/search/inference', [review_at_once/2]).
:- use_module(colouring).
:- use_module(enclosures).
:- use_module(rails).
:- use_module(scanner).
:- set_prolog_flag(optimise, true).

/** <module> The rules that Tracks adds for a search

Colours and rail parities are propagated along with the easy rules. Enclosures and line scans cost more, so
they wait until propagation has come to rest. None of them adds or removes a solution.
*/

%!  add_search_rules(+Board, -Variables, -Reviewer) is semidet.
%
%   Add the rules, and infer all that they can before any guess. Variables are the corners, and Reviewer is for
%   the search's plan. Fails on a contradiction.

add_search_rules(Board, Variables, Reviewer) :-
    settle(add_corners(Board, Corners), _, quiet),
    settle(add_rails(Board, row, Corners, RowRails), _, quiet),
    settle(add_rails(Board, column, Corners, ColumnRails), _, quiet),
    area_map(Board, Map),
    ( settle(empty_enclosures(Map), _, Outcome) -> Outcome == quiet ; true ),
    put_up_fences(Corners),
    corner_variables(Corners, Variables),
    line_scanner(Board, Corners, RowRails-ColumnRails, Scanner),
    Reviewer = tracks_reviewer:review(Scanner, Map, 0, 0),
    review_at_once(Variables, Reviewer).

% Waiting are the lines that are still to be scanned. Before counts the areas that are cut off and not yet empty.

review(Scanner, Map, Waiting, Before, Changed, tracks_reviewer:review(Scanner, Map, Left, After)) -->
    { count_enclosures(Changed, Before, Enclosures),
      changed_lines(Changed, Scanner, Waiting, Pending)
    },
    (   { Enclosures > 0 }, empty_enclosures(Map)
    ->  { Left = Pending, After = Enclosures }
    ;   { After is min(Enclosures, 0) },
        scan_some(Scanner, Pending, Left)
    ).
