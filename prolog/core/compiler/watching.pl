:- module(watching, [watched_body/3, has_cut/2, watched_word/3, premises_of/2, keeping_looks/1]).
:- use_module('../hooks').
:- use_module('../variables').
:- use_module(words).
:- use_module(library(apply), [maplist/2]).
:- use_module(library(lists), [member/2]).
:- use_module(library(occurs), [sub_term/2]).

/** <module> Find the premises of a step, by running its technique again

The compiler makes a second, *watched* copy of each file of techniques. There, each word notes the decided variables
that it depends on, and those become the premises. This copy is slow, so it runs only where the plain one has succeeded.

Backtracking forgets a note, so what was tried in vain is no premise. But a goal such as \+/1 or findall/3
backtracks and still depends on what it saw. Inside those, notes are *lasting*.
*/

:- fields([notes(seen, lasting)]).

% -------------------- The watched copy --------------------

%!  watched_body(+Body, +Context, -Watched) is det.
%
%   Watched means the same as Body, with keeping_looks/1 round each goal that may succeed because something else
%   failed, and in_clause/2 round each that may raise an error. Context is context(Origin, Plain, Module, Clauses):
%   where Body stands, the modules of the two copies, and the clauses of the file, as reading.pl gives them.

watched_body(Goal, Context, Watched) :-
    Context = context(Origin, Plain, Module, Clauses),
    (   var(Goal)
    ->  Watched = watching:in_clause(Origin, watching:keeping_looks(Module:Goal))
    ;   Goal = (First, Rest)
    ->  Watched = (First1, Rest1),
        watched_body(First, Context, First1),
        watched_body(Rest, Context, Rest1)
    ;   ( subsumes_term((_ -> _ ; _), Goal) -> Goal = (If -> Then ; Else) ; Goal = (If -> Then), Else = fail )
    ->  Test = watching:keeping_looks(Module:(If -> Held = true ; Held = false)),
        Watched = ( watching:in_clause(Origin, Test),
                    ( Held == true -> Then1 ; Else1 )
                  ),
        watched_body(Then, Context, Then1),
        watched_body(Else, Context, Else1)
    ;   Goal = (Either ; Or), \+ subsumes_term((_ *-> _), Either)
    ->  Watched = (Either1 ; Or1),
        watched_body(Either, Context, Either1),
        watched_body(Or, Context, Or1)
    ;   ( Goal == ! ; Goal == true ; \+ callable(Goal) )
    ->  Watched = Goal
    ;   clause_for(Goal, Clauses, _)
    ->  ( has_cut(Goal, Clauses) -> Watched = watching:keeping_looks(Module:Goal) ; Watched = Goal )
    ;   Goal = aside(Aside)
    ->  Watched = watching:in_clause(Origin, Plain:Aside)
    ;   Goal = gather(Template, Generator, List)
    ->  watched_body(Generator, Context, Inner),
        Watched = watching:gathered(Template, Module:Inner, List)
    ;   predicate_property(Plain:Goal, meta_predicate(_))
    ->  Watched = watching:in_clause(Origin, watching:keeping_looks(Module:Goal))
    ;   Watched = watching:in_clause(Origin, Module:Goal)
    ).

clause_for(Goal, Clauses, Body) :-
    functor(Goal, Name, Arity),
    functor(Head, Name, Arity),
    member(clause((Head :- Body), _, _), Clauses).

%!  has_cut(+Goal, +Clauses) is semidet.
%
%   True when one of the Clauses for the predicate of Goal has a cut.

has_cut(Goal, Clauses) :-
    \+ \+ ( clause_for(Goal, Clauses, Body), sub_term(Part, Body), Part == ! ).

%!  watched_word(+Kind, +Word, -Clause) is semidet.
%
%   Clause defines Word, a term Name/Arity, for a watched copy. Fails if the word depends on no variable.

watched_word(Kind, Name/Arity, (Head :- watching:noted(How, Module, Head))) :-
    functor(Head, Name, Arity),
    word_module(Kind, Head, Module),
    member(How, [looks_at, rests_on]),
    current_predicate(Module:How/2),
    Declaration =.. [How, Head, _],
    \+ \+ clause(Module:Declaration, _),
    !.

% -------------------- Running it --------------------

:- public noted/3, gathered/3, in_clause/2.
:- meta_predicate premises_of(0, -), keeping_looks(0), gathered(?, 0, -), in_clause(+, 0).

%!  premises_of(:Goal, -Premises) is nondet.
%
%   Goal, from a watched copy, holds because of the values of the variables Premises.

premises_of(Goal, Premises) :-
    Notes = notes{seen: [], lasting: false},
    b_setval(technique_notes, Notes),
    call(Goal),
    Notes = notes{seen: Premises}.

%!  keeping_looks(:Goal) is nondet.
%
%   Call Goal, and keep all that it looks at, even on the branches that fail.

keeping_looks(Goal) :-
    b_getval(technique_notes, Outer),
    (   Outer = notes{lasting: true}
    ->  call(Goal)
    ;   Inner = notes{seen: [], lasting: true},
        b_setval(technique_notes, Inner),
        call(Goal),
        b_setval(technique_notes, Outer),
        Inner = notes{seen: Seen},
        maplist(note(Outer), Seen)
    ).

noted(How, Module, Word) :-
    b_getval(technique_notes, Notes),
    (   Notes = notes{lasting: true}
    ->  forall(might_decide(How, Module, Word, Variables), maplist(note(Notes), Variables)),
        call(Module:Word)
    ;   call(Module:Word),
        once(call(Module:How, Word, Variables)),
        maplist(note(Notes), Variables)
    ).

might_decide(looks_at, Module, Word, Variables) :-
    Module:looks_at(Word, Variables).
might_decide(rests_on, _, _, Variables) :-
    board_in_view(Board),
    kind_of(Board, Kind),
    once(hooks:vocabulary(Kind, Vocabulary)),
    Vocabulary:board_variables(Board, Variables).

note(Notes, Variable) :-
    Notes = notes{seen: Seen, lasting: Lasting},
    (   is_open(Variable)
    ->  true
    ;   Lasting == false
    ->  set_field(Notes, notes{seen: [Variable|Seen]})
    ;   one_of(Variable, Seen)
    ->  true
    ;   link_field(Notes, notes{seen: [Variable|Seen]})
    ).

% findall/3 forgets the notes, so each answer is proved once more.

gathered(Template, Goal, List) :-
    findall(Template, Goal, Answers),
    maplist(proved_again(Template-Goal), Answers),
    List = Answers.

proved_again(Question, Answer) :-
    copy_term(Question, Template-Goal),
    once(( Goal, Template =@= Answer )).

% An error gets the context in_clause(Origin), unless a clause that Goal calls has claimed it.

in_clause(Origin, Goal) :-
    catch(Goal, error(Formal, Context), claim(Origin, Formal, Context)).

claim(Origin, Formal, Context) :-
    ( subsumes_term(in_clause(_), Context) -> Claimed = Context ; Claimed = in_clause(Origin) ),
    throw(error(Formal, Claimed)).
