:- module(cache, [use_cache/1, preload/1]).

/** <module> Keep compiled files between runs

Compiling is most of the time that a small puzzle takes. So each module is written to a .qlf file while it is
compiled, and later runs load that instead. The caller gives a folder that is particular to this engine and
to this state of the source.

Loading a damaged .qlf file would abort the process. Each is therefore named after its own checksum, gets
that name only once it is whole, and is checked before it is loaded. Whatever goes wrong with the folder,
the source is used.

A file must not count on the side effects of expanding its terms, since only the results are kept.
*/

:- dynamic
    folder/1,
    compiled/2.                         % Hash of the source's path, checksum of the .qlf file

%!  use_cache(+Folder) is det.
%
%   From now on, preload/1 uses Folder. That relies on two undocumented parts of the loader, so
%   an engine later than those that it was tested with goes without.

use_cache(_) :-
    current_prolog_flag(version, Version),
    Version >= 90300,
    !.
use_cache(Folder) :-
    assertz(folder(Folder)),
    catch(directory_files(Folder, Names), error(_, _), Names = []),
    note_compiled(Names).

note_compiled([]).
note_compiled([Name|Names]) :-
    ( atomic_list_concat([Key, Checksum, qlf], '.', Name) -> assertz(compiled(Key, Checksum)) ; true ),
    note_compiled(Names).

%!  preload(+Spec) is det.
%
%   If Spec, as for use_module/1, names a file that the cache is for, load it and import nothing.

preload(Module:Spec) :-
    (   folder(Folder),
        kept_source(Spec, Source)
    ->  with_mutex(cache, ignore(load_once(Module:Source, Folder)))
    ;   true
    ).

load_once(Module:Source, Folder) :-
    \+ source_file(Source),
    exists_file(Source),
    variant_sha1(Source, Key),
    (   compiled(Key, Checksum),
        compiled_path(Folder, Key, Checksum, Path),
        open_if_whole(Path, Checksum, In)
    ->  call_cleanup(load_compiled(Module:Source, In), close(In))
    ;   access_file(Folder, write),
        compile_and_keep(Module:Source, Folder, Key)
    ).

% The cache is for our own files, and the plain libraries that they use. A user's files may change at any time.
% absolute_file_name/3 would find them too, but takes as long as loading one.

kept_source(library(Name), Source) :-
    !,
    memberchk(Name, [aggregate, apply, assoc, error, lists, ordsets, pairs, solution_sequences]),
    current_prolog_flag(home, Home),
    format(atom(Path), "~w/library/~w.pl", [Home, Name]),
    absolute_file_name(Path, Source).
kept_source(Spec, Source) :-
    format(atom(Name), "~w", [Spec]),
    (   is_absolute_file_name(Name)
    ->  Base = Name
    ;   prolog_load_context(directory, Directory),
        atomic_list_concat([Directory, Name], /, Base)
    ),
    file_name_extension(Base, pl, Path),
    absolute_file_name(Path, Source),
    module_property(cache, file(Here)),
    atom_concat(Root, 'bridge/cache.pl', Here),
    sub_atom(Source, 0, _, _, Root).

compiled_path(Folder, Key, Checksum, Path) :-
    atomic_list_concat([Folder, /, Key, '.', Checksum, '.qlf'], Path).

open_if_whole(Path, Checksum, In) :-
    catch(open(Path, read, In, [type(binary)]), error(_, _), fail),
    (   catch(checksum(In, Checksum), error(_, _), fail)
    ->  seek(In, 0, bof, _)
    ;   close(In),
        discard(Path),
        fail
    ).

checksum(In, Checksum) :-
    read_string(In, _, Bytes),
    variant_sha1(Bytes, Found),
    Found = Checksum.

% The autoloader in another thread would use the module half loaded, unless it finds the source in this table.

load_compiled(Module:Source, In) :-
    thread_self(Me),
    setup_call_cleanup(
        assertz(system:'$loading_file'(Source, none, Me), Entry),
        load_files(Module:Source, [stream(In), format(qlf), imports([])]),
        erase(Entry)).

% qcompile/2 uses the same option, but can only write beside the source.

compile_and_keep(Module:Source, Folder, Key) :-
    current_prolog_flag(pid, Process),
    atomic_list_concat([Folder, /, Key, -, Process, '.tmp'], Draft),
    complaints(Before),
    catch(load_files(Module:Source, ['$qlf'(Draft), imports([])]), error(_, _), Failed = true),
    (   var(Failed),
        complaints(Before)
    ->  catch(keep(Draft, Folder, Key), error(_, _), discard(Draft))
    ;   discard(Draft)
    ).

complaints(Errors-Warnings) :-
    thread_self(Me),
    thread_statistics(Me, errors, Errors),
    thread_statistics(Me, warnings, Warnings).

keep(Draft, Folder, Key) :-
    setup_call_cleanup(open(Draft, read, In, [type(binary)]), checksum(In, Checksum), close(In)),
    compiled_path(Folder, Key, Checksum, Path),
    rename_file(Draft, Path).

discard(Path) :-
    catch(delete_file(Path), error(_, _), true).
