"""The command and its server: whom it answers, its limits, and its messages."""

import json
import os
import signal
import socket
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from browsing import serving
from commands import PATIENCE, PYTRACKS
from web_samples import LIGHT_UP

import pytracks
from pytracks.web.access import Access
from pytracks.web.server import MAX_JOBS, MAX_REQUEST_BYTES

pytestmark = pytest.mark.server_only

JSON = {"Content-Type": "application/json"}
MOVE = json.dumps({"ask": "move", "board": pytracks.to_json(LIGHT_UP)})
SLOW = json.dumps({"ask": "new", "kind": "tracks", "width": 100, "height": 100, "tier": "expert"})
QUESTION = json.dumps({"ask": "check", "board": pytracks.to_json(LIGHT_UP)})


def begin(address, path="ask", body=MOVE, headers=JSON):
    parts = urlsplit(address)
    connection = HTTPConnection(parts.netloc, timeout=PATIENCE)
    connection.request("POST" if body else "GET", path if path.startswith("/") else parts.path + path, body, headers)
    return closing(connection)


def send(*arguments, **options):
    with begin(*arguments, **options) as connection:
        response = connection.getresponse()
        return response.status, response.read().decode()


def play(*arguments, **options):
    command = [*PYTRACKS, "play", "--no-browser", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE, **options)


def test_it_listens_on_the_loopback_address_and_answers_its_own_page(address):
    assert address.startswith("http://127.0.0.1:")
    assert send(address, headers=JSON | {"Origin": address.rstrip("/")})[0] == 200
    assert send(address, headers=JSON | {"Host": f"localhost:{urlsplit(address).port}"})[0] == 200


@pytest.mark.parametrize(
    "header",
    [{"Host": "example.test:{port}"}, {"Host": "127.0.0.1:1"}, {"Origin": "http://example.test"}, {"Origin": "null"}],
)
def test_other_hosts_and_origins_are_refused(address, header):
    headers = {name: value.format(port=urlsplit(address).port) for name, value in header.items()}
    assert send(address, headers=JSON | headers)[0] == 403
    assert send(address, "source", None, headers)[0] == 403


@pytest.mark.parametrize("path", ["../server.py", "%2e%2e/server.py", "app", "types.d.ts", "app/../main.js", "%ff"])
def test_only_the_files_of_the_page_are_served(address, path):
    assert send(address, path, None)[0] == 404


@pytest.mark.parametrize(
    ("body", "headers", "status", "reason"),
    [
        (MOVE, {"Content-Type": "text/plain"}, 415, "application/json"),
        ("{", JSON, 400, "not JSON"),
        ("[" * 100_000, JSON, 400, "not JSON"),
        (" " * MAX_REQUEST_BYTES + MOVE, JSON, 413, "limit of 13 MB"),
    ],
    ids=["type", "syntax", "depth", "size"],
)
def test_a_bad_request_gets_a_clear_refusal(address, body, headers, status, reason):
    answered, text = send(address, body=body, headers=headers)
    assert answered == status
    assert reason in json.loads(text)["error"]


def test_slow_jobs_are_limited_never_block_the_board_and_stop_when_nobody_waits(address):
    with ExitStack() as waiting:
        for _ in range(MAX_JOBS):
            waiting.enter_context(begin(address, body=SLOW))
        assert send(address)[0] == 200
        status, text = send(address, body=QUESTION)
        assert (status, f"limit of {MAX_JOBS} jobs" in text) == (503, True)
    # Left to run, those jobs would take minutes.
    for _ in range(10 * PATIENCE):
        if (status := send(address, body=QUESTION)[0]) == 200:
            break
        time.sleep(0.1)
    assert status == 200


def test_with_host_everything_needs_the_secret(visitor):
    with serving("--host", "127.0.0.2") as server:
        parts = urlsplit(server.address)
        assert parts.hostname == "127.0.0.2"
        for path, body in [("/", None), ("/source", None), ("/ask", MOVE), (parts.path[:-2] + "0/ask", MOVE)]:
            assert send(server.address, path, body)[0] == 403
        player = visitor("phone")
        player.visit(server.address.rstrip("/"))
        assert player.board["kind"] == "tracks"


def test_for_all_addresses_it_goes_by_those_of_the_machine():
    access = Access.of("0.0.0.0", "0.0.0.0", 8000)
    assert access.addresses[-1].startswith("http://127.")
    assert access.refusal("127.0.0.1:8000", None, access.root) is None
    assert access.refusal("0.0.0.0:8000", None, access.root)
    assert Access.of("0.0.0.0", "0.0.0.0", 8000).secret != access.secret


def test_control_c_stops_it_quietly_even_in_a_slow_job():
    with ThreadPoolExecutor() as threads, serving() as server:
        threads.submit(send, server.address, body=SLOW)
        assert send(server.address)[0] == 200
    assert (server.returncode, server.complaints) == (0, [])


def test_control_c_does_not_wait_for_a_stalled_upload():
    with ExitStack() as uploading, serving() as server:
        uploading.enter_context(begin(server.address, body="{", headers=JSON | {"Content-Length": "1000"}))
        assert send(server.address)[0] == 200
        server.send_signal(signal.SIGINT)
        server.wait(timeout=20)  # Left alone, the upload is given up after 30 s.
    assert (server.returncode, server.complaints) == (0, [])


def test_a_port_in_use_gets_a_plain_message():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        run = play("--port", port := taken.getsockname()[1])
    assert (run.returncode, run.stdout) == (2, "")
    assert f"port {port} is in use" in run.stderr


def test_a_missing_engine_gets_a_plain_message(tmp_path):
    run = play("--port", 0, env={**os.environ, "PATH": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path)})
    assert (run.returncode, run.stdout) == (4, "")
    assert "SWI-Prolog" in run.stderr


def test_a_source_that_cannot_be_read_gets_a_plain_message(tmp_path):
    run = play(tmp_path / "absent.txt", "--port", 0)
    assert (run.returncode, run.stdout) == (2, "")
    assert "absent.txt: no such file" in run.stderr
