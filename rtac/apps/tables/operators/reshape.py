"""Operators that move cells between rows, columns and the header."""

from collections.abc import Iterable
from typing import Any, Literal

import numpy as np
import pandas as pd

from rtac.apps.tables.cells import (
    Series,
    as_text,
    distinct_names,
    is_text,
    one_column,
    refuse_cells,
    typed,
)
from rtac.apps.tables.functions import summarize
from rtac.apps.tables.grid import MAX_COLUMNS
from rtac.apps.tables.memory import check_fits, row_bytes
from rtac.apps.tables.operators.parameters import (
    Column,
    SomeColumns,
    noted,
    rows_where,
    with_column,
)
from rtac.apps.tables.operators.rows import group_rows
from rtac.errors import RtacError

NAME_JOINERS = " _-.:/"


def pivot(
    table: pd.DataFrame,
    names: Column,
    values: Column,
    by: SomeColumns = None,
    combine: Literal["sum", "mean", "min", "max", "count", "first"] | None = None,
    sort: bool = True,
) -> pd.DataFrame:
    """Make a column for each value in names"""
    name_codes, labels = pd.factorize(table[names], use_na_sentinel=False)
    if by:
        keys, groups = group_rows(table, by, sort)
        row_codes = groups.codes.astype(int)
    else:
        row_codes = _record_numbers(name_codes)
        keys = pd.DataFrame(index=range(row_codes.max(initial=-1) + 1))
    _check_shape("the pivot", len(keys), len(labels), row_bytes(table[[values]]))
    places = pd.Series(name_codes * len(keys) + row_codes)
    if combine:
        cells = summarize(combine, table[values], pd.Categorical(places)).set_axis(
            np.unique(places)
        )
    else:
        refuse_cells(table[names], places.duplicated(), "comes twice for one row; give combine")
        cells = table[values].set_axis(places)
    cells = cells.reindex(
        range(len(keys) * len(labels)), fill_value=0 if combine == "count" else None
    )
    parts = [cells.iloc[n * len(keys) : (n + 1) * len(keys)] for n in range(len(labels))]
    wide = pd.concat([keys, _from_parts(_as_names(pd.Series(labels)), parts)], axis=1)
    return wide.set_axis(distinct_names(wide.columns), axis=1)


def pivot_every(table: pd.DataFrame, column: Column, into: list[str]) -> pd.DataFrame:
    """Make a row of every len(into) cells"""
    fields, short = len(into), -len(table) % len(into)
    cells = table[column].reindex(range(len(table) + short))
    records = _from_parts(into, (cells.iloc[n::fields] for n in range(fields)))
    return noted(records, f"the last record lacks {short} cell(s)") if short else records


def stack(
    table: pd.DataFrame,
    keep: SomeColumns = None,
    name: str = "variable",
    value: str = "value",
    by_row: bool = False,
) -> pd.DataFrame:
    """Unpivot the other columns"""
    kept = table[keep or []]
    stacked = [column for column in table.columns if column not in kept]
    if not stacked:
        raise RtacError("every column is kept, so there is nothing to stack")
    cells = {value: [table[column] for column in stacked]}
    return _long_table(kept, name, pd.Series(stacked, dtype="str"), cells, by_row)


def wide_to_long(
    table: pd.DataFrame,
    stubs: list[str],
    name: str = "variable",
    by_row: bool = True,
    keep: SomeColumns = None,
) -> pd.DataFrame:
    """Stack columns such as cost_1, cost_2 by their stub"""
    found = {
        split: column
        for column in table.columns
        if column not in (keep or ()) and (split := split_stub(column, stubs)) is not None
    }
    if missing := set(stubs) - {stub for stub, _ in found}:
        raise RtacError(f"no column begins or ends with {min(missing)!r}")
    labels = list(dict.fromkeys(label for _, label in found))
    blank = pd.Series(index=table.index, dtype="str")
    cells = {
        stub: [table[found[stub, label]] if (stub, label) in found else blank for label in labels]
        for stub in stubs
    }
    kept = table.drop(columns=list(found.values()))
    return _long_table(kept, name, pd.Series(labels, dtype="str"), cells, by_row)


def transpose(table: pd.DataFrame) -> pd.DataFrame:
    _check_shape("the transposed table", len(table.columns), len(table), 16)
    first, *others = table.columns
    cells = one_column([table[column] for column in others or [first]]).head(
        len(others) * len(table)
    )
    parts = [
        pd.Series(others, dtype="str"),
        *(cells.iloc[n :: len(table)] for n in range(len(table))),
    ]
    return _from_parts([first, *_as_names(table[first])], parts)


