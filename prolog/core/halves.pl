:- module(halves, [halves/3]).
:- use_module(library(lists), [append/3]).

/** <module> Divide a list, to conquer it
*/

%!  halves(+List, -Front, -Back) is det.
%
%   List is Front and then Back, which is as long or one longer.

halves(List, Front, Back) :-
    length(List, Length),
    Half is Length // 2,
    length(Front, Half),
    append(Front, Back, List).
