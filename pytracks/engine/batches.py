"""Runs one task on many subjects, here or on an executor, so that one failure never costs another's result."""

from __future__ import annotations

from collections.abc import Generator, Iterable
from threading import Event
from typing import TYPE_CHECKING, Generic

from ..errors import PytracksError
from .tasks import Result, Subject, Task

if TYPE_CHECKING:
    from concurrent.futures import Executor


class Batch(Generic[Subject, Result]):
    """Iterates over the result or the error for each subject, in order. Raises Cancelled once `cancel` is set."""

    def __init__(
        self,
        task: Task[Subject, Result],
        subjects: Iterable[Subject],
        executor: Executor | None,
        cancel: Event | None = None,
    ) -> None:
        if executor is not None and not hasattr(executor, "submit"):
            raise TypeError(f"executor must be a concurrent.futures.Executor, not {type(executor).__name__}")
        self._task, self._subjects, self._executor, self._cancel = task, list(subjects), executor, cancel

    def __iter__(self) -> Generator[Result | PytracksError]:
        if self._executor is None:
            return self._task.each(self._subjects, self._cancel)
        from .chunks import ChunkedWork

        return ChunkedWork(self._task, self._subjects, self._executor, self._cancel).outcomes()
