"""What a planner learns after training: its drafts, and how far its confidence can be trusted."""

import logging
from collections.abc import Sequence
from itertools import chain, islice
from pathlib import Path
from random import Random

from rtac.evaluate.equivalence import same_plan
from rtac.infer import Planner
from rtac.infer.confidence import Calibration, coverage
from rtac.infer.drafts import DraftTable
from rtac.plan import compile_plan, parse_plan
from rtac.prompts import Example
from rtac.tools import Toolset
from rtac.train.spool import Stage

logger = logging.getLogger(__name__)

_DRAFT_ROWS_A_STAGE = 20_000


def tune(folder: Path, stages: Sequence[Stage], tools: Toolset, most_rows: int) -> None:
    taught = chain.from_iterable(islice(stage.train, _DRAFT_ROWS_A_STAGE) for stage in stages)
    DraftTable.learn((parse_plan(row.code) for row in taught), tools).save(folder)
    # A later stage may train on what an earlier one held out.
    held_out = {row.query: row for stage in stages for row in stage.validation}
    for row in chain.from_iterable(stage.train for stage in stages):
        held_out.pop(row.query, None)
    rows = Random(0).sample(list(held_out.values()), min(most_rows, len(held_out)))
    if rows:
        calibrate(folder, rows, tools)


def calibrate(folder: Path, rows: Sequence[Example], tools: Toolset) -> None:
    """`rows` must be ones that the model was not trained on."""
    logger.info("Calibrating confidence on %d validation rows", len(rows))
    evidence, right = [], []
    answers = Planner(tools, folder, dated=False).answer_many(rows)
    for row, answer in zip(rows, answers, strict=True):
        if answer.plan and answer.evidence:
            evidence.append(answer.evidence)
            gold = compile_plan(row.code, row.toolset(tools))
            right.append(same_plan(gold.steps, answer.plan.steps))
    calibration = Calibration.fit(evidence, right)
    table = coverage(list(map(calibration.confidence, evidence)), right, len(rows))
    calibration.save(folder, rows=len(rows), coverage=table)
    for line in table:
        if line["precision"] is not None:
            logger.info(
                "  --min-confidence %-4g answers %3.0f%% of them, and %3.0f%% of those rightly",
                line["min_confidence"],
                100 * line["coverage"],
                100 * line["precision"],
            )
