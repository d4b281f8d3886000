"""Builds the static site, and serves it as a plain web host would. The benchmark shares this."""

import gzip
import json
import mimetypes
import os
import re
import subprocess
from base64 import b64encode
from contextlib import contextmanager
from functools import cache
from hashlib import sha256
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Event, Thread
from urllib.parse import unquote, urlsplit

BUILD = Path(__file__).parents[2] / ".ci/site"
SUB_PATH = "/a%20class/puzzles/"

# Stands in for Worker, and passes each message to or from a real one in another tab.
_BORROW_WORKERS = """
const [page, channel] = [Math.random(), new BroadcastChannel("workers")];
let made = 0;
window.Worker = class {
    constructor(url) {
        this.lane = made++ % 2;
        channel.addEventListener("message", ({data}) => {
            if (data.page === page && data.lane === this.lane) this.onmessage?.({data: data.answer});
        });
        channel.postMessage({page, lane: this.lane, url: String(url)});
    }
    postMessage(question) { channel.postMessage({page, lane: this.lane, question}); }
    terminate() { this.onmessage = null; }
};
"""
_LEND_WORKERS = """() => {
    const [channel, lanes] = [new BroadcastChannel("workers"), []];
    const heard = (worker) => new Promise((resolve) => (worker.onmessage = ({data}) => resolve(data)));
    channel.onmessage = ({data: {page, lane, url, question}}) => {
        if (!lanes[lane]) {
            const worker = new Worker(url, {type: "module"});
            lanes[lane] = {worker, latest: heard(worker)};
        }
        const {worker, latest} = lanes[lane];
        lanes[lane].latest = latest.then(async () => {
            if (question) worker.postMessage(question);
            channel.postMessage({page, lane, answer: question ? await heard(worker) : {}});
        });
    };
}"""


def can_be_built():
    return (BUILD / "node_modules").is_dir() and (BUILD / "wheels").is_dir()


def built_site(folder):
    """The folder that PYTRACKS_SITE names, if that is set, or else a new build in `folder`."""
    if "PYTRACKS_SITE" in os.environ:
        return Path(os.environ["PYTRACKS_SITE"]).resolve()
    subprocess.run(["node", BUILD / "build.js", folder], check=True, stdout=subprocess.DEVNULL)
    return folder


class Host(ThreadingHTTPServer):
    """It sends no header that a site would have to ask its host for. `changes` has files to serve in others' place."""

    def __init__(self, folder, compresses):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.address = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"
        self.files = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()}
        self.compresses, self.is_reachable = compresses, True
        self.changes, self.sent = {}, []
        self.engine_may_load = Event()
        self.engine_may_load.set()

    def content(self, name):
        if name in self.changes:
            return self.changes[name]
        return self.files[name].read_bytes() if name in self.files else None

    def publish(self, name, content):
        """Changes one file, and its hash in the service worker, as a new build would."""
        listed = f'"{name}": "sha256-{b64encode(sha256(content).digest()).decode()}"'
        script, count = re.subn(f'"{name}": "[^"]*"', listed, self.content("service-worker.js").decode())
        assert count == 1
        self.changes |= {name: content, "service-worker.js": script.encode()}

    def handle_error(self, request, client_address):
        """A browser that leaves a page drops its downloads."""


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        host, path = self.server, urlsplit(self.path).path
        if not host.is_reachable:
            self.close_connection = True
            return
        name = unquote(path.removeprefix(SUB_PATH)) or "index.html"
        if name.startswith("engine/"):
            host.engine_may_load.wait()
        if (content := host.content(name)) is None:
            self.send_error(404)
            return
        tag = f'"{hash(content)}"'
        is_known = self.headers["If-None-Match"] == tag
        body = b"" if is_known else _compressed(content) if host.compresses else content
        host.sent.append((name, len(body)))
        self.send_response(304 if is_known else 200)
        self.send_header("ETag", tag)
        self.send_header("Content-Type", mimetypes.guess_type(name)[0] or "application/octet-stream")
        self.send_header("Content-Length", str(len(body)))
        if host.compresses:
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@cache
def _compressed(content):
    return gzip.compress(content, 6)


@contextmanager
def hosting(folder, compresses=False):
    with Host(folder, compresses) as host:
        for name in host.files if compresses else ():
            _compressed(host.content(name))
        Thread(target=host.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield host
        finally:
            host.engine_may_load.set()
            host.shutdown()


def keep_engine_running(page, host):
    """The site's workers take seconds to start, so this page borrows them from a tab that outlives its reloads."""
    keeper = page.context.new_page()
    keeper.goto(f"{host.address}icon.svg")
    keeper.evaluate(_LEND_WORKERS)
    page.add_init_script(f"if (location.href.startsWith({host.address!r})) {{ {_BORROW_WORKERS} }}")
    page.goto(host.address)
    page.wait_for_selector("#board[aria-busy=false]")
    ask(page, "blank", kind="tracks", width=2, height=2)  # No test's patience is spent on the first start.
    page.bring_to_front()


def ask(page, question, **details):
    """The reply that the page gets to a question. JSON text passes much faster than Playwright's own values."""
    script = """async ([question, details]) => {
        const {ask} = await import("./app/server.js");
        return JSON.stringify(await ask(question, JSON.parse(details)));
    }"""
    return json.loads(page.evaluate(script, [question, json.dumps(details)]))
