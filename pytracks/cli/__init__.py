"""The command line. Results go to standard output, and everything else to standard error."""

from __future__ import annotations

import io
import os
import sys
import warnings
from typing import Any

import click

from ..errors import PuzzleWarning, PytracksError
from . import printing, setting, solving, teaching
from .console import INTERRUPTED, PIPE_CLOSED, complain, warn
from .options import source_options


class _Commands(click.Group):
    """Turns each way of stopping into its exit status, before click makes 1 of them all."""

    def invoke(self, context: click.Context) -> Any:
        _use_utf8()
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("default", PuzzleWarning)
                warnings.showwarning = lambda message, *_, **__: warn(str(message))
                status = super().invoke(context)
            sys.stdout.flush()
        except PytracksError as error:
            complain(str(error))
            status = error.status
        except KeyboardInterrupt:
            complain("interrupted")
            status = INTERRUPTED
        except BrokenPipeError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python flushes once more as it exits.
            status = PIPE_CLOSED
        except OSError as error:
            complain(f"the output cannot be written: {error.strerror}")
            status = PytracksError.status
        context.exit(status or 0)

    def list_commands(self, context: click.Context) -> list[str]:
        return list(self.commands)


def _use_utf8() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace", newline="\n")


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="pytracks", prog_name="pytracks")
def main() -> None:
    """Solve, check, explain and set Tracks and Light Up puzzles.

    A SOURCE is a file, a folder, - for standard input, a game ID or a link.

    \b
    Exit status: 0 done, 1 the answer is no, 2 bad usage or input,
    3 time or memory limit, 4 SWI-Prolog missing, 130 interrupted.
    """


@click.command()
@click.argument("source", required=False)
@source_options
def repl(source: str | None, format: str | None, timeout: float | None) -> int:
    """Play, solve and ask questions at a prompt."""
    from .repl import Repl

    return Repl(timeout).start(source, format)


for _command in (
    *(solving.solve, teaching.check, printing.print_boards, repl, solving.convert, solving.count, setting.analyze),
    *(teaching.hint, teaching.explain, teaching.grade, setting.generate),
):
    main.add_command(_command)
