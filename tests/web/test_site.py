"""What only the static site does: it loads, works offline, updates itself, and exports with no Pillow."""

import json
import re
import subprocess
from base64 import b64encode
from io import BytesIO

import pytest
from hosting import ask, hosting
from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import expect
from render.render_samples import find_program
from web_samples import IDS, LIGHT_UP

import pytracks

INSTALLED = "navigator.serviceWorker.ready.then(() => true)"
CHECK_FOR_UPDATE = """async () => {
    const {installing} = await (await navigator.serviceWorker.ready).update();
    return new Promise((resolve) => (installing.onstatechange = () => resolve(installing.state)));
}"""


@pytest.fixture
def host(site_folder):
    """A host of the test's own, which it may take down or change."""
    with hosting(site_folder) as host:
        yield host


def blank_cell(board):
    rows = enumerate(board["givens"], 1)
    return next((row, cells.index("_") + 1) for row, cells in rows if "_" in cells)


def test_a_board_can_be_played_before_the_engine_has_loaded(visitor, host):
    player, notice = visitor("phone"), "#loading"
    requests = []
    player.context.on("request", lambda request: requests.append(request.url))
    host.engine_may_load.clear()
    player.visit(host.address)
    expect(player.page.locator(notice)).to_contain_text("Loading the solver")
    row, column = blank_cell(player.board)
    player.tap(row, column)
    assert player.stamps(".pending")

    host.engine_may_load.set()
    begun = player.board
    assert begun["marks"][row - 1][column - 1] == "+"
    expect(player.page.locator(notice)).to_be_empty()
    assert all(url.removeprefix("blob:").startswith("http://127.0.0.1:") for url in requests)
    assert [name for name, _ in host.sent if name.endswith(".whl")] == []

    # The game in progress is drawn at once too.
    player.context.add_init_script("window.Worker = class { postMessage() {} }")
    player.reload()
    assert player.board == begun


def test_an_engine_that_fails_to_load_says_so_and_is_tried_again(visitor, host):
    player = visitor()
    host.changes["engine/prolog.state"] = None
    player.visit(host.address)
    before = player.board
    player.tap(*blank_cell(before))
    expect(player.page.locator("#connection")).to_contain_text("could not be loaded")
    host.changes.clear()
    assert player.board != before
    expect(player.page.locator("#connection")).to_be_empty()
    player.errors.clear()


def test_after_one_visit_a_new_puzzle_is_made_hinted_and_solved_offline(visitor, host):
    player = visitor()
    host.changes["index.html"] = host.content("index.html") + b"<!-- Some hosts add to every page. -->"
    player.visit(host.address)
    player.page.evaluate(INSTALLED)
    devtools = player.context.new_cdp_session(player.page)
    obstacles = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {obstacle["errorId"] for obstacle in obstacles} <= {"in-incognito"}
    manifest = devtools.send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], host.address)

    host.is_reachable = False
    player.context.set_offline(True)
    devtools.send("Network.clearBrowserCache")
    player.page.goto("about:blank")
    player.visit(f"{host.address}index.html?from=a-message")
    player.press("New")
    for choice in ("Light Up", "6", "Tricky"):
        player.page.get_by_role("radio", name=choice, exact=True).check()
    with player.changing_game():
        player.page.locator("#new").get_by_role("button", name="Play").click()
    puzzle = pytracks.from_json(player.board)
    assert (puzzle.width, pytracks.grade(puzzle).tier) == (6, "tricky")
    player.press("Hint")
    expect(player.page.locator("#message")).to_contain_text(pytracks.hint(puzzle, level=1).text)
    for row, cells in enumerate(pytracks.solve(puzzle).marks, 1):
        for light in re.finditer(r"\*", cells):
            player.tap(row, light.end())
    expect(player.page.locator("#message")).to_contain_text("Solved!")


