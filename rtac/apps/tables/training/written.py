"""Rows from files of freely written requests. datasets/tables/README.md gives their format."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from rtac.apps.tables import briefing
from rtac.apps.tables.csv_file import parse_csv
from rtac.apps.tables.table import Table, as_inputs
from rtac.apps.tables.target import Target
from rtac.apps.tables.toolset import compile_pipeline, run_pipeline
from rtac.errors import RtacError
from rtac.files import read_yaml
from rtac.prompts import Example


def written_rows(folder: str | Path) -> Iterator[Example]:
    """Raises `RtacError` at the first request whose plan fails or gives no rows."""
    paths = sorted(Path(folder).glob("*.yaml"))
    if not paths:
        raise RtacError(f"{folder}: holds no .yaml file of requests")
    for path in paths:
        match read_yaml(path):
            case {"tables": dict(tables), "requests": list(requests)}:
                yield from _rows_of(path, tables, requests)
            case _:
                raise RtacError(f"{path}: needs `tables` and a list of `requests`")


def _rows_of(path: Path, tables: dict[str, str], requests: list[Any]) -> Iterator[Example]:
    inputs = as_inputs({name: parse_csv(text, f"{path}: {name}") for name, text in tables.items()})
    context = briefing.describe_inputs(inputs)
    for number, request in enumerate(requests, 1):
        match request:
            case {"query": str(query), "code": str(code)}:
                try:
                    target = Target.of(query, request.get("schema"))
                    plan = _checked_plan(code, inputs, target)
                except RtacError as error:
                    raise RtacError(f"{path}: request {number} ({query!r}): {error}") from error
                yield Example(briefing.describe_target(target), plan, context=context)
            case _:
                raise RtacError(f"{path}: request {number} needs `query` and `code`")


def _checked_plan(code: str, inputs: Mapping[str, Table], target: Target) -> str:
    """The plan as the product prints it, without the steps that a schema adds by itself."""
    table = run_pipeline(compile_pipeline(code, inputs))
    if not len(table):
        raise RtacError("the result has no rows")
    target.check(table)
    return table.code()
