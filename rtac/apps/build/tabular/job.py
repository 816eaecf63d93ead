"""The six phases, for a table."""

import logging
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from threadpoolctl import threadpool_limits

from rtac.apps.build.callbacks import Broadcast, Callback
from rtac.apps.build.search.advisor import open_model
from rtac.apps.build.search.loop import Budget, NothingWorked, Search
from rtac.apps.build.summary import Summary
from rtac.apps.build.tabular.assessment import Answers, Assessment
from rtac.apps.build.tabular.columns import find_columns
from rtac.apps.build.tabular.ensemble import candidates, choose_shares, refit
from rtac.apps.build.tabular.intent import Ask, find_target
from rtac.apps.build.tabular.member import Rows
from rtac.apps.build.tabular.metrics import Metric, UserMetric, choose_metric
from rtac.apps.build.tabular.package import write_companions
from rtac.apps.build.tabular.problem import TableProblem
from rtac.apps.build.tabular.source import read_sample
from rtac.apps.build.tabular.split import MIN_UNITS
from rtac.apps.build.tabular.storage import save_members
from rtac.apps.build.tabular.study import Choices, Parts, Study, prepare, resolved, understand
from rtac.apps.build.workspace import Workspace, open_workspace
from rtac.errors import RtacError, UsageError
from rtac.records import library_versions

logger = logging.getLogger(__name__)

_TRIVIAL, _SIMPLE = 0, 1
# Below this, threads wait for each other longer than they work.
_THREADED_CELLS = 500_000


def build(
    data: "str | Path | pd.DataFrame",
    intent: str,
    output: str | Path,
    *,
    target: str | None = None,
    metric: str | UserMetric | None = None,
    choices: Choices | None = None,
    budget: Budget | None = None,
    model: str | None = None,
    seed: int = 0,
    overwrite: bool = False,
    callbacks: Sequence[Callback] = (),
    ask: Ask | None = None,
) -> Summary:
    """Writes a package to `output`. Repeating a call resumes it, or reuses its result."""
    if not (intent.strip() or target):
        raise UsageError("say what to predict, with --intent or --target")
    budget, callback, advisor = budget or Budget(), Broadcast(callbacks), open_model(model)

    callback.on_phase("understand")
    source = read_sample(data)
    table = source.table
    if len(table) < MIN_UNITS:
        raise RtacError(f"{source.name} has {len(table)} rows; a build needs {MIN_UNITS}")
    name = find_columns([target], table)[0] if target else find_target(table, intent, advisor, ask)
    choices = resolved(choices or Choices(), table, name)
    study = understand(source, name, intent, choices)
    aim = choose_metric(metric, intent, study.target, study.truth)
    logger.info("Predicting %r: %s, by %s.", name, study.target.task, aim.name)

    callback.on_phase("prepare")
    parts = prepare(study, intent, choices, seed)
    logger.info("Split %s.", parts.method)
    for column, reason in study.left_out.items():
        logger.info("Leaving out %r: %s.", column, reason)

    settings = {"intent": intent, "target": name, "metric": aim.name, "seed": seed}
    identity = {
        "kind": "predictor",
        "data": source.fingerprint(),
        "settings": settings | asdict(choices),
    }
    threads = 1 if study.inputs.size < _THREADED_CELLS else None
    with open_workspace(output, identity, budget) as workspace, threadpool_limits(threads):
        if summary := workspace.claim(overwrite):
            return summary
        job = _Job(study, parts, aim, workspace, intent or f"predict {name}")
        Search(job.problem, job.journal, budget, callback, advisor, seed).run()
        callback.on_phase("evaluate")
        summary = job.evaluate(source.name)
        callback.on_phase("package")
        job.package(summary, callback)
        return summary


