"""Seal-Tools: requests over thousands of tools, where `API_call_3` names a field of a result.

Its rows list no tools, and no prompt holds them all. Each row is shown the tools that its answer
calls among a few others, so this measures planning and leaves retrieval out.
"""

import random
from collections import defaultdict
from pathlib import Path
from typing import Any

from rtac.data.references import LoggedCall, write_program
from rtac.evaluate.suites.suite import Suite, layout_of
from rtac.prompts import Example
from rtac.rows import read_rows
from rtac.tools import Toolset

_FILES = {"seal-tools": "test_in_domain.jsonl", "seal-tools-dev": "dev.jsonl"}
NAMES = tuple(_FILES)
MARKER = "tool.jsonl"
DISTRACTORS = 5


def load(name: str, folder: Path) -> Suite:
    catalog = _Catalog(folder / MARKER)
    # The source's checkout keeps the rows one folder below the tools.
    path = min(folder.rglob(_FILES[name]), default=folder / _FILES[name])
    examples = []
    for place, row in read_rows(path):
        with layout_of("Seal-Tools", place):
            tools = catalog.shown([call["api"] for call in row["calling"]], seed=row["id"])
            code = write_program([[catalog.logged(call)] for call in row["calling"]], said="")
            difficulty = row["id"].split("-")[-2]
            examples.append(Example(row["query"], code, tools, kind=difficulty, source=place))
    return Suite(name, examples, Toolset())


class _Catalog:
    def __init__(self, path: Path) -> None:
        self._schemas: dict[str, dict[str, Any]] = {}
        self._by_field: dict[str, list[str]] = defaultdict(list)
        for place, schema in read_rows(path):
            with layout_of("Seal-Tools", place):
                self._schemas[schema["api_name"]] = schema
                self._by_field[_field(schema)].append(schema["api_name"])
        self._tools = Toolset.from_schemas(self._schemas.values())

    def shown(self, called: list[str], seed: str) -> Toolset:
        """The called tools, shuffled among distractors from the same fields."""
        fields = {_field(self._schemas[name]) for name in called}
        others = sorted({name for field in fields for name in self._by_field[field]} - {*called})
        chance = random.Random(seed)
        names = [*dict.fromkeys(called), *chance.sample(others, min(DISTRACTORS, len(others)))]
        chance.shuffle(names)
        return Toolset(self._tools[name] for name in names)

    def logged(self, call: dict[str, Any]) -> LoggedCall:
        fields = self._schemas[call["api"]]["responses"]
        result = dict(zip(fields, call["responses"], strict=False))
        return LoggedCall(call["api"], call["parameters"], result=result)


def _field(schema: dict[str, Any]) -> str:
    return str(schema["field"]).partition("/")[0]
