:- module(load_and_check, [load_and_check/0]).
:- use_module(library(check), [check/0]).
:- use_module(library(lists), [member/2]).

%!  load_and_check is det.
%
%   Load the files on the command line and print what is amiss. check/0 would pass over plunit's
%   modules, so they are made ordinary ones first.

load_and_check :-
    current_prolog_flag(argv, Files),
    forall(member(File, Files), load_files(user:File, [if(not_loaded), imports([])])),
    forall(module_property(Unit, class(test)), set_module(Unit:class(user))),
    check.
