:- module(thinning, [few_clues/4, fewer_clues/4, pruned/2, topped_up/4]).
:- use_module('../hooks').
:- use_module('../variables').
:- use_module('../propagation').
:- use_module('../halves').
:- use_module(clue_trials).
:- use_module(library(lists), [append/3, max_member/2, selectchk/3]).
:- use_module(library(pairs), [pairs_values/2]).
:- set_prolog_flag(optimise, true).

/** <module> Keep only the clues that a puzzle cannot do without

Clues are added until the techniques finish the board, and those that later ones have made up for are then
taken away. Techniques only ever conclude what must be so, so a puzzle that they finish has one solution.
*/

%!  few_clues(+Numbers, +Choice, +Trial, -Needed) is semidet.
%
%   Needed are some of the clues Numbers, enough to solve Trial and with none to spare. Each is the best of
%   so many candidates as Choice, which makes for fewer, or Choice is `random`. Fails if all are not enough.

few_clues(Numbers, Choice, Trial, Needed) :-
    findall(Found,
            ( add_clues([], Trial),
              findall(Enough, sufficient(Numbers, Choice, Trial, Enough), [Sufficient]),
              without_spares(Sufficient, Trial, Found)
            ),
            [Needed]).

%!  fewer_clues(+Numbers, +Batch, +Trial, -Needed) is det.
%
%   The clues Numbers are enough for a lower tier than that of Trial. Needed is what is left of them when so
%   many as Batch have been tried for whether they are spare, and as many again until the tier is needed.

fewer_clues(Numbers, Batch, Trial, Needed) :-
    fewer_clues(Numbers, [], Batch, Trial, Needed).

fewer_clues(Numbers, Kept0, Batch, Trial, Needed) :-
    length(Numbers, Count),
    Size is min(Batch, Count),
    length(Tried, Size),
    append(Tried, Untried, Numbers),
    append(Kept0, Untried, Others),
    needed_beside(Others, Tried, Trial, Survivors),
    append(Survivors, Others, Left),
    Trial = trial{means: Tier},
    tier_below(Tier, Lower),
    trial_under(Lower, Trial, Easier),
    (   Untried \== [],
        are_enough(Left, Easier)
    ->  append(Survivors, Kept0, Kept),
        fewer_clues(Untried, Kept, Batch, Trial, Needed)
    ;   Needed = Left
    ).

%!  pruned(+Trial, -Needed) is semidet.
%
%   Needed are what is left of all the clues when each spare one is taken away, the least appealing first. Where
%   most of them are needed, that is quicker than few_clues/4, as little of the board is ever open.

pruned(Trial, Needed) :-
    trial_numbers(Trial, Numbers),
    are_enough(Numbers, Trial),
    Trial = trial{clues: Clues},
    length(Numbers, Count),
    appraised(Numbers, Count, Clues, Appraised, _, _),
    keysort(Appraised, Ranked),
    pairs_values(Ranked, Order),
    needed_beside([], Order, Trial, Needed).

%!  topped_up(+Numbers, +Others, +Trial, -Enough) is semidet.
%
%   Enough are the clues Numbers, with as many of Others as it then takes to solve Trial.

topped_up(Numbers, Others, Trial, Enough) :-
    findall(Found, ( add_clues(Numbers, Trial), sufficient(Others, 1, Trial, Found) ), [More]),
    append(Numbers, More, Enough).

% Add a clue whenever the techniques are stuck.

sufficient(Numbers, Choice, Trial, Sufficient) :-
    (   trial_solved(Trial)
    ->  Sufficient = []
    ;   Trial = trial{clues: Clues},
        ( Choice == random -> Window = 3 ; Window = 200 ),
        appraised(Numbers, Window, Clues, Appraised, Candidates, Later),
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
        node(Clue, Node),
        (   appeal(Node, Appeal)
        ->  Appraised = [Appeal-Number|Pairs], Candidates = [Number|More], Fewer is Wanted - 1
        ;   Appraised = Pairs, Candidates = More, Fewer = Wanted
        ),
        appraised(Rest, Fewer, Clues, Pairs, More, Later)
    ;   Appraised = [], Candidates = [], Later = Numbers
    ).

appeal(Node, Appeal) :-
    (   hooks:clue_appeal(Node, Own)
    ->  Own > 0,
        Appeal = Own
    ;   says_more(Node),
        Appeal = 1
    ).

% The most appealing are tried out, and weighed by how much follows from them by the easy rules.

best_clue(Choice, [First|Ranked], Trial, Number) :-
    (   ( Choice == 1 ; Choice == random )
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

% The techniques were stuck before the last clue, so that one is needed.

without_spares(Sufficient, Trial, Needed) :-
    (   append(Earlier, [Last], Sufficient)
    ->  add_clues([Last], Trial),
        needed(Earlier, Trial, FromEarlier),
        append(FromEarlier, [Last], Needed)
    ;   Needed = []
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
