:- module(database, [stored_kind/1, loaded_kind/1, stored_puzzle/1, forget_board/1, in_facts/2]).
:- use_module(user_facts).
:- use_module('../lightup/classroom/facts', []).
:- use_module('../tracks/classroom/facts', [has_tracks_facts/0]).

/** <module> The board that is in the database

It is facts in module `user`, in the form that lightup/classroom/facts.pl or tracks/classroom/facts.pl describes.
*/

%!  in_facts(?Kind, +Goal) is nondet.
%
%   Call Goal in the classroom/facts.pl of Kind. It is one of:
%
%     - stored_fact(Fact): the board is stated in facts of this form.
%     - stored_puzzle(Description): the puzzle that they state.
%     - store_marks(Facts), store_answer(Answer), rub_out_marks: add to the marks, or take them all away.
%     - without_marks(Description, Position, Unmarked): without the marks at Position, or any if that is unbound.
%     - print_puzzle(Description)

in_facts(Kind, Goal) :-
    facts_module(Kind, Module),
    call(Module:Goal).

facts_module(lightup, lightup_facts).
facts_module(tracks,  tracks_facts).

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
    once(in_facts(Kind, stored_puzzle(Description))).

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
    forall(in_facts(Kind, stored_fact(Fact)), forget_user_facts(Fact)),
    once(in_facts(Kind, rub_out_marks)).
