:- module(asking, [asked/2, askable/1, use_last_rules/1]).
:- use_module('../core/hooks').
:- use_module('../core/macros/macros').
:- use_module('../core/model').
:- use_module(looking).
:- use_module(refusals).
:- use_module(rule_files).
:- use_module(vocabularies).
:- use_module(wrong_words).
:- use_module(library(lists), [member/2]).

/** <module> Run a goal of ask/1

It sees what a technique sees: Prolog, the vocabulary, and the last file of rules that was loaded for its kind.
*/

:- dynamic kind_module/2.

%!  asked(+Puzzle, +Goal) is nondet.
%
%   Goal holds of Puzzle once the easy rules have done all that they can.

asked(Puzzle, Goal) :-
    Puzzle = puzzle(Kind, _),
    asking_module(Kind, Module),
    check_body(Kind, Module, Goal),
    catch(findall(Goal, holds(Puzzle, Module:Goal), Answers), error(Error, Context), went_wrong(Error, Context)),
    member(Goal, Answers).

holds(Puzzle, Goal) :-
    Puzzle = puzzle(Kind, _),
    puzzle_model(Puzzle, Model),
    ( start(Model) -> true ; refuse("the easy rules meet a contradiction on this board. `hint.` says where", []) ),
    model_board(Model, Board),
    looking_at(Kind, Board, Goal, _).

went_wrong(Error, Context) :-
    error_text(error(Error, _), Text),
    (   subsumes_term(in_clause(_), Context)
    ->  Context = in_clause(File:Line),
        refuse("~w:~d: ~s", [File, Line, Text])
    ;   refuse("~s", [Text])
    ).

asking_module(Kind, Module) :-
    (   kind_module(Kind, Known)
    ->  Module = Known
    ;   new_module(Module),
        import_words(Kind, Module, []),
        assertz(kind_module(Kind, Module))
    ).

%!  askable(?Word) is nondet.
%
%   Word, a term Name/Arity, is in a vocabulary, or is defined by the last file of rules.

askable(Word) :-
    word(_, Word).
askable(Name/Arity) :-
    kind_module(_, Module),
    current_predicate(Name, Module:Head),
    predicate_property(Module:Head, dynamic),
    functor(Head, Name, Arity).

%!  use_last_rules(+Techniques) is det.
%
%   ask/1 can call what the file of these Techniques defines.

use_last_rules([own{kind: Kind, module: Module}|_]) :-
    retractall(kind_module(Kind, _)),
    assertz(kind_module(Kind, Module)).
