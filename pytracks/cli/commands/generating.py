"""The command generate."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterator

import click

import pytracks

from ... import formats
from ...api.generating import DENSITIES, SYMMETRIES
from ...engine.interrupts import stop_on_signal
from ...errors import Cancelled, PytracksError, WriteError
from ...kinds import KINDS
from ...puzzles import Puzzle
from ...results import TIERS, Tier
from .. import as_json as json_text
from .. import options
from ..batch_run import workers
from ..console import complain, note, progress
from ..saving import Destination


def _size(_context: click.Context, _parameter: click.Parameter, text: str) -> tuple[int, int]:
    if not (size := re.fullmatch(r"\s*([0-9]{1,9})\s*(?:[xX×]\s*([0-9]{1,9})\s*)?", text)):
        raise click.BadParameter("expected a width and a height, such as 10x8")
    return int(size[1]), int(size[2] or size[1])


@click.command()
@click.argument("kind", type=click.Choice(list(KINDS), case_sensitive=False))
@click.option("--size", required=True, callback=_size, metavar="WxH", help="Width and height.")
@click.option("--difficulty", type=click.Choice(TIERS, case_sensitive=False), default="easy", help="Default: easy.")
@click.option("--count", type=click.IntRange(min=1), default=1, metavar="N", help="How many puzzles (default 1).")
@click.option("--seed", type=int, help="The same seed gives the same puzzles.")
@click.option(
    "--symmetry", type=click.Choice(SYMMETRIES), default="rotate2", help="Of Light Up's walls (default rotate2)."
)
@click.option(
    "--density",
    type=click.IntRange(DENSITIES[0], DENSITIES[-1]),
    default=20,
    metavar="PERCENT",
    help="Of Light Up's walls (default 20).",
)
@options.to_format("The format to write (default text).")
@options.output("Write the puzzles to this file.")
@click.option("--answers", type=click.Path(dir_okay=False), metavar="FILE", help="Write their answers to this file.")
@options.techniques
@options.timeout
@options.jobs
@options.as_json
def generate(
    kind: str,
    size: tuple[int, int],
    difficulty: Tier,
    count: int,
    seed: int | None,
    symmetry: str,
    density: int,
    to: str | None,
    output: str | None,
    answers: str | None,
    rules: tuple[str, ...],
    without: tuple[str, ...],
    timeout: float | None,
    jobs: int,
    as_json: bool,
) -> int:
    """Set new puzzles, each with one solution."""
    foreign = {"symmetry", "density"}.difference(KINDS[kind].design_options)
    options.refuse_given(*foreign, because="it is for the walls of Light Up")
    to = options.written_format(to, as_json)
    puzzle_file, answer_file = Destination(output), Destination(answers)
    format = to or puzzle_file.format or "text"
    answer_format = answer_file.format or (format if formats.FORMATS[format].holds_marks else "text")
    for name in (format, answer_format):
        if kind not in formats.FORMATS[name].kinds:
            raise WriteError(f"the {name} format holds only Light Up puzzles")
    if output and answers and os.path.realpath(output) == os.path.realpath(answers):
        raise click.BadParameter("the answers need a file of their own", param_hint="--answers")
    chosen_seed = int.from_bytes(os.urandom(4), "big") if seed is None else seed
    labels = {"tier": difficulty, "seed": chosen_seed}
    puzzles: list[Puzzle] = []
    with stop_on_signal() as stop:
        with puzzle_file.receiving(format) as receive, workers(jobs) as executor:
            made = pytracks.generate(
                kind,
                *size,
                difficulty=difficulty,
                count=count,
                seed=chosen_seed,
                symmetry=symmetry,
                density=density,
                timeout=timeout,
                executor=executor,
                cancel=stop,
            )
            if seed is None:
                note(f"seed: {chosen_seed}")

            def keep(puzzle: Puzzle) -> None:
                if reason := formats.refusal(format, puzzle):
                    raise WriteError(reason)
                line = json_text.line({**labels, "board": puzzle}) + "\n" if as_json else ""
                receive(formats.Entry(puzzle, format, text=line))
                puzzles.append(puzzle)

            status = _gather(made, count, keep)
        if puzzles and answers:
            solved = [_solved(outcome) for outcome in pytracks.batch(pytracks.solve, puzzles, timeout=None)]
            answer_file.save_text(formats.write(solved, answer_format))
    return stop.status or status


def _gather(made: Iterator[Puzzle], count: int, keep: Callable[[Puzzle], None]) -> int:
    """The exit status. Whatever stops the generator, the puzzles made so far are kept."""
    kept = 0
    try:
        with progress(lambda: kept, count):
            for puzzle in made:
                keep(puzzle)
                kept += 1
    except PytracksError as error:
        complain(f"interrupted after {kept} of {count}" if isinstance(error, Cancelled) else str(error))
        return error.status
    return 0


def _solved(outcome: Puzzle | PytracksError) -> Puzzle:
    if isinstance(outcome, PytracksError):
        raise outcome
    return outcome
