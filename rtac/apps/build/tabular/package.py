"""The files that go with a predictor: its schemas, and a script that runs it."""

from collections.abc import Sequence
from pathlib import Path

from rtac.apps.build.record import INPUT_SCHEMA, OUTPUT_SCHEMA
from rtac.apps.build.tabular.columns import Column
from rtac.apps.build.tabular.target import Target
from rtac.files import write_json, write_text
from rtac.tools import Schema

_DIALECT = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
_JSON_TYPES = {str: "string", bool: "boolean", int: "integer", float: "number"}
_SCRIPT = '''"""Prints a table with a prediction for each row: python predict.py TABLE"""

import sys
from pathlib import Path

from rtac.cli import main

if __name__ == "__main__":
    sys.exit(main(["predict", str(Path(__file__).parent), *sys.argv[1:]]))
'''


def write_companions(folder: Path, columns: Sequence[Column], target: Target) -> None:
    inputs = {
        "type": "object",
        "properties": {column.name: _input(column) for column in columns},
        "required": [column.name for column in columns],
    }
    outputs = {
        "type": "object",
        "properties": {target.prediction_name: _output(target)},
        "required": [target.prediction_name],
    }
    write_json(folder / INPUT_SCHEMA, _DIALECT | inputs)
    write_json(folder / OUTPUT_SCHEMA, _DIALECT | outputs)
    write_text(folder / "predict.py", _SCRIPT)


def _input(column: Column) -> Schema:
    span = " to ".join(column.examples)
    description = {
        "number": f"A number; it ran from {span}.",
        "date": f"A date; it ran from {span}.",
        "category": f"Such as {', '.join(column.examples)}.",
        "text": "Free text.",
    }[column.kind]
    kind = "number" if column.kind == "number" else "string"
    return {"type": [kind, "null"], "description": description}


def _output(target: Target) -> Schema:
    if not target.labels:
        return {"type": "number"}
    values = target.label_values()
    return {"type": _JSON_TYPES[type(values[0])], "enum": values}
