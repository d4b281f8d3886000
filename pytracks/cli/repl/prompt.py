"""The prompt. A command is a word and its arguments, with or without Prolog's brackets and full stop."""

from __future__ import annotations

import cmd
import glob
import io
import os
import sys
import warnings
from typing import Any

import click

import pytracks

from ...errors import EngineError, InvalidPuzzle, NoSolution, PytracksError
from ...formats import quoted
from ...kinds import kind_of
from ...puzzles import Puzzle
from .. import options
from ..console import complain, is_terminal, note, say
from ..reports import analysis, boards, checking, teaching
from . import parsing
from .line_editing import line_editing
from .open_puzzles import OpenPuzzles

_ALIASES = {"halt": "quit", "exit": "quit", "put": "place", "light": "place", "prev": "previous", "?": "help"}


@click.command()
@click.argument("source", required=False)
@options.source_options
@options.original
@options.techniques
def repl(
    source: str | None,
    format: str | None,
    timeout: float | None,
    original: str | None,
    rules: tuple[str, ...],
    without: tuple[str, ...],
) -> int:
    """Play, solve and ask questions at a prompt."""
    if source == "-":
        raise click.BadParameter("standard input is where the commands come from", param_hint="SOURCE")
    if source is None:
        options.refuse_given("original", because="it needs a SOURCE")
    return Repl(timeout, rules, without).start(source, format, original)


