"""Asking a model the rows of a suite, saving each answer, and scoring them."""

import hashlib
import json
import logging
import re
import time
from dataclasses import asdict
from pathlib import Path
from typing import Any

from rtac.evaluate.models import Model, ModelOptions, choose_model
from rtac.evaluate.predictions import write_predictions
from rtac.evaluate.records import Prediction
from rtac.evaluate.report import Report
from rtac.evaluate.runs import PREDICTIONS, SCORED_ROWS, Run, open_run
from rtac.evaluate.scoring import NO_ANSWER
from rtac.evaluate.suites import Suite
from rtac.rows import write_rows

logger = logging.getLogger(__name__)

DEFAULT_ROOT = Path("outputs") / "eval"
_PROGRESS_SECONDS = 10
# These say nothing about the model, so repeating the command asks such rows again.
_PASSING_ERRORS = ("timeout", "server error")


def evaluate(
    suite: Suite,
    options: ModelOptions,
    output: Path | None = None,
    *,
    root: Path = DEFAULT_ROOT,
    overwrite: bool = False,
) -> Report:
    """Resumes the run in `output`, which by default is a folder in `root` named after the run."""
    model = choose_model(options, suite)
    identity = {
        "suite": suite.name,
        "data_hash": suite.data_hash(),
        "model": model.name,
        "settings": json.loads(json.dumps(model.settings)),  # as it will read back
    }
    folder = output or root / _folder_name(identity)
    if overwrite or not folder.exists():
        model.load()  # a model that fails to load must neither erase a run nor leave an empty one
    with open_run(folder, identity, overwrite) as run:
        logger.info("%s on %s, saved in %s", model.name, suite.name, run.folder)
        return _score(run, suite, _answer(run, suite, model))


def _folder_name(identity: dict[str, Any]) -> str:
    digest = hashlib.sha256(json.dumps(identity).encode()).hexdigest()[:8]
    names = [identity["suite"], Path(identity["model"]).name[:60], digest]
    return re.sub(r"[^\w.-]+", "-", "-".join(names))


def _answer(run: Run, suite: Suite, model: Model) -> list[Prediction]:
    total = len(suite.examples)
    answers = {n: answer for n, answer in run.answers().items() if not _may_pass(answer)}
    waiting = [n for n in range(total) if n not in answers]
    if answers:
        logger.info("%d of %d rows were answered earlier", len(answers), total)
    if waiting:
        arriving = model.answer([suite.examples[n] for n in waiting], run.folder)
        reported = time.monotonic()
        for n, answer in zip(waiting, arriving, strict=True):
            run.add_answer(n, answer)
            answers[n] = answer
            if time.monotonic() - reported > _PROGRESS_SECONDS:
                logger.info("%d of %d rows", len(answers), total)
                reported = time.monotonic()
    if lost := sum(map(_may_pass, answers.values())):
        logger.warning("The server failed on %d rows; repeat the command to ask them again", lost)
    return [answers[n] for n in range(total)]


def _may_pass(answer: Prediction) -> bool:
    return (answer.error or "").startswith(_PASSING_ERRORS)


def _score(run: Run, suite: Suite, predictions: list[Prediction]) -> Report:
    examples = suite.examples
    grades = list(map(suite.grade, examples, predictions))
    report = Report.build([example.kind for example in examples], predictions, grades)
    rows = (
        {"set": e.kind, "query": e.query, "gold": e.code, "prediction": p.code, **asdict(grade)}
        for e, p, grade in zip(examples, predictions, grades, strict=True)
    )
    write_rows(run.folder / SCORED_ROWS, rows)
    write_predictions(run.folder / PREDICTIONS, examples, predictions, suite.tools)
    suite.export(run.folder, predictions)
    run.note(report=report.to_json())
    if unanswered := [grade for grade in grades if grade.cause == NO_ANSWER]:
        logger.warning(
            "%d rows have no answer; the first: %s", len(unanswered), unanswered[0].detail
        )
    return report