def test_a_new_version_replaces_the_old_only_when_whole_and_keeps_the_game(visitor, host):
    player = visitor()
    player.visit(host.address)
    player.tap(*blank_cell(player.board))
    begun = player.board
    player.page.evaluate(INSTALLED)
    old = host.content("main.js")
    host.publish("main.js", new := old + b"\nwindow.isNew = true;")

    host.changes["main.js"] = old  # The upload is only half done.
    assert player.page.evaluate(CHECK_FOR_UPDATE) == "redundant"
    host.changes["main.js"] = new
    host.sent.clear()
    assert player.page.evaluate(CHECK_FOR_UPDATE) == "installed"
    assert {name for name, _ in host.sent} == {"service-worker.js", "main.js"}
    with player.page.expect_navigation():
        player.press("Update")
    assert player.board == begun
    assert player.page.evaluate("window.isNew")

    script = host.content("service-worker.js")
    host.changes["service-worker.js"] = script.replace(b'"": "sha256-', b'"": "sha256-of-a-page-not-uploaded-yet')
    assert player.page.evaluate(CHECK_FOR_UPDATE) == "redundant"
    host.changes["service-worker.js"] = script

    # One that is put off takes over at the next visit.
    host.publish("main.js", old + b"\nwindow.isNewest = true;")
    assert player.page.evaluate(CHECK_FOR_UPDATE) == "installed"
    player.press("Later")
    player.page.evaluate("location.reload()")
    player.page.wait_for_function("() => window.isNewest")
    assert player.board == begun
    kept = "caches.keys().then(([name]) => caches.open(name)).then((cache) => cache.keys()).then((keys) => keys.length)"
    listed = json.loads(re.search(r"FILES = (\{.*?\});", host.content("service-worker.js").decode(), re.DOTALL)[1])
    assert player.page.evaluate(kept) == sum(not name.endswith(".whl") for name in listed)


@pytest.mark.site_only
def test_a_png_is_the_picture_that_the_installed_product_draws(opening):
    player = opening(IDS["lightup"])
    player.press("Export")
    assert "pdf" not in player.page.inner_text("#format")
    player.page.select_option("#format", "png")
    with player.page.expect_download() as started:
        player.press("Download")
    assert started.value.suggested_filename == "lightup-4x3.png"
    pytracks.draw(LIGHT_UP, installed := BytesIO(), format="png")
    ours, theirs = (Image.open(file).convert("L").resize((60, 45)) for file in (started.value.path(), installed))
    assert ImageStat.Stat(ImageChops.difference(ours, theirs)).mean[0] < 8


@pytest.mark.site_only
def test_only_the_puzzle_is_printed(opening):
    def printed():
        command = [find_program("pdftotext"), "-", "-"]
        *pages, _ = subprocess.run(command, input=player.page.pdf(), capture_output=True).stdout.decode().split("\f")
        return [re.findall("[A-Za-z]+", page) for page in pages]

    player = opening(IDS["tracks"], color_scheme="dark")
    [words] = printed()
    assert {"Tracks", "A", "B"} <= set(words) <= {"Tracks", "easy", "Easy", "A", "B"}
    player.press("Export")
    player.page.select_option("#format", "svg")
    player.page.evaluate("() => { window.print = () => (window.isPrinting = true); }")
    player.press("Print")
    assert player.page.evaluate("window.isPrinting")
    assert [sorted(words) for words in printed()] == [["A", "B"]]


@pytest.mark.site_only
def test_a_walkthrough_is_exported_as_the_installed_product_writes_it(opening):
    reply = ask(opening().page, "export", board=pytracks.to_json(LIGHT_UP), format="html", marks=False)
    pytracks.draw(pytracks.explain(LIGHT_UP), installed := BytesIO(), format="html")
    assert reply["content"] == b64encode(installed.getvalue()).decode()


def test_every_program_that_is_shipped_has_its_licence(site_folder):
    folder = site_folder / "licences"
    named = re.findall(r"\S+\.txt", (folder / "README.txt").read_text(encoding="utf-8"))
    assert {*named, "README.txt", "pytracks.txt"} == {path.name for path in folder.iterdir()}
    assert all("copyright" in (folder / name).read_text(encoding="utf-8").lower() for name in named)
