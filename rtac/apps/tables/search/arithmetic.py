"""Expressions over numbers that might give a column of the example."""

from collections.abc import Iterator
from decimal import Decimal
from itertools import combinations, permutations
from typing import Any

import numpy as np

from rtac.apps.tables.expressions import column_reference
from rtac.apps.tables.search.fit import Fit
from rtac.apps.tables.search.spellings import Guess

_MOST_PAIRED, _MOST_TRIPLED = 16, 6
_MOST_DECIMALS = 6
_ROWS_TRIED = 200


class Numbers:
    """A column of the example, which may hold rounded values."""

    def __init__(self, fit: Fit, name: str) -> None:
        keys = fit.wanted.keys[name]
        self.values = np.array([np.nan if key is None else key for key in keys], dtype=float)
        exponents = (Decimal(str(key)).as_tuple().exponent for key in keys if key is not None)
        self.decimals = max((-int(exponent) for exponent in exponents), default=0)

    def is_near(self, row: int, found: Any) -> Any:
        wanted = self.values[row]
        if np.isnan(wanted):
            return ~np.isfinite(found)
        return abs(found - wanted) <= max(0.5001 * 10.0**-self.decimals, 1e-9 * abs(wanted))

    def forms(self, cost: float, expression: str) -> Iterator[Guess]:
        yield cost, expression
        if self.decimals <= _MOST_DECIMALS:
            yield cost + 0.3, f"round({expression}, {self.decimals})"


def from_numbers(fit: Fit, name: str, rows: Any) -> Iterator[Guess]:
    """`rows` are the table's rows that each row of the example could be."""
    wanted = Numbers(fit, name)
    candidates = [np.flatnonzero(row)[:_ROWS_TRIED] for row in rows]
    ends = np.cumsum([len(each) for each in candidates])[:-1]
    picked = np.concatenate(candidates)
    columns = {column_reference(column): cells[picked] for column, cells in fit.numbers.items()}
    totals = {column_reference(column): np.nansum(cells) for column, cells in fit.numbers.items()}
    with np.errstate(all="ignore"):
        formulas = [*_formulas(columns, totals)]
        if len(picked) == len(rows) and len(fit.wanted.shown(name)) > 1:
            formulas += _with_constants(columns, wanted.values)
    for cost, expression, found in formulas:
        if all(wanted.is_near(row, part).any() for row, part in enumerate(np.split(found, ends))):
            yield from wanted.forms(cost, expression)


def _formulas(
    columns: dict[str, Any], totals: dict[str, float]
) -> Iterator[tuple[float, str, Any]]:
    named = list(columns.items())
    for a, x in named:
        yield 0.8, f"number({a})", x
        yield 1.2, f"abs({a})", abs(x)
        yield 1.6, f"{a} / sum({a})", x / totals[a]
        yield 1.6, f"100 * {a} / sum({a})", 100 * x / totals[a]
    for (a, x), (b, y) in combinations(named[:_MOST_PAIRED], 2):
        yield 1.1, f"{a} * {b}", x * y
        yield 1.1, f"number({a}) + {b}", x + y
    for (a, x), (b, y) in permutations(named[:_MOST_PAIRED], 2):
        yield 1.1, f"{a} - {b}", x - y
        yield 1.2, f"{a} / {b}", x / y
        yield 1.5, f"100 * {a} / {b}", 100 * x / y
        yield 1.7, f"({a} - {b}) / {b}", (x - y) / y
        yield 1.7, f"100 * ({a} - {b}) / {b}", 100 * (x - y) / y
    for start, stop in combinations(range(len(named[:_MOST_PAIRED]) + 1), 2):
        if stop - start > 2:  # a total across neighbouring columns
            text = " + ".join(a for a, _ in named[start:stop])
            total = sum(x for _, x in named[start:stop])
            yield 1.3, text, total
            yield 1.5, f"({text}) / {stop - start}", total / (stop - start)
    for (a, x), (b, y), (c, z) in permutations(named[:_MOST_TRIPLED], 3):
        if a < b:
            yield 1.8, f"{a} * {b} * (1 - {c})", x * y * (1 - z)
            yield 1.8, f"{a} * {b} + {c}", x * y + z
            yield 1.8, f"{a} * {b} - {c}", x * y - z
            yield 1.8, f"{a} + {b} + {c}", x + y + z


def _with_constants(columns: dict[str, Any], wanted: Any) -> Iterator[tuple[float, str, Any]]:
    """The shortest constants that the example's largest value suggests."""
    row = int(np.nanargmax(abs(wanted)))
    for a, x in columns.items():
        for digits in range(1, 6):
            cost = 1.2 + 0.1 * digits
            found = (wanted[row] / x[row], x[row] / wanted[row], wanted[row] - x[row])
            factor, divisor, term = (float(f"{each:.{digits}g}") for each in found)
            if np.isfinite([factor, divisor]).all() and factor != 1:
                yield cost, f"{a} * {factor:g}", x * factor
                yield cost, f"{a} / {divisor:g}", x / divisor
                yield cost + 0.2, f"{a} + {term:g}", x + term
