:- module(shared, [shared_reason/2]).
:- use_module('../variables').
:- use_module('../reasons').

/** <module> One long reason for many values

A costly rule may set many variables for one reason with many premises. A `shared` reason works its premises
out once and keeps them. It also has a `mark` and a `verdict` of its own, so that the analysis of a conflict
goes through those premises once, however many of the variables it meets; see conflicts.pl.
*/

:- fields([shared(reason, cache, mark, verdict), cache(premises)]).

%!  shared_reason(+Reason, -Shared) is det.
%
%   Shared stands for Reason. The list of Reason's premises must be built whole, as nogoods.pl explains.

shared_reason(Reason, shared{reason: Reason, cache: cache{premises: unknown}}).

reasons:stands_for(shared{reason: Reason}, Reason).

reasons:premises(shared{reason: Reason, cache: Cache}, Premises) :-
    Cache = cache{premises: Known},
    (   Known == unknown
    ->  premises(Reason, Found),
        link_field(Cache, cache{premises: Found}),
        Premises = Found
    ;   Premises = Known
    ).
