"""A pipeline as a Python script that needs pandas, but not rtac.

The script holds the source of the operators that it uses, so it gives the very same table.
"""

import ast
import inspect
from collections.abc import Iterable, Iterator
from functools import cache
from importlib import import_module
from pathlib import Path

from rtac.apps.tables.operators import OPERATORS
from rtac.apps.tables.read import PARQUET, WORKBOOKS
from rtac.apps.tables.table import Table, prepare_arguments

_PACKAGE = "rtac.apps.tables"
# Where the names that the pipeline itself uses are defined.
_ENTRY_MODULES = (
    *dict.fromkeys(function.__module__ for function in OPERATORS.values()),
    *(
        f"{_PACKAGE}.{name}"
        for name in ("functions", "csv_file", "workbook", "parquet_file", "write")
    ),
)
_TEMPLATE = '''\
"""Prepares a table. Written by `rtac prep`.

    python SCRIPT [INPUT ...] > result.csv
"""

{imports}


{pipeline}


# The rest is what those steps need.

{definitions}


if __name__ == "__main__":
    write_csv(prepare(*sys.argv[1:]), sys.stdout.buffer)
'''


def pandas_script(result: Table) -> str:
    pipeline = "\n".join(_pipeline_lines(result))
    gathered = _Definitions()
    for name in sorted(_names_in(ast.parse(pipeline)) | {"write_csv"}):
        home = next((each for each in _ENTRY_MODULES if name in _top_level(each)[0]), None)
        if home:
            gathered.add(home, name)
    return _TEMPLATE.format(
        imports="\n".join(gathered.import_lines()),
        pipeline=pipeline,
        definitions="\n\n\n".join(gathered.sources.values()),
    )


def _pipeline_lines(result: Table) -> Iterator[str]:
    tables = result.history()
    variables = {table: f"table_{number}" for number, table in enumerate(tables, 1)}
    inputs = {table: f"path_{n}" for n, table in enumerate((t for t in tables if t.name), 1)}
    defaults = (f"{path}={table.facts.get('path', table.name)!r}" for table, path in inputs.items())
    yield f"def prepare({', '.join(defaults)}):"
    for table, path in inputs.items():
        yield f"    {variables[table]} = {_reading(table, path)}"
    for step in result.steps():
        arguments = (
            variables[value] if isinstance(value, Table) else f"{key}={value!r}"
            for key, value in _tables_first(
                prepare_arguments(step.operator, step.arguments).items()
            )
        )
        yield f"    {variables[step]} = {step.operator}({', '.join(arguments)})"
    yield f"    return {variables[result]}"


def _tables_first(arguments: Iterable[tuple[str, object]]) -> list[tuple[str, object]]:
    return sorted(arguments, key=lambda pair: not isinstance(pair[1], Table))


def _reading(table: Table, path: str) -> str:
    suffix, sheet = Path(table.facts.get("path", "")).suffix.lower(), table.facts.get("sheet")
    if suffix in WORKBOOKS:
        return f"read_sheets({path}, {sheet!r})[{sheet!r}]"
    return f"{'read_parquet' if suffix in PARQUET else 'read_csv'}({path})"


class _Definitions:
    """The source of some of rtac's functions and constants, and of all that they use in turn."""

    def __init__(self) -> None:
        self._imports: dict[str, set[str]] = {"": {"sys"}}  # by the module that they are from
        self.sources: dict[str, str] = {}
        self._seen: set[tuple[str, str]] = set()

    def import_lines(self) -> Iterator[str]:
        for origin, names in sorted(self._imports.items()):
            if origin:
                yield f"from {origin} import {', '.join(sorted(names))}"
            else:
                yield from (f"import {name}" for name in sorted(names))

    def add(self, module: str, name: str) -> None:
        if (module, name) in self._seen:
            return
        self._seen.add((module, name))
        defined, imported = _top_level(module)
        if name in defined:
            names, source = defined[name]
            for used in sorted(names):
                self.add(module, used)
            known = self.sources.setdefault(name, source)
            assert known == source, f"two modules that scripts draw on define {name}"
        elif name in imported:
            origin, alias = imported[name]
            if origin.startswith("rtac"):
                self.add(origin, name)
            else:
                self._imports.setdefault(origin, set()).add(alias)


@cache
def _top_level(module: str) -> tuple[dict[str, tuple[set[str], str]], dict[str, tuple[str, str]]]:
    """A module's definitions (the names that each uses, and its source) and imports."""
    source = inspect.getsource(import_module(module))
    lines = source.split("\n")
    defined: dict[str, tuple[set[str], str]] = {}
    imported = {}
    for node in ast.parse(source).body:
        match node:
            case (
                ast.FunctionDef(name=name)
                | ast.ClassDef(name=name)
                | ast.Assign(targets=[ast.Name(id=name)])
                | ast.AnnAssign(target=ast.Name(id=name))
            ):
                defined[name] = _names_in(node), "\n".join(lines[node.lineno - 1 : node.end_lineno])
            case ast.Import() | ast.ImportFrom():
                origin = node.module or "" if isinstance(node, ast.ImportFrom) else ""
                for alias in node.names:
                    imported[alias.asname or alias.name] = origin, ast.unparse(alias)
    return defined, imported


def _names_in(node: ast.AST) -> set[str]:
    """The names that code reads and does not set itself."""
    names = [each for each in ast.walk(node) if isinstance(each, ast.Name)]
    own = {each.id for each in names if isinstance(each.ctx, ast.Store)}
    own |= {each.arg for each in ast.walk(node) if isinstance(each, ast.arg)}
    return {each.id for each in names} - own
