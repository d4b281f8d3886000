:- module(own_rules, [use_rules/4, counterexample/4]).
:- use_module('../core/compiler/declarations').
:- use_module('../core/compiler/refusals').
:- use_module('../core/compiler/words', [look_at/1]).
:- use_module('../core/variables').
:- use_module('../core/propagation').
:- use_module('../core/model').
:- use_module('../core/rulebook').
:- use_module('../core/solutions').
:- use_module('../core/teaching/phrasing').
:- use_module(kinds).
:- use_module(rule_files).
:- use_module(wrong_words).
:- use_module(library(apply), [maplist/2, maplist/4]).
:- use_module(library(lists), [append/2, member/2]).

/** <module> Reason with a student's techniques, and trust none of them

Each time that one concludes something, the solver looks for a solution of the position in which the opposite
holds. So a wrong technique is named at once, and can never spoil a hint, a grade or a new puzzle.
*/

%!  use_rules(?Kind, +Files, +Without, -Warnings) is det.
%
%   Until restore_rules/0, this thread reasons without the techniques named in Without, and with those in Files.
%   Warnings are texts on what is probably a mistake. Kind is that of the puzzle, if there is one.
%
%   @error refused(Text) if one cannot be removed, or cannot be added.

use_rules(Kind, Files, Without, Warnings) :-
    maplist(file_techniques, Files, Lists, Doubts),
    append(Lists, Techniques),
    maplist(remove_technique(Kind, Techniques), Without),
    maplist(add_own(Without), Techniques),
    findall(Warning, other_kind(Kind, Techniques, Warning), Idle),
    append([Idle|Doubts], Warnings).

% A file for each kind may be given together, for a batch that mixes them.

other_kind(Kind, Techniques, Warning) :-
    \+ memberchk(declared{kind: Kind}, Techniques),
    Techniques = [declared{kind: Other, origin: File:_}|_],
    kind_title(Kind, Ours),
    kind_title(Other, Theirs),
    format(string(Warning), "~w: its techniques are for ~s, so they do nothing for ~s", [File, Theirs, Ours]).

% A batch may mix kinds, so a name need only be a technique of one of them.

remove_technique(Kind, Own, Name) :-
    (   ( built_in_rule(_, Name, _, technique) ; memberchk(declared{name: Name}, Own) )
    ->  remove_rule(Name)
    ;   built_in_rule(_, Name, _, game)
    ->  refuse("~q cannot be removed: it states part of the game, and the solver rests on it", [Name])
    ;   memberchk(Name, [what_if, search])
    ->  refuse("~q cannot be removed: it is what is left when no technique applies", [Name])
    ;   findall(Known, built_in_rule(Kind, Known, _, technique), Names),
        (   nearest_name(Name, Names, Meant)
        ->  refuse("there is no technique called ~q. Did you mean ~q?", [Name, Meant])
        ;   atomic_list_concat(Names, ', ', Listed),
            refuse("there is no technique called ~q; there are ~w", [Name, Listed])
        )
    ).

% Without is about the built-in technique, where there is one of the same name.

add_own(Without, Own) :-
    Own = declared{kind: Kind, name: Name, tier: Tier, origin: File:Line,
                   description: Description, weight: Weight, program: Program},
    (   ( built_in_rule(Kind, Name, _, game) ; common_rule(Name, _) )
    ->  refuse("~w:~d: ~q is the name of a rule of the game; choose another", [File, Line, Name])
    ;   built_in_rule(Kind, Name, _, technique), \+ is_removed(Name)
    ->  refuse("~w:~d: ~q is built in; choose another name, or replace it with --without ~q", [File, Line, Name, Name])
    ;   memberchk(Name, Without), \+ built_in_rule(Kind, Name, _, _)
    ->  true
    ;   add_technique(Kind, Name, Tier, own(Weight, Program, own_rules:approve), Description)
    ).

:- public approve/4.

approve(Name, File:Line, Board, Literals) :-
    (   counterexample(Board, Literals, Fact, _)
    ->  kind_of(Board, Kind),
        parts_text(Kind, ["it concludes that ", that(Fact), ", but a solution has the opposite."], Why),
        refuse("~w:~d: the rule ~q is wrong. ~s", [File, Line, Name, Why])
    ;   true
    ).

%!  counterexample(+Board, +Literals, -Fact, -Answer) is semidet.
%
%   One of Literals states Fact, but Answer is a solution of the position on Board in which Fact is false. Mostly the
%   easy rules refute the opposite at once, and there is nothing to search.

counterexample(Board, Literals, Fact, Answer) :-
    kind_of(Board, Kind),
    member(Variable-Value, Literals),
    opposite(Value, Other),
    findall(puzzle(Kind, Description),
            ( assume([Variable-Other], 1), look_at(Board), in_positions(Kind, position_in_view(Description)) ),
            [Denied]),
    first_answer(Denied, Answer),
    !,
    ( literal_fact(Variable-Value, Stated) -> Fact = Stated ; Fact = border ).
