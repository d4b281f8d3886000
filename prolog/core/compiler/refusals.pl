:- module(refusals, [refuse/2, at_origin/2, not_a_cell/1, existing_file/2, term_text/2, error_text/2]).

/** <module> What is wrong with a file of techniques or a query, in plain words
*/

%!  refuse(+Format, +Arguments) is erroneous.
%
%   @error refused(Text), which the top level prints and the bridge hands to Python.

refuse(Format, Arguments) :-
    format(string(Text), Format, Arguments),
    throw(error(refused(Text), _)).

%!  at_origin(+Origin, :Goal) is semidet.
%
%   Call Goal, and refuse any error of it with Origin, which is File:Line.

:- meta_predicate at_origin(+, 0).

at_origin(File:Line, Goal) :-
    catch(Goal, error(Error, _), ( error_text(error(Error, _), Text), refuse("~w:~d: ~s", [File, Line, Text]) )).

%!  not_a_cell(+Term) is erroneous.
%
%   Refuse Term, which stands where a cell should.

not_a_cell(Term) :-
    term_text(Term, Text),
    refuse("~s is not a cell. Write Row-Column, such as 3-4", [Text]).

%!  existing_file(+Name, -File) is det.
%
%   File is the full path of the file Name, whose `.pl` may be left out.
%
%   @error refused(Text) if there is no such file.

existing_file(Name, File) :-
    (   ground(Name),
        absolute_file_name(Name, Found, [extensions(['', pl]), access(read), file_errors(fail)])
    ->  File = Found
    ;   working_directory(Folder, Folder),
        term_text(Name, Text),
        refuse("there is no file ~s; the working folder is ~w", [Text, Folder])
    ).

%!  term_text(+Term, -Text) is det.
%
%   Text is Term as a student would type it, cut short if it is large.

term_text(Term, Text) :-
    copy_term(Term, Shown, _),
    numbervars(Shown, 0, _, [singletons(true)]),
    format(string(Text), "~W", [Shown, [quoted(true), numbervars(true), priority(999), max_depth(8)]]).

%!  error_text(+Error, -Text) is det.
%
%   Text is what the top level would print for the exception Error, on one line and with no context.

error_text(Error, Text) :-
    (   Error = error(existence_error(procedure, Procedure), _)
    ->  strip_module(Procedure, _, Indicator),
        format(string(Text), "~q is not defined, and is not a word of the vocabulary", [Indicator])
    ;   Error = error(resource_error(_), _)
    ->  Text = "it ran out of memory. Does it call itself for ever?"
    ;   Error = error(instantiation_error, _)
    ->  Text = "a variable is used before it has a value. Should an earlier goal find it?"
    ;   ( Error = error(Formal, _) -> Bare = error(Formal, _) ; Bare = unhandled_exception(Error) ),
        phrase(prolog:translate_message(Bare), Lines),
        with_output_to(string(Printed), print_message_lines(current_output, '', Lines)),
        normalize_space(string(Text), Printed)
    ).

:- multifile prolog:error_message//1.

prolog:error_message(refused(Text)) -->
    ['~s'-[Text]].
