"""The command generate."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterator
from typing import Literal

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
from ..saving import Destination, is_folder


def _listed(texts: tuple[str, ...]) -> list[str]:
    """A flag may be repeated, or have several values with commas between them."""
    return [item.strip().lower() for text in texts for item in text.split(",")]


def _sizes(_context: click.Context, _parameter: click.Parameter, texts: tuple[str, ...]) -> list[tuple[int, int]]:
    sizes = []
    for text in _listed(texts):
        if not (size := re.fullmatch(r"([0-9]{1,9})\s*(?:[x×]\s*([0-9]{1,9}))?", text)):
            raise click.BadParameter("expected a width and a height, such as 10x8, or a list such as 7,10x8")
        sizes.append((int(size[1]), int(size[2] or size[1])))
    return sizes


def _tiers(context: click.Context, parameter: click.Parameter, texts: tuple[str, ...]) -> list[str]:
    return [click.Choice(TIERS).convert(text, parameter, context) for text in _listed(texts)]


def _band(_context: click.Context, _parameter: click.Parameter, text: str | None) -> tuple[int, int] | None:
    if text is None:
        return None
    if not (band := re.fullmatch(r"\s*([0-9]{1,9})\s*[-–]\s*([0-9]{1,9})\s*", text)) or int(band[1]) > int(band[2]):
        raise click.BadParameter("expected the lowest score and then the highest, such as 3200-3400")
    return int(band[1]), int(band[2])


@click.command()
@click.argument("kind", type=click.Choice(list(KINDS), case_sensitive=False))
@click.option(
    "--size", "sizes", multiple=True, callback=_sizes, metavar="WxH,...", help="Width and height, or several."
)
@click.option("--draft", metavar="SOURCE", help="Complete your own walls or track into a puzzle.")
@options.from_format
@click.option(
    "--difficulty",
    multiple=True,
    callback=_tiers,
    metavar="TIER,...",
    help=f"One or more of {', '.join(TIERS)} (default easy).",
)
@click.option("--technique", metavar="RULE", help="Puzzles that need this rule, by default at its own tier.")
@click.option("--score", callback=_band, metavar="LOW-HIGH", help="Keep to this band of scores, such as 3200-3400.")
@click.option(
    "--count",
    type=click.IntRange(min=1),
    default=1,
    metavar="N",
    help="How many puzzles of each size and difficulty, or runs with --rise (default 1).",
)
@click.option(
    "--rise", type=click.IntRange(min=1), metavar="N", help="A run of N puzzles that grow harder in even steps."
)
@click.option("--exclude", multiple=True, metavar="SOURCE", help="Avoid these puzzles, however turned. May repeat.")
@click.option("--sort", type=click.Choice(["score"], case_sensitive=False), help="Put the easiest first.")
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
@click.option(
    "--ends",
    default="left-bottom",
    metavar="SIDES",
    help="The sides on which a track ends: any, or a pair such as top-right (default left-bottom).",
)
@options.to_format("The format to write (default text).")
@options.output("Write the puzzles to this file, or each to its own in this FOLDER/.")
@click.option("--answers", type=click.Path(), metavar="PATH", help="Write their answers to this file or FOLDER/.")
@options.techniques
@options.timeout
@options.jobs
@options.as_json
def generate(
    kind: str,
    sizes: list[tuple[int, int]],
    draft: str | None,
    format: str | None,
    difficulty: list[Tier],
    technique: str | None,
    score: tuple[int, int] | None,
    count: int,
    rise: int | None,
    exclude: tuple[str, ...],
    sort: Literal["score"] | None,
    seed: int | None,
    symmetry: str,
    density: int,
    ends: str,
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
    _require_one_board(kind, sizes, draft)
    to = options.written_format(to, as_json)
    drafts = None if draft is None else pytracks.read(draft, format)
    if not (draft or exclude):
        options.refuse_given("format", because="there is no --draft or --exclude to read")
    excluded = [puzzle for source in exclude for puzzle in pytracks.read(source, format)]
    puzzle_file = Destination(output, split=is_folder(output))
    answer_file = Destination(answers, split=is_folder(answers), stem="answer")
    puzzle_format = to or puzzle_file.format or "text"
    answer_format = answer_file.format or (puzzle_format if formats.FORMATS[puzzle_format].holds_marks else "text")
    for name in (puzzle_format, answer_format):
        if kind not in formats.FORMATS[name].kinds:
            raise WriteError(f"the {name} format holds only Light Up puzzles")
    _require_own_files({"--output": output, "--answers": answers})
    chosen_seed = int.from_bytes(os.urandom(4), "big") if seed is None else seed
    puzzles: list[Puzzle] = []
    with stop_on_signal() as stop:
        with puzzle_file.receiving(puzzle_format) as receive, workers(jobs) as executor:
            made = pytracks.generate(
                kind,
                sizes=sizes,
                draft=drafts,
                difficulty=difficulty,
                technique=technique,
                score=score,
                count=count,
                rise=rise,
                exclude=excluded,
                sort=sort,
                seed=chosen_seed,
                symmetry=symmetry,
                density=density,
                ends=ends.lower(),
                rules=rules,
                without=without,
                timeout=timeout,
                executor=executor,
                cancel=stop,
            )
            if seed is None:
                note(f"seed: {chosen_seed}")

            def keep(puzzle: Puzzle) -> None:
                if reason := formats.refusal(puzzle_format, puzzle):
                    raise WriteError(reason)
                line = _json_line(puzzle, chosen_seed, rules, without) if as_json else ""
                receive(formats.Entry(puzzle, puzzle_format, text=line))
                puzzles.append(puzzle)

            status = _gather(made, count * (rise or len(drafts or sizes) * max(1, len(difficulty))), keep)
        if puzzles and answers:
            solved = [_solved(outcome) for outcome in pytracks.batch(pytracks.solve, puzzles, timeout=None)]
            answer_file.save([formats.Entry(answer) for answer in solved], answer_format)
    return stop.status or status


def _require_one_board(kind: str, sizes: list[tuple[int, int]], draft: str | None) -> None:
    """The board comes from a draft or from the flags, and those must be the kind's own."""
    own = set(KINDS[kind].design_options)
    options.refuse_given(*{"symmetry", "density"} - own, because="it is for the walls of Light Up")
    options.refuse_given(*{"ends"} - own, because="it is for Tracks")
    if draft is not None:
        options.refuse_given("sizes", *own, because="the draft settles that")
    elif not sizes:
        raise click.UsageError("Missing option '--size' or '--draft'.")


def _require_own_files(paths: dict[str, str | None]) -> None:
    taken: dict[str, str] = {}
    for flag, path in paths.items():
        if path and (first := taken.setdefault(os.path.realpath(path), flag)) != flag:
            written = "answers" if flag == "--answers" else "puzzles"
            raise click.BadParameter(f"the {written} need a file of their own, not that of {first}", param_hint=flag)


def _json_line(puzzle: Puzzle, seed: int, rules: tuple[str, ...], without: tuple[str, ...]) -> str:
    grade = pytracks.grade(puzzle, rules=rules, without=without, timeout=None)
    return json_text.line({"tier": grade.tier, "score": grade.score, "seed": seed, "board": puzzle}) + "\n"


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
