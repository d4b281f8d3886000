:- module(hooks, []).

/** <module> All that a kind of puzzle tells the core

The core knows no puzzle. A kind adds clauses to these predicates, such as

    hooks:rule(tracks, dead_end, easy, propagated(1.78)).

The first argument of every hook says whose clause it is. It is either the Kind, an atom, or a Node:
the record that describes one variable, which fields/2 has stamped with its kind.

docs/takuzu.pl is a whole small kind. It leaves out the hooks that are marked *optional*.
*/

% -------------------- The board --------------------

%!  lay_out(+Kind, +Description, -Board, -Variables, -Clues, -Marks) is det.
%
%   Board is the puzzle Description as open variables, in a record of the kind's own. See model.pl for
%   the rest.

%!  node_fact(+Node, +Value, -Fact) is semidet.
%
%   Fact, a ground fact(About, Row, Column, Value), says that the variable at Node has Value.

%!  cell_variables(+Kind, +Board, +Position, -Variables) is det.
%
%   Variables say what is in the cell at Position, a pair Row-Column. The first says whether anything is.

%!  answer(+Kind, +Board, -Answer) is det.
%
%   Answer is the solution on Board, as a list of marks.

%!  violations(+Kind, +Description, +Answer, -Violations) is det.
%
%   What the independent checker says of the puzzle with Answer drawn on it.

%!  unfinished(+Kind, +Violation) is semidet.
%
%   True when more marks could put Violation right, so that no rule is broken yet. Optional.

%!  counting_clue(+Kind, +Description, -Position, -Miscounts) is nondet.
%
%   The clue at Position is a count, and is met unless a violation matches one of Miscounts. Optional.

%!  slip(+Kind, -Rule, -Slip) is nondet.
%
%   call(Slip, Chance, Description-Answer, Changed-Marks) spoils a solved board, in the hope of breaking only Rule.
%   See near_misses.pl. Optional.

:- multifile lay_out/6, node_fact/3, cell_variables/4, answer/3, violations/4, unfinished/2, counting_clue/4,
             slip/3.

% -------------------- The rules --------------------

%!  rule(?Kind, ?Name, ?Tier, ?How) is nondet.
%
%   The rules, simplest first. See rulebook.pl.

%!  groundwork(+Kind, +Board)// is det.
%
%   What the easy rules can say before anything has been set.

%!  react(+Node, +Value, +Variable)// is det.
%
%   What the easy rules say now that Variable, at Node, has Value.

%!  deferred_premises(+Kind, +Rule, +Details, -Variables) is det.
%
%   The premises of a reason deferred(Kind, Rule, Details). See reasons.pl. Optional.

%!  vocabulary(?Kind, ?Module) is nondet.
%
%   The techniques of Kind are written in the words that Module exports. See compiler/words.pl.

:- multifile rule/4, groundwork//2, react//3, deferred_premises/4, vocabulary/2.

% -------------------- The wording --------------------

%!  sentence(+Kind, +Rule, +Details, +Conclusions, -Parts) is det.
%
%   Observation, reason and conclusion for one use of Rule. Conclusions are facts. See
%   teaching/phrasing.pl for Parts.

%!  objection(+Kind, +Rule, +Details, +Refused, -Parts) is semidet.
%
%   How to tell that Rule has met a contradiction, where its sentence and "But ..." would not do.
%   Refused is the fact in its way, or `border` for a constant.

%!  statement(+Kind, +Fact, -Parts) is det.
%!  violation(+Kind, +Violation, -Positions, -Parts) is det.
%
%   A fact as a clause of a sentence, and a finding of the checker as a sentence.

%!  narration(?Kind, ?Rule, ?How) is nondet.
%
%   Rules that are told in a special way. A `silent` one states what the board shows anyway, so its
%   premises stand in for it. Uses of a `routine` one are told together, by a sentence whose Details are
%   several(Steps). One that is told `with_cause` is routine, or part of the step that led to it. A `closing` one
%   only clears up once the answer is drawn, which a puzzle with all its numbers never leaves to do. Optional.

