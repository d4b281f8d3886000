:- module(kinds, [kind_title/2, in_positions/2]).
:- use_module('../lightup/classroom/positions', []).
:- use_module('../tracks/classroom/positions', []).

/** <module> The kinds of puzzle that a student can reason about
*/

kind(lightup, "Light Up", lightup_positions).
kind(tracks,  "Tracks",   tracks_positions).

%!  kind_title(?Kind, ?Title) is nondet.
%
%   People call Kind by this Title.

kind_title(Kind, Title) :-
    kind(Kind, Title, _).

%!  in_positions(+Kind, +Goal) is semidet.
%
%   Call Goal in the classroom/positions.pl of Kind. It is one of:
%
%     - fact_words(Fact, Words): Words say Fact in the words of the vocabulary.
%     - position_in_view(Description): the board in view as a puzzle, with the clues in force and all that is decided.
%     - sample(Width, Height, Chance, Description): a random puzzle that has a solution, to test a technique on.

in_positions(Kind, Goal) :-
    kind(Kind, _, Module),
    once(Module:Goal).
