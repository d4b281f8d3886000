"""The command line. Results go to standard output, and everything else to standard error."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import NoReturn

import click

from ..errors import LimitReached, PuzzleWarning, PytracksError
from ..formats.files import guarding_inputs
from . import console

# Where each command is defined. Only the one that is run is imported, which shortens the start of all.
_COMMANDS = {
    "solve": "commands.solving.solve",
    "check": "commands.checking.check",
    "print": "commands.printing.print_boards",
    "repl": "repl.prompt.repl",
    "convert": "commands.solving.convert",
    "count": "commands.solving.count",
    "analyze": "commands.analysis.analyze",
    "hint": "commands.teaching.hint",
    "explain": "commands.teaching.explain",
    "grade": "commands.teaching.grade",
    "generate": "commands.generating.generate",
    "play": "commands.playing.play",
    "rules": "commands.classroom.list_rules",
    "prolog": "commands.classroom.prolog",
    "mark": "commands.marking.mark",
}


class _Commands(click.Group):
    def list_commands(self, context: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, context: click.Context, name: str) -> click.Command | None:
        # For a mistyped name all are loaded, so that click can suggest the nearest.
        for wanted in [name] if name in _COMMANDS else _COMMANDS:
            module, function = _COMMANDS[wanted].rsplit(".", 1)
            self.add_command(getattr(import_module(f"{__package__}.{module}"), function))
        return super().get_command(context, name)

    def parse_args(self, context: click.Context, args: list[str]) -> list[str]:
        with _exit_statuses(context):  # --help and --version write their text here.
            return super().parse_args(context, args)

    def invoke(self, context: click.Context) -> NoReturn:
        with _exit_statuses(context), guarding_inputs(), warnings.catch_warnings():
            warnings.simplefilter("default", PuzzleWarning)
            warnings.showwarning = lambda message, *_, **__: console.warn(str(message))
            context.exit(super().invoke(context))


@contextmanager
def _exit_statuses(context: click.Context) -> Iterator[None]:
    """Turns each way of stopping into its exit status, before click makes 1 of them all."""
    console.prepare()
    try:
        yield
    except PytracksError as error:
        console.complain(str(error))
        context.exit(error.status)
    except MemoryError:
        console.complain("out of memory")
        context.exit(LimitReached.status)
    except KeyboardInterrupt:
        console.complain("interrupted")
        context.exit(console.INTERRUPTED)
    except BrokenPipeError:
        console.abandon_output()
        context.exit(console.PIPE_CLOSED)
    except OSError as error:
        console.abandon_output()
        console.complain(f"the output cannot be written: {error.strerror}")
        context.exit(PytracksError.status)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="pytracks", prog_name="pytracks")
@click.pass_obj
def main(on_loaded: Callable[[], None] | None) -> None:
    """Solve, check, explain and set Tracks and Light Up puzzles.

    A SOURCE is a file, a folder, - for standard input, a game ID or a link.

    \b
    Exit status: 0 done, 1 the answer is no, 2 bad usage or input,
    3 time or memory limit, 4 SWI-Prolog missing, 5 internal fault, 130 interrupted.
    """
    if on_loaded:
        on_loaded()
