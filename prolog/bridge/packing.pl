:- module(packing, [unpacked/2]).
:- set_prolog_flag(optimise, true).

/** <module> Light Up boards, packed for the way from Python

To write and read a fact for each wall would add much to the time of an easy puzzle. So Python sends
lightup_rows(Height, Width, Givens, Marks), where each of the two strings has a character for every cell, row
after row. Blanks at the end may be left out.
*/

%!  unpacked(+Term, -Unpacked) is det.
%
%   Unpacked is Term with lightup(Facts) for each packed board. Lists are not looked into.

unpacked(Term, Unpacked) :-
    (   ( \+ compound(Term) ; Term = [_|_] )
    ->  Unpacked = Term
    ;   Term = lightup_rows(Height, Width, Givens, Marks)
    ->  Unpacked = lightup([size(Height, Width)|Facts]),
        string_codes(Givens, GivenCodes),
        string_codes(Marks, MarkCodes),
        facts(GivenCodes, 0, Width, Facts, MarkFacts),
        facts(MarkCodes, 0, Width, MarkFacts, [])
    ;   compound_name_arguments(Term, Name, Arguments),
        each_unpacked(Arguments, Plain),
        compound_name_arguments(Unpacked, Name, Plain)
    ).

each_unpacked([], []).
each_unpacked([Term|Terms], [Plain|Plains]) :-
    unpacked(Term, Plain),
    each_unpacked(Terms, Plains).

facts([], _, _, Facts, Facts).
facts([Code|Codes], Index, Width, Facts, Rest) :-
    Next is Index + 1,
    (   Code == 0'_
    ->  facts(Codes, Next, Width, Facts, Rest)
    ;   Row is Index // Width + 1,
        Column is Index mod Width + 1,
        fact(Code, Row, Column, Fact),
        Facts = [Fact|Later],
        facts(Codes, Next, Width, Later, Rest)
    ).

fact(0'X, Row, Column, wall(Row, Column)) :- !.
fact(0'*, Row, Column, light(Row, Column)) :- !.
fact(0'+, Row, Column, no_light(Row, Column)) :- !.
fact(Digit, Row, Column, wall_num(Row, Column, Number)) :-
    Number is Digit - 0'0.
