"""One node's plans, fitted to some rows."""

import math
import warnings
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pandas as pd
from sklearn.pipeline import Pipeline

from rtac.apps.build.tabular.columns import Column
from rtac.apps.build.tabular.estimators import Lesson, fit_estimator
from rtac.apps.build.tabular.features import NATIVE, expand, make_encoder
from rtac.apps.build.tabular.plans import Features, Linear, TablePlan
from rtac.apps.build.tabular.split import Fold
from rtac.apps.build.tabular.target import Array


@dataclass(frozen=True)
class Scale:
    """A numeric target is learnt with mean 0 and spread 1, so that one penalty suits any unit."""

    is_log: bool
    mean: float
    spread: float
    floor: float
    ceiling: float

    @classmethod
    def of(cls, truth: Array, is_log: bool) -> "Scale":
        values = np.log1p(truth) if is_log else truth
        floor = 0.0 if truth.min() >= 0 else -math.inf
        # An outlier's error would otherwise be raised to a power.
        ceiling = float(values.max() + 1) if is_log else math.inf
        return cls(is_log, float(values.mean()), float(values.std() or 1), floor, ceiling)

    def apply(self, truth: Array) -> Array:
        return ((np.log1p(truth) if self.is_log else truth) - self.mean) / self.spread

    def undo(self, scaled: Array) -> Array:
        values = np.clip(scaled * self.spread + self.mean, self.floor, self.ceiling)
        return np.expm1(values) if self.is_log else values


@dataclass(frozen=True)
class Member:
    features: Features
    pipeline: Pipeline
    # None for classes.
    scale: Scale | None

    def predict(self, frame: pd.DataFrame, columns: Sequence[Column], classes: int) -> Array:
        with warnings.catch_warnings(action="ignore"):  # of unseen categories
            inputs = self.pipeline[0].transform(expand(frame, columns, self.features))
        return self.predict_encoded(inputs, classes)

    def predict_encoded(self, inputs: Any, classes: int) -> Array:
        estimator = self.pipeline[-1]
        if self.scale:
            return self.scale.undo(estimator.predict(inputs))
        # The rows that it learnt from may have lacked a class.
        probabilities = np.zeros((inputs.shape[0], classes))
        probabilities[:, estimator.classes_] = estimator.predict_proba(inputs)
        return probabilities


@dataclass(frozen=True)
class Encoded:
    encoder: Any
    scale: Scale | None
    lesson: Lesson
    held_out: Any = None

    def fit(self, plan: TablePlan, rounds: int = 0, deadline: float = math.inf) -> Member:
        lesson = replace(self.lesson, rounds=rounds, deadline=deadline)
        with warnings.catch_warnings(action="ignore"):  # the score says how well it converged
            estimator = fit_estimator(plan.model, lesson)
        pipeline = Pipeline([("features", self.encoder), ("model", estimator)])
        return Member(plan.features, pipeline, self.scale)


@dataclass(frozen=True)
class Rows:
    frame: pd.DataFrame
    truth: Array
    columns: Sequence[Column]
    # 0 for regression.
    classes: int

    def encode(self, plan: TablePlan, fold: Fold) -> Encoded:
        """Nothing is learnt from the held-out rows, of which there may be none."""
        features, truth = plan.features, self.truth[fold.train]
        scale = None if self.classes else Scale.of(truth, features.log_target)
        goal = scale.apply(truth) if scale else truth
        rows = expand(self.frame.iloc[fold.train], self.columns, features)
        encoder = make_encoder(rows, goal, self.columns, features, isinstance(plan.model, Linear))
        with warnings.catch_warnings(action="ignore"):
            inputs = encoder.fit_transform(rows, goal)
            codes = encoder.output_indices_.get(NATIVE, slice(0)).stop
            if not len(fold.held_out):
                return Encoded(encoder, scale, Lesson(inputs, goal, codes))
            held_out = encoder.transform(
                expand(self.frame.iloc[fold.held_out], self.columns, features)
            )
        answers = self.truth[fold.held_out]
        if scale:
            watched = held_out, scale.apply(answers)
        else:
            known = np.isin(answers, truth)
            watched = held_out[known], answers[known]
        return Encoded(encoder, scale, Lesson(inputs, goal, codes, watched), held_out)
