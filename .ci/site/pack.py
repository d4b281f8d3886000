"""Compiles the site's Python. build.js runs this inside Pyodide, since compiled code suits only one version."""

import importlib.util
import marshal
import sys
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

# Large parts of the standard library that have no use in a worker.
_UNUSED_LIBRARY = {
    *("_pyrepl", "bdb.py", "doctest.py", "optparse.py", "pdb.py", "pickletools.py", "pydoc_data", "unittest"),
    *("ftplib.py", "http", "imaplib.py", "mailbox.py", "multiprocessing", "poplib.py", "smtplib.py", "xmlrpc"),
}
_UNUSED_SOURCE = ("pytracks/cli/", "pytracks/static/site/")
_UNCHECKED_HASH = (1).to_bytes(4, "little")


def pack_program(package, wheels, target):
    """Our package, and the pure Python packages that it needs."""
    folder = Path(package)
    paths = (path for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
    files = {f"pytracks/{path.relative_to(folder)}": path.read_bytes() for path in paths}
    files = {name: content for name, content in files.items() if not name.startswith(_UNUSED_SOURCE)}
    for wheel in Path(wheels).glob("*-none-any.whl"):
        files |= {name: content for name, content in _unzipped(wheel).items() if ".dist-info/" not in name}
    _write(target, files, lambda name: name.endswith(".py"))


def pack_library(library, target):
    """The standard library. Compiled code is larger, so only the modules that are imported by now are compiled."""
    imported = {str(getattr(module, "__file__", "")).partition(".zip/")[2] for module in sys.modules.values()}
    files = {name: content for name, content in _unzipped(library).items() if name.split("/")[0] not in _UNUSED_LIBRARY}
    _write(target, files, lambda name: name.endswith(".py") and name in imported)


def licences_of(wheels):
    """The text of each package's licence, by the name of the package."""
    return {
        wheel.name.partition("-")[0]: "\n\n".join(
            content.decode(errors="replace") for name, content in _unzipped(wheel).items() if ".dist-info/lic" in name
        )
        for wheel in sorted(Path(wheels).glob("*.whl"))
    }


def _unzipped(path):
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def _write(target, files, is_to_compile):
    """With no dates in it, so that a browser need not fetch again what has not changed."""
    with ZipFile(target, "w") as archive:
        for name, content in sorted(files.items()):
            if is_to_compile(name):
                name, content = f"{name}c", _compiled(name, content)
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED, 9)


def _compiled(name, source):
    """A .pyc file, as PEP 552 lays it out."""
    code = compile(source, name, "exec", dont_inherit=True)
    return importlib.util.MAGIC_NUMBER + _UNCHECKED_HASH + importlib.util.source_hash(source) + marshal.dumps(code)
