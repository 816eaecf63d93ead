"""Checkpoints from which a run resumes exactly."""

import shutil
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file, save_file
from transformers import Trainer
from transformers.trainer import OPTIMIZER_NAME, SCHEDULER_NAME

from rtac.train import parallel, processes
from rtac.train.memory import release_free_memory

_WEIGHTS = "trainable.safetensors"
_WHOLE = "whole"


class Resumable(Trainer):
    """A checkpoint holds the trainable weights alone, and in one piece.

    The stock one would also reload, and unfreeze, the first stage's adapter. In one piece, it can
    be resumed by another number of processes.
    """

    model: Any
    optimizer: Any
    lr_scheduler: Any

    def train_or_resume(self) -> None:
        whole = []
        for checkpoint in self._folder.glob("checkpoint-*"):
            if (checkpoint / _WHOLE).exists():
                whole.append(checkpoint)
            elif processes.is_first():
                shutil.rmtree(checkpoint)
        latest = max(whole, key=lambda path: int(path.name.split("-")[1]), default=None)
        self.train(resume_from_checkpoint=str(latest) if latest else None)

    @property
    def _folder(self) -> Path:
        return Path(str(self.args.output_dir))

    def save_model(self, output_dir: Any = None, _internal_call: bool = False) -> None:
        weights = trainable_weights(self.model)
        if processes.is_first():
            Path(output_dir).mkdir(parents=True, exist_ok=True)
            save_file(weights, Path(output_dir) / _WEIGHTS)

    def _load_from_checkpoint(self, resume_from_checkpoint: str, model: Any = None) -> None:
        for name, saved in load_file(Path(resume_from_checkpoint) / _WEIGHTS).items():
            weight = self.model.get_parameter(name)
            weight.detach().copy_(parallel.sharded_like(weight, saved))

    def _save_optimizer_and_scheduler(self, output_dir: str) -> None:
        saved = self.optimizer.state_dict()
        saved["state"] = {
            number: {name: parallel.whole(value) for name, value in state.items()}
            for number, state in saved["state"].items()
        }
        if processes.is_first():
            torch.save(saved, Path(output_dir) / OPTIMIZER_NAME)
            torch.save(self.lr_scheduler.state_dict(), Path(output_dir) / SCHEDULER_NAME)

    def _load_optimizer_and_scheduler(self, checkpoint: Any) -> None:
        saved, schedule = (
            torch.load(Path(checkpoint) / name, "cpu", weights_only=True)
            for name in (OPTIMIZER_NAME, SCHEDULER_NAME)
        )
        weights = [weight for group in self.optimizer.param_groups for weight in group["params"]]
        for number, state in saved["state"].items():
            state |= {name: parallel.sharded_like(weights[number], state[name]) for name in state}
        self.optimizer.load_state_dict(saved)
        self.lr_scheduler.load_state_dict(schedule)

    def _save_checkpoint(self, model: Any, trial: Any) -> None:
        super()._save_checkpoint(model, trial)
        processes.wait_for_all()  # each saves the state of its own random numbers
        if processes.is_first():
            (self._folder / f"checkpoint-{self.state.global_step}" / _WHOLE).touch()
        release_free_memory()

    def _send_telemetry(self) -> None:
        """TRL would report each run to Hugging Face."""


def trainable_weights(model: Any) -> dict[str, torch.Tensor]:
    return {
        name: parallel.whole(weight.data)
        for name, weight in model.named_parameters()
        if weight.requires_grad
    }
