:- module(vocabularies, [vocabulary/3, word/2, new_module/1, import_words/3]).
:- use_module(refusals).
:- use_module('../lightup/classroom/vocabulary', []).
:- use_module('../tracks/classroom/vocabulary', []).
:- use_module(library(lists), [member/2]).

/** <module> The words of each kind, and the modules in which a student's Prolog may use them
*/

vocabulary_module(lightup, lightup_vocabulary).
vocabulary_module(tracks,  tracks_vocabulary).

%!  vocabulary(?Kind, ?Title, ?Conclusions) is nondet.
%
%   Kind, which people call Title, has a vocabulary. Conclusions are the words that a technique may conclude.

vocabulary(lightup, "Light Up", [light/1, no_light/1]).
vocabulary(tracks,  "Tracks",   [track/1, empty/1, joined/2, closed/2]).

%!  word(?Kind, ?Word) is nondet.
%
%   Word, a term Name/Arity, is in the vocabulary of Kind.

word(Kind, Word) :-
    vocabulary_module(Kind, Vocabulary),
    module_property(Vocabulary, exports(Words)),
    member(Word, Words).

%!  new_module(-Module) is det.
%
%   Module sees Prolog and its libraries, and nothing of ours. It has no halt/0, which would end Python too,
%   without a word.

new_module(Module) :-
    flag(rule_files, Number, Number + 1),
    atom_concat(own_rules_, Number, Module),
    set_module(Module:base(system)),
    forall(member(Halt, [halt, halt(_)]),
           ( redefine_system_predicate(Module:Halt),
             assertz(Module:(Halt :- refusals:refuse("halt is of no use in a technique", [])))
           )).

%!  import_words(+Kind, +Module, +Except) is det.
%
%   Module has every word of Kind that is not in the list Except.

import_words(Kind, Module, Except) :-
    vocabulary_module(Kind, Vocabulary),
    forall(( word(Kind, Word), \+ memberchk(Word, Except) ), Module:import(Vocabulary:Word)).
