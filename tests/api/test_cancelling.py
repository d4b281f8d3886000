"""Every question can be cancelled."""

from concurrent.futures import ThreadPoolExecutor
from threading import Event, Timer

import pytest
from commands import ENDLESS, LIGHT_UP

import pytracks

[PUZZLE] = pytracks.parse(LIGHT_UP)
SIMPLE = ["solve", "count", "check", "progress", "analyze", "hint", "explain", "grade"]
QUESTIONS = {
    **{name: lambda cancel, name=name: getattr(pytracks, name)(PUZZLE, cancel=cancel) for name in SIMPLE},
    "why": lambda cancel: pytracks.why(PUZZLE, 2, 1, cancel=cancel),
    "solutions": lambda cancel: list(pytracks.solutions(PUZZLE, cancel=cancel)),
    "batch": lambda cancel: list(pytracks.batch(pytracks.solve, [PUZZLE], cancel=cancel)),
    "generate": lambda cancel: list(pytracks.generate("lightup", 5, 5, seed=1, cancel=cancel)),
}


@pytest.mark.parametrize("name", QUESTIONS)
def test_a_question_is_answered_only_while_the_event_is_clear(name):
    QUESTIONS[name](cancel := Event())
    cancel.set()
    with pytest.raises(pytracks.Cancelled):
        QUESTIONS[name](cancel)


def test_an_endless_question_stops_and_leaves_other_threads_alone():
    [endless], cancel, other = pytracks.parse(ENDLESS), Event(), Event()
    with ThreadPoolExecutor(1) as pool:
        bystander = pool.submit(pytracks.count, endless, cancel=other)
        Timer(0.2, cancel.set).start()
        with pytest.raises(pytracks.Cancelled):
            pytracks.count(endless, cancel=cancel)
        assert (pytracks.count(PUZZLE), bystander.done()) == (1, False)
        other.set()


@pytest.mark.parametrize(
    "call",
    [
        lambda: pytracks.solve(PUZZLE, cancel=True),
        lambda: pytracks.batch(pytracks.solve, [PUZZLE], executor=2),
    ],
)
def test_what_is_no_event_or_executor_is_named(call):
    with pytest.raises(TypeError, match="must be a"):
        call()
