:- module(cache, [use_cache/1, load_through_cache/2]).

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
%   From now on, load_through_cache/2 uses Folder. That relies on two undocumented parts of the loader, so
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

%!  load_through_cache(+Spec, +Options) is semidet.
%
%   Do as load_files/2, for a module that has yet to be loaded. Fails if the cache is not for this file.

load_through_cache(Module:Spec, Options) :-
    folder(Folder),
    memberchk(if(not_loaded), Options),
    absolute_file_name(Spec, Source, [file_type(prolog), access(read), file_errors(fail)]),
    worth_keeping(Spec, Source),
    with_mutex(cache, load_once(Module:Source, Folder, Options)).

load_once(Module:Source, Folder, Options) :-
    \+ source_file(Source),
    variant_sha1(Source, Key),
    (   compiled(Key, Checksum),
        compiled_path(Folder, Key, Checksum, Path),
        open_if_whole(Path, Checksum, In)
    ->  call_cleanup(load_compiled(Module:Source, In, Options), close(In))
    ;   access_file(Folder, write),
        compile_and_keep(Module:Source, Folder, Key, Options)
    ).

% Our own files, and the plain libraries that they use. A user's files may change at any time.

worth_keeping(library(Name), _) :-
    !,
    memberchk(Name, [aggregate, apply, assoc, error, lists, ordsets, pairs, solution_sequences]).
worth_keeping(_, Source) :-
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

load_compiled(Module:Source, In, Options) :-
    thread_self(Me),
    setup_call_cleanup(
        assertz(system:'$loading_file'(Source, none, Me), Entry),
        load_files(Module:Source, [stream(In), format(qlf)|Options]),
        erase(Entry)).

% qcompile/2 uses the same option, but can only write beside the source.

compile_and_keep(Module:Source, Folder, Key, Options) :-
    current_prolog_flag(pid, Process),
    atomic_list_concat([Folder, /, Key, -, Process, '.tmp'], Draft),
    complaints(Before),
    catch(load_files(Module:Source, ['$qlf'(Draft), if(true)|Options]), error(_, _), Failed = true),
    (   var(Failed),
        complaints(Before)
    ->  catch(keep(Draft, Folder, Key), error(_, _), discard(Draft))
    ;   discard(Draft),
        var(Failed)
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
