:- module(parts, [load_part/2]).

/** <module> Load only what a task needs

Loading is most of the time that one small puzzle takes.
*/

:- dynamic loaded/2.

%!  load_part(+Kind, +Part) is det.
%
%   The file Part of the folder Kind is loaded. Part is `puzzle`, `wording` or `generate`.

load_part(Kind, Part) :-
    (   loaded(Kind, Part)
    ->  true
    ;   module_property(parts, file(Here)),
        absolute_file_name('..'/Kind/Part, File, [relative_to(Here), file_type(prolog), access(read)]),
        use_module(File, []),
        assertz(loaded(Kind, Part))
    ).
