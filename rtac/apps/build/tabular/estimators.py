"""From a model plan to a fitted scikit-learn estimator."""

import math
import time
from dataclasses import dataclass
from typing import Any

import numpy as np
from sklearn import ensemble
from sklearn.dummy import DummyClassifier, DummyRegressor
from sklearn.kernel_approximation import Nystroem
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.neural_network import MLPClassifier, MLPRegressor
from sklearn.pipeline import make_pipeline

from rtac.apps.build.search.problem import OutOfTime
from rtac.apps.build.tabular.plans import (
    Boosting,
    Constant,
    Forest,
    Kernel,
    Linear,
    ModelPlan,
    Network,
)
from rtac.apps.build.tabular.target import Array

# Forests and kernels grow with their rows, in the package and in memory.
_MOST_ROWS = 60_000
_FOREST_LEAVES = 5_000
_BATCH_ROWS = 128
# Boosting stops at the latest when its rounds times its learning rate come to this.
_MOST_BOOSTING = 60


@dataclass(frozen=True)
class Lesson:
    """Encoded rows to fit to. The truth is floats for regression, and integers for classes."""

    inputs: Any
    truth: Array
    # How many of the first inputs are category codes.
    codes: int = 0
    # Inputs and truth that tell boosting when to stop; without them, it goes on for `rounds`.
    watched: tuple[Any, Array] | None = None
    rounds: int = 0
    deadline: float = math.inf

    @property
    def has_classes(self) -> bool:
        return self.truth.dtype.kind != "f"

    def check_time(self) -> None:
        if time.monotonic() > self.deadline:
            raise OutOfTime


def fit_estimator(plan: ModelPlan, lesson: Lesson) -> Any:
    lesson.check_time()
    if lesson.has_classes and np.ptp(lesson.truth) == 0:  # as the earliest rows of a log may be
        plan = Constant()
    match plan:
        case Boosting():
            return _boosting(plan, lesson)
        case Forest():
            return _forest(plan, lesson)
        case Kernel():
            return _kernel(plan, lesson)
        case Network():
            estimator = _network(plan, lesson)
        case Linear():
            estimator = _linear(plan.penalty, lesson)
        case _:
            estimator = DummyClassifier() if lesson.has_classes else DummyRegressor()
    return estimator.fit(lesson.inputs, lesson.truth)


def _linear(penalty: float, lesson: Lesson) -> Any:
    if lesson.has_classes:
        return LogisticRegression(C=1 / penalty, max_iter=200)
    return Ridge(alpha=penalty)


def _boosting(plan: Boosting, lesson: Lesson) -> Any:
    settings = {
        "learning_rate": plan.learning_rate,
        "max_leaf_nodes": plan.leaves,
        "min_samples_leaf": plan.min_leaf_rows,
        "max_features": plan.column_share,
        "l2_regularization": plan.penalty,
        "categorical_features": list(range(lesson.codes)) or None,
        "early_stopping": lesson.watched is not None,
        "n_iter_no_change": max(10, round(1 / plan.learning_rate)),
        "tol": 1e-5,
        "random_state": 0,
    }
    if lesson.has_classes:
        model = ensemble.HistGradientBoostingClassifier(**settings)
    else:
        loss = "absolute_error" if plan.absolute_error else "squared_error"
        model = ensemble.HistGradientBoostingRegressor(loss=loss, **settings)
    if lesson.watched is None:
        return model.set_params(max_iter=lesson.rounds).fit(lesson.inputs, lesson.truth)
    most = round(_MOST_BOOSTING / plan.learning_rate)
    # In stages, to look at the clock between them.
    for rounds in (most // 4, most // 2, most):
        lesson.check_time()
        model.set_params(max_iter=rounds, warm_start=True)
        model.fit(lesson.inputs, lesson.truth, X_val=lesson.watched[0], y_val=lesson.watched[1])
        if model.n_iter_ < rounds:
            break
    return model


def _forest(plan: Forest, lesson: Lesson) -> Any:
    if plan.random_cuts:
        kinds = ensemble.ExtraTreesRegressor, ensemble.ExtraTreesClassifier
    else:
        kinds = ensemble.RandomForestRegressor, ensemble.RandomForestClassifier
    inputs, truth = _at_most(lesson)
    model = kinds[lesson.has_classes](
        min_samples_leaf=max(plan.min_leaf_rows, len(truth) // _FOREST_LEAVES),
        max_features=plan.column_share,
        warm_start=True,
        random_state=0,
    )
    for quarters in range(1, 5):
        lesson.check_time()
        model.set_params(n_estimators=plan.trees * quarters // 4).fit(inputs, truth)
    return model


def _kernel(plan: Kernel, lesson: Lesson) -> Any:
    inputs, truth = _at_most(lesson)
    similarities = Nystroem(
        gamma=plan.sharpness / (inputs.var(axis=0).sum() or 1),
        n_components=min(plan.landmarks, len(truth)),
        random_state=0,
    )
    return make_pipeline(similarities, _linear(plan.penalty, lesson)).fit(inputs, truth)


def _network(plan: Network, lesson: Lesson) -> Any:
    rows = len(lesson.truth)
    epochs = math.ceil(plan.steps / math.ceil(rows / _BATCH_ROWS))
    return (MLPClassifier if lesson.has_classes else MLPRegressor)(
        hidden_layer_sizes=(plan.width,) * plan.layers,
        alpha=plan.penalty,
        batch_size=min(rows, _BATCH_ROWS),
        learning_rate_init=2e-3,
        max_iter=epochs,
        random_state=0,
    )


def _at_most(lesson: Lesson) -> tuple[Any, Array]:
    rows = np.sort(np.random.default_rng(0).permutation(len(lesson.truth))[:_MOST_ROWS])
    return lesson.inputs[rows], lesson.truth[rows]
