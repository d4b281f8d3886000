:- module(lightup_phrases, [wording/2]).
:- use_module(cells).
:- use_module(needs).
:- use_module(library(apply), [maplist/3, partition/4]).
:- use_module(library(lists), [selectchk/3]).

/** <module> How the sentence of a Light Up technique tells its values

Besides the forms of core/compiler/sentences.pl, it may have:

  - {the Need}: "the 2 at r1c4", or "the dark cell r3c3"
  - {wants Need}: "the 2 at r1c4 still needs a light in r1c3 or r1c5", or "r3c3 can be lit only from r3c1 or r2c3"
*/

%!  wording(+Value, -Parts) is semidet.
%
%   Parts, as in core/teaching/phrasing.pl, tell Value.

wording(the(Need), Parts) :-
    the(Need, Parts).
wording(wants(Need), Parts) :-
    Need = _-_,
    places(Need, Places),
    (   needs(Need, Count)
    ->  the(Need, Wall),
        Parts = [Wall, " still needs ",
                 agree(Count, ["a light in ", choice(Places)], [Count, " lights among ", names(Places)])]
    ;   selectchk(Need, Places, Others)
    ->  Parts = [at(Need), " can be lit only by a light of its own or from ", choice(Others)]
    ;   Parts = [at(Need), " can be lit only from ", choice(Places)]
    ).
wording(sees(One, Other), [at(One), " sees ", at(Other)]).
wording(loss(Lit, Walls, Blocked), Parts) :-
    maplist(the, Walls, Numbers),
    Shining = ["shine on ", names(Lit)],
    Completing = ["complete ", list(Numbers), ", which rules out ", names(Blocked)],
    (   Blocked == [] -> Parts = Shining
    ;   Lit == []     -> Parts = Completing
    ;   Parts = [Shining, " and ", Completing]
    ).
wording(too_few(Need, Loss), [Losing, ", and so leave ", Left]) :-
    wording(Loss, Losing),
    ( white(Need) -> Left = [at(Need), " dark"] ; the(Need, Wall), Left = [Wall, " short"] ).
wording(too_many(Need, Lights), ["be too many for ", Wall, ", which has ", names(Lights), " beside it"]) :-
    the(Need, Wall).
wording(so(Facts), Parts) :-
    partition(is_light, Facts, Lights, Empty),
    Lit = [names(Lights), agree(Lights, " holds a light", " hold lights")],
    Unlit = ["no light goes in ", names(Empty)],
    (   Empty == []  -> Parts = Lit
    ;   Lights == [] -> Parts = Unlit
    ;   Parts = [Lit, ", and ", Unlit]
    ).

the(Need, Parts) :-
    Need = _-_,
    (   number(Need, Number)
    ->  Parts = ["the ", Number, " at ", at(Need)]
    ;   dark(Need),
        Parts = ["the dark cell ", short(Need)]
    ).

is_light(fact(_, _, _, on)).
