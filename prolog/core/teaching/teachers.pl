:- module(teachers,
          [ solution_values/2, new_teacher/4, teacher_kind/2, suspects/3, wrong_literals/3, last_resort/3,
            first_few/3, choice/2
          ]).
:- use_module('../variables').
:- use_module('../model').
:- use_module('../reasons').
:- use_module('../solutions').
:- use_module(what_if).
:- use_module(library(apply), [foldl/4, foldl/5, include/3, maplist/3]).
:- use_module(library(lists), [append/3]).
:- use_module(library(pairs), [pairs_keys/2]).
:- use_module(library(solution_sequences), [limit/2]).

/** <module> What is known to someone who has seen the answer

When the techniques run out, a teacher(Puzzle, Values, Solutions) goes on. It has seen a solution, Values, and so
knows which what-ifs to try. Solutions stays unbound until it matters whether there is a second.
*/

%!  solution_values(+Model, -Values) is semidet.
%
%   Values are those of the variables in one solution. Model is left as it was.

solution_values(Model, Values) :-
    model_variables(Model, Variables),
    findall(Found, ( once(first_solution(Model)), values_of(Variables, Found) ), [Values]).

%!  new_teacher(+Puzzle, +Model, +Values, -Teacher) is det.
%
%   Teacher teaches Model, which is Puzzle with some or all of its marks, and has the solution Values.

new_teacher(Puzzle, Model, Values, teacher(Puzzle-Drawn, Values, _)) :-
    model_marks(Model, Marks),
    pairs_keys(Marks, Drawn).

%!  teacher_kind(+Teacher, -Kind) is det.
%
%   Teacher teaches a puzzle of Kind.

teacher_kind(teacher(puzzle(Kind, _)-_, _, _), Kind).

%!  suspects(+Teacher, +Model, -Suspects) is semidet.
%!  wrong_literals(+Variables, +Values, -Suspects) is det.
%
%   Suspects give each open variable the value that it does not have in the solution.

suspects(teacher(_, Values, _), Model, Suspects) :-
    model_variables(Model, Variables),
    wrong_literals(Variables, Values, Suspects).

wrong_literals(Variables, Values, Suspects) :-
    foldl(suspect, Variables, Values, Suspects, []).

suspect(Variable, Value) -->
    (   { is_open(Variable) }
    ->  { opposite(Value, Wrong) },
        [Variable-Wrong]
    ;   []
    ).

%!  last_resort(+Teacher, +Model, -Found) is semidet.
%
%   Found is a nested what-if or, failing that, what the search has shown. Fails if nothing is open, or if
%   the player has a choice.

last_resort(Teacher, Model, Found) :-
    suspects(Teacher, Model, Suspects),
    Suspects \== [],
    solutions(Teacher, [_]),
    by_reach(Suspects, Ordered),
    first_few(5, Ordered, Promising),
    Model = model{board: Board, variables: Variables, clues: Clues},
    (   nested_what_if(Board, Variables, Promising, Found)
    ->  true
    ;   from_uniqueness(Suspects, Model, Clues, Found)
    ).

%!  first_few(+Count, +List, -Few) is det.
%
%   Few are the first Count members of List, or all of them.

first_few(Count, List, Few) :-
    (   length(First, Count),
        append(First, _, List)
    ->  Few = First
    ;   Few = List
    ).

% The search step rests on the search that proved the solution unique, and so on the whole position.

from_uniqueness(Suspects, Model, Clues, found([Best], because(search, none, Premises))) :-
    maplist(negation, Suspects, Truths),
    by_reach(Truths, [Best|_]),
    model_marks(Model, Marks),
    foldl(marked_variables, Marks, Premises, Printed),
    model_variables(Model, Variables),
    foldl(printed_cause, Variables, Printed, Clues).

% A puzzle may print more than the clues that it could do without, such as a track's ends.

printed_cause(Variable) -->
    (   { \+ is_open(Variable), reason(Variable, Reason), premises(Reason, [Cause]), reason(Cause, printed) }
    ->  [Cause]
    ;   []
    ).

marked_variables(_-Literals, Variables, Rest) :-
    pairs_keys(Literals, Own),
    append(Own, Rest, Variables).

% Up to two solutions, each as facts. They are found on a board of their own, and kept across failure.

solutions(Teacher, Solutions) :-
    Teacher = teacher(Puzzle-Drawn, _, Known),
    (   nonvar(Known)
    ->  Solutions = Known
    ;   puzzle_model(Puzzle, Whole),
        model_marks(Whole, AllMarks),
        include(drawn(Drawn), AllMarks, Marks),
        with_marks(Whole, Marks, Model),
        model_variables(Model, Variables),
        findall(Facts, ( limit(2, solution(Model)), variable_facts(Variables, Facts) ), Found),
        nb_setarg(3, Teacher, Found),
        Solutions = Found
    ).

drawn(Drawn, Mark-_) :-
    memberchk(Mark, Drawn).

%!  choice(+Teacher, -Facts) is semidet.
%
%   Facts hold in one solution and not in another. Fails if there is only one.

choice(Teacher, Facts) :-
    solutions(Teacher, [One, Other]),
    foldl(difference, One, Other, Facts, []).

difference(Fact, Other) -->
    ( { Fact \== Other, arg(4, Fact, on) } -> [Fact] ; [] ).
