"""Means with bootstrap intervals, and a paired test. Seeded, so that a report can be repeated."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

RESAMPLES = 1000
PERMUTATIONS = 10_000

Scores = Mapping[str, float]


@dataclass(frozen=True)
class Estimate:
    """A mean and its 95% percentile bootstrap interval."""

    value: float
    low: float
    high: float


class Bootstrap:
    """A metric's mean covers the rows that have that metric."""

    def __init__(self, sets: Mapping[str, Sequence[Scores]]) -> None:
        self._metrics = list({name: 0 for rows in sets.values() for row in rows for name in row})
        generator = np.random.default_rng(0)
        self._totals = {name: self._resample(rows, generator) for name, rows in sets.items()}
        self._all_rows = next(iter(self._totals.values()))
        if len(sets) > 1:  # drawn across sets: within a set of one row, nothing would vary
            self._all_rows = self._resample([r for rows in sets.values() for r in rows], generator)

    def of_set(self, name: str) -> dict[str, Estimate]:
        return self._estimates(_means(self._totals[name]))

    def of_all_rows(self) -> dict[str, Estimate]:
        return self._estimates(_means(self._all_rows))

    def mean_of_sets(self) -> dict[str, Estimate]:
        """Each set weighs the same. Only metrics that every set has are given."""
        return self._estimates(np.mean([_means(t) for t in self._totals.values()], axis=0))

    def _resample(
        self, rows: Sequence[Scores], generator: np.random.Generator
    ) -> NDArray[np.float64]:
        """Each metric's sum, then its count: for the rows as they are, then for each resample."""
        values = np.array([[row.get(name, np.nan) for row in rows] for name in self._metrics])
        terms = np.concatenate([np.nan_to_num(values), ~np.isnan(values)])
        size = len(rows)
        totals = [terms.sum(axis=1)]
        for _ in range(RESAMPLES):
            draws = np.bincount(generator.integers(size, size=size), minlength=size)
            totals.append(terms @ draws.astype(float))
        return np.array(totals)

    def _estimates(self, means: NDArray[np.float64]) -> dict[str, Estimate]:
        return {
            name: Estimate(float(column[0]), *map(float, np.nanpercentile(column[1:], [2.5, 97.5])))
            for name, column in zip(self._metrics, means.T, strict=True)
            if not np.isnan(column[0])
        }


def _means(totals: NDArray[np.float64]) -> NDArray[np.float64]:
    sums, counts = np.split(totals, 2, axis=1)
    means: NDArray[np.float64] = sums / np.where(counts > 0, counts, np.nan)
    return means


def paired_test(first: Sequence[float], second: Sequence[float]) -> tuple[Estimate, float]:
    """The mean of `first - second`, and its `p_value`."""
    differences = np.subtract(first, second, dtype=float)
    bootstrap = Bootstrap({"": [{"difference": difference} for difference in differences]})
    return bootstrap.of_all_rows()["difference"], p_value(first, second)


def p_value(first: Sequence[float], second: Sequence[float]) -> float:
    """Two-sided, by a sign-flip permutation test."""
    differences = np.subtract(first, second, dtype=float)
    # Rows that differ by the same amount are flipped together, as one binomial draw.
    sizes, counts = np.unique(np.abs(differences), return_counts=True)
    generator = np.random.default_rng(0)
    flipped = np.zeros(PERMUTATIONS)
    for size, count in zip(sizes, counts, strict=True):
        flipped += size * (2 * generator.binomial(count, 0.5, PERMUTATIONS) - count)
    as_extreme = int(np.sum(np.abs(flipped) >= abs(differences.sum()) - 1e-9))
    return (as_extreme + 1) / (PERMUTATIONS + 1)


def percentile(values: Sequence[float], percent: float) -> float:
    return float(np.percentile(values, percent))
