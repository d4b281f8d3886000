"""Arrow keys, Tab and history at the prompt."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import click


@contextmanager
def line_editing() -> Iterator[None]:
    """Line editing, with the lines of earlier sessions, where the system has them."""
    try:
        import readline
    except ImportError:
        yield
        return
    path = Path(click.get_app_dir("pytracks")) / "history"
    if "libedit" in (readline.__doc__ or ""):
        readline.parse_and_bind("bind ^I rl_complete")  # Before Python 3.13, `cmd` binds Tab only for GNU readline.
    readline.set_completer_delims(" ")
    readline.set_history_length(1000)
    with suppress(OSError):
        readline.read_history_file(path)
    try:
        yield
    finally:
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            readline.write_history_file(path)
