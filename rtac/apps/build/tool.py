"""A package as a tool. Listing it reads only JSON; the model loads when a plan is about to run."""

import json
import re
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Any

from rtac.apps.build.record import INPUT_SCHEMA, OUTPUT_SCHEMA, RECORD, WORK, predictor_record
from rtac.errors import needs_extra
from rtac.files import read_text
from rtac.tools import Parameter, Tool
from rtac.tools.deferred import Deferred


def read_package(folder: Path) -> list[Tool]:
    """The `rtac.tool_folders` entry point. Gives nothing for a folder that no build wrote."""
    if not ((folder / RECORD).exists() or (folder / WORK).exists()):
        return []
    record = predictor_record(folder, str(folder))
    inputs, outputs = (
        json.loads(read_text(folder / name))["properties"] for name in (INPUT_SCHEMA, OUTPUT_SCHEMA)
    )
    (returns,) = outputs.values()
    columns = dict(zip(_identifiers(inputs), record["columns"], strict=True))
    parameters = tuple(
        Parameter(
            name,
            {"type": inputs[column["name"]]["type"][0]},
            inputs[column["name"]]["description"],
            required=not column["has_blanks"],
        )
        for name, column in columns.items()
    )
    target, intent = record["settings"]["target"], record["settings"]["intent"]
    names = {name: column["name"] for name, column in columns.items()}
    return [
        Tool(
            _identifiers([f"predict_{target}"])[0].lower(),
            f"Predicts {target} for one row" + (f": {intent}" if intent else "."),
            parameters,
            returns,
            read_only=True,
            function=Deferred(partial(_function, folder, names)),
        )
    ]


def _identifiers(names: Iterable[str]) -> list[str]:
    found: list[str] = []
    for name in names:
        word = re.sub(r"\W+", "_", name).strip("_")
        word = word if word.isidentifier() else f"column_{word}"
        while word in found:
            word += "_"
        found.append(word)
    return found


def _function(folder: Path, columns: dict[str, str]) -> Callable[..., Any]:
    with needs_extra("build"):
        import pandas as pd

        from rtac.apps.build.tabular.predictor import Predictor

    predictor = Predictor.load(folder)
    values = dict(zip(predictor.target.labels, predictor.target.label_values(), strict=True))

    def predict(**arguments: Any) -> Any:
        row = pd.DataFrame({column: [arguments.get(name)] for name, column in columns.items()})
        (prediction,) = predictor.predict(row).tolist()
        return values.get(prediction, prediction)

    return predict
