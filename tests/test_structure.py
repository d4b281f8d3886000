"""The shape of the Python code: imports go one way, and kinds are told apart in one place."""

import ast
import inspect
import pickle
import subprocess
import sys
import typing
from dataclasses import is_dataclass
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

import pytracks
from pytracks.kinds import KINDS

PACKAGE = Path(pytracks.__file__).parent
LAYERS = ["errors", "puzzles", "results", "formats pictures engine programs render", "kinds", "api", "web", "cli"]
RANKS = {folder: rank for rank, folders in enumerate(LAYERS) for folder in folders.split()}
FILES = {
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__"): path
    for path in PACKAGE.rglob("*.py")
}
FILES["pytracks"] = PACKAGE / "__init__.pyi"
TREES = {module: ast.parse(path.read_text(encoding="utf-8")) for module, path in FILES.items()}


def imported_by(module):
    """Every module of ours that it imports, inside functions and for type checking too."""
    package = module.split(".") if FILES[module].stem == "__init__" else module.split(".")[:-1]
    for node in ast.walk(TREES[module]):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names if alias.name in FILES)
        elif isinstance(node, ast.ImportFrom):
            start = package[: len(package) + 1 - node.level] if node.level else []
            source = ".".join([*start, *filter(None, [node.module])])
            if source in FILES:
                yield from (part if (part := f"{source}.{alias.name}") in FILES else source for alias in node.names)


IMPORTS = {module: set(imported_by(module)) for module in FILES}
# So that a puzzle can be printed, this one import goes the wrong way. It is made only then.
IMPORTS["pytracks.puzzles.board"].remove("pytracks.api.printing")


def folder(module):
    return module.partition(".")[2].partition(".")[0]


def test_imports_inside_functions_are_counted():
    assert "pytracks.render.picture.png_format" in IMPORTS["pytracks.api.printing"]


def test_there_is_no_import_cycle():
    assert len(list(TopologicalSorter(IMPORTS).static_order())) == len(FILES)


def test_a_folder_imports_only_from_those_before_it():
    def is_allowed(user, used):
        if user in ("", "__main__", used):
            return True
        return RANKS[user] > RANKS[used or "api"]

    edges = [(user, used) for user in IMPORTS for used in IMPORTS[user]]
    assert [edge for edge in edges if not is_allowed(*map(folder, edge))] == []


def test_the_commands_reach_the_engine_only_through_the_public_names():
    used = {used for user in IMPORTS if folder(user) == "cli" for used in IMPORTS[user]}
    assert {name for name in used if folder(name) == "engine"} == {"pytracks.engine.interrupts"}


def test_the_page_asks_prolog_only_through_the_api():
    questions = ("pytracks.engine.tasks", "pytracks.engine.batches")
    assert [
        used for user in IMPORTS if folder(user) == "web" for used in IMPORTS[user] if used.startswith(questions)
    ] == []


def branches_on_kind(tree):
    def names_a_kind(node):
        return any(
            (isinstance(part, ast.Constant) and part.value in KINDS)
            or (isinstance(part, ast.Name) and part.id.removeprefix("Draft").startswith(("Tracks", "LightUp")))
            for part in ast.walk(node)
        )

    for node in ast.walk(tree):
        asks_type = isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("isinstance", "issubclass")
        if (asks_type or isinstance(node, ast.Compare | ast.MatchClass | ast.MatchValue)) and names_a_kind(node):
            yield node.lineno


@pytest.mark.parametrize(
    "code", ["isinstance(p, Tracks)", "p.kind != 'lightup'", "k in ('tracks',)", "match p:\n case LightUp(): pass"]
)
def test_each_way_to_branch_on_the_kind_is_seen(code):
    assert len(list(branches_on_kind(ast.parse(code)))) == 1


def test_at_most_four_places_outside_the_formats_branch_on_the_kind():
    places = [(name, line) for name in TREES if folder(name) != "formats" for line in branches_on_kind(TREES[name])]
    assert len(places) <= 4, places


@pytest.mark.parametrize("name", pytracks.__all__)
def test_a_public_class_can_be_pickled_and_its_source_shown(name):
    value = getattr(pytracks, name)
    if isinstance(value, type):
        assert inspect.getsource(value)
        assert pickle.loads(pickle.dumps(value)) is value
    if is_dataclass(value):
        assert typing.get_type_hints(value)


def test_solving_loads_no_drawing_code():
    script = (
        "import sys; from pytracks.cli import main; main(['solve', '3x3:i'], standalone_mode=False);"
        "print(*sys.modules, file=sys.stderr)"
    )
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stderr.split()
    assert "pytracks.kinds.lightup.terms" in loaded
    assert [name for name in loaded if name.startswith(("pytracks.render.", "PIL", "reportlab"))] == []
