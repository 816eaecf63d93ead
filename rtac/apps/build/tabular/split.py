"""Train, validation and test parts, such that held-out rows are as new as future ones will be."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from rtac.apps.build.tabular.columns import Column
from rtac.apps.build.tabular.target import Array, Target
from rtac.apps.build.tabular.words import names_a_key, names_someone, stems
from rtac.apps.tables.cells import Series
from rtac.errors import RtacError

MIN_UNITS = 10
SEARCH_ROWS = 50_000
SEARCH_CELLS = 2_000_000
_TEST_PARTS = 5
# A class with fewer rows than this is all needed for learning.
_RARE = 3
_LEAST_GROUPS = 20
_FUTURE = stems("forecast future tomorrow upcoming next")
_CLOCKS = stems("date datetime timestamp time day week month ds")


@dataclass(frozen=True)
class Fold:
    train: Array
    held_out: Array


class Splitter:
    """Rows of one unit stay together. A unit is a moment, a group, or a row with its copies."""

    def __init__(self, units: Array, truth: Array, target: Target, in_order: bool, seed: int):
        self.units = units
        self._truth, self._in_order, self._seed = truth, in_order, seed
        self.is_rare = np.zeros(len(truth), bool)
        if target.labels and not in_order:
            self.is_rare = np.bincount(truth)[truth] < _RARE
        if (count := len(np.unique(units[~self.is_rare]))) < MIN_UNITS:
            raise RtacError(
                f"the table has {count} separate rows, groups or dates; "
                f"holding some out for an honest score needs {MIN_UNITS}"
            )

    def test(self) -> Fold:
        return self._folds(np.arange(len(self.units)), _TEST_PARTS, 1)[0]

    def validation(self, rows: Array, columns: int) -> list[Fold]:
        """Folds over a sample of `rows`. The fewer the rows, the more folds a choice needs."""
        most = min(SEARCH_ROWS, max(SEARCH_CELLS // columns, 1000))
        if len(rows) > most:
            rows = np.sort(np.random.default_rng(self._seed).choice(rows, most, replace=False))
        parts, used = (5, 5) if len(rows) < 1000 else (3, 3) if len(rows) < 12_000 else (4, 1)
        return self._folds(rows, parts, used)

    def _folds(self, rows: Array, parts: int, used: int) -> list[Fold]:
        units = self.units[rows]
        if self._in_order:
            return [Fold(rows[x.train], rows[x.held_out]) for x in _later(units, parts, used)]
        part = self._dealt(units, self._truth[rows]) % parts
        part[np.isin(units, units[self.is_rare[rows]])] = -1
        return [Fold(rows[part != n], rows[part == n]) for n in range(used) if n in part]

    def _dealt(self, units: Array, truth: Array) -> Array:
        """Each unit's place when sorted by target: dealt in turn, all parts get the same mix."""
        _, first, unit = np.unique(units, return_index=True, return_inverse=True)
        random = np.random.default_rng(self._seed)
        # Ranges of a numeric target, so that the seed still decides which rows go where.
        strata = truth[first]
        if strata.dtype.kind == "f":
            strata = np.argsort(np.argsort(strata)) * MIN_UNITS // len(first)
        order = np.lexsort([random.random(len(first)), strata])
        return np.argsort(order)[unit]


def _later(moments: Array, parts: int, used: int) -> list[Fold]:
    """Each fold is trained on all that came before its held-out rows."""
    distinct = np.unique(moments)
    blocks = np.array_split(distinct, min(max(parts, 2 * used), len(distinct)))[1:][-used:]
    return [
        Fold(np.flatnonzero(moments < block[0]), np.flatnonzero(np.isin(moments, block)))
        for block in blocks
    ]


def find_time(frame: pd.DataFrame, columns: Sequence[Column], intent: str) -> str | None:
    """A date that the rows are sorted by, that is the row's own date, or that a forecast needs."""
    dates = [frame[each.name] for each in columns if each.kind == "date"]
    usable = [
        values
        for values in dates
        if values.nunique() >= MIN_UNITS
        and values.notna().mean() > 0.9
        and not stems(str(values.name)) & stems("birth born dob")
    ]
    ordered = [x for x in usable if _is_sorted(x.dropna()) or stems(str(x.name)) <= _CLOCKS]
    chosen = ordered or (usable if stems(intent) & _FUTURE else [])
    return str(chosen[0].name) if chosen else None


def _is_sorted(values: Series) -> bool:
    return values.is_monotonic_increasing or values.is_monotonic_decreasing


def find_group(frame: pd.DataFrame, columns: Sequence[Column], truth: Array) -> str | None:
    """A column that names someone or something with several rows."""
    for column in columns:
        has_repeats = _LEAST_GROUPS <= column.distinct < 0.9 * len(frame)
        if column.kind in ("date", "text") or not has_repeats:
            continue
        if names_someone(column.name):
            return column.name
        if column.kind == "category" and column.distinct > 4 * len(np.unique(truth)):
            has_one_target = pd.Series(truth).groupby(frame[column.name]).nunique().max() == 1
            if has_one_target:
                return column.name
        if names_a_key(column.name) and len(frame) / column.distinct < _LEAST_GROUPS:
            return column.name
    return None


def moments(values: Series, groups: "Series | None") -> Array:
    """Rows without a date count as the earliest. A group belongs to its first date."""
    if groups is not None:
        values = values.groupby(_group_numbers(groups)).transform("min")
    return np.asarray(pd.factorize(values, sort=True)[0])


def tied_rows(frame: pd.DataFrame, groups: "Series | None") -> Array:
    """A number for each row, shared by its copies and its group."""
    copies = _copies(frame)
    if groups is None:
        return copies
    links = copies, len(frame) + _group_numbers(groups)
    graph = coo_array((np.ones(len(frame)), links), shape=(3 * len(frame),) * 2)
    return np.asarray(connected_components(graph, directed=False)[1][copies])


def _group_numbers(groups: Series) -> Array:
    """A row without a group is its own."""
    codes, names = pd.factorize(groups.mask(groups == ""))
    return np.where(codes < 0, len(names) + np.arange(len(codes)), codes)


def _copies(frame: pd.DataFrame) -> Array:
    """With a few coarse columns, rows are alike by chance, and new rows will be too."""

    def numbered(rows: pd.DataFrame) -> Array:
        return np.asarray(pd.factorize(pd.util.hash_pandas_object(rows, index=False))[0])

    own, copies = np.arange(len(frame)), numbered(frame)
    if not (repeats := own.max() - copies.max()):
        return own
    random = np.random.default_rng(0)
    shuffled = pd.DataFrame(
        {x: cells.array.take(random.permutation(own)) for x, cells in frame.items()}
    )
    by_chance = own.max() - numbered(shuffled).max()
    return copies if by_chance < repeats / 2 else own
