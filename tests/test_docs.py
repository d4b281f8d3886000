"""Every example in the README and the manual prints what the page shows. `...` stands for any text."""

import doctest
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "puzzles" / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)


def with_blocks(language):
    return [pytest.param(page, id=page.name) for page in PAGES if blocks(page, language)]


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    for folder in ("puzzles", "prolog", "docs"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    monkeypatch.setenv("COLUMNS", "100")


@pytest.mark.parametrize("page", with_blocks("console"))
def test_the_commands_print_what_is_shown(page, checkout):
    for session in blocks(page, "console"):
        for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", session, re.MULTILINE):
            ran = subprocess.run(f"({command}) 2>&1", shell=True, capture_output=True, encoding="utf-8", timeout=120)
            printed, wanted = (re.sub(r"\s+\n", "\n", text) for text in (ran.stdout, shown))
            assert ran.returncode in (0, 1), command
            assert doctest.OutputChecker().check_output(wanted, printed, doctest.ELLIPSIS), f"{command}\n{ran.stdout}"


@pytest.mark.parametrize("page", with_blocks("pycon"))
def test_the_python_sessions_give_what_is_shown(page, checkout):
    session = doctest.DocTestParser().get_doctest("\n".join(blocks(page, "pycon")), {}, page.name, str(page), 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(session)
    assert attempted and not failed


def test_ci_runs_the_readmes_make_commands():
    targets = {target for block in blocks(ROOT / "README.md", "sh") for target in re.findall(r"make (\w+)", block)}
    [in_ci] = re.findall(r"^make (.*)", (ROOT / ".ci" / "run").read_text(), re.MULTILINE)
    assert targets and targets <= set(in_ci.split())


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    links = re.findall(r'(?:\]\(|src=")(?!https?:|#)([^)#"]+)', page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
