"""Gathers the findings of prolog/core/analysis, and the words that come with them, into one result."""

from __future__ import annotations

from collections.abc import Generator, Iterable
from contextlib import closing
from dataclasses import dataclass, replace
from threading import Event
from typing import Any

from ...errors import LimitReached
from ...puzzles import NO_TRACK, PIECE_NAMES, SOME_TRACK, Fact, Position, Puzzle, require_puzzle
from ...puzzles.drafts import Draft
from ...results import Advice, Analysis, Repair
from .. import jobs, terms
from ..jobs import Reply
from . import PuzzleTask

_SYMBOLS = {"on": SOME_TRACK, "off": NO_TRACK} | {name: piece for piece, name in PIECE_NAMES.items()}
_MOST_CORES = 8  # Each has a board of its own in memory, and the longest trial soon sets the pace.


@dataclass(frozen=True, kw_only=True)
class Analyze(PuzzleTask[Analysis]):
    """In a batch the puzzles keep the cores busy, so each has one."""

    name = "analyze"
    keep_marks: bool = False
    cores: int = 1

    def request(self, subject: Puzzle) -> str:
        fresh = require_puzzle(subject).fresh()
        boards = [fresh, subject] if self.keep_marks and subject != fresh else [fresh]
        written = ",".join(map(self.terms_of(subject.kind).puzzle_term, boards))
        return self.addressed(subject.kind, f"{self.name}({written},{min(self.cores, _MOST_CORES)})")

    def cut_short(self, subject: Puzzle, replies: list[Reply], error: LimitReached) -> Analysis:
        return self.result(subject, replies)

    def result(self, subject: Puzzle, replies: list[Reply]) -> Analysis:
        findings = _Findings(subject.fresh(), self.terms_of(subject.kind))
        for reply in replies:
            findings.add(reply)
        return findings.analysis()

    def gradually(self, puzzle: Puzzle, cancel: Event | None) -> Generator[Analysis]:
        """The analysis as it grows from the verdict on, or once if a limit is reached before that.

        A large board has thousands of findings. A stage costs as much as all of them so far, so it waits for a tenth
        more, or for a topic to be finished.
        """
        requests = [self.request(puzzle)]
        findings = _Findings(puzzle.fresh(), self.terms_of(puzzle.kind))
        heard, told = 0, 0
        with closing(jobs.run(requests, self.timeout, cancel)) as events:
            for event in events:
                if not isinstance(event, jobs.Ending):
                    findings.add(event)
                    heard += 1
                    if findings.has_verdict and (heard > told + told // 10 or event[1][0] == "finished"):
                        told = heard
                        yield findings.analysis()
                elif event.error and not isinstance(event.error, LimitReached):
                    raise event.error
        if not findings.has_verdict or heard > told:
            yield findings.analysis()


class _Findings:
    def __init__(self, puzzle: Puzzle, kind: terms.Terms[Puzzle]) -> None:
        self._puzzle, self._kind = puzzle, kind
        self._known = Analysis(puzzle, "unknown")
        self._repairs: list[tuple[list[int], Repair]] = []
        self._shared: list[Fact] = []  # those not yet marked on the board
        self._spare: list[Fact] = []
        self._loose: set[Position] = set()
        self._names: dict[Fact, str] = {}
        self._finished: list[str] = []
        # These two stand if a limit is reached before Prolog has said anything.
        self._sentences: dict[Any, str] = {"verdict": "Undecided."}
        self._to_prove = {"verdict": "whether there is a solution"}

    @property
    def has_verdict(self) -> bool:
        return self._known.verdict != "unknown"

    def add(self, reply: Reply) -> None:
        _, finding, words = reply
        offer = ""
        for word in words:
            match word:
                case ["say", topic, text]:
                    self._sentences[topic] = text
                case ["to_prove", topic, text]:
                    self._to_prove[topic] = text
                case ["name", clue, text]:
                    self._names[terms.facts([clue])[0]] = text.format_map(_SYMBOLS)
                case ["offer", text]:
                    offer = text.format_map(_SYMBOLS)
        self._take(finding, offer)

    def _take(self, finding: Reply | str, offer: str) -> None:
        known = self._known
        match finding:
            case ["none", cause]:
                self._decide(verdict="none", cause=cause)
            case ["solution", answer]:
                self._known = replace(known, solutions=(self._kind.solved_puzzle(self._puzzle, answer),))
            case "unique":
                self._decide(verdict="one")
            case ["second_solution", answer]:
                solutions = (*known.solutions, self._kind.solved_puzzle(self._puzzle, answer))
                self._decide(verdict="many", solutions=solutions, shared=self._puzzle)
            case ["repair", rank, changed, answer, count]:
                changes = tuple(_change(clue, value) for _, clue, value in changed)
                mended = self._edited(changes)
                repair = Repair(changes, offer, count == "one", mended, self._kind.solved_puzzle(mended, answer))
                self._repairs.append((rank, repair))
            case ["clash", clues]:
                self._known = replace(known, clash=terms.facts(clues))
            case ["spare", clues]:
                self._spare += terms.facts(clues)
            case ["shared", values]:
                self._shared += terms.facts(values)
            case ["loose", values]:
                self._loose.update(terms.positions(terms.facts(values)))
            case ["additions", clues]:
                additions = terms.facts(clues)
                self._known = replace(known, additions=additions, mended=self._edited(additions))
            case ["finished", topic, _]:
                self._finished.append(topic)

    def _decide(self, **fields: Any) -> None:
        self._known = replace(self._known, **fields)
        self._finished.append("verdict")

    def _edited(self, changes: Iterable[Fact]) -> Puzzle:
        return Draft.of(self._puzzle).edited(changes).puzzle()

    def analysis(self) -> Analysis:
        if self._shared and self._known.shared:
            self._known, self._shared = replace(self._known, shared=self._known.shared.marked(self._shared)), []
        repairs = tuple(repair for _, repair in sorted(self._repairs, key=lambda ranked: ranked[0]))
        known = replace(
            self._known,
            repairs=repairs,
            spare=tuple(sorted(self._spare)),
            loose=tuple(sorted(self._loose)),
            mended=repairs[0].puzzle if repairs else self._known.mended,
            unproved=tuple(text for topic, text in self._to_prove.items() if topic not in self._finished),
        )
        return replace(known, advice=tuple(self._advice(known)))

    def _advice(self, known: Analysis) -> Iterable[Advice]:
        """The topics that are finished come first, in that order, so that a report can be printed as it grows."""
        clues = {"clash": known.clash, "spare": known.spare, "additions": known.additions}
        items = {topic: tuple(self._names[clue] for clue in listed) for topic, listed in clues.items()}
        items["repairs"] = tuple(repair.text for repair in known.repairs)
        topic: Any
        for topic in dict.fromkeys([*self._finished, *self._to_prove]):
            if topic in self._sentences:
                yield Advice(topic, self._sentences[topic], items.get(topic, ()), topic in self._finished)


def _change(clue: Reply, value: int | str) -> Fact:
    _, about, row, column, _ = clue
    return Fact(about, row, column, None) if value == "none" else terms.facts([[*clue[:-1], value]])[0]
