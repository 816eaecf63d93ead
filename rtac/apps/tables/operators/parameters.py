"""The kinds of parameter that a plan writes one way and an operator receives another."""

from collections.abc import Callable
from typing import Annotated, Any

import pandas as pd

# Names of the first table's columns. They are checked, and respelt, before an operator runs.
Column = Annotated[str, "column"]
Columns = Annotated[list[str], "columns"]
SomeColumns = Annotated[list[str] | None, "columns"]
OtherColumns = Annotated[list[str] | None, "columns of the other table"]
Renaming = Annotated[dict[str, str], "renaming"]
# A plan holds the text of these.
Expression = Annotated[Callable[..., Any], "expression"]
Summaries = Annotated[dict[str, Callable[..., Any]], "summaries"]


def noted(table: pd.DataFrame, note: str) -> pd.DataFrame:
    """The table, with something that its user should be told."""
    table = table.copy(deep=False)
    table.attrs["note"] = note
    return table


def with_column(table: pd.DataFrame, name: str, cells: Any) -> pd.DataFrame:
    table = table.copy(deep=False)
    table[name] = cells
    return table


def rows_where(table: pd.DataFrame, mask: Any) -> pd.DataFrame:
    return table[mask].reset_index(drop=True)  # type: ignore[no-any-return]
