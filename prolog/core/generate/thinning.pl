:- module(thinning, [few_clues/4]).
:- use_module('../hooks').
:- use_module('../variables').
:- use_module('../propagation').
:- use_module('../halves').
:- use_module(clue_trials).
:- use_module(library(lists), [append/3, max_member/2, selectchk/3]).
:- set_prolog_flag(optimise, true).

/** <module> Keep only the clues that a puzzle cannot do without

Clues are added until the techniques finish the board, and those that later ones have made up for are then
taken away. Techniques only ever conclude what must be so, so a puzzle that they finish has one solution.
*/

%!  few_clues(+Numbers, +Choice, +Trial, -Needed) is semidet.
%
%   Needed are some of the clues Numbers, enough to solve Trial and with none to spare. Each is the best of
%   Choice candidates: a wider choice makes for fewer clues, and a narrower for more varied ones. Fails if
%   all of Numbers are not enough.

few_clues(Numbers, Choice, Trial, Needed) :-
    findall(Found,
            ( add_clues([], Trial),
              findall(Enough, sufficient(Numbers, Choice, Trial, Enough), [Sufficient]),
              needed(Sufficient, Trial, Found)
            ),
            [Needed]).

% Add a clue whenever the techniques are stuck.

sufficient(Numbers, Choice, Trial, Sufficient) :-
    (   trial_solved(Trial)
    ->  Sufficient = []
    ;   Trial = trial{clues: Clues},
        appraised(Numbers, 200, Clues, Appraised, Candidates, Later),
        sort(1, @>=, Appraised, Ranked),
        best_clue(Choice, Ranked, Trial, Number),
        selectchk(Number, Candidates, Others),
        append(Later, Others, Rest),
        add_clues([Number], Trial),
        Sufficient = [Number|More],
        sufficient(Rest, Choice, Trial, More)
    ).

% The candidates are the next so many clues that still say anything. Each is paired with its appeal.

appraised(Numbers, Wanted, Clues, Appraised, Candidates, Later) :-
    (   Wanted > 0,
        Numbers = [Number|Rest]
    ->  arg(Number, Clues, Clue),
        place(Clue, Place),
        (   appeal(Place, Appeal)
        ->  Appraised = [Appeal-Number|Pairs], Candidates = [Number|More], Fewer is Wanted - 1
        ;   Appraised = Pairs, Candidates = More, Fewer = Wanted
        ),
        appraised(Rest, Fewer, Clues, Pairs, More, Later)
    ;   Appraised = [], Candidates = [], Later = Numbers
    ).

appeal(Place, Appeal) :-
    (   hooks:clue_appeal(Place, Own)
    ->  Own > 0,
        Appeal = Own
    ;   says_more(Place),
        Appeal = 1
    ).

% The most appealing are tried out, and weighed by how much follows from them by the easy rules.

best_clue(Choice, [First|Ranked], Trial, Number) :-
    (   Choice == 1
    ->  First = _-Number
    ;   merits([First|Ranked], Choice, Trial, Merits),
        max_member(_-Number, Merits)
    ).

merits(Ranked, Wanted, Trial, Merits) :-
    (   Wanted > 0,
        Ranked = [Appeal-Number|Rest]
    ->  trial_clue(Trial, Number, Clue),
        findall(Length, ( settle(set(Clue, on, assumed), Trail, _), length(Trail, Length) ), [Reach]),
        Merit is Reach * Appeal,
        Merits = [Merit-Number|More],
        Fewer is Wanted - 1,
        merits(Rest, Fewer, Trial, More)
    ;   Merits = []
    ).

% Each half is thinned with the other in force, so the trials of neighbouring clues share most of their work.

needed(Numbers, Trial, Needed) :-
    (   trial_solved(Trial)
    ->  Needed = []
    ;   Numbers = [_]
    ->  Needed = Numbers
    ;   halves(Numbers, Earlier, Later),
        needed_beside(Later, Earlier, Trial, FromEarlier),
        needed_beside(FromEarlier, Later, Trial, FromLater),
        append(FromEarlier, FromLater, Needed)
    ).

needed_beside(Others, Numbers, Trial, Needed) :-
    findall(Found, ( add_clues(Others, Trial), needed(Numbers, Trial, Found) ), [Needed]).
