"""What a model reads about the tables and the target. Training rows are worded by the same code."""

import json
from collections.abc import Mapping

from rtac.apps.tables.cells import Series, is_text
from rtac.apps.tables.expressions import FUNCTIONS, SUMMARIES
from rtac.apps.tables.table import Table
from rtac.apps.tables.target import Target
from rtac.apps.tables.write import csv_bytes

_GUIDE = f"""\
Prepare the table that the user asks for. `table` and `other` take an input's name, or the \
variable of an earlier step. The last step gives the result. Every answer is a whole plan that \
starts from the inputs, and you are shown what it makes.
Expressions are Python over columns, with `backticks` round a name that has spaces. They compare \
dates with "2024-02-01", and have: a if test else b, {", ".join(FUNCTIONS)}.
Summaries: {", ".join(SUMMARIES)}."""
_REVIEW = "If that is the table asked for, write the same plan again. Otherwise write a better one."

_MOST_COLUMNS = 60
_MOST_CATEGORIES = 6
_LONGEST_CELL = 24
_GLANCE = 200
_SHOWN_ROWS = 5


def describe_inputs(inputs: Mapping[str, Table], in_full: bool = False) -> str:
    """`in_full` adds what a model needs if it was not trained on the operators."""
    lines = [f"Table {name}: {describe_columns(table)}" for name, table in inputs.items()]
    if in_full:
        lines = [_GUIDE, *lines, *(f"{name} has {first_rows(t)}" for name, t in inputs.items())]
    return "\n".join(lines)


def for_review(result: Table) -> str:
    return "\n".join([f"The result has {first_rows(result)}", *result.notes(), _REVIEW])


def describe_columns(table: Table) -> str:
    """Each column with one of its values or, where they are few, all of them."""
    head = table.frame.iloc[:_GLANCE, :_MOST_COLUMNS]
    columns = ", ".join(f"{name}={_values(cells)}" for name, cells in head.items())
    more = len(table.columns) - _MOST_COLUMNS
    return f"{columns} and {more} more" if more > 0 else columns


def first_rows(table: Table) -> str:
    head = table.frame.iloc[:_SHOWN_ROWS, :_MOST_COLUMNS]
    lines = csv_bytes(head).decode().splitlines()[: 2 * _SHOWN_ROWS]
    return "\n".join([f"{len(table):,} row(s), beginning:", *(line[:600] for line in lines)])


def describe_target(target: Target) -> str:
    columns = []
    for name, spec in target.columns.items():
        details = "; ".join(filter(None, (spec.description, *spec.requirements)))
        columns.append(f"{name} ({details})" if details else name)
    lines = [target.task, f"Columns wanted: {', '.join(columns)}" if columns else ""]
    if target.example is not None:
        lines.append(f"Its first rows:\n{csv_bytes(target.example.head(_SHOWN_ROWS)).decode()}")
    return "\n".join(filter(None, lines)).strip()


def _values(cells: Series) -> str:
    distinct = cells.dropna().drop_duplicates().tolist()
    is_category = is_text(cells) and len(distinct) <= min(_MOST_CATEGORIES, cells.count() - 1)
    shown = [cell[:_LONGEST_CELL] if isinstance(cell, str) else cell for cell in distinct]
    shown = shown if is_category else shown[:1]
    return "|".join(json.dumps(cell, ensure_ascii=False) for cell in shown) or "blank"
