:- module(advice, [finding_words/3]).
:- use_module('../hooks').
:- use_module('../teaching/phrasing').
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2]).

/** <module> What the analysis says

An analysis may be stopped at any moment, so each finding comes with words that are true if it is the last:

  - say(Topic, Text): the sentence on this topic, in place of any earlier one
  - name(Fact, Text): what a clue is called
  - offer(Text): what a repair does
  - to_prove(Topic, Text): what is unproved until the topic is finished

In a Text, a word in braces stands for a symbol of the board, such as {horiz}.
*/

%!  finding_words(+Kind, +Finding, -Words) is det.
%
%   Words tell one Finding of analyse_puzzle/2.

finding_words(Kind, Finding, Words) :-
    findall(Word, word(Finding, Kind, Word), Words).

word(Finding, Kind, say(Topic, Text)) :-
    sentence(Finding, Kind, Topic, Parts),
    parts_text(Kind, Parts, Text).
word(Finding, _, to_prove(Topic, Text)) :-
    to_prove(Finding, Topic, Text).
word(Finding, Kind, name(Clue, Text)) :-
    listed(Finding, Clues),
    member(Clue, Clues),
    clue_name(Kind, Clue, Parts),
    lower_case_text(Kind, Parts, Text).
word(repair(_, Changes, _, Solutions), Kind, offer(Text)) :-
    action(Kind, Changes, Action),
    ( Solutions == one -> Effect = "exactly one solution" ; Effect = "several solutions" ),
    parts_text(Kind, [Action, ", which gives ", Effect, "."], Text).

listed(clash(Clues), Clues).
listed(spare(Clues), Clues).
listed(additions(Clues), Clues).

sentence(solution(_), _, verdict, "At least one solution.").
sentence(none(Cause), _, verdict, ["No solution. ", Cause]).
sentence(unique, _, verdict, "One solution, proved.").
sentence(second_solution(_), _, verdict, "Many solutions. Here are two, which differ where marked [ ]:").
sentence(repair(_, _, _, _), _, repairs, "Any one of these changes mends it. The likeliest come first.").
sentence(clash([_|_]), Kind, clash, Parts) :-
    clash_sentence(Kind, Parts).
sentence(finished(clash, some), Kind, clash, [Parts, " Without any one of them, the others can."]) :-
    clash_sentence(Kind, Parts).
sentence(finished(clash, none), Kind, clash, Parts) :-
    kind_says(Kind, hopeless, "There is no solution, whatever the clues.", Parts).
sentence(spare(_), _, spare,
         "It stays unique without any one of these clues, marked [ ]. Analyze again after removing one.").
sentence(finished(spare, none), _, spare, "Every clue is needed.").
sentence(shared(_), _, shared, "All solutions share these cells:").
sentence(finished(shared, none), _, shared, "No cell is the same in all solutions.").
sentence(additions(_), _, additions, "Adding these clues makes it unique:").
sentence(finished(additions, none), Kind, additions, Parts) :-
    kind_says(Kind, no_additions, "No clues were found that would make it unique.", Parts).

clash_sentence(Kind, ["With ", Fixed, ", these clues cannot all hold, so look for the mistake among them."]) :-
    kind_says(Kind, unquestioned, "the board as it is", Fixed).

kind_says(Kind, Subject, Default, Parts) :-
    (   hooks:advice(Kind, Subject, Own)
    ->  Parts = Own
    ;   Parts = Default
    ).

to_prove(solution(_), verdict, "whether there is a second solution").
to_prove(none(_), repairs, "that there is no likelier change that mends it").
to_prove(none(_), clash, "that the clashing clues, if any are listed, are as few as can be").
to_prove(unique, spare, "that no other clue is spare").
to_prove(second_solution(_), additions, "which clues would make it unique, or that fewer than those listed would not").
to_prove(second_solution(_), shared, "that the solutions share no more cells than those shown").

clue_name(Kind, Clue, Parts) :-
    kind_says(Kind, clue(Clue), ["the clue at ", at(Clue)], Parts).

action(Kind, Changes, Parts) :-
    (   Changes = [change(One, Value), change(Other, OtherValue)],
        One = fact(_, _, _, OtherValue),
        Other = fact(_, _, _, Value),
        hooks:advice(Kind, swap(One, Other), Swap)
    ->  Parts = Swap
    ;   maplist(change_parts(Kind), Changes, Each),
        Parts = list(Each)
    ).

change_parts(Kind, change(Clue, Value), Parts) :-
    clue_name(Kind, Clue, Name),
    (   Value == none
    ->  Parts = ["remove ", Name]
    ;   kind_says(Kind, value(Value), Value, Shown),
        Parts = ["change ", Name, " to ", Shown]
    ).

% parts_text/3 starts with a capital, which a name in a list must not.

lower_case_text(Kind, Parts, Text) :-
    parts_text(Kind, [" ", Parts], Padded),
    sub_string(Padded, 1, _, 0, Text).
