"""Columns that give the target away, which a model would not have when it is used."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
import pandas as pd

from rtac.apps.build.tabular.columns import Column
from rtac.apps.build.tabular.target import Array, Target
from rtac.apps.build.tabular.words import PEOPLE, content
from rtac.apps.tables.cells import Series

# Shares of the target's variance that one column explains alone, on rows that it was not fitted to.
_CERTAIN = {"classification": 0.97, "regression": 0.995}
_SUSPECT = {"classification": 0.85, "regression": 0.95}
_WEAK = 0.5
_LEAST_ROWS = 20
_MOST_ROWS = 10_000
_MOST_SUMMED_COLUMNS = 200


@dataclass
class Screening:
    # The share of the target that each column explains alone, strongest first.
    strength: dict[str, float]
    # The reason, by column.
    leaks: dict[str, str] = field(default_factory=dict)
    suspects: list[str] = field(default_factory=list)


def screen(
    frame: pd.DataFrame, truth: Array, columns: Sequence[Column], target: Target
) -> Screening:
    rows = np.random.default_rng(0).permutation(len(frame))[:_MOST_ROWS]
    frame, truth = frame.iloc[rows], truth[rows]
    strength = {each.name: _strength(each, frame[each.name], truth, target) for each in columns}
    found = Screening(dict(sorted(strength.items(), key=lambda each: -each[1])))
    if not target.labels:
        found.leaks |= _summands(frame.select_dtypes("number"), truth)
    else:
        found.leaks |= _filled_in_afterwards(frame, truth, target)
    suspects = [name for name, share in strength.items() if share >= _SUSPECT[target.task]]
    honest = max((share for name, share in strength.items() if name not in suspects), default=1)
    for name in suspects:
        is_namesake = content(name) & (content(target.name) - PEOPLE)
        # Where classes are easy to tell apart, several columns do it; a leak towers over the rest.
        towers = target.labels and honest < _WEAK and strength[name] > 0.9
        if strength[name] >= _CERTAIN[target.task] or is_namesake or towers:
            found.leaks[name] = f"alone it explains {strength[name]:.1%} of the target"
        elif name not in found.leaks:
            found.suspects.append(name)
    return found


def _strength(column: Column, values: Series, truth: Array, target: Target) -> float:
    if column.kind == "text":
        return 0.0
    # By ranks, so that a skewed target's few largest values do not decide.
    goal = np.eye(len(target.labels))[truth] if target.labels else _ranks(truth)[:, None]
    if column.kind == "category":
        return _explained(pd.factorize(values)[0], goal)
    numbers = values.fillna(values.min() - 1).fillna(0).to_numpy()
    return _explained_by_neighbours(numbers, goal)


def _ranks(values: Array) -> Array:
    return pd.Series(values).rank().to_numpy()


def _explained(cells: Array, goal: Array) -> float:
    """Each row is predicted by the mean of the other rows in its cell."""
    sums = np.zeros((cells.max() + 1, goal.shape[1]))
    np.add.at(sums, cells, goal)
    others = np.bincount(cells)[cells, None] - 1
    guess = np.where(others > 0, (sums[cells] - goal) / np.maximum(others, 1), goal.mean(axis=0))
    return _share(goal, guess)


def _explained_by_neighbours(numbers: Array, goal: Array) -> float:
    """The best of some cuts into ranges, and of the mean of the two rows next in order."""
    ranks = _ranks(numbers)
    cuts = [(ranks * count / (len(ranks) + 1)).astype(int) for count in (8, 32, 128)]
    ordered = goal[np.argsort(numbers, kind="stable")]
    between = _share(ordered[1:-1], (ordered[:-2] + ordered[2:]) / 2)
    return max(between, *(_explained(cells, goal) for cells in cuts))


def _share(goal: Array, guess: Array) -> float:
    spread = np.square(goal - goal.mean(axis=0)).sum()
    return float(max(0, 1 - np.square(goal - guess).sum() / spread)) if spread else 0.0


def _filled_in_afterwards(frame: pd.DataFrame, truth: Array, target: Target) -> dict[str, str]:
    """Such as a reason for cancelling, which only some of those who cancelled have."""
    leaks = {}
    for name, values in frame.items():
        filled = truth[(values.notna() & (values != "")).to_numpy()]
        if len(filled) >= _LEAST_ROWS:
            label = np.bincount(filled).argmax()
            if (filled == label).mean() > 0.97 and (truth == label).mean() < 0.7:
                value = target.labels[label]
                leaks[str(name)] = f"it is filled in only where {target.name} is {value}"
    return leaks


def _summands(numbers: pd.DataFrame, truth: Array) -> dict[str, str]:
    """Columns whose plain sum or difference is the target."""
    numbers = numbers.loc[:, numbers.notna().all()]
    if not 2 <= numbers.shape[1] <= min(len(numbers) / 2, _MOST_SUMMED_COLUMNS):
        return {}
    signs = np.linalg.lstsq(numbers, truth)[0].round().clip(-1, 1)
    if np.std(truth - numbers.to_numpy() @ signs) > 1e-3 * truth.std():
        return {}
    names = list(numbers.columns[signs != 0])
    return dict.fromkeys(names, f"the target is a sum or difference of {', '.join(names)}")
