"""NESTFUL: plans whose calls read fields of earlier results, written `$var1.field$`."""

import json
import re
from pathlib import Path
from typing import Any

from rtac.evaluate.suites.suite import Suite, layout_of
from rtac.prompts import Example
from rtac.rows import read_rows
from rtac.tools import Toolset

_SETS = ("sgd", "glaive")
NAMES = ("nestful", *(f"nestful-{name}" for name in _SETS))
MARKER = "non-executable-sgd-data.json"

# Not a tool: it names the results that make up the final answer.
_RESULT_STEP = "var_result"
_REFERENCE = re.compile(r"\$(var\d+(?:\.\w+|\[\d+\])*)\$")


def load(name: str, folder: Path) -> Suite:
    examples = []
    for kind in (kind for kind in _SETS if name in ("nestful", f"nestful-{kind}")):
        listed = (row for _, row in read_rows(folder / f"non-executable-{kind}-spec.json"))
        tools = Toolset.from_schemas(listed)
        for place, row in read_rows(folder / f"non-executable-{kind}-data.json"):
            with layout_of("NESTFUL", place):
                code = _program(row["output"])
                examples.append(Example(row["input"], code, tools, kind=kind, source=place))
    return Suite(name, examples, Toolset())


def _program(calls: list[dict[str, Any]]) -> str:
    lines = []
    for call in calls:
        if call["name"] != _RESULT_STEP:
            arguments = (f"{name}={_value(value)}" for name, value in call["arguments"].items())
            lines.append(f"{call['label']} = {call['name']}({', '.join(arguments)})")
    return "\n".join(lines)


def _value(value: Any) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_value, value))}]"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key!r}: {_value(item)}" for key, item in value.items()) + "}"
    if not isinstance(value, str) or not _REFERENCE.search(value):
        return repr(value)
    if whole := _REFERENCE.fullmatch(value):
        return whole[1]
    braces_kept = value.replace("{", "{{").replace("}", "}}")
    return "f" + json.dumps(_REFERENCE.sub(r"{\1}", braces_kept), ensure_ascii=False)
