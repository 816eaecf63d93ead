import pytest

from rtac.apps.tables.csv_file import parse_csv
from rtac.apps.tables.saved import run_saved
from rtac.apps.tables.table import as_inputs
from rtac.apps.tables.write import csv_bytes


@pytest.fixture(scope="session")
def inputs():
    """Tables from CSV text, in which `/` between spaces ends a line."""

    def read(**texts):
        return as_inputs({n: parse_csv(t.replace(" / ", "\n"), n) for n, t in texts.items()})

    return read


@pytest.fixture(scope="session")
def text_of():
    return lambda table: " / ".join(csv_bytes(table.frame).decode().replace('"', "").splitlines())


@pytest.fixture(scope="session")
def run(inputs, text_of):
    return lambda code, **texts: text_of(run_saved(code, inputs(**texts)))
