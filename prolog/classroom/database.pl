:- module(database, [stored_kind/1, loaded_kind/1, stored_puzzle/1, forget_board/1]).
:- use_module('../core/hooks').
:- use_module(user_facts).
:- use_module('../lightup/classroom/facts', []).
:- use_module('../tracks/classroom/facts', [has_tracks_facts/0]).

/** <module> The board that is in the database

It is facts in module `user`, in the form that lightup/classroom/facts.pl or tracks/classroom/facts.pl describes.
*/

%!  stored_kind(-Kind) is det.
%!  stored_puzzle(-Puzzle) is det.
%
%   The facts state Puzzle, of Kind.
%
%   @error if they do not make a puzzle.

stored_kind(Kind) :-
    ( has_tracks_facts -> Kind = tracks ; Kind = lightup ).

stored_puzzle(puzzle(Kind, Description)) :-
    stored_kind(Kind),
    once(hooks:stored_puzzle(Kind, Description)).

%!  loaded_kind(-Kind) is semidet.
%
%   As stored_kind/1, but fails if no puzzle is loaded.

loaded_kind(Kind) :-
    once(user_fact(size(_, _))),
    stored_kind(Kind).

%!  forget_board(+Kind) is det.
%
%   There are no facts of Kind, and new ones can be added.

forget_board(Kind) :-
    forall(hooks:stored_fact(Kind, Fact), forget_user_facts(Fact)),
    once(hooks:rub_out_marks(Kind)).