%!  placement(+Kind, +Rule, +Fact) is semidet.
%
%   Fact is something that any player can write on the board, so a hint may end with it.

%!  last_touch(+Kind, +Description, +Answer, -Step) is semidet.
%
%   A step that draws something which is settled already but not drawn. Optional.

%!  plainer_reason(+Node, +Value, -Reason) is nondet.
%
%   Reason, by a rule that is `silent` or told `with_cause`, also gives Value to the variable at Node. It
%   spares the reader a step for what the board shows already. Optional.

%!  reflection(+Kind, +Mirror, +Description, -Image) is det.
%
%   Image is the puzzle, without its marks, in the `upright` or the `diagonal` Mirror. Its parts are in a standard
%   order. A grade is worked out on the least image, so that turning a puzzle cannot change it. Optional.

%!  game_rule(?Kind, ?Text) is nondet.
%!  description(?Kind, ?Rule, ?Text) is nondet.
%
%   The rules of the game as a player is told them, and one line on each rule of the list. Optional.

:- multifile
    sentence/5, objection/5, statement/3, violation/4, narration/3, placement/3, last_touch/4,
    plainer_reason/3, reflection/4, game_rule/2, description/3.

% -------------------- Generating --------------------

%!  draft(+Kind, +Shape, +Tier, +Chance, -Description) is semidet.
%
%   A random puzzle that has every clue it can have and, as far as the kind can see to it, is solved by the
%   techniques up to Tier. Shape is the kind's own term for what is wanted, and starts with the width and the
%   height. A kind may also take design(Width, Height, Design), and keep to the clues and marks of Design.
%   For the method `built_around`, Tier is a term for clue_trials:reason_up_to/2, which a kind may ignore.

%!  design(+Kind, +Drawn, +Chance, -Design) is det.
%
%   Design is what a setter has Drawn, made fit to be laid out. Optional.

%!  clue_appeal(+Node, -Appeal) is semidet.
%
%   How much the generator should favour the clue at Node, as a positive integer. Optional.

%!  optional_clue(+Node) is semidet.
%!  clue_scope(+Node, -Variables) is det.
%
%   The generator may leave out the clue at Node, and that clue speaks of Variables.

%!  keeping(+Kind, +Description, +Facts, -Sparse) is det.
%
%   Sparse is the puzzle with only Facts left of its optional clues.

%!  fully_clued(+Kind, +Description, +Answer, -Full) is det.
%
%   Full is the puzzle with every clue that a setter could add and that Answer bears out. Only the
%   analysis of a draft needs it.

:- multifile draft/5, design/4, clue_appeal/2, optional_clue/1, clue_scope/2, keeping/4, fully_clued/4.

% -------------------- Mending a draft, all optional --------------------

%!  alteration(+Kind, +Description, -Clue, -Value) is nondet.
%!  swap(+Kind, +Description, -Clue, -Other, -Distance) is nondet.
%
%   A setter who wrote the fact Clue may have meant Value, or may have put the values of Clue and Other in
%   each other's places, which are Distance apart. The values of one clue come together, likeliest first.

%!  value_in_answer(+Kind, +Answer, +Clue, -Value) is det.
%
%   Answer bears out Clue with Value in place of its own, or `none` if the clue has to go.

%!  edited(+Kind, +Description, +Changes, -Edited) is det.
%
%   Edited is the puzzle with each change(Clue, Value) made. The Value `none` removes the clue.

%!  implied_clue(+Kind, +Description, +Clue) is semidet.
%
%   In any puzzle that has a solution, the fact Clue follows from the other clues of Description.

%!  advice(+Kind, +Subject, -Parts) is semidet.
%
%   The kind's own words for a part of an analysis. analysis/advice.pl has the subjects, and words to fall back on.

:- multifile alteration/4, swap/5, value_in_answer/4, edited/4, implied_clue/3, advice/3.

% -------------------- Speed --------------------

%!  strategy(?Kind, -Simplify, -Split, -Plan) is semidet.
%
%   Three goals that change how soon an answer is found, and never what counts as one. See search/strategies.pl.
%   Optional: without them, a search guesses `on` at each open variable in turn.

:- multifile strategy/4.
