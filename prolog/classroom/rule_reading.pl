:- module(rule_reading, [file_text/2, text_clauses/4, at_place/2]).
:- use_module(punctuation).
:- use_module(refusals).
:- use_module(vocabularies).
:- use_module(library(lists), [nextto/3]).
:- use_module(library(pairs), [pairs_values/2]).

/** <module> Read the clauses of a file of rules
*/

%!  file_text(+File, -Text) is det.
%
%   @error refused(Text) if File cannot be read.

file_text(File, Text) :-
    catch(setup_call_cleanup(open(File, read, In, [encoding(utf8), bom(true)]), read_string(In, _, Text), close(In)),
          error(_, _),
          refuse("~w: the file of rules cannot be read", [File])).

%!  text_clauses(+Text, +File, +Module, -Clauses) is det.
%
%   Each of Clauses is clause((Head :- Body), VariableNames, File:Line). Directives run in Module as they are read,
%   since they may define operators.
%
%   @error refused(Text) for a syntax error, and for a full stop that cuts a clause in two.

text_clauses(Text, File, Module, Clauses) :-
    setup_call_cleanup(open_string(Text, In), clauses(In, source(Text, File, Module), Read), close(In)),
    forall(nextto(Before, After, Read), check_full_stop(Before, After)),
    pairs_values(Read, Clauses).

% Each clause comes as Column-Clause.

clauses(In, Source, Clauses) :-
    Source = source(_, File, Module),
    stream_property(In, position(Start)),
    catch(read_term(In, Term, [module(Module), variable_names(Names), term_position(Position)]),
          error(syntax_error(What), Where),
          syntax_error(What, Where, In, Start, Source)),
    (   Term == end_of_file
    ->  Clauses = []
    ;   stream_position_data(line_count, Position, Line),
        stream_position_data(line_position, Position, Column),
        (   subsumes_term((:- _), Term)
        ->  Term = (:- Directive),
            at_place(File:Line, directive(Directive, Module)),
            Clauses = Rest
        ;   at_place(File:Line, plain_clause(Term, Plain)),
            Clauses = [Column-clause(Plain, Names, File:Line)|Rest]
        ),
        clauses(In, Source, Rest)
    ).

syntax_error(What, Where, In, Start, source(Text, File, Module)) :-
    stream_position_data(char_count, Start, From),
    character_count(In, To),
    Length is To - From,
    sub_string(Text, From, Length, _, Clause),
    (   punctuation_slip(Clause, Module, Offset, Advice)
    ->  stream_position_data(line_count, Start, First),
        Line is First + Offset,
        refuse("~w:~d: Syntax error. ~s", [File, Line, Advice])
    ;   ( arg(2, Where, Line), integer(Line) -> true ; Line = 1 ),
        error_text(error(syntax_error(What), _), Message),
        refuse("~w:~d: ~s", [File, Line, Message])
    ).

directive(Directive, Module) :-
    (   subsumes_term(module(_, _), Directive)
    ->  true
    ;   subsumes_term(op(_, _, _), Directive)
    ->  Directive = op(Priority, Type, Name),
        op(Priority, Type, Module:Name)
    ;   call(Module:Directive)
    ->  true
    ;   refuse("this directive fails", [])
    ).

plain_clause(Term, Clause) :-
    (   \+ callable(Term)    -> refuse("this is not a clause", [])
    ;   Term = (_ --> _)     -> dcg_translate_rule(Term, Clause)
    ;   Term = (Head :- _)   -> check_head(Head), Clause = Term
    ;   Clause = (Term :- true)
    ).

check_head(Head) :-
    (   \+ callable(Head)    -> refuse("this clause has no head", [])
    ;   Head = (_, _)        -> refuse("this runs on into the next clause. Should it end with a full stop?", [])
    ;   true
    ).

% The goals after a stray full stop read as a fact. Left alone, one could even replace a word of the vocabulary.

check_full_stop(Margin-clause((_ :- Body), _, _), Column-clause((Fact :- Nothing), _, Place)) :-
    (   Body \== true,
        Nothing == true,
        functor(Fact, Name, Arity),
        (   current_predicate(system:Name/Arity)
        ;   \+ ground(Fact), ( Column > Margin ; word(_, Name/Arity) )
        )
    ->  at_place(Place, refuse("this looks like a goal of the clause above. \c
                                Should the full stop before it be a comma?", []))
    ;   true
    ).

%!  at_place(+Place, :Goal) is semidet.
%
%   Call Goal, and refuse any error of it with Place, which is File:Line.

:- meta_predicate at_place(+, 0).

at_place(File:Line, Goal) :-
    catch(Goal, error(Error, _), ( error_text(error(Error, _), Text), refuse("~w:~d: ~s", [File, Line, Text]) )).
