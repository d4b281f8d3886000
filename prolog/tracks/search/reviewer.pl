:- module(tracks_reviewer, [add_search_rules/2]).
:- use_module('../../core/hooks').
:- use_module('../../core/variables').
:- use_module('../../core/propagation').
:- use_module(colouring).
:- use_module(enclosures).
:- use_module(rails).
:- use_module(scanner).
:- set_prolog_flag(optimise, true).

/** <module> The rules that Tracks adds for a search

Colours and rail parities are propagated along with the easy rules. Enclosures and line scans cost more, so
they wait until propagation has come to rest. None of them adds or removes a solution.
*/

:- fields(tracks,
          [ reviewer(scanner, map,
                     waiting,           % the lines that are still to be scanned
                     enclosures)        % how many areas have been cut off and not yet emptied
          ]).

%!  add_search_rules(+Board, -Outcome) is det.
%
%   See the hook search_rules/3.

add_search_rules(Board, Outcome) :-
    (   settle(add_corners(Board, Corners), _, quiet),
        settle(add_rails(Board, row, Corners, RowRails), _, quiet),
        settle(add_rails(Board, column, Corners, ColumnRails), _, quiet),
        area_map(Board, Map),
        ( settle(empty_enclosures(Map), _, Result) -> Result == quiet ; true )
    ->  put_up_fences(Corners),
        corner_variables(Corners, Variables),
        line_scanner(Board, Corners, RowRails-ColumnRails, Scanner),
        Outcome = added(Variables, reviewer{scanner: Scanner, map: Map, waiting: 0, enclosures: 0})
    ;   Outcome = contradiction
    ).

hooks:review(reviewer{scanner: Scanner, map: Map, waiting: Waiting, enclosures: Before}, Changed,
             reviewer{scanner: Scanner, map: Map, waiting: Left, enclosures: Enclosures}) -->
    { count_enclosures(Changed, Before, Enclosures),
      changed_lines(Changed, Scanner, Waiting, Pending)
    },
    (   { Enclosures > 0 }, empty_enclosures(Map)
    ->  { Left = Pending }
    ;   scan_some(Scanner, Pending, Left)
    ).
