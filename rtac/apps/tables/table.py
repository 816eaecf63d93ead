"""A table with its history: the operator and arguments that made it, back to the input files."""

import inspect
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any, get_type_hints

import pandas as pd
import pyarrow as pa
from pandas.api.types import is_float_dtype, is_signed_integer_dtype

from rtac.apps.tables.expressions import Formula, find_column
from rtac.apps.tables.operators import OPERATORS, parameters
from rtac.errors import RtacError
from rtac.plan.names import listing
from rtac.plan.printer import ExpressionPrinter, call_text

_literal = ExpressionPrinter(str).text
# What pandas raises when cells are not of the kind that an operator needs.
_WRONG_CELLS = (
    TypeError,
    ValueError,
    AttributeError,
    LookupError,
    ArithmeticError,
    pa.ArrowException,
)


class Table:
    """An input has a `name`; any other table has an `operator`, whose `arguments` hold tables."""

    def __init__(
        self,
        frame: pd.DataFrame,
        name: str = "",
        operator: str = "",
        arguments: Mapping[str, Any] | None = None,
    ) -> None:
        self.name = name
        self.operator = operator
        self.arguments = dict(arguments or {})
        self.facts = dict(frame.attrs)  # an input's path and sheet, or an operator's note
        self.frame = frame.reset_index(drop=True)  # operators take a row's label for its number
        self.frame.attrs = {}

    def __len__(self) -> int:
        return len(self.frame)

    @property
    def columns(self) -> list[str]:
        return list(self.frame.columns)

    def apply(self, operator: str, /, **arguments: Any) -> "Table":
        """Arguments are as a plan writes them. Raises `RtacError`."""
        arguments = {"table": self, **arguments}
        prepared = prepare_arguments(operator, arguments)
        frames = {key: v.frame for key, v in prepared.items() if isinstance(v, Table)}
        try:
            frame = OPERATORS[operator](**prepared | frames)
        except _WRONG_CELLS as error:
            raise RtacError(f"these values do not suit {operator}: {str(error)[:200]}") from error
        if frame.columns.has_duplicates:
            repeated = frame.columns[frame.columns.duplicated()][0]
            raise RtacError(f"the result would have two columns named {repeated!r}")
        if frame.columns.empty:
            raise RtacError("the result would have no columns")
        return Table(_with_usual_types(frame), operator=operator, arguments=arguments)

    def history(self) -> list["Table"]:
        """The inputs and steps behind this table, each after those that it needs."""
        found: dict[Table, None] = {}
        waiting = [self]
        while waiting:
            needed = [each for each in waiting[-1].sources() if each not in found]
            if needed:
                waiting.append(needed[0])
            else:
                found[waiting.pop()] = None
        return list(found)

    def sources(self) -> list["Table"]:
        return [value for value in self.arguments.values() if isinstance(value, Table)]

    def steps(self) -> list["Table"]:
        return [table for table in self.history() if table.operator]

    def notes(self) -> list[str]:
        return [f"{s.operator}: {s.facts['note']}" for s in self.steps() if "note" in s.facts]

    def code(self) -> str:
        """The plan that makes this table."""
        return "\n".join(self._lines()) or self.apply("select", columns=self.columns).code()

    def replay(self, inputs: Mapping[str, "Table"]) -> "Table":
        """The same steps on other inputs of the same names."""
        made: dict[Table, Table] = {}
        for table in self.history():
            if table.operator:
                arguments = {
                    k: made[v] if isinstance(v, Table) else v for k, v in table.arguments.items()
                }
                made[table] = arguments.pop("table").apply(table.operator, **arguments)
            else:
                made[table] = inputs[table.name]
        return made[self]

    def _lines(self) -> Iterator[str]:
        variables = {step: f"var_{number}" for number, step in enumerate(self.steps(), 1)}
        for step, variable in variables.items():
            texts = {
                key: variables.get(value) or _literal(value.name)
                if isinstance(value, Table)
                else _literal(value)
                for key, value in step.arguments.items()
            }
            yield f"{variable} = {call_text(step.operator, texts)}"


def step_label(operator: str, arguments: Mapping[str, Any]) -> str:
    """A step without the table that it follows."""
    texts = {
        key: _literal(value.name or "...") if isinstance(value, Table) else _literal(value)
        for key, value in arguments.items()
        if key != "table"
    }
    return call_text(operator, texts)


def as_inputs(frames: Mapping[str, pd.DataFrame]) -> dict[str, Table]:
    return {name: Table(frame, name) for name, frame in frames.items()}


@cache
def parameter_kinds(operator: str) -> dict[str, Any]:
    hints = get_type_hints(OPERATORS[operator], include_extras=True)
    return {name: hints[name] for name in inspect.signature(OPERATORS[operator]).parameters}


def prepare_arguments(operator: str, arguments: Mapping[str, Any]) -> dict[str, Any]:
    """Names of columns are checked and respelt, and expressions are parsed."""
    if operator == "join" and not arguments.get("other_on"):
        arguments = {**arguments, "other_on": arguments["on"]}
    kinds, columns = parameter_kinds(operator), arguments["table"].columns
    prepared = dict(arguments)
    for key, value in arguments.items():
        kind = kinds[key]
        if value is None:
            continue
        if value in ([], {}) and kind not in (parameters.SomeColumns, parameters.OtherColumns):
            raise RtacError(f"{key} is empty")
        if kind == parameters.Column:
            prepared[key] = find_column(value, columns)
        elif kind in (parameters.Columns, parameters.SomeColumns):
            prepared[key] = list(dict.fromkeys(find_column(name, columns) for name in value))
        elif kind == parameters.OtherColumns:
            prepared[key] = [_other_column(name, arguments["other"], columns) for name in value]
        elif kind == parameters.Renaming:
            prepared[key] = {find_column(old, columns): str(new) for old, new in value.items()}
        elif kind == parameters.Expression:
            prepared[key] = Formula(value, columns)
        elif kind == parameters.Summaries:
            prepared[key] = {k: Formula(str(v), columns, per_group=True) for k, v in value.items()}
    return prepared


def _other_column(name: str, other: Table, own_columns: list[str]) -> str:
    try:
        return find_column(name, other.columns)
    except RtacError as error:
        shared = [column for column in other.columns if column in own_columns]
        advice = f"both have {listing(shared)}" if shared else "name its key in other_on"
        raise RtacError(f"the other table has {error} ({advice})") from None


def _with_usual_types(frame: pd.DataFrame) -> pd.DataFrame:
    """pandas picks among several types for numbers; a table has one for each kind."""
    usual = {}
    for name, kind in frame.dtypes.items():
        if is_float_dtype(kind) and kind != "float64":
            usual[name] = "float64"
        elif is_signed_integer_dtype(kind) and kind != "Int64":
            usual[name] = "Int64"
        elif kind == "object":
            usual[name] = "str"
    return frame.astype(usual) if usual else frame
