"""From a model's own chances to the chance that its plan is right."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, Self

from rtac.errors import RtacError
from rtac.files import write_json
from rtac.records import load_record
from rtac.train.folder import CALIBRATION

_FORMAT_VERSION = 1
_MOST_LOG_ODDS = 12.0
_FITTING_STEPS = 300
THRESHOLDS = (0.0, 0.3, 0.5, 0.7, 0.8, 0.9, 0.95)


class Evidence(NamedTuple):
    log_odds: float
    has_ungrounded_value: float
    is_refusal: float

    @classmethod
    def of(cls, log_chance: float, ungrounded: Sequence[Any], is_refusal: bool) -> Self:
        log_odds = log_chance - math.log(max(-math.expm1(log_chance), 1e-12))
        return cls(
            max(-_MOST_LOG_ODDS, min(log_odds, _MOST_LOG_ODDS)), bool(ungrounded), is_refusal
        )


@dataclass(frozen=True)
class Calibration:
    """A logistic regression: a bias, then a weight for each piece of evidence.

    The default gives the model's own chance of its answer, unchanged.
    """

    weights: tuple[float, ...] = (0.0, 1.0, 0.0, 0.0)

    def confidence(self, evidence: Evidence) -> float:
        score = sum(w * x for w, x in zip(self.weights, (1, *evidence), strict=True))
        return 0.5 + 0.5 * math.tanh(score / 2)

    @classmethod
    def fit(cls, evidence: Sequence[Evidence], right: Sequence[bool]) -> Self:
        """Drawn towards the default, so that a few rows cannot make it sure of anything."""
        import numpy as np

        inputs = np.array([(1, *row) for row in evidence], float).reshape(-1, len(cls.weights))
        prior = weights = np.array(cls.weights)
        # An upper bound on the curvature, with which every step improves the fit.
        inverse = np.linalg.inv(inputs.T @ inputs / 4 + np.eye(len(prior)))
        for _ in range(_FITTING_STEPS):
            errors = 0.5 + 0.5 * np.tanh(inputs @ weights / 2) - np.array(right, float)
            weights = weights - inverse @ (inputs.T @ errors + weights - prior)
        return cls(tuple(np.round(weights, 4).tolist()))

    @classmethod
    def load(cls, folder: Path) -> Self:
        if not (path := folder / CALIBRATION).is_file():
            return cls()
        match load_record(path, _FORMAT_VERSION, ["weights"])["weights"]:
            case [_, _, _, _] as weights if all(isinstance(x, int | float) for x in weights):
                return cls(tuple(weights))
        raise RtacError(f"{path} is damaged: its weights are not four numbers")

    def save(self, folder: Path, **facts: Any) -> None:
        record = {"format_version": _FORMAT_VERSION, "weights": self.weights, **facts}
        write_json(folder / CALIBRATION, record)


def coverage(
    confidences: Sequence[float], right: Sequence[bool], rows: int
) -> list[dict[str, Any]]:
    """For each threshold, the share of `rows` that are answered, and of those that are right."""
    table = []
    for threshold in THRESHOLDS:
        kept = [ok for value, ok in zip(confidences, right, strict=True) if value >= threshold]
        precision = round(sum(kept) / len(kept), 3) if kept else None
        table.append(
            {
                "min_confidence": threshold,
                "coverage": round(len(kept) / rows, 3),
                "precision": precision,
            }
        )
    return table
