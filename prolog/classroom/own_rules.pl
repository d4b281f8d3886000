:- module(own_rules, [use_rules/4, own_finding/3, counterexample/4]).
:- use_module('../core/hooks').
:- use_module('../core/variables').
:- use_module('../core/propagation').
:- use_module('../core/model').
:- use_module('../core/rulebook').
:- use_module('../core/solutions').
:- use_module('../core/teaching/phrasing').
:- use_module('../lightup/puzzle', []).
:- use_module('../tracks/puzzle', []).
:- use_module(looking).
:- use_module(refusals).
:- use_module(rule_clauses).
:- use_module(rule_files).
:- use_module(vocabularies).
:- use_module(wrong_words).
:- use_module(library(apply), [exclude/3, maplist/2, maplist/3, maplist/4]).
:- use_module(library(lists), [append/2, flatten/2, member/2]).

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
    \+ memberchk(own{kind: Kind}, Techniques),
    Techniques = [own{kind: Other, place: File:_}|_],
    vocabulary(Kind, Ours, _),
    vocabulary(Other, Theirs, _),
    format(string(Warning), "~w: its techniques are for ~s, so they do nothing for ~s", [File, Theirs, Ours]).

% A batch may mix kinds, so a name need only be a technique of one of them.

remove_technique(Kind, Own, Name) :-
    (   ( built_in_rule(_, Name, _, technique) ; memberchk(own{name: Name}, Own) )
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
    Own = own{kind: Kind, name: Name, tier: Tier, description: Description, place: File:Line},
    (   ( built_in_rule(Kind, Name, _, game) ; common_rule(Name, _) )
    ->  refuse("~w:~d: ~q is the name of a rule of the game; choose another", [File, Line, Name])
    ;   built_in_rule(Kind, Name, _, technique), \+ is_removed(Name)
    ->  refuse("~w:~d: ~q is built in; choose another name, or replace it with --without ~q", [File, Line, Name, Name])
    ;   memberchk(Name, Without), \+ built_in_rule(Kind, Name, _, _)
    ->  true
    ;   add_technique(Kind, Name, Tier, own_rules:checked_finding(Own), Description)
    ).

:- public checked_finding/3.

checked_finding(Own, Board, Finding) :-
    own_finding(Own, Board, Finding, File:Line),
    (   counterexample(Board, Finding, Fact, _)
    ->  Own = own{kind: Kind, name: Name},
        parts_text(Kind, ["it concludes that ", that(Fact), ", but a solution has the opposite."], Why),
        refuse("~w:~d: the rule ~q is wrong. ~s", [File, Line, Name, Why])
    ;   true
    ).

%!  own_finding(+Own, +Board, -Finding) is nondet.
%
%   Finding is what the technique Own concludes on Board, as far as that is not known already.

own_finding(Own, Board, Finding) :-
    own_finding(Own, Board, Finding, _).

% Place is that of the clause which found it.

own_finding(Own, Board, finding(Literals, worded(Parts), Premises), Place) :-
    Own = own{kind: Kind, name: Name, module: Module},
    catch(( looking_at(Kind, Board, Module:technique_finds(Name, Conclusion, Filled, Place), Premises),
            in_clause(Place, news(Kind, Conclusion, Literals)),
            in_clause(Place, sentence_parts(Filled, Parts))
          ),
          error(Error, Context),
          went_wrong(Own, Error, Context)).

news(Kind, Conclusion, [Literal|Literals]) :-
    flatten([Conclusion], Conclusions),
    maplist(conclusion_literal(Kind), Conclusions, All),
    exclude(holds, All, [Literal|Literals]).

conclusion_literal(Kind, Conclusion, Literal) :-
    (   ground(Conclusion), hooks:conclusion_literal(Kind, Conclusion, Found)
    ->  Literal = Found
    ;   check_conclusions(Kind, Conclusion),
        term_text(Conclusion, Text),
        (   ground(Conclusion)
        ->  refuse("it concludes ~s, which cannot be marked on this board", [Text])
        ;   refuse("it concludes ~s, with a variable still unbound. A goal of the clause must find its value", [Text])
        )
    ).

holds(Variable-Value) :-
    value(Variable, Current),
    Current == Value.

went_wrong(own{name: Name, place: Declared}, Error, Context) :-
    ( subsumes_term(in_clause(_), Context) -> Context = in_clause(File:Line) ; Declared = File:Line ),
    error_text(error(Error, _), Text),
    refuse("~w:~d: in the rule ~q, ~s", [File, Line, Name, Text]).

%!  counterexample(+Board, +Finding, -Fact, -Answer) is semidet.
%
%   Finding concludes Fact, but Answer is a solution of the position on Board in which Fact is false. Mostly the
%   easy rules refute the opposite at once, and there is nothing to search.

counterexample(Board, finding(Literals, _, _), Fact, Answer) :-
    kind_of(Board, Kind),
    member(Variable-Value, Literals),
    opposite(Value, Other),
    findall(puzzle(Kind, Description),
            ( assume([Variable-Other], 1), looking_at(Kind, Board, hooks:snapshot(Kind, Description), _) ),
            [Denied]),
    first_answer(Denied, Answer),
    !,
    ( literal_fact(Variable-Value, Stated) -> Fact = Stated ; Fact = border ).
