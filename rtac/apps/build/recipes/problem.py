"""A planner's recipe, as the search sees it. A node is a short training run."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Literal

from pydantic import Field

from rtac.apps.build.search.journal import Idea, Node, Result
from rtac.apps.build.search.problem import Typed, changed, steps
from rtac.errors import RtacError
from rtac.tools import Toolset
from rtac.train.folder import read_record
from rtac.train.settings import Settings
from rtac.workflows import train

_RATES = [round(digit * 10.0**power, 7) for power in range(-6, -1) for digit in (1, 2, 5)]
# For each setting: its values, and why a lower or a higher one might be better.
_LADDERS: dict[str, Any] = {
    "learning_rate": (_RATES, "Its steps overshoot.", "It learns too slowly."),
    "rank": ((2, 4, 8, 16, 32, 64), "A lower rank forgets less.", "A higher rank learns more."),
    "replay": (
        (0.0, 0.3, 0.6, 1.0, 2.0),
        "Replay crowds out new rows.",
        "Stage 2 forgets stage 1.",
    ),
    "dynamic_repeats": ((1, 2, 3), "Repeated rows add little.", "Added tools need more practice."),
}


class Mix(Typed):
    replay: float = Field(ge=0, le=4, description="stage 1 rows replayed for each stage 2 row")
    dynamic_repeats: int = Field(ge=1, le=5, description="repeats of rows with added tools")


class Adapter(Typed):
    family: Literal["lora"] = "lora"
    rank: int = Field(ge=1, le=256)
    learning_rate: float = Field(gt=0, le=0.05)


class RecipePlan(Typed):
    hypothesis: str = Field(max_length=300)
    features: Mix
    model: Adapter


def recipe(start: Settings, idea: Idea) -> dict[str, Any]:
    """Settings of `train`. The plan is stage 1's; stage 2 and alpha keep their proportions."""
    rank, rate = (
        idea.model["rank"] / start.lora_r_1,
        idea.model["learning_rate"] / start.learning_rate_1,
    )
    settings = start.model_dump(exclude_none=True) | idea.features
    for number in (1, 2):
        stage = start.stage(number)
        settings[f"lora_r_{number}"] = max(round(stage.lora_r * rank), 1)
        settings[f"lora_alpha_{number}"] = stage.lora_alpha * rank
        settings[f"learning_rate_{number}"] = float(f"{stage.learning_rate * rate:.4g}")
    return settings


@dataclass(frozen=True)
class _Trial:
    # Schemas, since a tool's function may not survive the way to a worker.
    tools: list[dict[str, Any]]
    start: Settings
    steps: int

    def __call__(self, idea: Idea, seconds: float) -> float:
        """Every node takes the same steps, and is judged on the same validation rows."""
        settings = recipe(self.start, idea)
        settings.update(max_steps=self.steps, minutes=None, test_rows=0, report_to=None)
        with TemporaryDirectory() as folder, _quietly():
            train(Toolset.from_schemas(self.tools), folder, **settings)
            record = read_record(Path(folder)) or {}
        if (loss := record["stages"][-1]["validation_loss"]) is None:
            raise RtacError("the examples are too few to hold any out for validation")
        return float(loss)


@contextmanager
def _quietly() -> Iterator[None]:
    """A node gets one line of progress, not a whole run's."""
    logger = logging.getLogger("rtac")
    level = logger.level
    logger.setLevel(logging.WARNING)
    try:
        yield
    finally:
        logger.setLevel(level)


class RecipeProblem:
    plan_type = RecipePlan

    def __init__(self, tools: Toolset, start: Settings, trial_steps: int) -> None:
        self._tools, self._start = tools, start
        self.trial = _Trial(tools.to_schemas(), start, trial_steps)
        self._usual = Idea(
            "The usual recipe suits these tools.",
            {"replay": start.replay, "dynamic_repeats": start.dynamic_repeats},
            {"family": "lora", "rank": start.lora_r_1, "learning_rate": start.learning_rate_1},
        )

    def judge(self, node: Node, outcome: float) -> Result:
        return Result(outcome)

    def describe(self) -> str:
        return (
            f"Fine-tune {self._start.base_model} with LoRA, in two stages, to call "
            f"{len(self._tools)} tools. The score is the validation loss after "
            f"{self.trial.steps} steps a stage; lower is better."
        )

    def check(self, idea: Idea) -> None:
        """Every plan within the types' bounds can be trained."""

    def baselines(self) -> list[Idea]:
        return [self._usual]

    def drafts(self) -> list[Idea]:
        usual, start = self._usual, self._start
        return [
            changed(
                usual, "A short run needs larger steps.", learning_rate=2 * start.learning_rate_1
            ),
            changed(usual, "These tools need more capacity.", rank=2 * start.lora_r_1),
            changed(
                usual, "Stage 2 needs another share of replay.", replay=start.replay / 2 or 0.5
            ),
        ]

    def variations(self, node: Node) -> Iterator[Idea]:
        for name, (ladder, less, more) in _LADDERS.items():
            yield from steps(node.idea, name, ladder, less, more)

    def repairs(self, node: Node) -> Iterator[Idea]:
        rank, rate = node.idea.model["rank"], node.idea.model["learning_rate"]
        why = "It diverged, or ran out of memory."
        yield changed(node.idea, why, rank=max(rank // 2, 1), learning_rate=rate / 4)