def explode(
    table: pd.DataFrame, column: Column, separator: str = ",", strip: str = " "
) -> pd.DataFrame:
    """Make a row for each item in a cell"""
    cells = as_text(table[column])
    rows = len(table) + int((cells.str.len() - cells.str.replace(separator, "").str.len()).sum())
    check_fits("the exploded table", rows, row_bytes(table.drop(columns=column)) + 8)
    items = cells.str.split(separator, regex=False).explode().astype("str")
    result = with_column(table.take(items.index.to_numpy()), column, items.str.strip(strip).array)
    return with_column(result, column, typed(result[column])).reset_index(drop=True)


def lift_subtitles(table: pd.DataFrame, name: str = "section") -> pd.DataFrame:
    """Turn heading rows into a column"""
    is_subtitle, subtitles = subtitle_rows(table)
    if not is_subtitle.any():
        raise RtacError("no row holds a subtitle alone")
    body = rows_where(table, ~is_subtitle)
    sections = rows_where(subtitles.where(is_subtitle).ffill().to_frame(), ~is_subtitle).iloc[:, 0]
    return _from_parts([name, *body.columns], [sections, *(cells for _, cells in body.items())])


def header_to_row(table: pd.DataFrame) -> pd.DataFrame:
    """For a file without a header"""
    parts = (one_column([pd.Series([name], dtype="str"), cells]) for name, cells in table.items())
    return _from_parts([""] * len(table.columns), parts)


def split_stub(column: str, stubs: Iterable[str]) -> tuple[str, str] | None:
    """The longest stub that a column's name begins or ends with, and the rest of the name."""
    for stub in sorted(stubs, key=len, reverse=True):
        for rest in (column.removeprefix(stub), column.removesuffix(stub)):
            if rest != column and rest.strip(NAME_JOINERS):
                return stub, rest.strip(NAME_JOINERS)
    return None


def subtitle_rows(table: pd.DataFrame) -> tuple[Series, Series]:
    """Which rows hold one text, in their first cell or in all; and the first column."""
    first, others = table.iloc[:, 0], table.iloc[:, 1:]
    alone = others.isna().all(axis=1)
    if len(others.columns) > 1 and all(is_text(cells) for _, cells in table.items()):
        alone |= others.eq(first, axis=0).all(axis=1)
    return first.notna() & alone, first


def _record_numbers(name_codes: Iterable[int]) -> "np.ndarray[tuple[int], np.dtype[np.int64]]":
    """With no key, a new record starts wherever a name comes again."""
    numbers, number, seen = [], 0, set[int]()
    for code in name_codes:
        if code in seen:
            number, seen = number + 1, set()
        seen.add(code)
        numbers.append(number)
    return np.array(numbers, dtype=np.int64)


def _long_table(
    kept: pd.DataFrame, name: str, labels: Series, cells: dict[str, list[Series]], by_row: bool
) -> pd.DataFrame:
    rows = len(kept)
    check_fits("the stacked table", rows * len(labels), row_bytes(kept) + 16 * (len(cells) + 1))
    order = np.arange(rows * len(labels))
    if by_row:
        order = order.reshape(len(labels), rows).T.ravel()
    label_numbers, row_numbers = np.divmod(order, max(rows, 1))
    values = [
        one_column(parts).take(order) if by_row else one_column(parts) for parts in cells.values()
    ]
    columns: list[Any] = [kept.take(row_numbers), typed(labels).take(label_numbers), *values]
    long: pd.DataFrame = pd.concat([part.reset_index(drop=True) for part in columns], axis=1)
    return long.set_axis([*kept.columns, name, *cells], axis=1)


def _check_shape(what: str, rows: int, columns: int, cell_bytes: float) -> None:
    check_fits(what, rows, columns * cell_bytes)
    if columns > MAX_COLUMNS:
        raise RtacError(f"{what} would have {columns:,} columns; the limit is {MAX_COLUMNS:,}")


def _as_names(cells: Series) -> list[str]:
    return list(as_text(cells).fillna("").str.strip())


def _from_parts(names: Iterable[str], parts: Iterable[Series]) -> pd.DataFrame:
    """Text that turns out to hold only numbers becomes numbers."""
    columns = (typed(part) if is_text(part) else part for part in parts)
    named = zip(distinct_names(names), columns, strict=True)
    return pd.DataFrame({name: cells.reset_index(drop=True) for name, cells in named})
