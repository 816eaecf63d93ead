"""Examples a second of rtac's trainer and of TRL's, on the same token rows and LoRA settings."""

import time
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import torch
from peft import get_peft_model
from transformers import PrinterCallback, TrainerCallback
from trl.trainer.sft_config import SFTConfig
from trl.trainer.sft_trainer import SFTTrainer

from datasets import Dataset
from rtac.train import base
from rtac.train.loss import prepare_for_packs
from rtac.train.packing import Row
from rtac.train.schedule import Schedule, Step
from rtac.train.settings import Settings
from rtac.train.trainer import PackedTrainer
from rtac.train.weights import add_stage, lora_config

_IGNORED = -100


@dataclass(frozen=True)
class PeerSettings:
    attention: str = "sdpa"
    batch_size: int = 1
    # Without autocast the adapter is kept in the model's own precision, which saves casts.
    autocast: bool = False
    torch_compile: bool = False


def load_base(settings: Settings) -> Any:
    dtype = base.choose_dtype(settings.precision)
    return base.load_model(settings.base_model, dtype, settings.quantization)


def our_speed(steps: list[Step], settings: Settings) -> float:
    """The first step warms up, and is not timed."""
    model = add_stage(load_base(settings), 1, settings.stage(1))
    prepare_for_packs(model)
    tokenizer = base.load_tokenizer(settings.base_model)
    with TemporaryDirectory() as folder:
        trainer = PackedTrainer(model, tokenizer, Schedule(steps, []), Path(folder), settings)
        return sum(map(len, steps[1:])) / _seconds_after_first_step(trainer)


def peer_speed(steps: list[Step], settings: Settings, peer: PeerSettings) -> float:
    """The steps are of one size. The first warms up, and is not timed."""
    model = load_base(settings)
    model.set_attn_implementation(peer.attention)
    autocast = peer.autocast and model.dtype == torch.bfloat16
    stop = base.load_tokenizer(settings.base_model).eos_token_id
    with TemporaryDirectory() as folder:
        config = SFTConfig(
            output_dir=folder,
            max_steps=len(steps),
            per_device_train_batch_size=peer.batch_size,
            gradient_accumulation_steps=len(steps[0]) // peer.batch_size,
            train_sampling_strategy="sequential",
            bf16=autocast,
            torch_compile=peer.torch_compile,
            use_cpu=model.device.type == "cpu",
            # These four defaults would slow the peer down, or cut its rows short.
            activation_checkpointing=False,
            pad_to_multiple_of=None,
            max_length=None,
            save_strategy="no",
            disable_tqdm=True,
        )
        config._n_gpu = min(config.n_gpu, 1)
        trainer = SFTTrainer(
            get_peft_model(model, lora_config(settings.stage(1)), autocast_adapter_dtype=autocast),
            config,
            train_dataset=Dataset.from_list([_labelled(row, stop) for row in chain(*steps)]),
        )
        return sum(map(len, steps[1:])) / _seconds_after_first_step(trainer)


def _labelled(row: Row, stop: int) -> dict[str, list[int]]:
    tokens = [*row.inputs, stop]
    return {
        "input_ids": tokens,
        "labels": [_IGNORED] * (len(tokens) - len(row.labels)) + [*row.labels],
    }


def _seconds_after_first_step(trainer: Any) -> float:
    ends = []

    class Clock(TrainerCallback):
        def on_step_end(self, *unused: Any, **also_unused: Any) -> None:
            ends.append(time.perf_counter())

    trainer.remove_callback(PrinterCallback)
    trainer.add_callback(Clock())
    trainer.train()
    return ends[-1] - ends[0]
