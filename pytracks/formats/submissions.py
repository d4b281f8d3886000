"""Finds what each student handed in."""

from __future__ import annotations

import os
from collections.abc import Iterator
from typing import NamedTuple

from ..errors import ReadError
from .sources import STANDARD_INPUT, folder_contents


class Submission(NamedTuple):
    """One student's sources, under the name of their file or folder."""

    name: str
    sources: tuple[str, ...]


def submissions(source: str, by_folder: bool = False) -> Iterator[Submission]:
    """One for each file or, `by_folder`, for each file or folder directly in the source.

    Unlike other commands, marking passes over no picture, document or archive, since it may be all that a student
    handed in. An empty folder stands for itself, so that it too is reported.
    """
    if not os.path.isdir(source):
        yield Submission(STANDARD_INPUT if source == "-" else source, (source,))
    elif by_folder:
        yield from (Submission(child, tuple(_files(child))) for child in _children(source) or [source])
    else:
        yield from (Submission(file, (file,)) for file in _files(source))


def _files(path: str) -> Iterator[str]:
    children = _children(path) if os.path.isdir(path) else []
    if not children:
        yield path
    for child in children:
        yield from _files(child)


def _children(folder: str) -> list[str]:
    try:
        return [child.path for child in folder_contents(folder)]
    except ReadError:
        return []  # Reading the folder itself will give the reason.
