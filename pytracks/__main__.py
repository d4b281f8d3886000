"""The program `pytracks`: what concerns the whole process, around the command line in `cli`."""

import gc
import os
import signal
import sys

_INTERRUPTED, _INTERNAL_FAULT = 130, 5


def run() -> None:
    """Until the command is loaded, nothing can be lost, so Ctrl-C just leaves: in an import it could not be caught."""
    usual = signal.getsignal(signal.SIGINT)
    if usual is signal.default_int_handler:
        signal.signal(signal.SIGINT, lambda *_: os._exit(_INTERRUPTED))
    gc.set_threshold(100_000)  # Modules and puzzles hold next to no garbage, so frequent collections only cost time.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # In reading a picture, more of NumPy's threads only wait.
    from .cli import main

    try:
        main(prog_name="pytracks", obj=lambda: signal.signal(signal.SIGINT, usual))
    except Exception as error:
        sys.exit(_report_fault(error))
    finally:
        gc.freeze()  # Otherwise Python goes through every object once more as it exits.


def _report_fault(error: Exception) -> int:
    """Python's own status for an exception is 1, which would mean that the answer is no."""
    from traceback import extract_tb

    from .cli.console import complain

    if isinstance(error.__cause__, KeyboardInterrupt):  # Some of Python's own machinery wraps it.
        return _INTERRUPTED
    place = extract_tb(error.__traceback__)[-1]
    command = " ".join(["pytracks", *sys.argv[1:]])[:200]
    complain(f"internal fault in `{command}`: {error!r} at {place.filename}:{place.lineno}. Please report this.")
    return _INTERNAL_FAULT


if __name__ == "__main__":
    run()
