"""Metrics, and the user's own.

They are plain NumPy since an ensemble and its intervals take thousands of scores, and
scikit-learn's checks of its input would cost more than the search's first nodes.
"""

import inspect
import re
import runpy
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from scipy.stats import rankdata

from rtac.apps.build.tabular.target import Array, Target
from rtac.errors import RtacError, UsageError

UserMetric = Callable[[Any, Any], float]

_LEAST_PROBABILITY = 1e-6
_IN_INTENTS = {
    "balanced_accuracy": "balanced accuracy",
    "accuracy": "accuracy",
    "roc_auc": "auc|auroc",
    "f1": "f1",
    "mae": "mae|absolute error",
    "r2": "r2",
}


@dataclass(frozen=True)
class Metric:
    name: str
    higher_is_better: bool
    function: Callable[[Array, Array], Any]
    # Whether it takes each row's chosen class, instead of probabilities or values.
    takes_classes: bool = False

    def score(self, truth: Array, predicted: Array, weights: "Array | float" = 1.0) -> float:
        """`weights` favour some classes when one is chosen."""
        if self.takes_classes:
            predicted = (predicted * weights).argmax(axis=1)
        with np.errstate(all="ignore"):
            return float(self.function(truth, predicted))

    def gain(self, score: float, other: float) -> float:
        return score - other if self.higher_is_better else other - score

    def best_weights(self, truth: Array, predicted: Array) -> tuple[float, "Array | float"]:
        """The best score, and its weights: F1 and its kin want rare classes chosen more often."""
        if not self.takes_classes or self.name == "accuracy":
            return self.score(truth, predicted), 1.0
        shares = (np.bincount(truth, minlength=predicted.shape[1]) + 1) / len(truth)
        options = [shares**-power for power in (0, 0.25, 0.5, 0.75, 1, 1.5, -0.5)]
        scored = [(self.score(truth, predicted, weights), weights) for weights in options]
        return max(scored, key=lambda each: self.gain(each[0], 0))


def log_loss(truth: Array, probabilities: Array) -> Any:
    given = probabilities[np.arange(len(truth)), truth]
    return -np.log(np.maximum(given, _LEAST_PROBABILITY)).mean()


def roc_auc(truth: Array, probabilities: Array) -> Any:
    """The mean, over the classes that occur, of each against the rest."""
    areas = []
    for label in np.unique(truth):
        is_label = truth == label
        count = is_label.sum()
        wins = rankdata(probabilities[:, label])[is_label].sum() - count * (count + 1) / 2
        areas.append(wins / (count * (len(truth) - count)))
    return np.mean(areas)


def class_counts(truth: Array, chosen: Array, classes: int = 0) -> tuple[Array, Array, Array]:
    """For each class: its rows, the rows called so, and the rows rightly called so."""
    size = max(classes, truth.max() + 1, chosen.max() + 1)
    true, called, right = (
        np.bincount(each, minlength=size) for each in (truth, chosen, truth[truth == chosen])
    )
    return true, called, right


def _balanced_accuracy(truth: Array, chosen: Array) -> Any:
    true, _, right = class_counts(truth, chosen)
    return np.nanmean(right / true)


def _macro_f1(truth: Array, chosen: Array) -> Any:
    true, called, right = class_counts(truth, chosen)
    return np.nanmean(2 * right / (true + called))


def _squared_error(truth: Array, values: Array) -> Any:
    return np.square(truth - values).mean()


# The first of each is the default. Log loss rewards honest probabilities, and so good labels too.
METRICS = {
    "classification": [
        Metric("log_loss", False, log_loss),
        Metric("accuracy", True, lambda truth, chosen: (truth == chosen).mean(), True),
        Metric("balanced_accuracy", True, _balanced_accuracy, True),
        Metric("f1", True, _macro_f1, True),
        Metric("roc_auc", True, roc_auc),
    ],
    "regression": [
        Metric("rmse", False, lambda truth, values: np.sqrt(_squared_error(truth, values))),
        Metric("mae", False, lambda truth, values: np.abs(truth - values).mean()),
        Metric("r2", True, lambda truth, values: 1 - _squared_error(truth, values) / truth.var()),
    ],
}


def choose_metric(
    given: str | UserMetric | None, intent: str, target: Target, truth: Array
) -> Metric:
    known = {metric.name: metric for metric in METRICS[target.task]}
    if given is None:
        named = (
            x for x, words in _IN_INTENTS.items() if re.search(rf"\b({words})\b", intent.lower())
        )
        return next((known[name] for name in named if name in known), METRICS[target.task][0])
    if callable(given):
        return _users_metric(given, target, truth)
    if given.lower() in known:
        return known[given.lower()]
    if ".py" not in given:
        raise UsageError(
            f"--metric {given}: for {target.task}, choose {', '.join(known)} or FILE.py:FUNCTION"
        )
    return _users_metric(_load_function(given), target, truth)


def _load_function(address: str) -> UserMetric:
    path, _, name = address.rpartition(":")
    if not (path.endswith(".py") and Path(path).is_file()):
        raise UsageError(f"--metric {address}: write FILE.py:FUNCTION, of a file that exists")
    try:
        function: UserMetric | None = runpy.run_path(path).get(name)
    except Exception as error:
        raise RtacError(f"{path} cannot be imported: {error!r}") from error
    if not callable(function):
        raise UsageError(f"{path} has no function {name!r}")
    return function


def _users_metric(function: UserMetric, target: Target, truth: Array) -> Metric:
    """Which way is better shows when it scores perfect predictions and wrong ones."""
    name = getattr(function, "__name__", "metric").strip("<>")
    labels = np.array(target.label_values())
    second = "".join(list(inspect.signature(function).parameters)[1:2])
    takes_probabilities = bool(target.labels and re.search("prob|score", second))

    def scored(truth: Array, predicted: Array) -> float:
        if takes_probabilities:
            predicted = predicted[:, 1] if len(labels) == 2 else predicted
        elif target.labels:
            predicted = labels[predicted]
        try:
            return float(function(labels[truth] if target.labels else truth, predicted))
        except Exception as error:
            raise RtacError(f"the metric {name} failed: {error!r}") from error

    shuffled = np.random.default_rng(0).permutation(truth)
    perfect, wrong = (
        scored(truth, np.eye(len(labels))[each] if takes_probabilities else each)
        for each in (truth, shuffled)
    )
    if not (perfect > wrong or perfect < wrong):
        raise RtacError(f"the metric {name} cannot tell perfect predictions from shuffled ones")
    return Metric(name, perfect > wrong, scored, bool(target.labels) and not takes_probabilities)
