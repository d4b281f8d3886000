:- module(asking, [asked/2, askable/1, use_last_rules/1]).
:- use_module('../core/compiler/declarations').
:- use_module('../core/compiler/forgetting', [afresh/2]).
:- use_module('../core/compiler/refusals').
:- use_module('../core/compiler/words', [look_at/1, word/2]).
:- use_module('../core/macros/macros').
:- use_module('../core/model').
:- use_module(rule_files).
:- use_module(wrong_words).
:- use_module(library(lists), [member/2]).

/** <module> Run a goal of ask/1

It sees what a technique sees: Prolog, the vocabulary, and the last file of rules that was loaded for its kind.
*/

:- dynamic kind_module/3.               % Kind, Module, Memory

%!  asked(+Puzzle, +Goal) is nondet.
%
%   Goal holds of Puzzle once the easy rules have done all that they can.

asked(Puzzle, Goal) :-
    Puzzle = puzzle(Kind, _),
    asking_module(Kind, Module, Memory),
    check_body(Kind, Module, Goal),
    catch(findall(Goal, holds(Puzzle, afresh(Memory, Module:Goal)), Answers), error(Error, _), went_wrong(Error)),
    member(Goal, Answers).

holds(Puzzle, Goal) :-
    puzzle_model(Puzzle, Model),
    ( start(Model) -> true ; refuse("the easy rules meet a contradiction on this board. `hint.` says where", []) ),
    model_board(Model, Board),
    look_at(Board),
    call(Goal).

went_wrong(Error) :-
    error_text(error(Error, _), Text),
    refuse("~s", [Text]).

asking_module(Kind, Module, Memory) :-
    (   kind_module(Kind, Known, Kept)
    ->  Module-Memory = Known-Kept
    ;   empty_module(Kind, Module),
        Memory = none,
        assertz(kind_module(Kind, Module, Memory))
    ).

%!  askable(?Word) is nondet.
%
%   Word, a term Name/Arity, is in a vocabulary, or is defined by the last file of rules.

askable(Word) :-
    word(_, Word).
askable(Name/Arity) :-
    kind_module(_, Module, _),
    current_predicate(Name, Module:Head),
    predicate_property(Module:Head, dynamic),
    functor(Head, Name, Arity).

%!  use_last_rules(+Techniques) is det.
%
%   ask/1 can call what the file of these Techniques defines.

use_last_rules([declared{kind: Kind, program: program(_, Module, _, Memory)}|_]) :-
    retractall(kind_module(Kind, _, _)),
    assertz(kind_module(Kind, Module, Memory)).
