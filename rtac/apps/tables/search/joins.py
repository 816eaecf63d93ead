"""Where a search starts, and the moves that bring in another table."""

from collections.abc import Iterator, Mapping
from functools import reduce
from itertools import combinations

import pandas as pd
from rapidfuzz import fuzz

from rtac.apps.tables.cells import Series, one_column
from rtac.apps.tables.operators.combine import folded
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
        for one in table.columns
        for two in other.columns
        if (overlap := _overlap(table.frame[one], other.frame[two])) > 0.3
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


def _overlap(one: Series, two: Series) -> float:
    """The share of one side's first values that the other side has, whichever is greater."""
    if one.dtype != two.dtype:
        both = one_column([one.head(_GLANCE), two.head(_GLANCE)])
        one, two = both[: min(len(one), _GLANCE)], both[min(len(one), _GLANCE) :]
    shares = [0.0]
    for part, whole in ((one, two), (two, one)):
        first = part.head(_GLANCE).dropna().unique()
        shares.append(whole[whole.isin(first)].nunique() / max(len(first), 1))
    return max(shares)


def _rows_per_key(keys: pd.DataFrame) -> float:
    keys = keys.dropna()
    return len(keys) / max(len(keys.drop_duplicates()), 1)
