import os
from dataclasses import dataclass
from pathlib import Path

import pytest

from rtac.cli import main


@pytest.fixture(scope="session")
def outside_data():
    """The folder of public benchmark files, which the project does not ship."""
    if not os.environ.get("RTAC_DATA"):
        pytest.skip("RTAC_DATA is not set")
    return Path(os.environ["RTAC_DATA"])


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
