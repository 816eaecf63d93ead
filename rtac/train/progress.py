"""Showing how training goes: a line every few seconds, and a plot at the end."""

import logging
import time
from pathlib import Path
from typing import Any

from transformers import TrainerCallback

logger = logging.getLogger(__name__)

# A stage's trainer log: entries with `step` and `loss` or `eval_loss`, and in GRPO `reward`.
History = list[dict[str, float]]

_SECONDS_BETWEEN_LINES = 15


class Progress(TrainerCallback):
    def __init__(self, stage: int) -> None:
        self._stage = stage

    def on_train_begin(self, args: Any, state: Any, control: Any, **unused: Any) -> None:
        self._start, self._first_step, self._last_line = time.monotonic(), state.global_step, 0.0
        if state.global_step:
            logger.info("stage %d: resuming after step %d", self._stage, state.global_step)

    def on_log(self, args: Any, state: Any, control: Any, **extras: Any) -> None:
        logs, now = extras["logs"], time.monotonic()
        place = f"stage {self._stage}, step {state.global_step}/{state.max_steps}"
        if "eval_loss" in logs:
            logger.info("%s: validation loss %.4f", place, logs["eval_loss"])
        elif "loss" in logs and now - self._last_line > _SECONDS_BETWEEN_LINES:
            pace = (now - self._start) / (state.global_step - self._first_step)
            minutes = pace * (state.max_steps - state.global_step) / 60
            figure = "reward" if "reward" in logs else "loss"
            logger.info("%s: %s %.4f, %.1f min left", place, figure, logs[figure], minutes)
            self._last_line = now


def plot_losses(histories: list[History], path: Path) -> None:
    from matplotlib.figure import Figure
    from matplotlib.ticker import MaxNLocator

    by_reward = any("reward" in entry for entry in histories[0])  # GRPO's loss says nothing
    trained = "reward" if by_reward else "loss"
    figure = Figure(figsize=(4.5 * len(histories) + 1, 3.6), layout="constrained")
    panels = figure.subplots(1, len(histories), sharey=True, squeeze=False)[0]
    for number, (panel, history) in enumerate(zip(panels, histories, strict=True), 1):
        for key, label, style in ((trained, "training", ".-"), ("eval_loss", "validation", "o-")):
            if points := [(entry["step"], entry[key]) for entry in history if key in entry]:
                panel.plot(*zip(*points, strict=True), style, label=label, linewidth=1)
        panel.set(title=f"Stage {number}", xlabel="step", yscale="linear" if by_reward else "log")
        panel.xaxis.set_major_locator(MaxNLocator(integer=True))
        panel.grid(alpha=0.3, which="both")
        panel.legend()
    panels[0].set_ylabel("mean reward" if by_reward else "loss per answer token")
    figure.savefig(path, dpi=120)
