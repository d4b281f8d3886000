:- module(fields, [fields/1, fields/2, kind_of/2, declaration_clauses/3, fields_unfolded/3]).
:- use_module(library(lists), [member/2]).

/** <module> Name the arguments of a term

    :- fields([run(places, light, cells)]).

declares a *record*. In that module, and in those that import from it, the fields then go by name:

    run{light: Light}                       is read as    run(_, Light, _)
    set_field(Run, run{places: Count})      is read as    setarg(1, Run, Count)

The braces are those of SWI-Prolog's dicts, but no dict is left once the file has loaded. Backtracking
undoes set_field/2. It does not undo link_field/2, which is read as nb_linkarg/3.
*/

:- multifile record/4, record_kind/2.   % Tag, Module, Functor, Fields; Functor, Kind

%!  fields(+Templates) is det.
%!  fields(+Kind, +Templates) is det.
%
%   Directives that declare records. Those of a kind of puzzle get functors such as 'tracks:cell', so
%   that two kinds can each have a `cell` without one being taken for the other.

fields(Templates) :-
    throw(error(context_error(nodirective, fields(Templates)), _)).

fields(Kind, Templates) :-
    throw(error(context_error(nodirective, fields(Kind, Templates)), _)).

%!  kind_of(+Record, -Kind) is semidet.
%
%   True when Record was declared for Kind.

kind_of(Record, Kind) :-
    functor(Record, Functor, _),
    record_kind(Functor, Kind).

%!  declaration_clauses(+Directive, +Module, -Clauses) is semidet.
%
%   Clauses note the records that Directive declares in Module.

declaration_clauses(fields(Templates), Module, Clauses) :-
    records(Templates, none, Module, Clauses).
declaration_clauses(fields(Kind, Templates), Module, Clauses) :-
    records(Templates, Kind, Module, Clauses).

records([], _, _, []).
records([Template|Templates], Kind, Module, [fields:record(Tag, Module, Functor, Fields)|Clauses]) :-
    Template =.. [Tag|Fields],
    (   Kind == none
    ->  Functor = Tag,
        Clauses = Rest
    ;   atomic_list_concat([Kind, Tag], :, Functor),
        Clauses = [fields:record_kind(Functor, Kind)|Rest]
    ),
    records(Templates, Kind, Module, Rest).

%!  fields_unfolded(+Module, +Source, -Plain) is det.
%
%   Plain is the term Source, read in Module, with every record written out.
%
%   @error existence_error for a record or a field that has not been declared.

fields_unfolded(Module, Source, Plain) :-
    (   \+ compound(Source)
    ->  Plain = Source
    ;   is_dict(Source)
    ->  named_values(Module, Source, Functor, Fields, Pairs),
        length(Fields, Arity),
        functor(Plain, Functor, Arity),
        fill_in(Pairs, Module, Fields, Plain)
    ;   update(Source, Builtin, Record, Change), is_dict(Change)
    ->  named_values(Module, Change, _, Fields, [Field-Value]),
        field_number(Fields, Field, 1, Number),
        fields_unfolded(Module, Value, PlainValue),
        Plain =.. [Builtin, Number, Record, PlainValue]
    ;   compound_name_arguments(Source, Name, Arguments),
        each_unfolded(Arguments, Module, Unfolded),
        compound_name_arguments(Plain, Name, Unfolded)
    ).

update(set_field(Record, Change),  setarg,     Record, Change).
update(link_field(Record, Change), nb_linkarg, Record, Change).

each_unfolded([], _, []).
each_unfolded([Source|Sources], Module, [Plain|Plains]) :-
    ( compound(Source) -> fields_unfolded(Module, Source, Plain) ; Plain = Source ),
    each_unfolded(Sources, Module, Plains).

named_values(Module, Dict, Functor, Fields, Pairs) :-
    dict_pairs(Dict, Tag, Pairs),
    (   record(Tag, Owner, Functor, Fields),
        imports(Module, Owner)
    ->  true
    ;   throw(error(existence_error(record, Tag), _))
    ).

imports(Module, Module).
imports(Module, Owner) :-
    module_property(Owner, exports(Exports)),
    member(Name/Arity, Exports),
    current_predicate(Module:Name/Arity),
    functor(Head, Name, Arity),
    predicate_property(Module:Head, imported_from(Owner)).

fill_in([], _, _, _).
fill_in([Field-Value|Pairs], Module, Fields, Record) :-
    field_number(Fields, Field, 1, Number),
    arg(Number, Record, Argument),
    fields_unfolded(Module, Value, Argument),
    fill_in(Pairs, Module, Fields, Record).

field_number([], Field, _, _) :-
    throw(error(existence_error(field, Field), _)).
field_number([First|Fields], Field, Here, Number) :-
    (   First == Field
    ->  Number = Here
    ;   Next is Here + 1,
        field_number(Fields, Field, Next, Number)
    ).
