"""Operators on two tables."""

from typing import Any, Literal

import numpy as np
import pandas as pd

from rtac.apps.tables.cells import distinct_names, folded, one_column
from rtac.apps.tables.memory import check_fits, row_bytes
from rtac.apps.tables.operators.parameters import Columns, OtherColumns, noted
from rtac.errors import RtacError


def join(
    table: pd.DataFrame,
    other: pd.DataFrame,
    on: Columns,
    other_on: OtherColumns = None,
    how: Literal["inner", "left", "right", "outer"] = "inner",
) -> pd.DataFrame:
    other_on = other_on or on
    if len(on) != len(other_on):
        raise RtacError("on and other_on must name the same number of columns")
    keys = pd.DataFrame(
        {one: one_column([table[one], other[two]]) for one, two in zip(on, other_on, strict=True)}
    )
    codes, other_codes = _key_codes(keys, len(table))
    matches, other_matches = _matches(codes, other_codes), _matches(other_codes, codes)
    keeps_own, keeps_other = how in ("left", "outer"), how in ("right", "outer")
    rows = (
        matches.sum() + keeps_own * (matches == 0).sum() + keeps_other * (other_matches == 0).sum()
    )
    check_fits("the join", int(rows), row_bytes(table) + row_bytes(other))

    own_rows, other_rows = _paired_rows(codes, other_codes, matches, keeps_own)
    if keeps_other:
        unmatched = np.flatnonzero(other_matches == 0)
        own_rows = np.concatenate([own_rows, np.full(len(unmatched), -1)])
        other_rows = np.concatenate([other_rows, unmatched])
    left = _take_rows(table, own_rows)
    if keeps_other:
        left[on] = _take_rows(keys, np.where(own_rows < 0, len(table) + other_rows, own_rows))
    right = _take_rows(other.drop(columns=other_on), other_rows)
    result = pd.concat([left, right], axis=1)
    result.columns = pd.Index(distinct_names(result.columns))
    return noted(result, _join_report(matches, other_matches, keeps_own, keeps_other))


def union(table: pd.DataFrame, other: pd.DataFrame) -> pd.DataFrame:
    """append, without duplicates"""
    return append(table, other).drop_duplicates(ignore_index=True)


def append(table: pd.DataFrame, other: pd.DataFrame) -> pd.DataFrame:
    """Add the other's rows below"""
    own_names = {folded(name): name for name in table.columns if name not in other}
    other = other.rename(
        columns=lambda name: name if name in table else own_names.get(folded(name), name)
    )
    names = list(dict.fromkeys([*table.columns, *other.columns]))
    parts = [part.reindex(columns=names) for part in (table, other)]
    result = pd.DataFrame({name: one_column([part[name] for part in parts]) for name in names})
    if unshared := [name for name in names if (name in table) != (name in other)]:
        return noted(result, f"only one of the tables has {', '.join(map(repr, unshared))}")
    return result


def _key_codes(keys: pd.DataFrame, own_rows: int) -> tuple[Any, Any]:
    """A number for each key. A blank key matches nothing, so each side has its own for that."""
    codes: Any
    if len(keys.columns) == 1:
        codes = pd.factorize(keys.iloc[:, 0])[0]
    else:
        codes = keys.groupby(list(keys), sort=False).ngroup().fillna(-1).to_numpy(dtype=int)
    own, other = codes[:own_rows] + 2, codes[own_rows:] + 2
    return own, np.where(other == 1, 0, other)


def _matches(codes: Any, other_codes: Any) -> Any:
    """For each row, the number of the other table's rows with its key."""
    return np.bincount(other_codes, minlength=codes.max(initial=0) + 1)[codes]


def _paired_rows(
    codes: Any, other_codes: Any, matches: Any, keeps_unmatched: bool
) -> tuple[Any, Any]:
    """The row numbers of each pair, in the first table's order; -1 stands for no row."""
    by_key = np.append(np.argsort(other_codes, kind="stable"), -1)
    counts = np.bincount(other_codes, minlength=codes.max(initial=0) + 1)
    starts = np.where(counts > 0, np.cumsum(counts) - counts, len(other_codes))[codes]
    copies = np.maximum(matches, keeps_unmatched)
    own_rows = np.repeat(np.arange(len(codes)), copies)
    nth_copy = np.arange(len(own_rows)) - (np.cumsum(copies) - copies)[own_rows]
    return own_rows, by_key[starts[own_rows] + nth_copy]


def _take_rows(table: pd.DataFrame, rows: Any) -> pd.DataFrame:
    return table.reindex(rows).reset_index(drop=True)


def _join_report(matches: Any, other_matches: Any, keeps_own: bool, keeps_other: bool) -> str:
    facts = [
        f"{(found == 0).sum():,} of the {side} table's {len(found):,} rows had no match and were "
        + ("kept" if is_kept else "lost")
        for side, found, is_kept in (
            ("first", matches, keeps_own),
            ("second", other_matches, keeps_other),
        )
        if (found == 0).any()
    ]
    if (multiplied := matches[matches > 1]).size:
        facts.append(
            f"{multiplied.size:,} row(s) of the first were multiplied into {multiplied.sum():,}"
        )
    return "; ".join(facts) or "no row was lost or multiplied"
