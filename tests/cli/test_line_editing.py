"""Line editing under libedit, which macOS has in place of GNU readline."""

import pytest

from pytracks.cli.repl.line_editing import line_editing


@pytest.mark.parametrize(("library", "bindings"), [("libedit", ["bind ^I rl_complete"]), ("GNU", [])])
def test_tab_is_bound_in_libedits_own_language(library, bindings, monkeypatch, tmp_path):
    readline, bound = pytest.importorskip("readline"), []
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setattr(readline, "__doc__", f"Importing this module enables line editing using {library} readline.")
    monkeypatch.setattr(readline, "parse_and_bind", bound.append)
    with line_editing():
        assert bound == bindings
