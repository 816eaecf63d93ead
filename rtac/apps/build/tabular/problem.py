"""A table, as the search sees it."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from rtac.apps.build.search.journal import Idea, Node, Result
from rtac.apps.build.tabular.member import Rows
from rtac.apps.build.tabular.metrics import Metric
from rtac.apps.build.tabular.plans import Features, TablePlan
from rtac.apps.build.tabular.rules import Rules
from rtac.apps.build.tabular.study import Parts
from rtac.apps.build.tabular.target import Array
from rtac.apps.build.tabular.trial import Outcome, Trial
from rtac.apps.build.workspace import Workspace
from rtac.errors import RtacError
from rtac.files import atomic_path

_DESCRIBED_COLUMNS = 60


class TableProblem:
    plan_type = TablePlan

    def __init__(
        self, rows: Rows, parts: Parts, metric: Metric, goal: str, workspace: Workspace
    ) -> None:
        self._rows, self._strength, self._metric = rows, parts.strength, metric
        self._goal, self._workspace = goal, workspace
        self._rules = Rules(rows, parts.strength)
        self.trial = Trial(rows, parts.validation)
        self.validation_truth = rows.truth[np.concatenate([x.held_out for x in parts.validation])]

    def judge(self, node: Node, outcome: Outcome) -> Result:
        if not np.isfinite(outcome.predicted).all():
            raise RtacError("some of its predictions are not numbers")
        with atomic_path(self._predictions_path(node)) as temporary:
            np.save(temporary, outcome.predicted)
        self._workspace.mirror(self._predictions_path(node))
        score, _ = self._metric.best_weights(self.validation_truth, outcome.predicted)
        return Result(score, learnt=outcome.learnt)

    def predictions(self, node: Node) -> Array:
        return np.asarray(np.load(self._predictions_path(node)))

    def describe(self) -> str:
        columns = {column.name: column for column in self._rows.columns}
        better = "higher" if self._metric.higher_is_better else "lower"
        lines = [
            f"{self._goal}. There are {len(self._rows.truth):,} rows.",
            f"The score is {self._metric.name}; {better} is better. Columns, strongest first:",
        ]
        for name in list(self._strength)[:_DESCRIBED_COLUMNS]:
            each = columns[name]
            lines.append(f"- {name!r}: {each.kind}, {each.distinct} values {each.examples}")
        return "\n".join(lines)

    def check(self, idea: Idea) -> None:
        features = Features.model_validate(idea.features)
        kinds = {column.name: column.kind for column in self._rows.columns}
        if unknown := set(features.drop) - kinds.keys():
            raise RtacError(f"drop: there is no column {min(unknown)!r}")
        for name in (side for each in features.derived for side in (each.left, each.right)):
            if kinds.get(name) not in ("number", "date"):
                raise RtacError(f"derived: {name!r} is not a column of numbers or dates")
        if features.log_target and not self._rules.may_log_target:
            raise RtacError("log_target needs a numeric target that is never negative")
        is_tree = idea.family in ("boosting", "forest")
        if not is_tree and (features.numbers == "raw" or features.categories == "native"):
            raise RtacError("only trees take raw numbers or native categories")

    def baselines(self) -> list[Idea]:
        return self._rules.baselines()

    def drafts(self) -> list[Idea]:
        return self._rules.drafts()

    def variations(self, node: Node) -> Iterator[Idea]:
        return self._rules.variations(node.idea)

    def repairs(self, node: Node) -> Iterator[Idea]:
        return self._rules.repairs(node.idea)

    def _predictions_path(self, node: Node) -> Path:
        return self._workspace.work / f"node-{node.number}.npy"
