:- module(technique_library, []).
:- set_module(base(system)).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).

/** <module> What every file of techniques can call, besides its words

The modules of techniques inherit from this one. These libraries are loaded, so that the built-in techniques need no
file when they run. Any other is autoloaded.
*/
