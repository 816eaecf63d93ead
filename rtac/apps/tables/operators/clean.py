"""Operators that clean cells and rows."""

from typing import Literal

import pandas as pd

from rtac.apps.tables.cells import (
    Series,
    as_text,
    is_number,
    is_text,
    refuse_cells,
    to_number,
    typed,
    without_blanks,
)
from rtac.apps.tables.dates import format_dates, to_date
from rtac.apps.tables.functions import as_column, choose, compare, fill, strip, truth
from rtac.apps.tables.operators.parameters import (
    Column,
    Columns,
    Expression,
    SomeColumns,
    noted,
    rows_where,
    with_column,
)
from rtac.errors import RtacError

Action = Literal["flag", "drop", "blank"]
_TRUTHS = {
    "true": True, "yes": True, "y": True, "t": True, "1": True,
    "false": False, "no": False, "n": False, "f": False, "0": False,
}  # fmt: skip


def drop_nulls(table: pd.DataFrame, columns: SomeColumns = None) -> pd.DataFrame:
    """Drop rows with a blank"""
    return table.dropna(subset=columns or None, ignore_index=True)


def deduplicate(
    table: pd.DataFrame, columns: SomeColumns = None, keep: Literal["first", "last"] = "first"
) -> pd.DataFrame:
    return table.drop_duplicates(columns or None, keep=keep, ignore_index=True)


def impute(table: pd.DataFrame, column: Column, value: str | float) -> pd.DataFrame:
    """Fill blanks with a value, "mean", "median" or "mode\""""
    cells = table[column]
    if value in ("mean", "median"):
        cells = to_number(cells)
        return with_column(table, column, fill(cells, cells.astype("float64").agg(str(value))))
    if value == "mode":
        return with_column(table, column, fill(cells, cells.mode().get(0)))
    if isinstance(value, str) and is_number(cells):
        value = typed(pd.Series([value]))[0]
    return with_column(table, column, fill(cells, value))


def forward_fill(table: pd.DataFrame, columns: Columns) -> pd.DataFrame:
    """Fill blanks from above"""
    for column in columns:
        table = with_column(table, column, table[column].ffill())
    return table


def find_outliers(table: pd.DataFrame, column: Column, action: Action = "flag") -> pd.DataFrame:
    numbers = to_number(table[column]).astype("float64")
    low, high = numbers.quantile([0.25, 0.75])
    fence = 1.5 * (high - low)  # Tukey's
    return _act_on(
        table, column, (numbers < low - fence) | (numbers > high + fence), action, "outlier"
    )


def find_bad_values(
    table: pd.DataFrame, column: Column, valid: Expression, action: Action = "flag"
) -> pd.DataFrame:
    is_bad = table[column].notna() & ~truth(as_column(valid(table), len(table)))
    return _act_on(table, column, is_bad, action, "bad")


def standardize_text(
    table: pd.DataFrame, columns: Columns, case: Literal["lower", "upper", "title"] | None = None
) -> pd.DataFrame:
    """Trim spaces, set case"""
    for column in columns:
        if is_text(table[column]):
            cells = strip(table[column])
            table = with_column(table, column, getattr(cells.str, case)() if case else cells)
    return table


def replace_values(table: pd.DataFrame, column: Column, values: dict[str, object]) -> pd.DataFrame:
    """values is {old: new}"""
    cells = table[column]
    for old, new in values.items():
        cells = choose(compare(table[column], "==", old), new, cells)
    return with_column(table, column, typed(cells) if is_text(cells) else cells)


def standardize_dates(
    table: pd.DataFrame, column: Column, format: str = "%Y-%m-%d", day_first: bool | None = None
) -> pd.DataFrame:
    cells = table[column]
    dates = format_dates(to_date(cells, day_first, blank_invalid=True), format)
    if dates.isna().all():
        refuse_cells(cells, cells.notna(), "is not a date")
    table, others = with_column(table, column, fill(dates, cells)), cells.count() - dates.count()
    return (
        noted(table, f"left {others:,} cell(s) of {column!r} that are not dates")
        if others
        else table
    )


def cast(
    table: pd.DataFrame,
    column: Column,
    to: Literal["int", "float", "text", "bool", "date"],
    blank_invalid: bool = False,
) -> pd.DataFrame:
    cells = table[column]
    if to == "text":
        result = as_text(cells)
    elif to == "date":
        result = format_dates(to_date(cells, blank_invalid=blank_invalid), "%Y-%m-%d")
    elif to == "bool":
        result = (
            without_blanks(as_text(cells)).str.strip().str.lower().map(_TRUTHS).astype("boolean")
        )
        refuse_cells(cells, cells.notna() & result.isna() & (not blank_invalid), "is not yes or no")
    else:
        result = to_number(cells, blank_invalid)
        if to == "int":
            has_fraction = truth(result % 1 != 0) & result.notna()
            refuse_cells(cells, has_fraction & (not blank_invalid), "is not a whole number")
            result = result.mask(has_fraction)
        result = result.astype("Int64" if to == "int" else "float64")
    table, lost = with_column(table, column, result), cells.count() - result.count()
    return noted(table, f"{lost:,} cell(s) of {column!r} became blank") if lost else table


def require(
    table: pd.DataFrame, distinct: SomeColumns = None, non_null: SomeColumns = None
) -> pd.DataFrame:
    """Fail unless the table meets these requirements"""
    for column in non_null or ():
        if blanks := table[column].isna().sum():
            raise RtacError(f"{column!r} must be non-null, but has {blanks:,} blank cell(s)")
    for column in distinct or ():
        cells = table[column]
        refuse_cells(cells, cells.duplicated() & cells.notna(), "is repeated, but must be distinct")
    return table


def _act_on(
    table: pd.DataFrame, column: str, found: Series, action: Action, word: str
) -> pd.DataFrame:
    if action == "flag":
        table = with_column(table, f"{column}_is_{word}", found)
    elif action == "drop":
        table = rows_where(table, ~found)
    else:
        table = with_column(table, column, table[column].mask(found))
    return noted(table, f"found {found.sum():,} {word} value(s) in {column!r}")
