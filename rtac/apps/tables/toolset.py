"""The operators as tools, so that the compiler checks a pipeline and the interpreter runs it."""

import dataclasses
from collections.abc import Mapping
from functools import cache, partial
from itertools import count
from typing import Any

import pandas as pd

from rtac.apps.tables.operators import OPERATORS, parameters
from rtac.apps.tables.table import Table, parameter_kinds
from rtac.errors import RtacError
from rtac.plan import UNANSWERABLE, Plan, compile_plan
from rtac.plan.names import respell, suggest
from rtac.tools import Parameter, Schema, Tool, Toolset

MAX_STEPS = 200
_TOO_LONG = f"the plan has more operators than the limit of {MAX_STEPS}"
_TEXT: Schema = {"type": "string"}
_NAMES: Schema = {"type": "array", "items": _TEXT}
# A table is given as an input's name or as an earlier step's result.
_SCHEMAS: dict[Any, Schema] = {
    pd.DataFrame: _TEXT,
    parameters.Column: _TEXT,
    parameters.Columns: _NAMES,
    parameters.SomeColumns: _NAMES,
    parameters.OtherColumns: _NAMES,
    parameters.Renaming: {"type": "object"},
    parameters.Expression: _TEXT,
    parameters.Summaries: {"type": "object"},
}


@cache
def operator_tools() -> Toolset:
    """The operators as a model and the compiler see them. They are tied to no tables."""
    return Toolset(map(_as_written_in_plans, Toolset.from_functions(OPERATORS.values()).values()))


def _tools_over(inputs: Mapping[str, Table]) -> Toolset:
    runs = count(1)

    def run(operator: str, /, **arguments: Any) -> Table:
        # A loop passes the check of a plan's length, and every step's table stays in memory.
        if next(runs) > MAX_STEPS:
            raise RtacError(_TOO_LONG)
        return run_operator(inputs, operator, **arguments)

    return Toolset(
        dataclasses.replace(tool, function=partial(run, name))
        for name, tool in operator_tools().items()
    )


def compile_pipeline(text: str, inputs: Mapping[str, Table]) -> Plan:
    plan = compile_plan(text, _tools_over(inputs))
    if not plan.steps:
        raise RtacError(f"the plan has no steps, only {UNANSWERABLE}")
    if len(plan.calls()) > MAX_STEPS:
        raise RtacError(_TOO_LONG)
    return plan


def run_pipeline(plan: Plan) -> Table:
    result = plan.run()
    if not isinstance(result, Table):
        raise RtacError("the plan's last step must make a table")
    return result


def _find_table(given: object, inputs: Mapping[str, Table]) -> Table:
    if isinstance(given, Table):
        return given
    written = str(given)
    name = respell(written, ((name, name) for name in inputs))
    if name is None:
        raise RtacError(f"no table {written!r}; {suggest(written, inputs, 'tables')}")
    return inputs[name]


def run_operator(inputs: Mapping[str, Table], operator: str, /, **arguments: Any) -> Table:
    for key, kind in parameter_kinds(operator).items():
        if kind is pd.DataFrame:
            arguments[key] = _find_table(arguments[key], inputs)
    first: Table = arguments.pop("table")
    return first.apply(operator, **arguments)


def _as_written_in_plans(tool: Tool) -> Tool:
    kinds = parameter_kinds(tool.name)
    written = tuple(
        Parameter(
            each.name,
            _SCHEMAS.get(kinds[each.name], _not_null(each.schema)),
            required=each.required,
        )
        for each in tool.parameters
    )
    return Tool(tool.name, tool.description, written)


def _not_null(schema: Schema) -> Schema:
    """An optional parameter is left out rather than set to None, which shortens the prompt."""
    options = [option for option in schema.get("anyOf", ()) if option.get("type") != "null"]
    return options[0] if len(options) == 1 else schema
