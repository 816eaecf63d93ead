"""TRL's trainer, fed with packs."""

import math
from pathlib import Path
from typing import Any

import torch
from trl.trainer.sft_config import SFTConfig
from trl.trainer.sft_trainer import SFTTrainer

from datasets import Dataset
from rtac.train import base, processes, sparse
from rtac.train.checkpoints import Resumable
from rtac.train.loss import accumulate_loss, packs_for
from rtac.train.run import Diverged
from rtac.train.schedule import Schedule, Step
from rtac.train.settings import Settings
from rtac.train.trackers import tracker_names

_FEWEST_STEPS_TO_VALIDATE = 10
_VALIDATIONS = 4
# In float16, gradients vanish unless the loss is scaled up by about its number of labels.
_FLOAT16_SCALE = 1024.0


def common_arguments(
    model: Any, folder: Path, steps: int, settings: Settings, stage: int
) -> dict[str, Any]:
    return {
        "output_dir": str(folder),
        "max_steps": steps,
        "learning_rate": settings.stage(stage).learning_rate,
        "warmup_steps": steps // 16,
        "adam_beta2": 0.95,
        "seed": settings.seed + stage,
        "save_steps": settings.checkpoint_steps,
        "save_total_limit": 2,
        "logging_steps": 1,
        "report_to": tracker_names(settings.report_to),
        "run_name": f"{Path(settings.base_model).name} seed {settings.seed} stage {stage}",
        "disable_tqdm": True,
        # The model already computes in the chosen precision, so autocast would only add casts.
        "bf16": False,
        "use_cpu": model.device.type == "cpu",
        "activation_checkpointing": settings.gradient_checkpointing,
        "activation_checkpointing_kwargs": {"use_reentrant": False},
        "remove_unused_columns": False,
    }


class PackedTrainer(Resumable, SFTTrainer):
    """One dataset item is one optimiser step, in the schedule's order, so resuming is exact."""

    def __init__(
        self,
        model: Any,
        tokenizer: Any,
        schedule: Schedule,
        folder: Path,
        settings: Settings,
        stage: int = 1,
    ) -> None:
        count = len(schedule.train)
        self._schedule = schedule
        self._pack_tokens = settings.pack_tokens
        self._scale = _FLOAT16_SCALE if base.compute_dtype(model) == torch.float16 else 1.0
        self.block_sparse = (
            model.device.type == "cuda"
            and base.can_share_prefix(model.config)
            and sparse.is_faster(model, packs_for(model, schedule.train[0], self._pack_tokens)[0])
        )
        config = SFTConfig(
            **common_arguments(model, folder, count, settings, stage),
            per_device_train_batch_size=1,
            per_device_eval_batch_size=1,
            train_sampling_strategy="sequential",
            eval_strategy="steps" if schedule.validation else "no",
            eval_steps=max(_FEWEST_STEPS_TO_VALIDATE, math.ceil(count / _VALIDATIONS)),
            dataset_kwargs={"skip_prepare_dataset": True},
        )
        config._n_gpu = min(config.n_gpu, 1)  # one process uses one GPU, however many it sees
        super().__init__(
            model,
            config,
            data_collator=lambda items: {"step": items[0]["step"]},
            train_dataset=_step_numbers(count),
            eval_dataset=_step_numbers(len(schedule.validation)) if schedule.validation else None,
            processing_class=tokenizer,
        )

    def training_step(self, model: Any, inputs: Any, num_items_in_batch: Any = None) -> Any:
        step = self._schedule.train[inputs["step"]]
        self.model.train()
        loss = self._loss(step)
        while loss.isfinite() and self._scale > 1 and not self._unscale_gradients():
            self._scale /= 2
            self.model.zero_grad()
            loss = self._loss(step)
        if not loss.isfinite():
            wider = ", or use --precision fp32" if self._scale > 1 else ""
            raise Diverged(
                f"the loss is {loss.item()} at step {self.state.global_step + 1}; "
                f"lower the learning rate{wider}"
            )
        return loss

    def prediction_step(self, model: Any, inputs: Any, *unused: Any, **also_unused: Any) -> Any:
        with torch.no_grad():
            return self._loss(self._schedule.validation[inputs["step"]]), None, None

    def _loss(self, step: Step) -> torch.Tensor:
        loss = accumulate_loss(
            self.model, step, self._pack_tokens, scale=self._scale, block_sparse=self.block_sparse
        )
        return torch.tensor(loss, device=self.model.device)

    def _unscale_gradients(self) -> bool:
        """False if they overflowed."""
        weights = [weight for weight in self.model.parameters() if weight.grad is not None]
        gradients = [weight.grad.div_(self._scale) for weight in weights]
        return math.isfinite(torch.nn.utils.get_total_norm(gradients).item())

    def _wrap_model(self, model: Any, training: bool = True, dataloader: Any = None) -> Any:
        """A model that is wrapped gets no DDP from the library; `parallel` does that job."""
        return torch.nn.Sequential(self.model)


def _step_numbers(count: int) -> Any:
    """The library deals items out in turn, and every process has a part in every step."""
    return Dataset.from_dict({"step": sorted([*range(count)] * processes.count())})
