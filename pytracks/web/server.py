"""Serves the front end and `answers.answer` over HTTP, within limits of size and of jobs at once."""

from __future__ import annotations

import asyncio
import json
import socket
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Event

import uvicorn
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.types import Receive, Scope, Send

from ..render.page import Json
from .access import Access
from .answers import answer, is_quick

MAX_REQUEST_BYTES = 13_000_000  # Enough for the pixels of a picture.
MAX_JOBS = 64
_QUICK_THREADS, _SLOW_THREADS = 2, 6
_MAX_CONNECTIONS = 400
_UPLOAD_SECONDS = 30

_STATIC = Path(__file__).parents[1] / "static"
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' blob:; style-src-attr 'unsafe-inline'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cache-Control": "no-cache",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Refused(Exception):
    def __init__(self, status: int, reason: str) -> None:
        self.status, self.reason = status, reason


class Lane:
    """Threads that answer one sort of request, and the jobs that are running in them or waiting to."""

    def __init__(self, threads: int) -> None:
        self._threads = ThreadPoolExecutor(threads)
        self.jobs: set[Event] = set()

    async def reply(self, question: object, receive: Receive) -> bytes:
        """The work is cancelled if the browser stops waiting for it."""
        if len(self.jobs) >= MAX_JOBS:
            raise Refused(503, f"The server is busy with its limit of {MAX_JOBS} jobs. Try again in a moment.")
        self.jobs.add(cancel := Event())
        hang_up = asyncio.ensure_future(receive())
        hang_up.add_done_callback(lambda _: cancel.set())
        try:
            return await asyncio.wrap_future(self._threads.submit(lambda: _encoded(answer(question, cancel))))
        finally:
            hang_up.cancel()
            self.jobs.discard(cancel)


class Application:
    """An ASGI application. `source` is the collection of puzzles that the command was started with."""

    def __init__(self, access: Access, source: Json | None) -> None:
        self._access = access
        self._quick, self._slow = Lane(_QUICK_THREADS), Lane(_SLOW_THREADS)
        # Only these can be fetched, so a path in a request never reaches the file system.
        assets = (file for file in _STATIC.rglob("*") if file.suffix in _MEDIA_TYPES)
        self._files = {
            "": ((_STATIC / "index.html").read_bytes(), "text/html"),
            "source": (_encoded(source), "application/json"),
            **{file.relative_to(_STATIC).as_posix(): (file.read_bytes(), _MEDIA_TYPES[file.suffix]) for file in assets},
        }

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope, receive)
        try:
            response = await self._response(request)
        except ClientDisconnect:
            return
        except Refused as refusal:
            if request.method == "POST":
                response = Response(_encoded({"error": refusal.reason}), refusal.status, media_type="application/json")
            else:
                response = PlainTextResponse(refusal.reason, refusal.status)
        response.headers.update(_HEADERS)
        await response(scope, receive, send)

    async def _response(self, request: Request) -> Response:
        path, root = request.scope["path"], self._access.root
        if reason := self._access.refusal(request.headers.get("host", ""), request.headers.get("origin"), path):
            raise Refused(403, reason)
        if f"{path}/" == root:
            return RedirectResponse(root)
        name = path.removeprefix(root)
        if request.method == "POST" and name == "ask":
            question = await _question(request)
            lane = self._quick if is_quick(question) else self._slow
            return Response(await lane.reply(question, request.receive), media_type="application/json")
        if request.method in ("GET", "HEAD") and name in self._files:
            content, media_type = self._files[name]
            return Response(content, media_type=media_type)
        raise Refused(404, "There is nothing at this address.")


async def _question(request: Request) -> object:
    # Another site cannot send this type without first asking leave, which is never given.
    if request.headers.get("content-type", "").partition(";")[0] != "application/json":
        raise Refused(415, "A request must be application/json.")
    try:
        return json.loads(await asyncio.wait_for(_body(request), _UPLOAD_SECONDS))
    except asyncio.TimeoutError:
        raise Refused(408, f"The request took more than {_UPLOAD_SECONDS} s to arrive.") from None
    except (ValueError, RecursionError):
        raise Refused(400, "The request is not JSON.") from None


async def _body(request: Request) -> bytearray:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > MAX_REQUEST_BYTES:
            raise Refused(413, f"The request is larger than the limit of {MAX_REQUEST_BYTES // 1_000_000} MB.")
    return body


def _encoded(data: object) -> bytes:
    return json.dumps(data, separators=(",", ":")).encode()


class Server(uvicorn.Server):
    def __init__(self, application: Application) -> None:
        config = uvicorn.Config(
            application,
            lifespan="off",
            ws="none",
            proxy_headers=False,
            log_level="error",
            limit_concurrency=_MAX_CONNECTIONS,
        )
        super().__init__(config)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Ctrl-C hangs up on everyone, so it waits for no slow question and no stalled upload. The page asks again."""
        for connection in list(self.server_state.connections):
            connection.transport.abort()
        await super().shutdown(sockets)


def serve(listener: socket.socket, access: Access, source: Json | None) -> None:
    """Answers requests until the process is interrupted."""
    Server(Application(access, source)).run([listener])
