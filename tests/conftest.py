import os
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def corpus():
    """A folder of published puzzles, which are not ours to ship."""
    if "PYTRACKS_CORPUS" not in os.environ:
        pytest.skip("set PYTRACKS_CORPUS to run the tests on published puzzles")
    return Path(os.environ["PYTRACKS_CORPUS"])
