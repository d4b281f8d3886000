:- module(reading, [file_text/2, text_terms/5]).
:- use_module(punctuation).
:- use_module(refusals).
:- use_module(words).
:- use_module(library(apply), [partition/4]).
:- use_module(library(lists), [member/2, nextto/3]).
:- use_module(library(pairs), [pairs_values/2]).

/** <module> Read the clauses of a file of techniques
*/

%!  file_text(+File, -Text) is det.
%
%   @error refused(Text) if File cannot be read.

file_text(File, Text) :-
    catch(setup_call_cleanup(open(File, read, In, [encoding(utf8), bom(true)]), read_string(In, _, Text), close(In)),
          error(_, _),
          refuse("~w: the file of rules cannot be read", [File])).

%!  text_terms(+Text, +File, +Module, -Directives, -Clauses) is det.
%
%   Each of Directives is directive(Goal, Origin), and each of Clauses is clause((Head :- Body), Bindings, Origin),
%   where an Origin is File:Line. The directives that may define operators are run in Module as they are read.
%
%   @error refused(Text) for a syntax error, and for a full stop that cuts a clause in two.

text_terms(Text, File, Module, Directives, Clauses) :-
    setup_call_cleanup(open_string(Text, In),
                       ( set_stream(In, file_name(File)), terms(In, source(Text, File, Module), Read) ),
                       close(In)),
    partition(is_directive, Read, Directives, Indented),
    pairs_values(Indented, Clauses),
    forall(nextto(Before, After, Indented), check_full_stop(Before, After, Clauses)).

is_directive(directive(_, _)).

% Each clause comes as Column-Clause.

terms(In, Source, Terms) :-
    Source = source(_, File, Module),
    stream_property(In, position(Start)),
    catch(read_term(In, Term, [module(Module), variable_names(Names), term_position(Position)]),
          error(syntax_error(What), Where),
          syntax_error(What, Where, In, Start, Source)),
    (   Term == end_of_file
    ->  Terms = []
    ;   stream_position_data(line_count, Position, Line),
        stream_position_data(line_position, Position, Column),
        (   subsumes_term((:- module(_, _)), Term)
        ->  Terms = Rest
        ;   subsumes_term((:- _), Term)
        ->  Term = (:- Directive),
            at_origin(File:Line, take_syntax(Directive, Module)),
            Terms = [directive(Directive, File:Line)|Rest]
        ;   at_origin(File:Line, plain_clause(Term, Plain)),
            Terms = [Column-clause(Plain, Names, File:Line)|Rest]
        ),
        terms(In, Source, Rest)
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

take_syntax(Directive, Module) :-
    (   subsumes_term(op(_, _, _), Directive)
    ->  Directive = op(Priority, Type, Name),
        op(Priority, Type, Module:Name)
    ;   callable(Directive),
        functor(Directive, Name, _),
        memberchk(Name, [use_module, ensure_loaded])
    ->  call(Module:Directive)
    ;   true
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

check_full_stop(Margin-clause((_ :- Body), _, _), Column-clause((Fact :- Nothing), _, Origin), Clauses) :-
    (   Body \== true,
        Nothing == true,
        functor(Fact, Name, Arity),
        (   current_predicate(system:Name/Arity)
        ;   \+ ground(Fact), ( Column > Margin ; word(_, Name/Arity), is_alone(Name/Arity, Clauses) )
        )
    ->  at_origin(Origin, refuse("this looks like a goal of the clause above. \c
                                Should the full stop before it be a comma?", []))
    ;   true
    ).

is_alone(Name/Arity, Clauses) :-
    functor(Head, Name, Arity),
    findall(Head, member(clause((Head :- _), _, _), Clauses), [_]).
