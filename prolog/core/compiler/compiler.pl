:- module(compiler, [compiled/6, module_start/4, built_in_techniques/1]).
:- use_module('../hooks').
:- use_module('../macros/macros').
:- use_module('../rulebook', [usual_weight/2, tier/2]).
:- use_module(conclusions).
:- use_module(declarations).
:- use_module(library, []).
:- use_module(forgetting).
:- use_module(reading).
:- use_module(refusals).
:- use_module(sentences).
:- use_module(watching).
:- use_module(words).
:- use_module(library(apply), [convlist/3, foldl/5, maplist/2, maplist/3]).
:- use_module(library(lists), [append/2, append/3, member/2]).
:- use_module(library(occurs), [sub_term/2]).
:- use_module(library(pairs), [map_list_to_pairs/3, pairs_values/2]).

/** <module> From a file of techniques to what the engine runs

The built-in techniques and a student's own both come through here. A file becomes two modules, and
program(Vocabulary, Plain, Watched, Memory) tells techniques.pl of them.

The *plain* module has the clauses as they are written. Each clause of a technique also has a copy that can be
started at one *spot*: the cell or line that its first goal speaks of. So this

    starves_number(no_light(Corner)) :- spare(Wall, 1), ...

gives, with the Origin of the clause in its file,

    technique_at(starves_number, Wall, no_light(Corner), Origin) :- spare(Wall, 1), ...

The *watched* module has them all again, rewritten by watching.pl to note their premises. There, technique_at/5 also
gives the values for the sentence.
*/

:- fields([unit(kind, plain, watched, techniques, clauses)]).

%!  compiled(+File, +Text, +Module, -Techniques, -Clauses, -Code) is det.
%
%   Text, from File, declares Techniques and has the further Clauses. Code makes them run, in the new Module and its
%   watched twin. It is a list of Origin-Term, where each Term is a clause or a directive and names its module.
%
%   @error refused(Text) if anything is wrong with the file.

compiled(File, Text, Plain, Techniques, Clauses, Code) :-
    set_module(Plain:base(technique_library)),
    text_terms(Text, File, Plain, Directives, All),
    declarations(File, All, Kind, Techniques, Clauses),
    atom_concat(Plain, '_watched', Watched),
    once(hooks:vocabulary(Kind, Vocabulary)),
    memory(Directives, Clauses, Memory),
    maplist(has_program(program(Vocabulary, Plain, Watched, Memory)), Techniques),
    Unit = unit{kind: Kind, plain: Plain, watched: Watched, techniques: Techniques, clauses: Clauses},
    findall(Start, start(Unit, Directives, Start), Starts),
    findall(Clause, code(Unit, Clause), Scattered),
    map_list_to_pairs(predicate_of, Scattered, Keyed),
    keysort(Keyed, Together),
    pairs_values(Together, Definitions),
    append(Starts, Definitions, Code).

has_program(Program, declared{program: Program}).

predicate_of(_-(Module:(Head :- _)), Module:Name/Arity) :-
    functor(Head, Name, Arity).

memory(Directives, Clauses, Memory) :-
    findall(Clause, member(clause(Clause, _, _), Clauses), Program),
    findall(Goal, member(directive(Goal, _), Directives), Goals),
    (   remembers(Goals-Program)
    ->  findall(Goal, ( member(Goal, Goals), sets_memory(Goal) ), Setting),
        Memory = memory(Setting, Program)
    ;   Memory = none
    ).

% -------------------- The directives --------------------

% A file that defines a predicate with the name of a word means its own.

start(Unit, _, Origin-(:- Goal)) :-
    Unit = unit{kind: Kind, plain: Plain, watched: Watched, techniques: [declared{origin: Origin}|_]},
    findall(Word, uses_word(Unit, Word), Words),
    (   module_start(Kind, Plain, Words, Goal)
    ;   findall(Word, ( member(Word, Words), \+ watched_word(Kind, Word, _) ), Unwatched),
        module_start(Kind, Watched, Unwatched, Goal)
    ).
start(unit{plain: Plain, watched: Watched}, Directives, Origin-(:- Module:Goal)) :-
    member(directive(Goal, Origin), Directives),
    \+ sets_memory(Goal),
    \+ subsumes_term(op(_, _, _), Goal),
    member(Module, [Plain, Watched]).

uses_word(unit{kind: Kind, clauses: Clauses}, Word) :-
    word(Kind, Word),
    \+ defined(Clauses, Word, _).

%!  module_start(+Kind, +Module, +Words, -Goal) is multi.
%
%   After each Goal has been run, Module sees Prolog, its libraries and these Words of Kind, and nothing else of ours.

module_start(_, Module, _, set_module(Module:base(technique_library))).
module_start(Kind, Module, Words, Module:import(Vocabulary:Word)) :-
    once(hooks:vocabulary(Kind, Vocabulary)),
    member(Word, Words).

% -------------------- The clauses --------------------

code(unit{plain: Plain, clauses: Clauses}, Origin-(Plain:Clause)) :-
    member(clause(Clause, _, Origin), Clauses).
code(Unit, Origin-(Plain:(technique_at(Name, Spot, Conclusion, Origin) :- Quick))) :-
    Unit = unit{plain: Plain},
    Technique = declared{name: Name, program: program(Vocabulary, _, _, _)},
    technique_clause(Unit, Technique, Spot, Conclusion, clause((_ :- Body), _, Origin)),
    at_origin(Origin, check_conclusions(Vocabulary, Conclusion)),
    quick_body(Body, Spot, Conclusion, Quick).
