import os
from dataclasses import dataclass
from pathlib import Path

import pytest

from rtac.cli import main
from rtac.infer import Planner

SLOW = ("tests/workflows/", "tests/test_", "tests/infer/", "tests/apps/", "tests/serve/")


def pytest_collection_modifyitems(items):
    """Slow files go first, so that no process waits at the end for another to finish one."""
    items.sort(key=lambda item: not item.nodeid.startswith(SLOW))


@pytest.fixture(scope="session")
def outside_data():
    """The folder of public benchmark files, which the project does not ship."""
    if not os.environ.get("RTAC_DATA"):
        pytest.skip("RTAC_DATA is not set")
    return Path(os.environ["RTAC_DATA"])


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    """The tests' many small models stay out of the user's cache of converted ones."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(
            "RTAC_CACHE", os.environ.get("RTAC_CACHE") or str(tmp_path_factory.mktemp("cache"))
        )
        yield


@pytest.fixture(scope="session")
def planner():
    """The bundled adapter, on `devrev`."""
    return Planner()


@dataclass
class Outcome:
    status: int
    out: str
    err: str


@pytest.fixture
def cli(capsys, caplog):
    """Runs `rtac` in this process. `err` holds what was logged too."""

    def run(*words):
        caplog.clear()
        try:
            status = main([str(word) for word in words])
        except SystemExit as stop:
            status = stop.code
        out, err = capsys.readouterr()
        return Outcome(status, out, err + caplog.text)

    return run
