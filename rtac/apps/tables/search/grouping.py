"""Moves that summarise groups of rows, perhaps after a filter."""

from collections.abc import Callable, Iterable, Iterator
from itertools import combinations, islice
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from rapidfuzz import fuzz

from rtac.apps.tables.cells import folded
from rtac.apps.tables.compare import cell_key
from rtac.apps.tables.expressions import column_reference
from rtac.apps.tables.search.arithmetic import Numbers
from rtac.apps.tables.search.conditions import Condition, conditions, pairs_of
from rtac.apps.tables.search.fit import Fit
from rtac.apps.tables.search.moves import STAY, Move, move

_SUMMARIES: dict[str, Callable[[Any], Any]] = {
    "sum": np.sum, "mean": np.mean, "max": np.max, "min": np.min, "median": np.median,
}  # fmt: skip
_MOST_MULTIPLIED = 8
_MOST_KEPT = 2


class _Measure(NamedTuple):
    cost: float
    text: str
    summary: Callable[[Any], Any]
    cells: Any  # floats, with NaN for blanks

    def of(self, rows: Any) -> float:
        cells = self.cells[rows]
        cells = cells[cells == cells]
        return float(self.summary(cells)) if len(cells) or self.summary is np.sum else np.nan


def grouping_moves(fit: Fit, filters: int) -> Iterator[Move]:
    """`filters` is how many conditions choose the rows that count: 0, 1 or 2."""
    for keys in _key_choices(fit):
        rows = fit.rows_by(keys)
        groups = [np.flatnonzero(row) for row in rows]
        if max(map(len, groups)) == 1:
            continue
        choices: Iterable[Condition] = [Condition(STAY, rows.any(axis=0))]
        if filters:
            singles = conditions(fit, np.concatenate(groups))
            singles = [each for each in singles if all(each.keeps[g].any() for g in groups)]
            choices = singles if filters == 1 else pairs_of(singles)
        by = [fit.sources[name] for name in keys]
        trimming = fit.trimming(keys, slice(None))
        for choice, cost, values in islice(_explained(fit, keys, groups, choices), _MOST_KEPT):
            for sort in (None, False) if by else (None,):
                grouping = move(
                    cost + 0.02 * (sort is False),
                    "aggregate",
                    values=values,
                    by=by or None,
                    sort=sort,
                )
                yield choice.move.then(trimming).then(grouping)


def _key_choices(fit: Fit) -> list[list[str]]:
    """Every other column must be a number. A number that was found may be a key or a summary."""
    wanted = fit.wanted
    if not all(map(wanted.is_numeric, fit.missing)):
        return []
    texts = [name for name in fit.sources if not wanted.is_numeric(name)]
    named = [name for name in fit.sources if name in texts or name not in fit.renamed]
    first = [name for name in fit.sources if name in texts or name == wanted.names[0]]
    choices = dict.fromkeys(map(tuple, (named, texts, first, fit.sources)))
    return [
        list(keys)
        for keys in choices
        if len(keys) < len(wanted.names)
        and (not wanted.frame.duplicated(list(keys)).any() if keys else len(wanted) == 1)
    ]


def _explained(
    fit: Fit, keys: list[str], groups: list[Any], choices: Iterable[Condition]
) -> Iterator[tuple[Condition, float, dict[str, str]]]:
    """Each choice of rows under which every other column is some summary."""
    measures = list(_measures(fit, [fit.sources[name] for name in keys]))
    targets = {
        name: (Numbers(fit, name), sorted(measures, key=lambda m: m.cost - _hint(name, m.text)))
        for name in fit.wanted.names
        if name not in keys
    }
    tried = set()
    for choice in choices:
        chosen = [group[choice.keeps[group]] for group in groups]
        if (signature := np.concatenate(chosen).tobytes()) in tried or not all(map(len, chosen)):
            continue
        tried.add(signature)
        values, cost = {}, 1.0
        for name, (wanted, ranked) in targets.items():
            found = next(_summaries(wanted, ranked, chosen), None)
            if found is None:
                break
            cost, values[name] = cost + found[0], found[1]
        else:
            yield choice, cost, values


def _summaries(
    wanted: Numbers, measures: list[_Measure], groups: list[Any]
) -> Iterator[tuple[float, str]]:
    """Exact ones first, then those that the example may have rounded."""
    rounded = []
    for measure in measures:
        if all(wanted.is_near(row, measure.of(group)) for row, group in enumerate(groups)):
            found = [cell_key(measure.of(group)) for group in groups]
            if np.allclose(np.array(found, dtype=float), wanted.values, 1e-9, 0, equal_nan=True):
                yield measure.cost, measure.text
            else:
                rounded.append((measure.cost + 0.2, f"round({measure.text}, {wanted.decimals})"))
    yield from rounded


def _measures(fit: Fit, by: list[str]) -> Iterator[_Measure]:
    yield _Measure(0, "count()", len, np.zeros(len(fit.table)))
    numbers = {column_reference(c): cells for c, cells in fit.numbers.items() if c not in by}
    for rank, (how, summary) in enumerate(_SUMMARIES.items()):
        for reference, cells in numbers.items():
            yield _Measure(0.05 + 0.03 * rank, f"{how}({reference})", summary, cells)
    for (a, x), (b, y) in combinations(list(numbers.items())[:_MOST_MULTIPLIED], 2):
        yield _Measure(0.3, f"sum({a} * {b})", np.sum, x * y)
    for column, cells in fit.cells.items():
        codes = cells.array.factorize()[0]
        codes = np.where(codes < 0, np.nan, codes)
        yield _Measure(0.2, f"count_distinct({column_reference(column)})", _count_distinct, codes)
        if cells.hasnans:
            yield _Measure(0.25, f"count({column_reference(column)})", len, codes)


def _count_distinct(cells: Any) -> int:
    return len(pd.unique(cells))


def _hint(name: str, summary: str) -> float:
    """A summary that is named like the column is the likelier."""
    return 0.3 * fuzz.ratio(folded(name), folded(summary)) / 100