class _Job:
    def __init__(
        self, study: Study, parts: Parts, metric: Metric, workspace: Workspace, intent: str
    ):
        self._study, self._parts, self._metric = study, parts, metric
        self._workspace, self._title = workspace, intent[:1].upper() + intent[1:]
        target = study.target
        self._rows = Rows(study.inputs, study.truth, study.columns, len(target.labels))
        goal = f"{self._title} ({target.task} of {target.name!r})"
        self.problem = TableProblem(self._rows, parts, metric, goal, workspace)
        self.journal = workspace.journal(metric.higher_is_better)

    def evaluate(self, source: str) -> Summary:
        study, test = self._study, self._parts.test
        predictions = {x.number: self.problem.predictions(x) for x in candidates(self.journal)}
        shares = choose_shares(predictions, self.problem.validation_truth, self._metric)
        frame = self._rows.frame.iloc[test.held_out]
        ours = refit(self.journal, shares, self._rows, test.train)
        validation_score, weights = self._validated(shares)
        answers = {"Built model": Answers(ours.predict(frame), weights)}
        for name, number in (("Simple: linear", _SIMPLE), ("Trivial: constant", _TRIVIAL)):
            if error := self.journal.nodes[number].error:
                raise NothingWorked(f"a baseline failed, so nothing can be compared: {error}")
            baseline = refit(self.journal, {number: 1}, self._rows, test.train)
            answers[name] = Answers(baseline.predict(frame), self._validated({number: 1})[1])
        built, simple, _ = answers.values()
        held = (each[test.held_out] for each in (study.truth, self._parts.units, study.places))
        assessment = Assessment(study.target, self._metric, *held)
        return Summary(
            title=self._title,
            metric=self._metric.name,
            higher_is_better=self._metric.higher_is_better,
            test=[assessment.contender(name, each) for name, each in answers.items()],
            lead=assessment.lead(built, simple),
            validation_metric=self._metric.name,
            validation_score=validation_score,
            chosen=shares,
            facts=self._facts(source, shares),
            left_out=study.left_out,
            notes=study.notes,
            importance=assessment.importance(ours, built, frame, list(self._parts.strength)),
            errors=assessment.errors(built),
        )

    def package(self, summary: Summary, callback: Callback) -> None:
        """The test rows have done their job, and now are learnt from too."""
        study, folder = self._study, self._workspace.package
        ensemble = refit(self.journal, summary.chosen, self._rows, np.arange(len(study.truth)))
        write_companions(folder, study.columns, study.target)
        save_members(ensemble.members, folder)
        self._workspace.publish(
            summary,
            self.journal,
            callback,
            predicts=study.target.model_dump(),
            columns=[column.model_dump() for column in study.columns],
            shares=ensemble.shares,
            class_weights=np.asarray(self._validated(summary.chosen)[1]).tolist(),
            versions=library_versions("scikit-learn", "skops"),
        )

    def _validated(self, shares: dict[int, float]) -> tuple[float, Any]:
        """The validation score of a mix of nodes, and the class weights that give it."""
        nodes = self.journal.nodes
        mean = sum(share * self.problem.predictions(nodes[x]) for x, share in shares.items())
        return self._metric.best_weights(self.problem.validation_truth, np.asarray(mean))

    def _facts(self, source: str, shares: dict[int, float]) -> dict[str, str]:
        study, test, nodes = self._study, self._parts.test, self.journal.nodes
        kinds = pd.Series([column.kind for column in study.columns]).value_counts()
        folds = len(self._parts.validation)
        mix = (f"{share:.0%} {nodes[x].idea.family} (node {x})" for x, share in shares.items())
        return {
            "Data": f"{source}, {len(study.truth):,} rows",
            "Target": f"{study.target.name} ({study.target.task})",
            "Inputs": ", ".join(f"{count} {kind}" for kind, count in kinds.items()),
            "Split": self._parts.method,
            "Parts": f"{len(test.train):,} rows to train and {len(test.held_out):,} to test; "
            f"the search validated on {len(self.problem.validation_truth):,} training rows"
            + (f" in {folds} folds" if folds > 1 else ""),
            "Model": f"{', '.join(mix)}; scored without the test rows, then packaged with all rows",
        }
