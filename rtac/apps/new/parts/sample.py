"""A made-up table with a pipeline's columns, and with the faults that its steps mend.

The steps are tried on it before they are promised, and the project's tests run on it.
"""

import random
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any

import pandas as pd

from rtac.apps.new.parts.blueprints import Column, ColumnType, Pipeline, Step
from rtac.apps.new.parts.columns import column_type
from rtac.apps.new.parts.ledger import Ledger
from rtac.apps.new.wording import as_text
from rtac.apps.tables.csv_file import parse_csv
from rtac.apps.tables.operators import OPERATORS
from rtac.apps.tables.table import Table
from rtac.errors import RtacError

_ROWS = 400
_WORDS = ["North", "South", "East"]
_FIRST_DAY = date(2030, 1, 1)
# The target of the tests where the spec names none.
_TARGET = "outcome"


@dataclass(frozen=True)
class Sample:
    csv: str
    target: str
    # The table before the first step, and after each.
    stages: list[pd.DataFrame]

    @classmethod
    def of(cls, parts: Pipeline, target: str | None) -> "Sample":
        target = target or _TARGET
        csv = _made_up(parts, target).to_csv(index=False, lineterminator="\n")
        tables = [Table(parse_csv(csv, "sample"), "sample")]
        for step in parts.steps:
            try:
                tables.append(_applied(step, tables[-1], target))
            except RtacError as error:
                raise StepError(step, str(error)) from error
            if parts.predicts and target not in tables[-1].columns:
                raise StepError(step, "it would take away the column to predict")
        return cls(csv, target, [table.frame for table in tables])

    def columns(self, step: Step, frame: pd.DataFrame) -> list[str]:
        return _columns(step, frame, self.target)


class StepError(RtacError):
    def __init__(self, step: Step, reason: str) -> None:
        super().__init__(f"the step {step.asked!r} cannot run: {reason}")
        self.step, self.reason = step, reason


def without_failing_steps(parts: Pipeline, target: str | None, ledger: Ledger) -> Pipeline:
    while True:
        try:
            Sample.of(parts, target)
            break
        except StepError as error:
            ledger.refuse(error.step.asked, error.reason)
            parts.steps = [step for step in parts.steps if step.asked != error.step.asked]
    for asked in dict.fromkeys(step.asked for step in parts.steps):
        made = (each for each in parts.steps if each.asked == asked)
        ledger.build(asked, "; ".join(f"{x.operator}({as_text(x.arguments)})" for x in made))
    return parts


def _applied(step: Step, table: Table, target: str) -> Table:
    if step.operator not in OPERATORS:
        raise RtacError(f"there is no operator {step.operator!r}")
    if step.each is None:
        return table.apply(step.operator, **step.arguments)
    for name in _columns(step, table.frame, target):
        where = {"columns": [name]} if step.operator == "standardize_text" else {"column": name}
        table = table.apply(step.operator, **where, **step.arguments)
    return table


def _columns(step: Step, frame: pd.DataFrame, target: str) -> list[str]:
    """Those that the step works on."""
    typed = (
        str(x) for x, cells in frame.items() if x != target and column_type(cells) == step.each
    )
    return _named(step) or list(typed)


def _named(step: Step) -> list[str]:
    given = step.arguments
    return [given["column"]] if "column" in given else list(given.get("columns", []))


def _made_up(parts: Pipeline, target: str) -> pd.DataFrame:
    chance = random.Random(0)
    columns = {
        each.name: each for each in parts.columns if not (parts.predicts and each.name == target)
    }
    needed: list[ColumnType] = ["number", "text", *(x.each for x in parts.steps if x.each)]
    for kind in needed:
        if all(each.type != kind or _is_key(each, parts.steps) for each in columns.values()):
            columns[f"some_{kind}"] = Column(name=f"some_{kind}", type=kind)
    cells = {name: _cells(each, parts.steps, chance) for name, each in columns.items()}
    if parts.predicts:
        numbers = (
            x for x in columns.values() if x.type == "number" and not _is_key(x, parts.steps)
        )
        signal = cells[next(numbers).name]
        given = next((each for each in parts.columns if each.name == target), Column(name=target))
        cells[target] = _outcomes(pd.Series(signal), parts.predicts == "number", given, chance)
    for each in columns.values():
        _spoil(cells[each.name], each, parts.steps, chance)
    frame = pd.DataFrame(cells, dtype=object)
    has_repeats = any(step.operator == "deduplicate" for step in parts.steps)
    return pd.concat([frame, frame.head(5)]) if has_repeats else frame


def _touches(steps: list[Step], column: Column, *operators: str) -> bool:
    return any(
        step.operator in operators
        and (column.name in _named(step) or (not _named(step) and step.each in (None, column.type)))
        for step in steps
    )


def _is_key(column: Column, steps: list[Step]) -> bool:
    named = [step for step in steps if step.arguments.get("columns")]
    return column.name.lower().endswith("id") or _touches(named, column, "deduplicate")


def _cells(column: Column, steps: list[Step], chance: random.Random) -> list[Any]:
    if _is_key(column, steps) and column.type != "date":
        return [row if column.type == "number" else f"Key {row}" for row in range(_ROWS)]
    if column.type == "date":
        return [_FIRST_DAY + timedelta(chance.randrange(365)) for _ in range(_ROWS)]
    if column.type == "text":
        return chance.choices([*column.values, *column.values, *_WORDS], k=_ROWS)
    named = [round(x) for x in column.values if not isinstance(x, str)] or [50]
    spread = max(10, max(map(abs, named)) // 2)
    return [chance.randint(min(named) - spread, max(named) + spread) for _ in range(_ROWS)]


def _outcomes(
    signal: "pd.Series[Any]", is_amount: bool, column: Column, chance: random.Random
) -> list[Any]:
    """With noise, since a column that gives the target away would be taken for a leak."""
    noisy = [share + chance.gauss(0, 0.12) for share in signal.rank(pct=True)]
    labels = (0, 1) if column.type == "number" else ("no", "yes")
    return [round(100 + 100 * x) if is_amount else labels[x > 0.5] for x in noisy]


def _spoil(cells: list[Any], column: Column, steps: list[Step], chance: random.Random) -> None:
    faults: dict[tuple[str, ...], Any] = {
        ("standardize_text",): lambda cell: f" {cell} ",
        ("standardize_dates",): lambda cell: f"{cell:%d %B %Y}" if isinstance(cell, date) else cell,
        ("find_outliers",): lambda cell: 10**9,
        ("cast",): lambda cell: f"${cell}",
        ("drop_nulls", "impute", "forward_fill"): lambda cell: None,
    }
    for operators, spoil in faults.items():
        if _touches(steps, column, *operators):
            for row in chance.sample(range(5, _ROWS), 3):
                cells[row] = spoil(cells[row])
