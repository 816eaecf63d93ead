"""The table that a user wants: a task in words, a schema, an example, or several of them."""

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import pandas as pd

from rtac.apps.tables.cells import distinct_names, folded
from rtac.apps.tables.compare import shows
from rtac.apps.tables.table import Table
from rtac.errors import RtacError
from rtac.files import json_fault, read_text, read_yaml

REQUIREMENTS = ("distinct", "non-null")
_SPELLINGS = {
    "distinct": "distinct",
    "unique": "distinct",
    "nonnull": "non-null",
    "notnull": "non-null",
}


@dataclass(frozen=True)
class ColumnSpec:
    description: str = ""
    requirements: tuple[str, ...] = ()


@dataclass(frozen=True)
class Target:
    task: str = ""
    columns: dict[str, ColumnSpec] = field(default_factory=dict)
    # The header and first rows.
    example: pd.DataFrame | None = None

    @classmethod
    def of(
        cls, task: str = "", schema: object = None, example: pd.DataFrame | None = None
    ) -> "Target":
        """`schema` is parsed JSON. An example of a header alone is a schema."""
        described, columns = ("", {}) if schema is None else _schema_parts(schema)
        if example is not None:
            written = example.attrs.get("header", example.columns)
            example = example.set_axis(distinct_names(written), axis=1)
            columns = _in_example(columns, list(example.columns))
        task = "\n".join(filter(None, dict.fromkeys((described.strip(), task.strip()))))
        return cls(task, columns, None if example is None or example.empty else example)

    def check(self, table: Table) -> Table:
        """As `conform`, and the example's rows must be among the table's."""
        table = self.conform(table)
        if self.example is not None and not shows(table.frame, self.example, anywhere=True):
            raise RtacError("the result lacks some of the example's rows")
        return table

    def conform(self, table: Table) -> Table:
        """The table with just the wanted columns, in order. Raises if it misses a requirement."""
        if not self.columns:
            return table
        present = {folded(name): name for name in table.columns}
        sources = {
            name: name if name in table.columns else present.get(folded(name))
            for name in self.columns
        }
        if missing := [name for name, source in sources.items() if source is None]:
            raise RtacError(f"the result lacks {_listed(missing)}; it has {_listed(table.columns)}")
        if list(sources.values()) != table.columns:
            table = table.apply("select", columns=list(sources.values()))
        if names := {source: name for name, source in sources.items() if source != name}:
            table = table.apply("rename", names=names)
        given = {"distinct": self._requiring("distinct"), "non_null": self._requiring("non-null")}
        required = {parameter: names for parameter, names in given.items() if names}
        return table.apply("require", **required) if required else table

    def _requiring(self, requirement: str) -> list[str]:
        return [name for name, spec in self.columns.items() if requirement in spec.requirements]


def read_schema(path: str | Path) -> dict[str, Any]:
    if Path(path).suffix.lower() in (".yaml", ".yml"):
        return _checked(read_yaml(path), str(path))
    return parse_schema(read_text(path), str(path))


def parse_schema(text: str, place: str) -> dict[str, Any]:
    try:
        return _checked(json.loads(text), place)
    except (ValueError, RecursionError) as error:
        raise RtacError(f"{place}: {json_fault(error)}") from error


def _checked(schema: Any, place: str) -> dict[str, Any]:
    try:
        _schema_parts(schema)
    except RtacError as error:
        raise RtacError(f"{place}: {error}") from None
    return dict(schema)


def _schema_parts(schema: object) -> tuple[str, dict[str, ColumnSpec]]:
    if not isinstance(schema, dict) or not schema:
        raise RtacError("a schema maps each column to its description")
    outer = {folded(str(key)): value for key, value in schema.items()}
    if "columnschema" in outer:
        return str(outer.get("taskdescription") or ""), _schema_parts(outer["columnschema"])[1]
    return "", {str(name): _column_spec(str(name), spec) for name, spec in schema.items()}


def _column_spec(name: str, spec: object) -> ColumnSpec:
    if spec is None or isinstance(spec, str):
        return ColumnSpec(spec or "")
    if not isinstance(spec, dict):
        raise RtacError(f"column {name!r}: give text, or description and requirements")
    fields = {folded(str(key)): value for key, value in spec.items()}
    if unknown := fields.keys() - {"description", "requirements"}:
        raise RtacError(f"column {name!r}: {min(unknown)!r} is not description or requirements")
    written = fields.get("requirements") or []
    requirements = []
    for each in written if isinstance(written, list) else [written]:
        if folded(str(each)) not in _SPELLINGS:
            raise RtacError(f"column {name!r}: cannot check {each!r}, only {_listed(REQUIREMENTS)}")
        requirements.append(_SPELLINGS[folded(str(each))])
    return ColumnSpec(str(fields.get("description") or ""), tuple(requirements))


def _in_example(columns: dict[str, ColumnSpec], header: list[str]) -> dict[str, ColumnSpec]:
    specs = {folded(name): spec for name, spec in columns.items()}
    if extra := [name for name in columns if folded(name) not in map(folded, header)]:
        raise RtacError(f"the schema has {_listed(extra)}, which the example lacks")
    return {name: specs.get(folded(name), ColumnSpec()) for name in header}


def _listed(names: list[str] | tuple[str, ...]) -> str:
    return ", ".join(map(repr, names[:30]))
