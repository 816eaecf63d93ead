"""How much memory a run needs, worked out from the model's config before any weight is loaded."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import psutil
import torch
from transformers import AutoModelForCausalLM, PreTrainedConfig

from rtac.errors import RtacError
from rtac.train import base, processes
from rtac.train.settings import Settings

logger = logging.getLogger(__name__)

# NF4 keeps a scale for every 64 weights, itself in 8 bits.
_QUANTISED_BYTES = {"nf4": 0.516, "int8": 1.0}
# A float32 weight, its gradient and Adam's two moments.
_TRAINED_BYTES = 16
# The libraries, their kernels and work space.
_RUNTIME_BYTES = 1e9
_SMALL_PACK = 512


@dataclass(frozen=True)
class Shape:
    """The counts of a model that decide its memory."""

    weights: int
    linear_weights: int  # those that can be quantised
    linear_sides: int  # inputs plus outputs of those layers: a LoRA's weights for each rank
    layers: int
    width: int
    vocabulary: int

    @classmethod
    def of(cls, config: PreTrainedConfig) -> "Shape":
        with torch.device("meta"):
            model = AutoModelForCausalLM.from_config(config)
        head = model.get_output_embeddings()
        linear = [m for m in model.modules() if isinstance(m, torch.nn.Linear) and m is not head]
        text = config.get_text_config()
        return cls(
            weights=model.num_parameters(),
            linear_weights=sum(layer.weight.numel() for layer in linear),
            linear_sides=sum(layer.in_features + layer.out_features for layer in linear),
            layers=text.num_hidden_layers,
            width=text.hidden_size,
            vocabulary=text.vocab_size,
        )


@dataclass(frozen=True)
class Footprint:
    """Bytes in one process. `weights`, with gradients and optimiser, is counted, not estimated."""

    weights: float
    activations: float

    @property
    def total(self) -> float:
        return self.weights + self.activations + _RUNTIME_BYTES


def estimate(shape: Shape, settings: Settings, longest_row: int) -> Footprint:
    size = base.choose_dtype(settings.precision).itemsize
    shards = processes.count() if processes.shard_weights() else 1
    if settings.method == "full":
        weights = shape.weights * _TRAINED_BYTES / shards
    else:
        linear = shape.linear_weights * _QUANTISED_BYTES.get(settings.quantization, size)
        frozen = linear + (shape.weights - shape.linear_weights) * size
        rank = max(settings.lora_r_1, settings.lora_r_2)
        weights = frozen / shards + shape.linear_sides * rank * _TRAINED_BYTES

    # A layer keeps about the inputs and outputs of its linear parts for the way back.
    numbers = float(shape.linear_sides)
    if settings.gradient_checkpointing:
        # Each layer's input, the keys and values of a trunk, and one whole layer with gradients.
        numbers = 3 * shape.width * shape.layers + 2 * numbers / shape.layers
    elif settings.lora_dropout_1 or settings.lora_dropout_2:
        numbers *= 1.5  # dropped inputs and their masks
    tokens = longest_row + settings.pack_tokens
    if settings.method == "grpo":
        tokens = longest_row * settings.generations
    return Footprint(weights, (tokens * numbers + settings.pack_tokens * shape.vocabulary) * size)


def check_memory(shape: Shape, settings: Settings, longest_row: int) -> None:
    """Refuses a run whose weights alone cannot fit, and warns of one that may not."""
    needed, free = estimate(shape, settings, longest_row), free_bytes()
    facts = f"about {needed.total / 1e9:.1f} GB of memory, and {free / 1e9:.1f} GB is free"
    if needed.total <= free:
        logger.info("training needs %s", facts)
        return
    message = f"training needs {facts}; {_what_would_fit(shape, settings, longest_row, free)}"
    if needed.weights > free:
        raise RtacError(message)
    logger.warning("%s", message)


def free_bytes() -> float:
    if torch.cuda.is_available():
        torch.cuda.empty_cache()
        return torch.cuda.mem_get_info()[0]
    return psutil.virtual_memory().available


@contextmanager
def naming_remedies(settings: Settings) -> Iterator[None]:
    """Turns running out of memory into a message that says what to change."""
    try:
        yield
    except (MemoryError, RuntimeError) as error:
        # Only a GPU's allocator has an error class of its own.
        ran_out = isinstance(error, MemoryError | torch.OutOfMemoryError)
        if not (ran_out or "can't allocate memory" in str(error)):
            raise
        options = [_flag(name, value) for name, value in _savings(settings).items()]
        advice = ", or ".join([*options, "a smaller --base_model"])
        raise RtacError(f"out of memory; repeat the command with {advice}") from error


def _savings(settings: Settings) -> dict[str, Any]:
    """Changes that save memory, the least harmful first."""
    changes: dict[str, Any] = {"gradient_checkpointing": True}
    if settings.method == "grpo":
        changes["generations"] = max(2, settings.generations // 2)
    elif settings.pack_tokens > _SMALL_PACK:
        changes["pack_tokens"] = max(_SMALL_PACK, settings.pack_tokens // 4)
    if settings.method == "full":
        changes["method"] = "lora"
    if not processes.shard_weights():
        changes["quantization"] = "nf4"
    return {name: value for name, value in changes.items() if getattr(settings, name) != value}


def _what_would_fit(shape: Shape, settings: Settings, longest_row: int, free: float) -> str:
    flags = []
    for name, value in _savings(settings).items():
        flags.append(_flag(name, value))
        settings = settings.model_copy(update={name: value})
        if (total := estimate(shape, settings, longest_row).total) <= free:
            return f"it would fit with {' '.join(flags)}, in about {total / 1e9:.1f} GB"
    return "choose a smaller --base_model, or spread it over more GPUs with FSDP"


def _flag(name: str, value: Any) -> str:
    return f"--{name}" if value is True else f"--{name} {value}"
