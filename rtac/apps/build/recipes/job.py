"""The six phases, for a planner."""

from collections.abc import Sequence
from itertools import chain
from pathlib import Path
from random import Random
from shutil import copyfile

import yaml

from rtac.apps.build.callbacks import Broadcast, Callback
from rtac.apps.build.locations import is_remote
from rtac.apps.build.recipes.assessment import assess
from rtac.apps.build.recipes.problem import RecipeProblem, recipe
from rtac.apps.build.search.advisor import open_model
from rtac.apps.build.search.loop import Budget, Search
from rtac.apps.build.summary import Summary
from rtac.apps.build.workspace import open_workspace
from rtac.errors import RtacError, UsageError
from rtac.evaluate.scoring import any_gold_asks
from rtac.evaluate.suites import Suite
from rtac.files import write_text
from rtac.tools import Toolset
from rtac.train.settings import Settings, resolve_settings
from rtac.workflows import train
from rtac.workflows.training_data import TrainingData, gather

RECIPE = "recipe.yaml"
_TEST_ROWS = 100


def build_planner(
    tools: Toolset,
    output: str | Path,
    *,
    data: str | Path | None = None,
    intent: str = "",
    config: str | Path | None = None,
    trial_steps: int = 10,
    budget: Budget | None = None,
    model: str | None = None,
    seed: int = 0,
    overwrite: bool = False,
    callbacks: Sequence[Callback] = (),
) -> Summary:
    """Writes a model folder to `output`. Repeating a call resumes it, or reuses its result."""
    budget, callback = budget or Budget(), Broadcast(callbacks)
    callback.on_phase("understand")
    start = _starting_recipe(data, config, seed)

    callback.on_phase("prepare")
    examples = gather(tools, start)
    suite = _test_suite(examples, tools, start)
    identity = {
        "kind": "planner",
        "tools": tools.fingerprint,
        "data": Suite("", [*suite.training_rows(), *suite.examples], tools).data_hash(),
        "settings": start.model_dump(exclude_none=True, exclude={"minutes"})
        | {"trial_steps": trial_steps},
    }
    with open_workspace(output, identity, budget) as workspace:
        if summary := workspace.claim(overwrite):
            return summary
        journal = workspace.journal(higher_is_better=False)
        problem = RecipeProblem(tools, start, trial_steps)
        Search(problem, journal, budget, callback, open_model(model), seed).run()

        callback.on_phase("evaluate")
        best = recipe(start, journal.ranked()[0].idea)
        bounded = dict(best)
        bounded.update(minutes=start.minutes or budget.minutes, test_rows=0)
        folder = train(tools, workspace.work / "model", **bounded).folder
        summary = assess(folder, suite, journal, intent or f"Plan with {len(tools)} tools")

        callback.on_phase("package")
        write_text(workspace.package / RECIPE, yaml.safe_dump(best, sort_keys=False))
        for file in filter(Path.is_file, folder.iterdir()):
            copyfile(file, workspace.package / file.name)
        workspace.publish(summary, journal, callback)
        return summary


def _starting_recipe(data: str | Path | None, config: str | Path | None, seed: int) -> Settings:
    if data and is_remote(data):
        raise UsageError("with --tools, --data must be a local file or folder")
    given = {"dataset_1": str(data)} if data else {}
    start = resolve_settings(config, own_tools=True, seed=seed, **given)
    if start.method != "lora":
        raise UsageError(f"the search tunes LoRA, and the config's method is {start.method}")
    return start


def _test_suite(examples: TrainingData, tools: Toolset, start: Settings) -> Suite:
    """The most trustworthy test rows, which `gather` lists last, under their title."""
    if not examples.tests:
        raise RtacError("the examples have no test rows; name some with `test:` in --config")
    kind, rows = list(examples.tests.items())[-1]
    chosen = Random(start.seed).sample(rows, min(len(rows), start.test_rows or _TEST_ROWS))
    taught = list(chain.from_iterable(stage.train for stage in examples.stages))
    return Suite(kind, chosen, tools, any_gold_asks(chosen), training_rows=lambda: taught)
