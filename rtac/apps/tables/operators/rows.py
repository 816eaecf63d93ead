"""Operators that choose, order and summarise rows."""

from typing import Any

import numpy as np
import pandas as pd

from rtac.apps.tables.cells import is_number
from rtac.apps.tables.functions import as_column, comparable, row_count, truth
from rtac.apps.tables.operators.parameters import (
    Column,
    Columns,
    Expression,
    SomeColumns,
    Summaries,
    rows_where,
)
from rtac.errors import RtacError


def filter_rows(table: pd.DataFrame, condition: Expression) -> pd.DataFrame:
    """Keep rows, as in "age > 30 and city in ['Oslo']\""""
    return rows_where(table, truth(as_column(condition(table), len(table))))


def sort(table: pd.DataFrame, by: Columns, descending: SomeColumns = None) -> pd.DataFrame:
    return table.take(sort_order(table, by, descending or [])).reset_index(drop=True)


def top_k(table: pd.DataFrame, k: int, by: Column, smallest: bool = False) -> pd.DataFrame:
    if k < 1:
        raise RtacError("k must be at least 1")
    order = sort_order(table, [by], [] if smallest else [by])
    return table.take(order[:k]).reset_index(drop=True)


def aggregate(
    table: pd.DataFrame, values: Summaries, by: SomeColumns = None, sort: bool = True
) -> pd.DataFrame:
    """values is {name: "sum(x)"}; also mean, min, max, count(), count_distinct"""
    keys, groups = group_rows(table, by or [], sort)
    summaries = {name: as_column(value(table, groups), len(keys)) for name, value in values.items()}
    return pd.concat([keys, pd.DataFrame(summaries)], axis=1)


def count(table: pd.DataFrame, by: SomeColumns = None, name: str = "count") -> pd.DataFrame:
    return aggregate(table, {name: row_count}, by)


def statistics(table: pd.DataFrame, columns: SomeColumns = None) -> pd.DataFrame:
    numbers = {name: comparable(table[name]) for name in columns or table.columns}
    numbers = {name: cells.astype("float64") for name, cells in numbers.items() if is_number(cells)}
    if not numbers:
        raise RtacError("there is no column of numbers")
    summary = pd.DataFrame(numbers).agg(["count", "mean", "std", "min", "median", "max", "sum"])
    return summary.T.reset_index(names="column")


def sort_order(table: pd.DataFrame, by: list[str], descending: list[str]) -> Any:
    """Row numbers in sorted order. Ties keep their order, and blanks come last."""
    by = by + [column for column in descending if column not in by]
    keys = pd.DataFrame({column: comparable(table[column]) for column in by})
    ascending = [column not in descending for column in by]
    if len(by) == 1:  # several times as fast
        return keys[by[0]].sort_values(ascending=ascending[0], kind="stable").index.to_numpy()
    return keys.sort_values(by, ascending=ascending, kind="stable").index.to_numpy()


def group_rows(table: pd.DataFrame, by: list[str], sort: bool) -> tuple[pd.DataFrame, Any]:
    """Each group's keys, and each row's group. A blank is a key like any other."""
    if not by:
        keys, codes = pd.DataFrame(index=range(1)), np.zeros(len(table), dtype=int)
    else:
        codes = table.groupby(by, dropna=False, sort=False).ngroup().to_numpy()
        first_rows = pd.Series(codes).drop_duplicates().sort_values().index.to_numpy()
        keys = table[by].take(first_rows).reset_index(drop=True)
    if by and sort:
        order = sort_order(keys, by, [])
        keys, codes = keys.take(order).reset_index(drop=True), np.argsort(order)[codes]
    return keys, pd.Categorical.from_codes(codes, categories=pd.RangeIndex(len(keys)))
