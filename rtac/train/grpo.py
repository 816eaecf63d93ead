"""TRL's GRPO: the model writes several answers to a request, and learns from the better ones."""

import json
import math
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random
from typing import Any

import torch
from trl.trainer.grpo_config import GRPOConfig
from trl.trainer.grpo_trainer import GRPOTrainer

from datasets import Dataset
from rtac.data.examples import example_to_row
from rtac.prompts import Example
from rtac.train.checkpoints import Resumable
from rtac.train.schedule import RowMaker
from rtac.train.settings import Settings
from rtac.train.trainer import common_arguments

# As TRL calls it: with `completions` and the dataset's columns, for one number an answer.
Reward = Callable[..., list[Any]]

# A sampled answer is cut off at this many times the length of the longest right one.
_RAMBLING = 1.5


class RewardTrainer(Resumable, GRPOTrainer):
    def __init__(
        self,
        model: Any,
        tokenizer: Any,
        examples: Sequence[Example],
        make_row: RowMaker,
        reward: Reward,
        folder: Path,
        settings: Settings,
    ) -> None:
        self._encoder = make_row.encoder
        size = min(settings.batch_size, len(examples))
        steps = min(math.ceil(len(examples) * settings.n_1 / size), settings.max_steps or math.inf)
        chosen = Random(settings.seed).sample(examples, min(len(examples), int(steps) * size))
        longest = max(len(make_row(example).labels) for example in chosen)
        model.generation_config.eos_token_id = self._encoder.stop_token
        config = GRPOConfig(
            **common_arguments(model, folder, int(steps), settings, stage=1),
            num_generations=settings.generations,
            per_device_train_batch_size=settings.generations,
            gradient_accumulation_steps=size,
            max_completion_length=math.ceil(longest * _RAMBLING),
            pad_to_multiple_of=None,
            fp16=model.dtype == torch.float16 and model.device.type == "cuda",
        )
        config._n_gpu = min(config.n_gpu, 1)
        rows = Dataset.from_list([_columns(example, make_row) for example in chosen])
        super().__init__(model, reward, config, rows, processing_class=tokenizer)

    def _tokenize_prompts(self, prompts: list[Any]) -> Any:
        """As the planner will be asked."""
        return [list(self._encoder.prompt(json.loads(prompt))) for prompt in prompts], None


def _columns(example: Example, make_row: RowMaker) -> dict[str, str]:
    """All as text, since Arrow would pad each tool's schema with the keys of the others."""
    row = example_to_row(example, make_row.tools, compact=True)
    return {
        "prompt": json.dumps(make_row.form.messages(example, make_row.tools)),
        "query": example.query,
        "code": example.code,
        **{name: json.dumps(row[name]) if name in row else "" for name in ("tools", "added_tools")},
    }
