"""Logs for TensorBoard and the other trackers that transformers knows."""

import time
from pathlib import Path
from typing import Any

from transformers.integrations.integration_utils import (
    INTEGRATION_TO_CALLBACK,
    TensorBoardCallback,
    get_available_reporting_integrations,
)

from rtac.errors import RtacError, UsageError, needs_extra


def tracker_names(report_to: str | None) -> list[str]:
    names = (report_to or "").replace(",", " ").lower().split()
    for name in names:
        if name not in INTEGRATION_TO_CALLBACK:
            known = ", ".join(sorted(INTEGRATION_TO_CALLBACK))
            raise UsageError(f"--report_to is {name!r}: the trackers are {known}")
        if name == "tensorboard":
            with needs_extra("gpu"):
                import tensorboard  # noqa: F401
        elif name not in get_available_reporting_integrations():
            raise RtacError(f"--report_to {name}: install that tracker's package, and set it up")
    return names


def keep_logs(trainer: Any, folder: Path, stage: int) -> None:
    """TensorBoard's own choice lies among the checkpoints, which go when the run ends."""
    for callback in trainer.callback_handler.callbacks:
        if isinstance(callback, TensorBoardCallback):
            name = f"stage-{stage}-{time.strftime('%Y%m%d-%H%M%S')}"
            callback.logging_dir = str(Path(callback.logging_dir or folder) / name)
