"""Every example in the README and the manual prints what the page shows. `...` stands for any text."""

import doctest
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import pytracks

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


def examples(page):
    """Each command with what it shows. A block that starts with `% NAME.pl` is a file, and is saved on the way.

    Lines that start with `?-` are typed at the last command, even in a later block.
    """
    blocks = re.findall(r"```(console|prolog)\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)
    session = "".join(
        text if language == "console" else saving(text)
        for language, text in blocks
        if language == "console" or re.match(r"% \w+\.pl\n", text)
    )
    for command, rest in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", session, re.MULTILINE):
        queries = re.findall(r"^\?- (.*\n)", rest, re.MULTILINE)
        yield command, "".join(queries), re.sub(r"(?m)^\?- .*\n", "", rest)


def saving(text):
    return f"$ cat > {text.split()[1]}\n" + "".join(f"?- {line}\n" for line in text.splitlines())


@pytest.mark.parametrize("page", with_blocks("console"))
def test_the_commands_print_what_is_shown(page, checkout):
    for command, typed, shown in examples(page):
        ran = subprocess.run(
            f"({command}) 2>&1", shell=True, input=typed, capture_output=True, encoding="utf-8", timeout=300
        )
        printed, wanted = (re.sub(r"\s+\n", "\n", text).lstrip("\n") for text in (ran.stdout, shown))
        assert ran.returncode in (0, 1), command
        assert doctest.OutputChecker().check_output(wanted, printed, doctest.ELLIPSIS), f"{command}\n{ran.stdout}"


@pytest.mark.parametrize("page", with_blocks("pycon"))
def test_the_python_sessions_give_what_is_shown(page, checkout):
    session = doctest.DocTestParser().get_doctest("\n".join(blocks(page, "pycon")), {}, page.name, str(page), 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(session)
    assert attempted and not failed


def test_ci_runs_the_readmes_make_commands():
    targets = {target for block in blocks(ROOT / "README.md", "sh") for target in re.findall(r"make (\w+)", block)}
    in_ci = " ".join(re.findall(r"\bmake (.*)", (ROOT / ".ci" / "run").read_text()))
    assert targets and targets <= set(in_ci.split())


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    links = re.findall(r'(?:\]\(|src=")(?!https?:|#)([^)#"]+)', page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_api_page_has_every_public_name():
    page = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
    modules = [ROOT / "prolog" / "classroom" / f"{name}.pl" for name in ("commands", "questions", "board_files")]
    predicates = [name for path in modules for name in re.findall(r"(\w+)/\d", path.read_text().partition(").")[0])]
    assert "deduction" in predicates
    assert [name for name in [*pytracks.__all__, *predicates] if not re.search(rf"`{name}\b", page)] == []
