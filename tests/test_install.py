"""A wheel works on its own, away from the checkout."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PIP_INSTALL = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-index", "--no-compile"]


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """Built by way of the source archive, as a release is. Neither step needs a package index."""
    folder = tmp_path_factory.mktemp("install")
    subprocess.run([sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, ROOT], check=True)
    [wheel] = folder.glob("*.whl")
    subprocess.run([*PIP_INSTALL, "--target", folder / "site", wheel], check=True)
    return folder / "site"


def run_from(site, *arguments):
    environment = {**os.environ, "PYTHONPATH": str(site)}
    return subprocess.check_output([sys.executable, *arguments], cwd=site.parent, env=environment)


def files_in(folder, pattern):
    return {path.relative_to(folder) for path in folder.rglob(pattern)}


def test_the_wheel_uses_its_own_copy_of_all_the_prolog_source(installed):
    used = run_from(installed, "-c", "from pytracks.engine.runtime import source_folder; print(source_folder())")
    assert Path(os.fsdecode(used).strip()) == installed / "pytracks" / "prolog"
    assert files_in(installed / "pytracks" / "prolog", "*.pl") == files_in(ROOT / "prolog", "*.pl")


@pytest.mark.parametrize("kind", ["tracks", "lightup"])
def test_the_installed_command_solves(installed, kind):
    examples = ROOT / "puzzles" / kind / "examples"
    answer = run_from(installed, installed / "bin" / "pytracks", "solve", examples / "first.txt")
    assert answer == (examples / "first.solved.txt").read_bytes()


def test_the_installed_command_writes_a_walkthrough_with_its_style_and_script(installed, tmp_path):
    puzzle, page = ROOT / "puzzles" / "tracks" / "examples" / "first.txt", tmp_path / "steps.html"
    run_from(installed, installed / "bin" / "pytracks", "explain", puzzle, "-o", page)
    assert (ROOT / "pytracks" / "static" / "style" / "lesson.css").read_bytes() in page.read_bytes()
    assert b"export class Stepper" in page.read_bytes()


def test_an_install_from_a_git_url_solves(tmp_path):
    if not (ROOT / ".git").exists():
        pytest.skip("this is not a git checkout")
    subprocess.run(
        [*PIP_INSTALL, "--no-build-isolation", "--target", tmp_path / "site", f"git+{ROOT.as_uri()}"], check=True
    )
    examples = ROOT / "puzzles" / "lightup" / "examples"
    answer = run_from(tmp_path / "site", "-m", "pytracks", "solve", examples / "first.txt")
    assert answer == (examples / "first.solved.txt").read_bytes()
