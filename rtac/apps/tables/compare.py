"""Whether two tables say the same: `3`, `3.0` and ` 3` are one value, but `003` is another."""

import re
from collections import Counter
from collections.abc import Hashable
from functools import lru_cache
from typing import Any

import numpy as np
import pandas as pd

from rtac.apps.tables.cells import PLAIN_NUMBER, Series

Key = Hashable  # a number, text, or None for a blank
_NUMBER = re.compile(PLAIN_NUMBER)


@lru_cache(maxsize=2**16, typed=True)
def cell_key(cell: Any) -> Any:
    if isinstance(cell, str):
        cell = cell.strip()
        if cell.lower() in ("true", "false"):
            return cell.lower()
        if not _NUMBER.fullmatch(cell):
            return cell or None
        cell = float(cell)
    if isinstance(cell, bool | np.bool_):
        return str(cell).lower()
    if isinstance(cell, float):
        # Ten digits, since sums differ in their last ones with the order of adding.
        return int(cell) if cell.is_integer() else float(f"{cell:.10g}")
    return cell


def column_keys(column: Series) -> list[Key]:
    codes, distinct = column.array.factorize()
    keys = [*map(cell_key, distinct.tolist()), None]  # blanks have the code -1
    return list(np.array(keys, dtype=object)[codes])


def row_keys(table: pd.DataFrame) -> list[tuple[Key, ...]]:
    return list(zip(*(column_keys(cells) for _, cells in table.items()), strict=True))


def same_table(one: pd.DataFrame, other: pd.DataFrame, in_order: bool = False) -> bool:
    """The same columns and rows; with `in_order`, each in the same order too."""
    one, other = (table.rename(columns=str.strip) for table in (one, other))
    if in_order:
        return list(one) == list(other) and row_keys(one) == row_keys(other)
    return set(one) == set(other) and Counter(row_keys(one[list(other)])) == Counter(
        row_keys(other)
    )


def shows(result: pd.DataFrame, example: pd.DataFrame, anywhere: bool = False) -> bool:
    """Whether the example is the result's first rows or, with `anywhere`, among its rows."""
    if row_keys(result.head(len(example))) == row_keys(example):
        return True
    return anywhere and not Counter(row_keys(example)) - Counter(row_keys(result))


def partial_credit(result: pd.DataFrame, wanted: pd.DataFrame) -> dict[str, float]:
    """F1 of the columns' names, and of the rows on the columns that both have.

    The rows' share shrinks with the columns missed, so only an equal table earns 1.
    """
    result, wanted = (table.rename(columns=str.strip) for table in (result, wanted))
    shared = [name for name in wanted.columns if name in result]
    columns = 2 * len(shared) / (len(result.columns) + len(wanted.columns))
    common = Counter(row_keys(result[shared])) & Counter(row_keys(wanted[shared]))
    total = len(result) + len(wanted)
    rows = 2 * common.total() / total if total else 1.0
    return {"reward": columns * (1 + rows) / 2, "columns": columns, "rows": rows}
