"""The three test sets of the original RTaC."""

from functools import partial
from pathlib import Path

from rtac.data import read_original
from rtac.data.examples import KINDS
from rtac.evaluate.suites.datasets import of_kinds, read_shots
from rtac.evaluate.suites.suite import Suite
from rtac.files import resource
from rtac.tools import Toolset

NAMES = ("original", *(f"original-{kind}" for kind in KINDS))
MARKER = "static_dataset.csv"


def load(name: str, folder: Path) -> Suite:
    splits, tools = read_original(folder), Toolset.load("devrev")
    return Suite(
        name,
        of_kinds(splits.test, name.removeprefix("original-")),
        tools,
        training_rows=lambda: splits.train,
        # The tools are the same, and our worked examples are checked and show `if` and `for`.
        shots=partial(read_shots, resource("datasets"), tools),
    )
