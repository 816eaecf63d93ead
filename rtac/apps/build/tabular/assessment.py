"""The one look at the test rows: scores with intervals, errors, and what each column is worth."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from rtac.apps.build.summary import Contender, Grid, figure
from rtac.apps.build.tabular.ensemble import Ensemble
from rtac.apps.build.tabular.metrics import METRICS, Metric, class_counts
from rtac.apps.build.tabular.target import Array, Target
from rtac.errors import RtacError
from rtac.evaluate.statistics import Estimate

_RESAMPLES = 400
_SHUFFLED_COLUMNS = 40
_SHUFFLED_ROWS = 20_000
_SHOWN = 10


@dataclass(frozen=True)
class Answers:
    predicted: Array
    # Favour some classes when one is chosen.
    weights: "Array | float"

    def chosen(self) -> Array:
        return np.asarray((self.predicted * self.weights).argmax(axis=1))


@dataclass(frozen=True)
class Assessment:
    target: Target
    metric: Metric
    truth: Array
    units: Array
    # Each row's place in the source, from 0.
    places: Array

    def contender(self, name: str, answers: Answers) -> Contender:
        others = {
            each.name: each.score(self.truth, answers.predicted, answers.weights)
            for each in METRICS[self.target.task]
            if each.name != self.metric.name
        }
        score = self._estimate(lambda rows: self._score(answers, rows))
        return Contender(name=name, score=score, others=others)

    def lead(self, ours: Answers, theirs: Answers) -> Estimate:
        return self._estimate(
            lambda rows: self.metric.gain(self._score(ours, rows), self._score(theirs, rows))
        )

    def importance(
        self, model: Ensemble, answers: Answers, frame: pd.DataFrame, names: Sequence[str]
    ) -> dict[str, float]:
        """By permutation, for the first of `names`. All shuffles are predicted in one batch."""
        names, random = names[:_SHUFFLED_COLUMNS], np.random.default_rng(0)
        size = min(_SHUFFLED_ROWS // len(names), 3 * len(frame))
        rows = np.resize(random.permutation(len(frame)), size)
        shuffles = [frame.iloc[rows].reset_index(drop=True) for _ in names]
        for name, shuffle in zip(names, shuffles, strict=True):
            shuffle[name] = frame[name].array.take(random.permutation(rows))
        predicted = np.split(model.predict(pd.concat(shuffles, ignore_index=True)), len(names))
        intact = self._score(answers, rows)
        losses = {
            name: self.metric.gain(
                intact, self.metric.score(self.truth[rows], each, answers.weights)
            )
            for name, each in zip(names, predicted, strict=True)
        }
        return dict(sorted(losses.items(), key=lambda each: -each[1]))

    def errors(self, answers: Answers) -> list[Grid]:
        if self.target.labels:
            return [self._by_class(answers), self._confusions(answers), self._surest(answers)]
        return [self._by_range(answers.predicted), self._largest(answers.predicted)]

    def _score(self, answers: Answers, rows: Array) -> float:
        return self.metric.score(self.truth[rows], answers.predicted[rows], answers.weights)

    def _estimate(self, measure: Callable[[Array], float]) -> Estimate:
        scores = []
        for rows in self._resamples():
            try:
                scores.append(measure(rows))
            except RtacError:  # a user's metric may need a class that this resample lacks
                continue
        value = measure(np.arange(len(self.truth)))
        finite = [score for score in scores if np.isfinite(score)] or [value]
        return Estimate(value, *map(float, np.percentile(finite, [2.5, 97.5])))

    def _resamples(self) -> Iterator[Array]:
        """Whole units are drawn, since the rows of one rise and fall together."""
        distinct, unit = np.unique(self.units, return_inverse=True)
        random, count = np.random.default_rng(0), len(distinct)
        for _ in range(_RESAMPLES):
            draws = np.bincount(random.integers(count, size=count), minlength=count)
            yield np.repeat(np.arange(len(unit)), draws[unit])

    def _by_class(self, answers: Answers) -> Grid:
        counts = class_counts(self.truth, answers.chosen(), len(self.target.labels))
        rows = [
            [label, f"{true:,}", _percent(right, true), _percent(right, called)]
            for label, true, called, right in zip(self.target.labels, *counts, strict=True)
        ]
        return Grid(title="By class", header=["Class", "Rows", "Recall", "Precision"], rows=rows)

    def _confusions(self, answers: Answers) -> Grid:
        labels, pairs = self.target.labels, zip(self.truth, answers.chosen(), strict=True)
        counts = Counter(pair for pair in pairs if pair[0] != pair[1]).most_common(_SHOWN)
        rows = [[labels[true], labels[called], f"{n:,}"] for (true, called), n in counts]
        return Grid(title="Commonest mistakes", header=["True", "Predicted", "Rows"], rows=rows)

    def _surest(self, answers: Answers) -> Grid:
        labels, chosen = self.target.labels, answers.chosen()
        sureness = answers.predicted[np.arange(len(chosen)), chosen]
        wrong = [row for row in np.argsort(-sureness) if chosen[row] != self.truth[row]]
        rows = [
            [self._place(row), labels[self.truth[row]], labels[chosen[row]], f"{sureness[row]:.0%}"]
            for row in wrong[:_SHOWN]
        ]
        header = ["Row", "True", "Predicted", "Probability"]
        return Grid(title="Surest mistakes", header=header, rows=rows)

    def _by_range(self, predicted: Array) -> Grid:
        rows = []
        for part in np.array_split(np.argsort(predicted), min(5, len(predicted))):
            errors = predicted[part] - self.truth[part]
            span = f"{figure(predicted[part].min())} to {figure(predicted[part].max())}"
            rows.append([span, f"{len(part):,}", figure(errors.mean()), figure(abs(errors).mean())])
        header = ["Predicted", "Rows", "Mean error", "Mean absolute error"]
        return Grid(title="By size of prediction", header=header, rows=rows)

    def _largest(self, predicted: Array) -> Grid:
        worst = np.argsort(-abs(predicted - self.truth))[:_SHOWN]
        rows = [[self._place(x), figure(self.truth[x]), figure(predicted[x])] for x in worst]
        return Grid(title="Largest errors", header=["Row", "True", "Predicted"], rows=rows)

    def _place(self, row: int) -> str:
        return str(self.places[row] + 1)


def _percent(part: int, whole: int) -> str:
    return f"{part / whole:.1%}" if whole else "-"
