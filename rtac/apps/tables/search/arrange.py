"""Once every column is there: dropping and sorting rows, to put the example's first."""

from collections.abc import Iterator
from itertools import chain, islice
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from rtac.apps.tables.search.conditions import Condition, conditions, pairs_of
from rtac.apps.tables.search.fit import Fit
from rtac.apps.tables.search.moves import STAY, Move, move

OUT_OF_ORDER = "the example's rows are all there, but no sort or filter puts them first"
_MOST_SORT_COLUMNS = 12
_MOST_FILTERED_ORDERS = 6
_MOST_KEPT = 3
_FEW_VALUES = 3
_RESHAPES = ("stack", "wide_to_long", "pivot", "transpose")


class _Order(NamedTuple):
    move: Move
    rows: Any


def starts_with_example(fit: Fit, rows: Any) -> bool:
    count = len(fit.wanted)
    return len(rows) >= count and bool(fit.rows[np.arange(count), rows[:count]].all())


def arranging_moves(fit: Fit) -> Iterator[Move]:
    picked = _example_rows(fit, np.arange(len(fit.table)), in_order=False)
    if picked is None:
        return
    as_it_is = _Order(STAY, np.arange(len(fit.table)))
    orders = [as_it_is, *sorted(_sorts(fit, picked), key=lambda order: order.move.cost)]
    sorts = (order.move for order in orders[1:] if starts_with_example(fit, order.rows))
    if not starts_with_example(fit, as_it_is.rows):
        yield from islice(sorts, _MOST_KEPT)
    # Tools reshape into many orders, so there a strange order is likelier than a filter.
    is_reshaped = any(step.operator in _RESHAPES for step in fit.table.steps())
    for order in orders[:_MOST_FILTERED_ORDERS]:
        for choice in islice(_choices_of_rows(fit, order), _MOST_KEPT):
            doubt = Move(1 if is_reshaped and choice.move.guess else 0)
            yield choice.move.then(order.move).then(doubt)
    places = _example_rows(fit, as_it_is.rows)
    looks_filtered = places is not None and np.ptp(places) >= len(places)
    yield Move(4.5 if looks_filtered else 1.9 if is_reshaped else 3, guess=OUT_OF_ORDER)


def _example_rows(fit: Fit, order: Any, in_order: bool = True) -> Any:
    """The earliest places in `order` that give the example, each another; or None."""
    places: list[int] = []
    for could_be in fit.rows[:, order]:
        could_be[slice(places[-1] + 1) if in_order and places else places] = False
        if not could_be.any():
            return None
        places.append(int(could_be.argmax()))
    return np.array(places)


def _choices_of_rows(fit: Fit, order: _Order) -> Iterator[Condition]:
    places = _example_rows(fit, order.rows)
    if places is None:
        return
    kept, seen = order.rows[places], order.rows[: places[-1] + 1]
    singles = [each for each in _tidyings(fit) if not each.keeps.all()]
    if len(seen) > len(kept):
        singles += conditions(fit, seen, kept)
    else:
        # Nothing in the example calls for these, though a requirement may. Exact copies go first.
        singles = [
            Condition(each.move.then(Move(0.7 * (each.move.cost > 0.5))), each.keeps)
            for each in singles
        ]
    singles.sort(key=lambda each: each.move.cost)
    for choice in chain(singles, pairs_of(singles)):
        if starts_with_example(fit, order.rows[choice.keeps[order.rows]]):
            yield choice


def _tidyings(fit: Fit) -> Iterator[Condition]:
    columns = list(fit.sources.values())
    frame, subset = fit.table.frame[columns], None if len(columns) == len(fit.cells) else columns
    yield Condition(move(0.5, "deduplicate", columns=subset), ~frame.duplicated().to_numpy())
    yield Condition(move(0.74, "drop_nulls", columns=subset), frame.notna().all(axis=1).to_numpy())
    for rank, (column, cells) in enumerate(islice(fit.cells.items(), _MOST_SORT_COLUMNS)):
        # A column that identifies rows repeats few of its values.
        cost = (0.9 if cells.nunique() > 0.5 * len(cells) else 2.2) + 0.01 * rank
        yield Condition(move(cost, "deduplicate", columns=[column]), ~cells.duplicated().to_numpy())
        latest = move(cost + 0.2, "deduplicate", columns=[column], keep="last")
        yield Condition(latest, ~cells.duplicated(keep="last").to_numpy())


def _sorts(fit: Fit, picked: Any) -> Iterator[_Order]:
    shown = list(fit.sources.values())
    columns = [*shown, *(column for column in fit.cells if column not in shown)]
    ranks = {
        (column, is_descending): _ranks(fit, column, is_descending)
        for column in columns[: 3 * _MOST_SORT_COLUMNS]
        for is_descending in (False, True)
    }
    for cost, keys in _sort_keys(fit, shown, ranks, picked):
        if (np.lexsort([ranks[key][picked] for key in reversed(keys)]) == range(len(picked))).all():
            descending = [column for column, is_descending in keys if is_descending]
            step = move(
                cost, "sort", by=[column for column, _ in keys], descending=descending or None
            )
            yield _Order(step, np.lexsort([ranks[key] for key in reversed(keys)]))


def _sort_keys(
    fit: Fit, shown: list[str], ranks: dict[tuple[str, bool], Any], picked: Any
) -> Iterator[tuple[float, list[tuple[str, bool]]]]:
    for number, (key, rank) in enumerate(ranks.items()):
        # Rows that share one of few values were more likely filtered for it.
        is_weak = np.ptp(rank[picked]) == 0 and len(pd.unique(rank)) <= _FEW_VALUES
        cost = 0.85 + 0.5 * is_weak + 0.4 * (key[0] not in shown) + 0.001 * number
        yield cost, [key]
        if key[0] in shown[:_MOST_SORT_COLUMNS] and len(pd.unique(rank)) < len(rank):
            seconds = (each for each in ranks if each[0] in shown[:_MOST_SORT_COLUMNS])
            yield from ((cost + 0.4, [key, each]) for each in seconds if each[0] != key[0])
    for count in range(2, min(len(shown), _MOST_SORT_COLUMNS) + 1):
        yield 0.9 + 0.01 * count, [(column, False) for column in shown[:count]]


def _ranks(fit: Fit, column: str, is_descending: bool) -> Any:
    codes, distinct = pd.factorize(fit.comparable(column), sort=True)
    return np.where(codes < 0, len(distinct), -codes if is_descending else codes)
