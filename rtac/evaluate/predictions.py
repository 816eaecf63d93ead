"""Reading someone's file of predictions, and writing ours in the original's CSV layout."""

import json
import math
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from rtac.data import original, read_examples
from rtac.data.cells import decoded
from rtac.data.duplicates import normalise
from rtac.data.toolsets import row_toolset, tool_cells
from rtac.errors import RtacError
from rtac.evaluate.records import Prediction
from rtac.prompts import Example
from rtac.rows import Row, read_rows, write_rows
from rtac.tools import Toolset

MAX_SETS = 100

# In order of precedence. Beside a `prediction`, a dataset's own `code` or `output` is the gold.
_PREDICTION = ("prediction", "predicted", "pred", "response", "output", "code", "plan")
_GOLD = ("ground_truth", "gold", "reference", "expected", "target", "label", "code", "output")
_SECONDS = ("latency", "seconds")
_MISSING = ("", "nan", "n/a", "na", "null", "none", "-")
# pandas saves a list of steps with Python's quotes.
_PYTHON_LIST = re.compile(r"\s*\[\s*\{\s*'")
# 1,250 could be either a thousand or one and a quarter, so it is left to be refused.
_DECIMAL_COMMA = re.compile(r"(?![1-9]\d{0,2},\d{3}$)\d+,\d+$")
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:[.,'\s]\d{3})+")


def read_predictions(
    path: str | Path, tools: Toolset, gold: str | Path | None = None
) -> tuple[list[Example], list[Prediction]]:
    """With `gold`, a dataset of the same rows in the same order, `path` needs no gold column."""
    examples: list[Example] = []
    predictions: list[Prediction] = []
    columns = None
    for place, row in read_rows(path, columns=(*_PREDICTION, *_GOLD)):
        try:
            columns = columns or _choose_columns(row, needs_gold=gold is None)
            predictions.append(_prediction(row, columns[0]))
            examples.append(_example(row, columns[1], tools, place))
            if gold is None and not examples[-1].code.strip():
                raise RtacError("the gold answer is blank; write [] if there is to be no call")
        except RtacError as error:
            raise RtacError(f"{place}: {error}") from error
    if not predictions:
        raise RtacError(f"{path}: holds no predictions")
    if len({example.kind for example in examples}) > MAX_SETS:
        raise RtacError(f"{path}: `kind` or `set` names over {MAX_SETS} sets; rename that column")
    if gold is not None:
        examples = _gold_examples(gold, examples, tools)
    return examples, predictions


def write_predictions(
    path: Path, examples: Sequence[Example], predictions: Sequence[Prediction], tools: Toolset
) -> None:
    """The original's columns, and those that `read_predictions` needs to give the same scores."""

    def rows() -> Iterator[Row]:
        for example, prediction in zip(examples, predictions, strict=True):
            cells = tool_cells(example.tools, tools, compact=bool(tools))
            yield {
                "Query": example.query,
                "Output": prediction.code,
                "Ground_Truth": example.code,
                "Latency": prediction.seconds,
                "Error": prediction.error,
                "Kind": example.kind,
                "Context": example.context,
                **{column.title(): value for column, value in cells.items()},
            }

    write_rows(path, rows())


def _choose_columns(row: Row, needs_gold: bool) -> tuple[str, str]:
    found = f"found the columns {', '.join(row) or '(none)'}"
    predicted = next((name for name in _PREDICTION if name in row), "")
    if not predicted:
        raise RtacError(f"{found}; wanted predictions in one of {', '.join(_PREDICTION)}")
    others = [name for name in _GOLD if name != predicted]
    gold = next((name for name in others if name in row), "")
    if needs_gold and not gold:
        raise RtacError(f"{found}; wanted gold answers in one of {', '.join(others)}, or --gold")
    return predicted, gold


def _prediction(row: Row, column: str) -> Prediction:
    error = str(row.get("error") or "").strip()
    return Prediction(
        code=_plan_text(row.get(column)),
        error=None if error.lower() in (*_MISSING, "false", "0") else error,
        seconds=_number(row, next((name for name in _SECONDS if name in row), "")),
        prompt_tokens=_count(row, "prompt_tokens"),
        completion_tokens=_count(row, "completion_tokens"),
        cost=_number(row, "cost"),
    )


def _example(row: Row, column: str, tools: Toolset, place: str) -> Example:
    request = row
    if prompt := original.prompt_cell(row):
        request = row | original.from_original({"prompt": prompt})
    return Example(
        query=str(request.get("query") or ""),
        code=_plan_text(row.get(column)),
        tools=row_toolset(request, tools),
        context=str(row.get("context") or ""),
        kind=str(row.get("kind") or row.get("set") or "").strip().lower(),
        source=place,
    )


def _gold_examples(gold: str | Path, answered: list[Example], tools: Toolset) -> list[Example]:
    examples = read_examples(gold, tools)
    if len(examples) != len(answered):
        raise RtacError(
            f"{gold} has {len(examples):,} rows, but there are {len(answered):,} predictions"
        )
    for example, row in zip(examples, answered, strict=True):
        if row.query and normalise(row.query) != normalise(example.query):
            raise RtacError(f"{row.source} answers another request than {example.source}")
    return examples


def _plan_text(cell: Any) -> str:
    if isinstance(cell, str) and _PYTHON_LIST.match(cell):
        cell = decoded(cell)
    if cell is None:
        return ""
    return cell if isinstance(cell, str) else json.dumps(cell, default=str, skipkeys=True)


def _count(row: Row, column: str) -> float | None:
    """A count is whole, so both 1,250 and 1.250 are over a thousand."""
    cell = row.get(column)
    if isinstance(cell, str) and _GROUPED.fullmatch(cell.strip()):
        return float(re.sub(r"\D", "", cell))
    return _number(row, column)


def _number(row: Row, column: str) -> float | None:
    cell = row.get(column)
    text = "" if cell is None else str(cell).strip()
    if text.lower() in _MISSING:
        return None
    try:
        value = float(text.replace(",", ".") if _DECIMAL_COMMA.match(text) else text)
    except ValueError:
        value = math.nan
    if not 0 <= value < math.inf:
        raise RtacError(f"`{column}` must be a number such as 1.25, not {text[:40]!r}")
    return value