code(Unit, Origin-(Watched:(technique_at(Name, Spot, Conclusion, Origin, Filled) :- Noting))) :-
    Unit = unit{watched: Watched},
    Technique = declared{name: Name, sentence: Sentence},
    technique_clause(Unit, Technique, Spot, Conclusion, clause((_ :- Body), Bindings, Origin)),
    at_origin(Origin, sentence_values(Sentence, Bindings, Filled)),
    watched(Unit, Origin, Body, Noting).
code(Unit, Origin-(Watched:(Head :- Noting))) :-
    Unit = unit{watched: Watched, techniques: Techniques, clauses: Clauses},
    member(clause((Head :- Body), _, Origin), Clauses),
    \+ ( concludes(Head, Techniques, declared{name: Name}, _), \+ is_called(Name, Clauses) ),
    watched(Unit, Origin, Body, Noting).
code(Unit, Origin-(Watched:Clause)) :-
    Unit = unit{kind: Kind, watched: Watched, techniques: [declared{origin: Origin}|_]},
    uses_word(Unit, Word),
    watched_word(Kind, Word, Clause).

% If a clause concludes only about its spot, a second proof at the same spot has nothing to add.

quick_body(Body, Spot, Conclusion, Quick) :-
    (   term_variables(Conclusion, [Only]),
        Only == Spot,
        Body = (First, Rest)
    ->  Quick = (First, ( Rest -> true ))
    ;   Quick = Body
    ).

watched(unit{plain: Plain, watched: Watched, clauses: Clauses}, Origin, Body, Noting) :-
    watched_body(Body, context(Origin, Plain, Watched, Clauses), Noting).

is_called(Name, Clauses) :-
    member(clause((_ :- Body), _, _), Clauses),
    sub_term(Part, Body),
    compound(Part),
    compound_name_arity(Part, Name, 1).

% A cut speaks of the order of all the answers, so a technique that has one is always run on the whole board.

technique_clause(Unit, Technique, Spot, Conclusion, Clause) :-
    Unit = unit{techniques: Techniques, clauses: Clauses},
    member(Clause, Clauses),
    Clause = clause((Head :- Body), _, _),
    concludes(Head, Techniques, Technique, Conclusion),
    (   first_goal(Body, Goal),
        functor(Goal, Name, Arity),
        uses_word(Unit, Name/Arity),
        \+ memberchk(Name, [gather, aside]),
        \+ has_cut(Head, Clauses)
    ->  arg(1, Goal, Spot)
    ;   Spot = board
    ).

first_goal(Body, Goal) :-
    nonvar(Body),
    ( Body = (First, _) -> first_goal(First, Goal) ; Goal = Body ).

% -------------------- Built-in techniques --------------------

%!  built_in_techniques(+Folder) is det.
%
%   A directive. It is replaced by the compiled form of every file in Folder, with a row of hooks:rule/4 for each
%   technique, so none of those files is needed afterwards.

built_in_techniques(Folder) :-
    throw(error(context_error(nodirective, built_in_techniques(Folder)), _)).

folder_code(Folder, Code) :-
    source_location(Source, Line),
    prolog_load_context(directory, Here),
    prolog_load_context(module, Owner),
    absolute_file_name(Folder, Path, [relative_to(Here), file_type(directory)]),
    directory_files(Path, Entries),
    msort(Entries, Sorted),
    convlist(source_name, Sorted, Bases),
    foldl(file_code(Owner, Path), Bases, Lists, Code, Rows),
    append(Lists, Techniques),
    map_list_to_pairs(effort, Techniques, Keyed),
    keysort(Keyed, Ordered),
    findall(Located, ( row(Ordered, Row), located((Source:Line)-Row, Located) ), Rows).

source_name(Entry, Base) :-
    file_name_extension(Base, pl, Entry),
    \+ sub_atom(Base, 0, _, _, '.').

file_code(Owner, Path, Base, Techniques, Code, Rest) :-
    atomic_list_concat([Path, /, Base, '.pl'], File),
    atomic_list_concat([Owner, Base], '_', Module),
    file_text(File, Text),
    compiled(File, Text, Module, Techniques, _, Placed),
    maplist(located, Placed, Terms),
    append(Terms, Rest, Code).

located((File:Line)-Term, Located) :-
    ( Term = (:- _) -> Located = Term ; Located = '$source_location'(File, Line):Term ).

effort(declared{tier: Tier, weight: Stated}, Rank-Weight) :-
    tier(Tier, Rank),
    ( Stated == unstated -> usual_weight(Tier, Weight) ; Weight = Stated ).

row(Ordered, hooks:rule(Kind, Name, Tier, technique(Weight, Program))) :-
    member((_-Weight)-declared{kind: Kind, name: Name, tier: Tier, program: Program}, Ordered).
row(Ordered, hooks:description(Kind, Name, Text)) :-
    member(_-declared{kind: Kind, name: Name, description: Text}, Ordered).

:- multifile user:term_expansion/2.

user:term_expansion((:- built_in_techniques(Folder)), Code) :-
    folder_code(Folder, Code).
