"""Filters that a user might mean, each with the rows that it keeps."""

import math
from collections.abc import Iterator
from itertools import combinations, pairwise
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from pandas.api.types import is_datetime64_any_dtype

from rtac.apps.tables.expressions import column_reference
from rtac.apps.tables.search.fit import Fit
from rtac.apps.tables.search.moves import Move, move

_MOST_CATEGORIES = 12
_MOST_CUTS = 30
_MOST_PAIRED = 40
_CHECK_IT = "the example fits other filters too"


class Condition(NamedTuple):
    move: Move
    keeps: Any  # a truth for each row


def conditions(fit: Fit, seen: Any, kept: Any = None) -> list[Condition]:
    """Filters that tell the rows `seen` apart, cheapest first. All of them keep the rows `kept`."""
    found = [
        each
        for column in fit.cells
        for each in _on_column(fit, column, seen, kept)
        if not each.keeps[seen].all() and (kept is None or each.keeps[kept].all())
    ]
    return sorted(found, key=lambda each: each.move.cost)


def pairs_of(singles: list[Condition]) -> Iterator[Condition]:
    pairs = combinations(singles[:_MOST_PAIRED], 2)
    for one, other in sorted(pairs, key=lambda pair: pair[0].move.cost + pair[1].move.cost):
        yield Condition(one.move.then(other.move), one.keeps & other.keeps)


def _filter(cost: float, text: str, keeps: Any) -> Condition:
    return Condition(move(cost, "filter_rows", condition=text)._replace(guess=_CHECK_IT), keeps)


def _on_column(fit: Fit, column: str, seen: Any, kept: Any) -> Iterator[Condition]:
    cells, reference = fit.cells[column], column_reference(column)
    if cells.hasnans:
        yield Condition(move(0.75, "drop_nulls", columns=[column]), cells.notna().to_numpy())
        yield _filter(1.3, f"is_blank({reference})", cells.isna().to_numpy())
    values = fit.comparable(column)
    if is_datetime64_any_dtype(values):
        yield from _on_dates(reference, values, seen, kept)
        return
    is_number = column in fit.numbers
    yield from _equalities(1.25 if is_number else 1, reference, cells, seen, kept)
    if is_number:
        # IDs and the like count up with the rows, and would explain any late start.
        cost = 2.3 if values.is_monotonic_increasing else 1.6
        for symbol, bound in _cuts(fit.numbers[column], seen, kept):
            keeps = _compared(fit.numbers[column], symbol, bound)
            roundness = 0.05 * len(f"{abs(bound):g}".strip("0."))
            yield _filter(cost + roundness, f"{reference} {symbol} {bound:.15g}", keeps)


def _equalities(cost: float, text: str, cells: Any, seen: Any, kept: Any) -> Iterator[Condition]:
    codes, distinct = pd.factorize(cells.array)
    values = distinct.tolist()
    is_category = len(values) <= min(_MOST_CATEGORIES, 0.7 * len(cells))
    among = [code for code in pd.unique(codes[seen if kept is None else kept]) if code >= 0]
    for code in among if is_category or len(among) == 1 else ():
        yield _filter(
            cost + 0.01 * min(len(values), 20), f"{text} == {values[code]!r}", codes == code
        )
    skipped = [
        code for code in pd.unique(codes[seen]) if code >= 0 and (kept is None or code not in among)
    ]
    for code in skipped if is_category or len(skipped) == 1 else ():
        yield _filter(
            cost + (0.3 if is_category else 1.2), f"{text} != {values[code]!r}", codes != code
        )
    if kept is not None and is_category and len(among) > 1:
        listed = [values[code] for code in among]
        yield _filter(cost + 0.3 + 0.2 * len(among), f"{text} in {listed!r}", np.isin(codes, among))


def _on_dates(reference: str, dates: Any, seen: Any, kept: Any) -> Iterator[Condition]:
    yield from _equalities(1.2, f"year({reference})", dates.dt.year.astype("Int64"), seen, kept)
    months = dates.to_numpy().astype("datetime64[M]")
    for month in np.unique(months[seen if kept is None else kept])[:_MOST_CUTS]:
        if not np.isnat(month):
            yield _filter(1.35, f"date({reference}, '%Y-%m') == '{month}'", months == month)
            yield _filter(1.7, f"{reference} >= '{month}-01'", months >= month)
            yield _filter(1.7, f"{reference} < '{month + 1}-01'", months <= month)


def _cuts(numbers: Any, seen: Any, kept: Any) -> Iterator[tuple[str, float]]:
    """The roundest bound in each gap between values that could part the rows."""
    distinct = np.unique(numbers[seen][np.isfinite(numbers[seen])])
    gaps = list(pairwise(distinct.tolist()))
    if kept is not None:
        gaps = [
            gap for gap in gaps if gap[1] == numbers[kept].min() or gap[0] == numbers[kept].max()
        ]
    elif len(gaps) > _MOST_CUTS:
        gaps = list(pairwise(np.quantile(distinct, np.linspace(0, 1, _MOST_CUTS)).tolist()))
    for low, high in gaps:
        bound = _roundest(low, high)
        yield from ((">", bound), ("<=", bound)) if bound == low else ((">=", bound), ("<", bound))


def _roundest(low: float, high: float) -> float:
    if low <= 0 <= high:
        return 0
    top = math.ceil(math.log10(max(abs(low), abs(high))))
    for power in range(top, top - 15, -1):
        for step in (10.0**power, 10.0**power / 2):
            bound = round(math.floor(high / step) * step, 1 - power)
            if bound >= low:
                return bound
    return high


def _compared(numbers: Any, symbol: str, bound: float) -> Any:
    tests = {">": np.greater, ">=": np.greater_equal, "<": np.less, "<=": np.less_equal}
    return tests[symbol](numbers, bound)
