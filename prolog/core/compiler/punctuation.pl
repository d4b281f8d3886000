:- module(punctuation, [punctuation_slip/4]).
:- use_module(library(lists), [append/3, member/2, nth0/3]).

/** <module> Find the comma or full stop that a clause lacks

Prolog says only that it expected an operator, and often on a later line. So try each repair at the end of each line.
*/

%!  punctuation_slip(+Source, +Module, -Offset, -Advice) is semidet.
%
%   Source is a clause that cannot be read with the operators of Module, and Advice tells what is amiss on the
%   line that is Offset below its first.

punctuation_slip(Source, Module, Offset, Advice) :-
    split_string(Source, "\n", "", Lines),
    (   append(Above, Below, Lines),
        slip_between(Above, Below, Module, Advice)
    ->  length(Above, Count),
        Offset is Count - 1
    ;   nth0(Offset, Lines, Line),
        is_code(Line),
        member(Quote, ["\u201C", "\u201D", "\u2018", "\u2019"]),
        sub_string(Line, _, _, _, Quote)
    ->  Advice = "Prolog needs straight quotes, and this line has curly ones."
    ).

slip_between(Above, Below, Module, Advice) :-
    append(_, [Last], Above),
    is_code(Last),
    (   starts_afresh(Last, Below), reads([Above, ["."]], Module)
    ->  Advice = "Is a full stop missing at the end of this line?"
    ;   starts_afresh(Last, Below), reads([Above, ["true."]], Module)
    ->  Advice = "Should this line end with a full stop?"
    ;   reads([Above, [","], Below], Module)
    ->  Advice = "Is a comma missing at the end of this line?"
    ).

% The next line of code, if there is one, starts a clause: it is a head, or it goes back to the margin.

starts_afresh(Last, Lines) :-
    (   member(Line, Lines), is_code(Line)
    ->  (   sub_string(Line, _, _, _, ":-")
        ;   member(Start, ["technique(", "description("]), string_concat(Start, _, Line)
        ;   is_indented(Last), \+ is_indented(Line)
        )
    ;   true
    ).

is_indented(Line) :-
    string_code(1, Line, First),
    code_type(First, space).

is_code(Line) :-
    normalize_space(codes([First|_]), Line),
    First \== 0'%.

reads(Parts, Module) :-
    findall(Line, ( member(Lines, Parts), member(Line, Lines) ), All),
    atomic_list_concat(All, '\n', Text),
    catch(term_string(_, Text, [module(Module)]), error(syntax_error(_), _), fail).
