"""The main job: find or make examples, train the stages, and score on held-out requests."""

import hashlib
import json
import logging
import math
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

from rtac.data import dataset_tools
from rtac.data.examples import example_to_row
from rtac.errors import RtacError, UsageError
from rtac.evaluate import Report, score_answers
from rtac.files import write_json
from rtac.infer import Planner
from rtac.prompts import Example, PromptForm
from rtac.tools import Toolset
from rtac.train import processes
from rtac.train.folder import CALIBRATION, SCORES, default_folder, read_record, weights_hash
from rtac.train.run import open_run
from rtac.train.settings import Settings, resolve_settings
from rtac.train.spool import Stage
from rtac.workflows.calibration import tune
from rtac.workflows.training_data import TrainingData, gather
from rtac.workflows.training_hub import open_repository, upload
from rtac.workflows.training_reward import reward_function

logger = logging.getLogger(__name__)

_TEST_ROWS = 350
_CALIBRATION_ROWS = 330
# A run cut short by `max_steps` is a trial, and its model rambles up to the token limit.
_TRIAL_ROWS = 4


@dataclass(frozen=True)
class Trained:
    folder: Path
    # By a title that says which held-out rows were scored.
    scores: dict[str, Report]


def train(
    tools: Toolset | None = None,
    output_dir: str | Path | None = None,
    *,
    config: str | Path | None = None,
    overwrite: bool = False,
    push_to_hub: str | None = None,
    public: bool = False,
    **flags: Any,
) -> Trained:
    """`flags` are the fields of `Settings`. Repeating a call resumes it, or reuses its result.

    `push_to_hub` names a repository to upload to; if empty, it is named after the folder.
    """
    settings = resolve_settings(config, own_tools=tools is not None, **flags)
    if Path(settings.base_model).is_dir():  # so that the adapter finds it from any folder
        settings = settings.model_copy(
            update={"base_model": str(Path(settings.base_model).resolve())}
        )
    if tools is None:
        own = dataset_tools(settings.dataset_1) if settings.dataset_1 else None
        tools = own or Toolset.load("devrev")
    folder = Path(output_dir or default_folder(settings.pipeline))
    if str(folder.resolve()) == settings.base_model:
        raise UsageError("--output_dir is the base model's own folder; choose another")
    in_force = settings.model_dump(exclude_none=True)
    logger.info("Settings: %s", ", ".join(f"{name}={value}" for name, value in in_force.items()))

    data = gather(tools, settings)
    repository = None
    if push_to_hub is not None and processes.is_first():
        repository = open_repository(push_to_hub or folder.resolve().name, public)
    processes.join()
    with open_run(folder, _identity(tools, settings, data), overwrite) as run:
        if run is not None:
            from rtac.train.stages import train_stages  # torch takes seconds to import

            reward = reward_function(tools) if settings.method == "grpo" else None
            train_stages(run, data.stages, tools, settings, reward)
        if not processes.is_first():
            return Trained(folder, {})
        if not (folder / CALIBRATION).exists():
            wanted = _affordable_rows(_CALIBRATION_ROWS, folder, settings)
            # With no rows to score, the model is not loaded again: unquantised, it may not fit.
            tune(folder, data.stages, tools, 0 if settings.test_rows == 0 else wanted)
        scores = _score(folder, data, tools, settings)
    if repository:
        upload(folder, repository)
    return Trained(folder, scores)


def _identity(tools: Toolset, settings: Settings, data: TrainingData) -> dict[str, Any]:
    """What makes a run this run. Not `minutes`, whose effect depends on the machine and moment."""
    return {
        "settings": settings.model_dump(exclude={"test_rows", "minutes"}),
        "prompt": {
            "pipeline": settings.pipeline,
            "messages": PromptForm(settings.pipeline, tools).messages(Example("REQUEST"), tools),
        },
        "data": [_describe(stage, tools) for stage in data.stages],
        "start": _start_hash(settings),
        "tools": tools.to_schemas(),
    }


def _start_hash(settings: Settings) -> str | None:
    if settings.start_from is None:
        return None
    record = read_record(Path(settings.start_from))
    if record is None:
        raise RtacError(f"{settings.start_from} holds no model that `rtac train` finished")
    if record["settings"].get("method") == "full":
        raise RtacError(f"{settings.start_from} is a whole model; pass it as --base_model")
    if (base := record["settings"]["base_model"]) != settings.base_model:
        raise RtacError(f"{settings.start_from} was trained on {base}; pass that as --base_model")
    return weights_hash(Path(settings.start_from))


def _describe(stage: Stage, tools: Toolset) -> dict[str, Any]:
    described = {}
    for name, examples in (("train", stage.train), ("validation", stage.validation)):
        digest = hashlib.sha256()
        for example in examples:
            digest.update(json.dumps(example_to_row(example, tools, compact=True)).encode())
        described[name] = {"rows": len(examples), "sha256": digest.hexdigest()}
    return described


def _affordable_rows(wanted: int, folder: Path, settings: Settings) -> int:
    """A machine too slow for all the steps is too slow for all the rows."""
    share = (read_record(folder) or {})["share_of_steps"]
    return _TRIAL_ROWS if settings.max_steps else math.ceil(wanted * share)


def _score(
    folder: Path, data: TrainingData, tools: Toolset, settings: Settings
) -> dict[str, Report]:
    most = settings.test_rows
    if most is None:
        most = _affordable_rows(_TEST_ROWS, folder, settings)
    if not (most and data.tests):
        return {}
    planner = Planner(tools, folder, dated=False)
    scores = {}
    for title, rows in data.tests.items():
        chosen = Random(settings.seed).sample(rows, most) if len(rows) > most else rows
        logger.info("Answering %d of %d held-out rows (%s)", len(chosen), len(rows), title)
        scores[title] = score_answers(chosen, list(planner.answer_many(chosen)), tools)
    write_json(folder / SCORES, {title: each.to_json() for title, each in scores.items()})
    return scores
