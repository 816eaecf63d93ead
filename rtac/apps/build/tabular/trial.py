"""Running one node: fitting its plans to each fold, and predicting the rows held out."""

import time
from dataclasses import dataclass
from statistics import fmean
from typing import Any

import numpy as np

from rtac.apps.build.search.journal import Idea
from rtac.apps.build.tabular.member import Encoded, Rows
from rtac.apps.build.tabular.plans import Linear, TablePlan
from rtac.apps.build.tabular.split import Fold
from rtac.apps.build.tabular.target import Array

_KEPT_ENCODINGS = 4


@dataclass(frozen=True)
class Outcome:
    # For the held-out rows of each fold in turn.
    predicted: Array
    learnt: dict[str, Any]


class Trial:
    """Holds the search's sample alone, so no worker ever gets a test row."""

    def __init__(self, rows: Rows, folds: list[Fold]) -> None:
        used = np.unique(np.concatenate([part for x in folds for part in (x.train, x.held_out)]))
        self._rows = Rows(rows.frame.iloc[used], rows.truth[used], rows.columns, rows.classes)
        self._folds = [
            Fold(np.searchsorted(used, x.train), np.searchsorted(used, x.held_out)) for x in folds
        ]
        self._encodings: dict[tuple[str, bool], list[Encoded]] = {}

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_encodings": {}}

    def __call__(self, idea: Idea, seconds: float) -> Outcome:
        deadline = time.monotonic() + seconds
        plan = TablePlan.model_validate(vars(idea))
        predicted, rounds = [], []
        for encoded in self._encoded(plan):
            member = encoded.fit(plan, deadline=deadline)
            predicted.append(member.predict_encoded(encoded.held_out, self._rows.classes))
            if hasattr(booster := member.pipeline[-1], "validation_score_"):
                rounds.append(int(np.argmax(booster.validation_score_)))
        rows = fmean(len(fold.train) for fold in self._folds)
        learnt = {"rounds": fmean(rounds), "rows": rows} if rounds else {}
        return Outcome(np.concatenate(predicted), learnt)

    def _encoded(self, plan: TablePlan) -> list[Encoded]:
        """Most nodes change only their parent's model, so the latest encodings are kept."""
        has_text = any(column.kind == "text" for column in self._rows.columns)
        key = plan.features.model_dump_json(), has_text and isinstance(plan.model, Linear)
        encoded = self._encodings.get(key) or [self._rows.encode(plan, x) for x in self._folds]
        others = [each for each in self._encodings.items() if each[0] != key]
        self._encodings = dict([*others[1 - _KEPT_ENCODINGS :], (key, encoded)])
        return encoded
