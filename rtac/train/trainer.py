"""TRL's trainer, fed with packs."""

import math
import shutil
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file, save_file
from trl.trainer.sft_config import SFTConfig
from trl.trainer.sft_trainer import SFTTrainer

from datasets import Dataset
from rtac.errors import RtacError
from rtac.train.loss import accumulate_loss
from rtac.train.memory import release_free_memory
from rtac.train.schedule import Schedule

_WEIGHTS = "trainable.safetensors"
_WHOLE = "whole"
_CHECKPOINT_STEPS = 10
_VALIDATIONS = 4


class PackedTrainer(SFTTrainer):
    """One dataset item is one optimiser step, in the schedule's order, so resuming is exact."""

    def __init__(
        self,
        model: Any,
        tokenizer: Any,
        schedule: Schedule,
        folder: Path,
        *,
        learning_rate: float,
        seed: int,
        pack_tokens: int,
    ) -> None:
        steps = [*schedule.train, *schedule.validation]
        numbers = Dataset.from_dict({"step": range(len(steps))})
        count = len(schedule.train)
        self._folder = folder
        self._pack_tokens = pack_tokens
        config = SFTConfig(
            output_dir=str(folder),
            max_steps=count,
            learning_rate=learning_rate,
            warmup_steps=count // 16,
            adam_beta2=0.95,
            seed=seed,
            per_device_train_batch_size=1,
            per_device_eval_batch_size=1,
            train_sampling_strategy="sequential",
            eval_strategy="steps" if schedule.validation else "no",
            eval_steps=max(_CHECKPOINT_STEPS, math.ceil(count / _VALIDATIONS)),
            save_steps=_CHECKPOINT_STEPS,
            save_total_limit=2,
            logging_steps=1,
            disable_tqdm=True,
            # The weights are already in the chosen precision, so autocast would only add casts.
            bf16=False,
            use_cpu=model.device.type == "cpu",
            activation_checkpointing=False,
            remove_unused_columns=False,
            dataset_kwargs={"skip_prepare_dataset": True},
        )
        super().__init__(
            model,
            config,
            data_collator=lambda items: {"step": items[0]["step"]},
            train_dataset=numbers.take(count),
            eval_dataset=numbers.skip(count) if schedule.validation else None,
            processing_class=tokenizer,
        )
        self._steps = steps

    def train_or_resume(self) -> None:
        whole = []
        for checkpoint in self._folder.glob("checkpoint-*"):
            if (checkpoint / _WHOLE).exists():
                whole.append(checkpoint)
            else:
                shutil.rmtree(checkpoint)
        latest = max(whole, key=lambda path: int(path.name.split("-")[1]), default=None)
        self.train(resume_from_checkpoint=str(latest) if latest else None)

    def training_step(self, model: Any, inputs: Any, num_items_in_batch: Any = None) -> Any:
        loss = self._loss(model.train(), inputs)
        if not loss.isfinite():
            raise RtacError(
                f"the loss is {loss.item()} at step {self.state.global_step + 1}; "
                "lower the learning rate"
            )
        return loss

    def prediction_step(self, model: Any, inputs: Any, *unused: Any, **also_unused: Any) -> Any:
        with torch.no_grad():
            return self._loss(model, inputs), None, None

    def _loss(self, model: Any, inputs: dict[str, int]) -> torch.Tensor:
        loss = accumulate_loss(model, self._steps[inputs["step"]], self._pack_tokens)
        return torch.tensor(loss, device=model.device)

    # A checkpoint holds the trainable weights alone: the stock one would also reload, and
    # unfreeze, the first stage's adapter.

    def save_model(self, output_dir: Any = None, _internal_call: bool = False) -> None:
        Path(output_dir).mkdir(parents=True, exist_ok=True)
        save_file(trainable_weights(self.model), Path(output_dir) / _WEIGHTS)

    def _load_from_checkpoint(self, resume_from_checkpoint: str, model: Any = None) -> None:
        load_weights(self.model, Path(resume_from_checkpoint) / _WEIGHTS)

    def _save_checkpoint(self, model: Any, trial: Any) -> None:
        super()._save_checkpoint(model, trial)  # type: ignore[no-untyped-call]
        (self._folder / f"checkpoint-{self.state.global_step}" / _WHOLE).touch()
        release_free_memory()


def trainable_weights(model: Any) -> dict[str, torch.Tensor]:
    return {name: value.data for name, value in model.named_parameters() if value.requires_grad}


def load_weights(model: Any, path: Path) -> None:
    model.load_state_dict(load_file(path), strict=False)
