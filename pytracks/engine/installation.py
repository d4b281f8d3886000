"""Finds SWI-Prolog on this computer. pyswip's own search cannot be used, because importing it starts the engine."""

from __future__ import annotations

import locale
import os
import re
import shutil
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ..errors import EngineError
from .cache import cache_folder

HOW_TO_INSTALL = """Install SWI-Prolog:
  Debian, Ubuntu:  sudo apt-get install swi-prolog-nox
  macOS:           brew install swi-prolog
  Windows:         winget install SWI-Prolog.SWI-Prolog
  conda:           conda install -c conda-forge swi-prolog"""

MACOS_DISK = Path("/")
# Where the installers for macOS put the shared library and the home, the newest first.
_MACOS_LAYOUTS = [
    ("Library/Frameworks/swipl.framework/Versions/A", "swipl", "Resources/swipl"),
    ("Applications/swipl-win.app/Contents", "Frameworks/libswipl*.dylib", "**/swipl"),
    ("Applications/SWI-Prolog.app/Contents", "Frameworks/libswipl*.dylib", "**/swipl"),
]


class Installation(NamedTuple):
    """The engine's shared library, and the folder that holds its start-up code and its Prolog libraries."""

    library: str
    home: str

    def program(self) -> str | None:
        """The `swipl` that belongs to this engine."""
        home = Path(self.home)
        folders = [home / "bin", *home.glob("bin/*"), home.parent / "MacOS", home.parent.parent / "MacOS"]
        if "swipl.framework" in home.parts:
            folders.append(MACOS_DISK / "Applications/swipl-win.app/Contents/MacOS")
        return shutil.which("swipl", path=os.pathsep.join(map(str, folders)))


def find_installation() -> Installation:
    """The one that the environment names, else that of `swipl` on the PATH, else one that an installer made."""
    if named := _named_by_environment():
        return named
    try:
        return _on_path()
    except EngineError:
        if installed := _in_windows_registry() or _in_macos_applications():
            return installed
        raise


def utf8_locale() -> dict[str, str]:
    """In the C locale, Prolog can neither start in nor load from a folder whose name is not ASCII."""
    return {"LC_ALL": "C.UTF-8"} if locale.setlocale(locale.LC_CTYPE) in ("C", "POSIX") else {}


def swipl_environment() -> dict[str, str]:
    """For running the program `swipl`, which a stale name of its home would abort."""
    return {name: value for name, value in os.environ.items() if name not in ("SWI_HOME_DIR", "SWIPL")} | utf8_locale()


def _named_by_environment() -> Installation | None:
    library, home = os.environ.get("LIBSWIPL_PATH"), os.environ.get("SWI_HOME_DIR")
    return Installation(library, home) if library and home and _is_home(Path(home)) else None


def _on_path() -> Installation:
    """Asking `swipl` takes as long as starting the engine, so its answer is kept. A script's could change unseen."""
    program, note = shutil.which("swipl"), None
    with suppress(OSError, ValueError):
        if program and not _is_script(program) and (folder := cache_folder(program)):
            note = folder / "installation"
            library, home = os.fsdecode(note.read_bytes()).split("\0")
            if os.path.isfile(library) and _is_home(Path(home)):
                return Installation(library, home)
    installation = _reported_by_swipl()
    if note:
        with suppress(OSError):
            note.write_bytes(os.fsencode("\0".join(installation)))  # Half of it would name no home, and be ignored.
    return installation


def _is_script(program: str) -> bool:
    with Path(program).open("rb") as file:
        return file.read(2) == b"#!"


def _reported_by_swipl() -> Installation:
    import subprocess

    command = ["swipl", "--dump-runtime-variables"]
    try:
        report = subprocess.run(
            command, env=swipl_environment(), stdin=subprocess.DEVNULL, capture_output=True, check=True
        )
    except (OSError, subprocess.CalledProcessError) as error:
        state = "was not found" if isinstance(error, FileNotFoundError) else "does not start"
        raise EngineError(f"SWI-Prolog {state}. {HOW_TO_INSTALL}") from None
    variables = dict(re.findall(r'(\w+)="(.*)"', os.fsdecode(report.stdout)))
    if not os.path.isfile(variables.get("PLLIBSWIPL", "")) or int(variables.get("PLVERSION", 0)) < 90000:
        raise EngineError(f"this SWI-Prolog is older than version 9, or has no shared library. {HOW_TO_INSTALL}")
    return Installation(variables["PLLIBSWIPL"], variables["PLBASE"])


def _in_windows_registry() -> Installation | None:
    try:
        import winreg

        with winreg.OpenKey(winreg.HKEY_LOCAL_MACHINE, r"Software\SWI\Prolog") as key:  # type: ignore[attr-defined,unused-ignore]
            home = Path(winreg.QueryValueEx(key, "home")[0])  # type: ignore[attr-defined,unused-ignore]
    except (ImportError, OSError):
        return None
    return Installation(str(home / "bin" / "libswipl.dll"), str(home)) if _is_home(home) else None


def _in_macos_applications() -> Installation | None:
    for bundle, library_pattern, home_pattern in _MACOS_LAYOUTS:
        library = next((MACOS_DISK / bundle).glob(library_pattern), None)
        home = next(filter(_is_home, (MACOS_DISK / bundle).glob(home_pattern)), None)
        if library and home:
            return Installation(str(library), str(home))
    return None


def _is_home(folder: Path) -> bool:
    """Starting the engine with any other folder would abort the process."""
    return any(folder.glob("boot*.prc"))
