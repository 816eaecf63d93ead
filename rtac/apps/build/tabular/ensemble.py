"""A weighted mean of the nodes that do best together."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from rtac.apps.build.search.journal import Journal, Node
from rtac.apps.build.tabular.columns import Column
from rtac.apps.build.tabular.member import Member, Rows
from rtac.apps.build.tabular.metrics import Metric, log_loss
from rtac.apps.build.tabular.plans import TablePlan
from rtac.apps.build.tabular.split import Fold
from rtac.apps.build.tabular.target import Array

MAX_MEMBERS = 5
_PICKS = 12
_ROUNDS_GROWTH = 0.4
_BEST_NODES = 6
_CHUNK_ROWS = 20_000


@dataclass(frozen=True)
class Ensemble:
    members: list[Member]
    shares: list[float]
    columns: Sequence[Column]
    classes: int

    def predict(self, frame: pd.DataFrame) -> Array:
        """Values, or a column of probabilities for each class."""
        predicted = np.zeros((len(frame), self.classes) if self.classes else len(frame))
        for start in range(0, len(frame), _CHUNK_ROWS):
            chunk = slice(start, start + _CHUNK_ROWS)
            for member, share in zip(self.members, self.shares, strict=True):
                predicted[chunk] += share * member.predict(frame[chunk], self.columns, self.classes)
        return predicted


def candidates(journal: Journal) -> list[Node]:
    """Few, since a choice among many would fit the validation rows' noise."""
    drafts = [node for node in journal.ranked() if node.parent is None]
    nodes = [*journal.ranked()[:_BEST_NODES], *journal.leaders(), *drafts]
    return list({node.number: node for node in nodes}.values())


def choose_shares(
    predictions: Mapping[int, Array], truth: Array, metric: Metric
) -> dict[int, float]:
    """Greedy: each round adds the node that helps most, which may be one that is in already."""

    def merit(mean: Array) -> tuple[float, float]:
        # Counts of right answers often tie.
        tie_break = -log_loss(truth, mean) if mean.ndim == 2 else 0.0
        return metric.gain(metric.best_weights(truth, mean)[0], 0), tie_break

    picks: list[int] = []
    merits = []
    total = np.zeros_like(next(iter(predictions.values())))
    for size in range(1, _PICKS + 1):
        options = predictions.keys() if len(set(picks)) < MAX_MEMBERS else set(picks)
        best, pick = max((merit((total + predictions[x]) / size), x) for x in options)
        total += predictions[pick]
        picks.append(pick)
        merits.append(best)
    size = merits.index(max(merits)) + 1
    return {number: count / size for number, count in Counter(picks[:size]).most_common()}


def refit(journal: Journal, shares: Mapping[int, float], rows: Rows, train: Array) -> Ensemble:
    members = []
    for node in (journal.nodes[number] for number in shares):
        plan = TablePlan.model_validate(vars(node.idea))
        rounds = 1
        if learnt := node.result and node.result.learnt:
            # More rows bear more rounds of boosting.
            rounds += round(learnt["rounds"] * (len(train) / learnt["rows"]) ** _ROUNDS_GROWTH)
        members.append(rows.encode(plan, Fold(train, train[:0])).fit(plan, rounds))
    return Ensemble(members, list(shares.values()), rows.columns, rows.classes)
