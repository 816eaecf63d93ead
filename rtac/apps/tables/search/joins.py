"""Where a search starts, and the moves that bring in another table."""

from collections.abc import Iterator, Mapping
from functools import reduce
from itertools import combinations, product
from typing import NamedTuple

import pandas as pd
from rapidfuzz import fuzz

from rtac.apps.tables.cells import Series, as_text, folded
from rtac.apps.tables.search.fit import Fit
from rtac.apps.tables.search.moves import Move, move
from rtac.apps.tables.table import Table

_GLANCE = 500
_KEYS_TRIED = 3
_MOST_GROWTH = 20
# Tables with the same columns were given to be appended, though no example's first rows show it.
_LEFT_OUT_COST = 1.5


def starts(inputs: Mapping[str, Table]) -> Iterator[tuple[float, Table]]:
    families = families_of(inputs)
    most_rows = max(sum(map(len, family)) for family in families)
    for family in families:
        # All else being equal, a join keeps the order of the largest table.
        cost = 0.03 * (sum(map(len, family)) < most_rows)
        yield cost, reduce(lambda table, other: table.apply("append", other=other), family)
        if len(family) > 1:
            yield from ((cost + _LEFT_OUT_COST, table) for table in family)


def families_of(inputs: Mapping[str, Table]) -> list[list[Table]]:
    families: dict[frozenset[str], list[Table]] = {}
    for table in inputs.values():
        families.setdefault(frozenset(map(folded, table.columns)), []).append(table)
    return list(families.values())


def joining_moves(fit: Fit, others: list[Table]) -> Iterator[Move]:
    used = set(fit.table.history())
    for other in others:
        if not used.isdisjoint(other.history()):
            continue
        for cost, on, other_on in _likely_keys(fit.table, other):
            keys = {"on": on, "other_on": None if other_on == on else other_on}
            inner = move(cost, "join", other=other, **keys)
            yield inner
            if any(None in keys for keys in fit.wanted.keys.values()) or fit.missing:
                yield move(cost + 0.1, "join", other=other, **keys, how="left")


def _likely_keys(table: Table, other: Table) -> list[tuple[float, list[str], list[str]]]:
    pairs = [
        (_key_cost(one, two, other.name) + 0.5 * (1 - overlap), [one], [two])
        for one, two, overlap in _overlaps(table.frame, other.frame)
        if overlap > 0.3
    ]
    same = [(one[0], two[0]) for _, one, two in pairs if folded(one[0]) == folded(two[0])]
    pairs += [(0.85, [a[0], b[0]], [a[1], b[1]]) for a, b in combinations(same[:4], 2)]
    keys = []
    for cost, on, other_on in sorted(pairs)[: 4 * _KEYS_TRIED]:
        repeats = [
            _rows_per_key(t.frame[columns]) for t, columns in ((table, on), (other, other_on))
        ]
        if min(repeats) < _MOST_GROWTH:
            keys.append((cost + 0.6 * (min(repeats) > 1), on, other_on))
    return sorted(keys)[:_KEYS_TRIED]


def _key_cost(one: str, two: str, other_name: str) -> float:
    likeness = max(fuzz.ratio(folded(one), folded(each)) for each in (two, other_name + two))
    return 1.5 - 0.7 * likeness / 100


def _overlaps(table: pd.DataFrame, other: pd.DataFrame) -> Iterator[tuple[str, str, float]]:
    """For each pair of columns, the greater share of one's first values that the other has."""
    own, others = _key_values(table, other), _key_values(other, table)
    for (one, a), (two, b) in product(own.items(), others.items()):
        yield one, two, max(a.share_in(b), b.share_in(a))


class _KeyValues(NamedTuple):
    """A column's first values, and those that may be among the other table's first."""

    first: set[str]
    held: set[str]

    def share_in(self, other: "_KeyValues") -> float:
        return len(self.first & other.held) / max(len(self.first), 1)


def _key_values(table: pd.DataFrame, other: pd.DataFrame) -> dict[str, _KeyValues]:
    """Each column is gone through once, and not once for each column of the other table."""
    head = other.head(_GLANCE)
    sought = {
        kind: pd.concat([cells for _, cells in head.items() if cells.dtype == kind]).unique()
        for kind in set(head.dtypes)
    }
    values = {}
    for name, cells in table.items():
        first = _distinct_texts(cells.head(_GLANCE))
        later = _distinct_texts(cells[cells.isin(sought.get(cells.dtype, []))])
        values[str(name)] = _KeyValues(first, first | later)
    return values


def _distinct_texts(cells: Series) -> set[str]:
    return set(as_text(cells.dropna().drop_duplicates()).tolist())


def _rows_per_key(keys: pd.DataFrame) -> float:
    keys = keys.dropna()
    return len(keys) / max(len(keys.drop_duplicates()), 1)
