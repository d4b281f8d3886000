import os
import signal
from pathlib import Path

import pytest


@pytest.fixture(scope="session", autouse=True)
def control_c_is_heard():
    """A shell starts a background job with Ctrl-C ignored, and the commands under test would inherit that."""
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    """The tests neither use nor fill the developer's cache of compiled Prolog."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session")
def corpus():
    """A folder of published puzzles, which are not ours to ship."""
    if "PYTRACKS_CORPUS" not in os.environ:
        pytest.skip("set PYTRACKS_CORPUS to run the tests on published puzzles")
    return Path(os.environ["PYTRACKS_CORPUS"])
