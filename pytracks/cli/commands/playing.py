"""The `play` command."""

from __future__ import annotations

import os
import webbrowser
from contextlib import suppress
from pathlib import PurePath
from threading import Thread
from typing import cast

import click

from ...api.texts import read_entries
from ...errors import ReadError
from .. import options

DEFAULT_PORT = 8725


@click.command()
@click.argument("source", required=False)
@options.from_format
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=DEFAULT_PORT,
    metavar="N",
    help=f"Listen on this port (default {DEFAULT_PORT}; 0 for any). A browser keeps games for each port.",
)
@click.option(
    "--host",
    metavar="ADDRESS",
    help="Listen on this address, or 0.0.0.0 for all, so that a phone can play. The address then holds a secret.",
)
@click.option("--no-browser", is_flag=True, help="Only print the address.")
def play(source: str | None, format: str | None, port: int, host: str | None, no_browser: bool) -> None:
    """Play, get hints and edit in a browser, until Ctrl-C."""
    from ...web import access, answers, opening, server

    puzzles = None
    if source is None:
        options.refuse_given("format", because="there is no SOURCE")
    else:
        results = [entry.result for entry in read_entries(source, format)]
        if all(isinstance(result, ReadError) for result in results):
            raise cast(ReadError, results[0])  # The page's wording would leave out the file and the advice.
        title = PurePath(source).name if os.path.exists(source) else ""
        puzzles = opening.collection(title, results)
    with access.listen(host, port) as listener:
        answers.warm_up()
        allowed = access.Access.of(host, *listener.getsockname()[:2])
        click.echo("\n".join(allowed.addresses))
        click.echo("Open that address to play. Ctrl-C stops the server.", err=True)
        if not no_browser:
            # Opening a browser that runs in the terminal does not return until it is closed.
            Thread(target=webbrowser.open, args=[allowed.addresses[0]], daemon=True).start()
        with suppress(KeyboardInterrupt):
            server.serve(listener, allowed, puzzles)
