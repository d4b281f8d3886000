:- module(json_text, [json_text/2]).
:- set_prolog_flag(optimise, true).

/** <module> Write a reply as JSON

An atom becomes a string, and a compound term a list that starts with its name. Control characters are left as they
are, which Python's reader allows. library(http/json) is slow to load and to run, and is not in every installation.
*/

%!  json_text(+Term, -Text:string) is det.
%
%   Text is the ground Term as JSON.

json_text(Term, Text) :-
    value(Term, Parts, []),
    atomics_to_string(Parts, Text).

value(Term, Parts, Rest) :-
    (   integer(Term)
    ->  Parts = [Term|Rest]
    ;   Term == []
    ->  Parts = ['[]'|Rest]
    ;   compound(Term)
    ->  (   Term = [First|Others]
        ->  true
        ;   compound_name_arguments(Term, First, Others)
        ),
        Parts = ['['|Inner],
        value(First, Inner, Later),
        later_values(Others, Later, Rest)
    ;   escaped(Term, Text),
        Parts = ['"', Text, '"'|Rest]
    ).

later_values([], [']'|Rest], Rest).
later_values([Term|Terms], Parts, Rest) :-
    (   integer(Term)
    ->  Parts = [',', Term|Later]
    ;   Parts = [','|Inner],
        value(Term, Inner, Later)
    ),
    later_values(Terms, Later, Rest).

escaped(Atomic, Text) :-
    atom_string(Atomic, String),
    (   split_string(String, "\"\\\0\", "", [String])
    ->  Text = String
    ;   string_codes(String, Codes),
        escaped_codes(Codes, Escaped),
        string_codes(Text, Escaped)
    ).

escaped_codes([], []).
escaped_codes([Code|Codes], Escaped) :-
    (   escape(Code, Escaped, Rest)
    ->  true
    ;   Escaped = [Code|Rest]
    ),
    escaped_codes(Codes, Rest).

escape(0'")  --> "\\\"".
escape(0'\\) --> "\\\\".
escape(0)    --> "\\u0000".
