:- module(refusals, [refuse/2, error_text/2]).

/** <module> What is wrong with a student's rules, in plain words
*/

%!  refuse(+Format, +Arguments) is erroneous.
%
%   @error refused(Text), which the top level prints and the bridge hands to Python.

refuse(Format, Arguments) :-
    format(string(Text), Format, Arguments),
    throw(error(refused(Text), _)).

%!  error_text(+Error, -Text) is det.
%
%   Text is what the top level would print for the exception Error, on one line and with no context.

error_text(Error, Text) :-
    (   Error = error(existence_error(procedure, Procedure), _)
    ->  strip_module(Procedure, _, Indicator),
        format(string(Text), "~q is not defined, and is not a word of the vocabulary", [Indicator])
    ;   ( Error = error(Formal, _) -> Bare = error(Formal, _) ; Bare = unhandled_exception(Error) ),
        phrase(prolog:translate_message(Bare), Lines),
        with_output_to(string(Printed), print_message_lines(current_output, '', Lines)),
        normalize_space(string(Text), Printed)
    ).

:- multifile prolog:error_message//1.

prolog:error_message(refused(Text)) -->
    ['~s'-[Text]].
