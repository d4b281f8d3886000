"""Writes techniques.md from what the rules declare, and from a hint on each rule's board: `make docs`."""

import os
import subprocess
import sys
from pathlib import Path

import pytracks

ROOT = Path(__file__).parent.parent
TITLES = {"tracks": "Tracks", "lightup": "Light Up"}
OPENING = """\
<!-- `make docs` writes this page. Change a rule's declaration, or write_techniques.py. -->

# Techniques

One list of rules for each puzzle serves the solver, [hints and grades](hints.md) and the generator. A puzzle's tier is
the lowest whose rules, with those below it, finish it. Within a tier, the rule with the least weight is tried first.
The weight is also what one use of the rule adds to [the score](hints.md).

Each technique is one short file, with a comment that says why it is sound. They are written in
[the same words as your own](own-rules.md). A general technique leaves alone the cases that a simpler one of its tier
names. That costs no deduction, and it means that each technique is one that some puzzle cannot do without.

When no technique applies, the tier is `expert`. The step is then a what-if: the shortest chain of easy rules that ends
in a contradiction, trimmed to the steps that it rests on. Of equally short ones, it is the one that settles most.
Failing that, what-ifs are nested one level deep. As a last resort, a step named `search` states one cell of the
solution that the search has proved unique.

On the boards below, `( )` marks a reason, `[ ]` a conclusion, and `{ }` any other cell that the step speaks of.
[Pictures](printing.md) lists the other symbols. A hint runs on to the next thing that you can write down, so some show
more than one step. In Tracks, a cell's *ways out* are its sides that are not closed.
"""


def board_of(kind: str, name: str) -> str:
    return f"puzzles/{kind}/techniques/{name}.txt"


def example(board: str) -> str:
    command = [sys.executable, "-m", "pytracks", "hint", board]
    ran = subprocess.run(
        command, cwd=ROOT, env=os.environ | {"COLUMNS": "100"}, capture_output=True, encoding="utf-8", check=True
    )
    return f"```console\n$ pytracks hint {board}\n{ran.stdout}```\n"


def entry(kind: str, rule: pytracks.Rule) -> str:
    source = f"prolog/{kind}/techniques/{rule.name}.pl"
    link = f" [Source](../{source})." if (ROOT / source).exists() else ""
    return f"### `{rule.name}` ({rule.tier})\n\n{rule.text}\nWeight {rule.weight:g}.{link}\n"


def section(kind: str) -> list[str]:
    book = pytracks.rules(kind)
    rules = book.rules
    shown = [rule for rule in rules if (ROOT / board_of(kind, rule.name)).exists()]
    rows = "".join(f"| `{rule.name}` | {rule.text} |\n" for rule in rules if rule not in shown)
    parts = [
        f"## {TITLES[kind]}\n",
        "These easy rules state only what the board shows, or only ever find a contradiction:\n",
        f"| Rule | Says |\n|---|---|\n{rows}",
    ]
    for rule in shown:
        parts += [entry(kind, rule), example(board_of(kind, rule.name))]
    what_if = f"### `what_if` (expert)\n\n{book.what_if}\n"
    return [*parts, what_if, example(board_of(kind, "what_if"))]


if __name__ == "__main__":
    page = "\n".join([OPENING, *(part for kind in TITLES for part in section(kind))])
    (ROOT / "docs" / "techniques.md").write_text(page, encoding="utf-8", newline="\n")