class Repl(cmd.Cmd):
    """Each `do_` method is a command, and its docstring is its line in the help: the usage, then the purpose."""

    prompt = "?- "

    def __init__(self, timeout: float | None, rules: tuple[str, ...] = (), without: tuple[str, ...] = ()) -> None:
        super().__init__()
        self._open, self._timeout = OpenPuzzles(), timeout
        self._teaching: dict[str, Any] = {"rules": rules, "without": without, "timeout": timeout}
        self._interactive = is_terminal(sys.stdin)
        self._played, self._status = False, 0
        self._nudged: tuple[Puzzle | None, int] = None, 0
        self._help = {name[3:]: does.__doc__.split(": ", 1) for name, does in vars(Repl).items() if name[:3] == "do_"}

    def start(self, source: str | None, format: str | None, original: str | None) -> int:
        if source is not None:
            self._load(source, format, original)
        if self._interactive:
            note("Try solve., solved., print. or hint.; help. lists the rest.")
            with line_editing():
                self._converse()
        else:
            if isinstance(sys.stdin, io.TextIOWrapper):
                sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")
            any(self.onecmd(line) for line in sys.stdin or ())
        return self._status

    def _converse(self) -> None:
        while True:
            try:
                return self.cmdloop()
            except KeyboardInterrupt:
                note("")

    def onecmd(self, line: str) -> bool:
        """Whether to stop. As in Prolog, a command that fails cancels the rest of its line."""
        if line == "EOF":
            note("")
            return self.do_quit("")
        try:
            with warnings.catch_warnings():  # Otherwise a warning is given only the first time that it applies.
                return any(self._perform(*command) for command in parsing.commands(line, self._help))
        except NoSolution as error:
            say(f"{error}"[0].upper() + f"{error}"[1:])
        except PytracksError as error:
            complain(str(error))
            if isinstance(error, EngineError) or not self._interactive:
                self._status = max(self._status, error.status)
        except KeyboardInterrupt:
            note("\nInterrupted. The board is as it was.")
        return False

    def _perform(self, word: str, arguments: str) -> bool:
        name = self._command_name(word)
        if arguments and self._help[name][0] == name:
            raise InvalidPuzzle(f"found {quoted(arguments)} after {name}, which takes no arguments")
        return bool(getattr(self, f"do_{name}")(arguments))

    def _command_name(self, word: str) -> str:
        if (name := _ALIASES.get(word, word)) not in self._help:
            raise InvalidPuzzle(f"unknown command {quoted(word)}; help. lists them")
        return name

    def do_solve(self, _: str) -> None:
        """solve: complete the board, keeping its marks"""
        self._show(pytracks.solve(self._open.puzzle, timeout=self._timeout))
        say("Solved.")

    def do_solved(self, _: str) -> None:
        """solved: true. or false."""
        say("true." if pytracks.check(self._open.puzzle, rules_only=True, timeout=self._timeout) else "false.")

    def do_print(self, _: str) -> None:
        """print: draw the board"""
        say(boards.board(self._open.puzzle))

    def do_check(self, _: str) -> None:
        """check: name what is wrong or missing, and say whether it is right so far"""
        say(checking.check(self._open.puzzle, pytracks.check(self._open.puzzle, timeout=self._timeout)))

    def do_hint(self, _: str) -> None:
        """hint: tell the next step"""
        say(teaching.hint(self._open.puzzle, pytracks.hint(self._open.puzzle, **self._teaching)))

    def do_nudge(self, _: str) -> None:
        """nudge: say where to look; ask again for the technique, and again for the step"""
        puzzle = self._open.puzzle
        level = min(3, self._nudged[1] + 1) if self._nudged[0] == puzzle else 1
        say(teaching.hint(puzzle, pytracks.hint(puzzle, level=level, **self._teaching)))
        self._nudged = puzzle, level

    def do_step(self, _: str) -> None:
        """step: tell the next step, and take it"""
        hint = pytracks.hint(self._open.puzzle, **self._teaching)
        report = teaching.hint(self._open.puzzle, hint)
        if not hint.wrong:
            self._open.change(self._open.puzzle.marked(fact for step in hint.steps for fact in step.conclusions))
        say(report)

    def do_why(self, text: str) -> None:
        """why ROW COLUMN: tell what is in a cell, and why"""
        row, column, _ = parsing.cell(text, "why ROW COLUMN")
        say(teaching.hint(self._open.puzzle, pytracks.why(self._open.puzzle, row, column, **self._teaching)))

    def do_explain(self, _: str) -> None:
        """explain: tell every step from here"""
        say(teaching.explanation(pytracks.explain(self._open.puzzle, **self._teaching)))

    def do_grade(self, _: str) -> None:
        """grade: the tier that the puzzle needs"""
        say(teaching.grade(pytracks.grade(self._open.puzzle, **self._teaching)))

    def do_count(self, text: str) -> None:
        """count [LIMIT]: how many solutions keep the marks"""
        limit = parsing.number(text, "count [LIMIT]") if text else None
        number = pytracks.count(self._open.puzzle, limit=limit, timeout=self._timeout)
        say(f"{number}{'+' * (number == limit)}")

    def do_solutions(self, text: str) -> None:
        """solutions [LIMIT]: draw the solutions, ten unless told"""
        limit = parsing.number(text, "solutions [LIMIT]") if text else 10
        number = 0
        for number, solution in enumerate(pytracks.solutions(self._open.puzzle, limit=limit, timeout=self._timeout), 1):
            say(f"Solution {number}:\n{boards.board(solution)}")
        say("There may be more." if number == limit else "No more solutions." if number else "No solution.")

    def do_analyze(self, _: str) -> None:
        """analyze: no solution, one or many, and what to do about it"""
        say(analysis.analysis(pytracks.analyze(self._open.puzzle, timeout=self._timeout)))

    def do_place(self, text: str) -> None:
        """place ROW COLUMN [MARK]: a light, or x; in Tracks horiz, vert, ne, nw, se, sw, +, x, up, down, left, right"""
        row, column, mark = parsing.cell(text, "place ROW COLUMN [MARK]")
        puzzle = self._open.puzzle
        self._show(puzzle.played([kind_of(puzzle).typed_move(puzzle, row, column, mark)]))
        self._played = True

    def do_remove(self, text: str) -> None:
        """remove ROW COLUMN: rub out the marks in a cell"""
        row, column, _ = parsing.cell(text, "remove ROW COLUMN")
        puzzle = self._open.puzzle
        self._show(puzzle.played([kind_of(puzzle).typed_move(puzzle, row, column, "")._replace(value=None)]))

    def do_undo(self, _: str) -> None:
        """undo: take back the last change"""
        self._open.undo()
        if self._interactive:
            self.onecmd("print")

    def do_redo(self, _: str) -> None:
        """redo: make the change that was taken back"""
        self._open.redo()
        if self._interactive:
            self.onecmd("print")

    def do_reset(self, _: str) -> None:
        """reset: go back to the board as it was loaded"""
        self._show(self._open.as_loaded)

    def do_fresh(self, _: str) -> None:
        """fresh: rub out all the marks"""
        self._show(self._open.puzzle.fresh())

    def do_load(self, text: str) -> None:
        """load SOURCE [as FORMAT]: open a file, a folder, a game ID or a link"""
        source, format = parsing.path(text, "load SOURCE [as FORMAT]")
        had_unsaved = self._played and self._open.unsaved
        self._load(source, format)
        if had_unsaved:
            note("The puzzles that were open have unsaved marks; undo goes back to them.")

    def do_save(self, text: str) -> None:
        """save FILE [as FORMAT]: save all the open puzzles with their marks; .svg or .png draws this one"""
        path, format = parsing.path(text, "save FILE [as FORMAT]")
        say(f"Saved {self._open.save(path, format)} in {path}.")

    def do_next(self, _: str) -> None:
        """next: go to the next puzzle"""
        self._go_to(self._open.number + 1)

    def do_previous(self, _: str) -> None:
        """previous: go to the one before"""
        self._go_to(self._open.number - 1)

    def do_goto(self, text: str) -> None:
        """goto NUMBER: go to that puzzle"""
        self._go_to(parsing.number(text, "goto NUMBER"))

    def do_help(self, text: str) -> None:
        """help [COMMAND]: list the commands"""
        for name in [self._command_name(text.lower())] if text else self._help:
            usage, purpose = self._help[name]
            say(f"  {usage:26}{purpose}")

    def do_quit(self, _: str) -> bool:
        """quit: leave"""
        if self._interactive and self._played and self._open.unsaved:
            self._played = False
            note("There are unsaved marks. Save them with save FILE, or quit again.")
            return False
        return True

    def complete_load(self, text: str, *_: object) -> list[str]:
        names = glob.glob(glob.escape(text) + "*")
        return [name + "/" * os.path.isdir(name) for name in names]

    complete_save = complete_load

    def _load(self, source: str, format: str | None, original: str | None = None) -> None:
        for error in self._open.load(source, format, original):
            complain(str(error))
        self._go_to(1)

    def _go_to(self, number: int) -> None:
        self._open.go_to(number)
        note(f"Puzzle {number} of {self._open.total}.")
        if self._interactive:
            self.onecmd("print")

    def _show(self, puzzle: Puzzle) -> None:
        self._open.change(puzzle)
        if self._interactive:
            self.do_print("")
