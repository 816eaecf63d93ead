"""Checkpoints from which a run resumes exactly."""

import logging
import shutil
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file, save_file
from transformers import Trainer
from transformers.trainer import OPTIMIZER_NAME, SCHEDULER_NAME

from rtac.files import write_text
from rtac.records import file_sha256
from rtac.staging import writing_to
from rtac.train import parallel, processes
from rtac.train.memory import release_free_memory

logger = logging.getLogger(__name__)

_WEIGHTS = "trainable.safetensors"
# Written last, so a checkpoint without it was cut short.
_HASHES = "SHA256SUMS"
# In its place, earlier releases wrote this empty file.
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
        if processes.is_first():
            _drop_unusable(self._folder)
        processes.wait_for_all()
        latest = next(iter(_newest_first(self._folder)), None)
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
        with writing_to(self._folder):
            super()._save_checkpoint(model, trial)
            processes.wait_for_all()  # each saves the state of its own random numbers
            if processes.is_first():
                checkpoint = self._folder / f"checkpoint-{self.state.global_step}"
                write_text(checkpoint / _HASHES, _hashes(checkpoint))
        release_free_memory()

    def _send_telemetry(self) -> None:
        """TRL would report each run to Hugging Face."""


def trainable_weights(model: Any) -> dict[str, torch.Tensor]:
    return {
        name: parallel.whole(weight.data)
        for name, weight in model.named_parameters()
        if weight.requires_grad
    }


def _newest_first(folder: Path) -> list[Path]:
    return sorted(folder.glob("checkpoint-*"), key=lambda path: -int(path.name.split("-")[1]))


def _drop_unusable(folder: Path) -> None:
    """Removes checkpoints until the newest is whole."""
    for checkpoint in _newest_first(folder):
        if (checkpoint / _WHOLE).exists():
            return
        if (checkpoint / _HASHES).exists():
            if (checkpoint / _HASHES).read_bytes() == _hashes(checkpoint).encode():
                return
            logger.warning("%s is damaged, so training goes on from before it", checkpoint)
        shutil.rmtree(checkpoint)


def _hashes(checkpoint: Path) -> str:
    files = sorted(path for path in checkpoint.glob("[!.]*") if path.name != _HASHES)
    return "".join(f"{file_sha256(path)}  {path.name}\n" for path in files)
