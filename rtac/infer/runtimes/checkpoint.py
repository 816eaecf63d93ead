"""A model's files: where they are, and its weights with any adapter merged in."""

import json
import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from rtac.errors import RtacError
from rtac.files import read_text
from rtac.train.downloads import local_folder
from rtac.train.folder import ADAPTER_CONFIG

_ADAPTER_WEIGHTS = "adapter_model.safetensors"
_NEEDED_FILES = ["*.json", "*.jinja", "model*.safetensors", "*.model", "merges.txt"]
_FAMILIES = ("llama", "granite", "granitemoehybrid")
_MODEL_EXTRAS = ("attention_bias", "mlp_bias", "num_local_experts", "quantization_config")
# A config may leave these to the defaults of transformers, which then has to run it.
_SIZES = (
    "vocab_size", "hidden_size", "intermediate_size", "num_hidden_layers", "num_attention_heads",
    "max_position_embeddings", "rms_norm_eps",
)  # fmt: skip
_LAYER_LORA = re.compile(r"base_model\.model\.model\.layers\..+\.lora_[AB]\.weight")
_ADAPTER_EXTRAS = (
    "use_dora", "use_rslora", "rank_pattern", "alpha_pattern", "modules_to_save", "lora_bias",
    "layer_replication", "trainable_token_indices", "alora_invocation_tokens",
)  # fmt: skip


@dataclass(frozen=True)
class Checkpoint:
    base: Path
    adapter: Path | None = None

    @classmethod
    def find(cls, model: str) -> Self:
        if not (Path(model) / ADAPTER_CONFIG).is_file():
            return cls(_folder_of(model))
        base = _read_json(Path(model) / ADAPTER_CONFIG).get("base_model_name_or_path")
        if not (Path(model) / _ADAPTER_WEIGHTS).is_file() or not base:
            raise RtacError(f"the adapter in {model} is damaged: it lacks its weights or its base")
        return cls(_folder_of(base), Path(model))

    @cached_property
    def config(self) -> dict[str, Any]:
        return _read_json(self.base / "config.json")

    @cached_property
    def lora(self) -> dict[str, Any]:
        return _read_json(self.adapter / ADAPTER_CONFIG) if self.adapter else {}

    @property
    def tokenizer_folder(self) -> Path:
        has_own = self.adapter and (self.adapter / "tokenizer_config.json").is_file()
        return self.adapter if self.adapter and has_own else self.base

    @property
    def weight_files(self) -> list[Path]:
        adapter = [self.adapter / _ADAPTER_WEIGHTS] if self.adapter else []
        return [*sorted(self.base.glob("model*.safetensors")), *adapter]

    @property
    def rope(self) -> dict[str, Any]:
        """Older configs have these at the top level and in `rope_scaling`."""
        scaling = self.config.get("rope_parameters") or self.config.get("rope_scaling") or {}
        return {"rope_theta": self.config.get("rope_theta", 10000.0), **scaling}

    @property
    def head_size(self) -> int:
        config = self.config
        return int(config.get("head_dim") or config["hidden_size"] // config["num_attention_heads"])

    @property
    def key_heads(self) -> int:
        return int(self.config.get("num_key_value_heads") or self.config["num_attention_heads"])

    @property
    def is_plain_llama(self) -> bool:
        """Whether Llama's layers, with Granite's four multipliers, compute this model."""
        config = self.config
        is_hybrid = config.get("model_type") == "granitemoehybrid"
        return (
            config.get("model_type") in _FAMILIES
            and all(isinstance(config.get(size), int | float) for size in _SIZES)
            and set(config.get("layer_types") or ["mamba" if is_hybrid else "attention"])
            <= {"attention", "full_attention"}
            and (not is_hybrid or config.get("position_embedding_type") == "rope")
            and config.get("hidden_act", "silu") == "silu"
            and self.rope.get("rope_type", self.rope.get("type", "default")) == "default"
            and self.head_size % 16 == 0  # as the attention kernel demands
            and not any(map(config.get, _MODEL_EXTRAS))
            and (self.adapter is None or self._is_plain_lora(self.adapter))
            and (self.tokenizer_folder / "tokenizer.json").is_file()
        )

    def _is_plain_lora(self, adapter: Path) -> bool:
        """Whether adding its products to the layers' weights is all that the adapter does."""
        lora = self.lora
        with _open_weights(adapter / _ADAPTER_WEIGHTS) as file:
            names = file.keys()
        return (
            lora.get("peft_type") == "LORA"
            and {"r", "lora_alpha"} <= lora.keys()
            # Other starts, such as PiSSA's, change the base too.
            and lora.get("init_lora_weights", True) in (True, False, "gaussian")
            and not any(map(lora.get, _ADAPTER_EXTRAS))
            and all(map(_LAYER_LORA.fullmatch, names))
        )


class Layer(NamedTuple):
    """A layer's weights, under llama.cpp's names."""

    attn_norm: NDArray[np.float32]
    attn_q: NDArray[np.float32]
    attn_k: NDArray[np.float32]
    attn_v: NDArray[np.float32]
    attn_output: NDArray[np.float32]
    ffn_norm: NDArray[np.float32]
    ffn_gate: NDArray[np.float32]
    ffn_up: NDArray[np.float32]
    ffn_down: NDArray[np.float32]


class Weights:
    """Read one at a time, so that memory never holds the whole model."""

    def __init__(self, checkpoint: Checkpoint) -> None:
        import ml_dtypes  # noqa: F401  # teaches numpy bfloat16

        self._lora = checkpoint.lora
        self._files: dict[str, Path] = {}
        for path in checkpoint.weight_files:
            with _open_weights(path) as file:
                self._files |= dict.fromkeys(file.keys(), path)

    def __contains__(self, module: str) -> bool:
        return f"{module}.weight" in self._files

    def stored(self, module: str) -> NDArray[Any]:
        if module not in self:
            raise RtacError(f"the model's safetensors files hold no {module}.weight")
        with _open_weights(self._files[f"{module}.weight"]) as file:
            return np.asarray(file.get_tensor(f"{module}.weight"))

    def merged(self, module: str) -> NDArray[np.float32]:
        weight = self.stored(module).astype(np.float32)
        if (lora := f"base_model.model.{module}.lora_") + "A" in self:
            down, up = (self.stored(lora + half).astype(np.float32) for half in "AB")
            if weight.shape != (len(up), down.shape[1]):
                raise RtacError(f"the adapter was made for another base: {module} differs in size")
            weight += (up * (self._lora["lora_alpha"] / self._lora["r"])) @ down
        return weight

    def layer(self, number: int) -> Layer:
        def part(name: str) -> NDArray[np.float32]:
            return self.merged(f"model.layers.{number}.{name}")

        if f"model.layers.{number}.shared_mlp.input_linear" in self:
            mlp = [*np.split(part("shared_mlp.input_linear"), 2), part("shared_mlp.output_linear")]
        else:
            mlp = [part(f"mlp.{name}_proj") for name in ("gate", "up", "down")]
        attention = [part(f"self_attn.{name}_proj") for name in "qkvo"]
        parts = [part("input_layernorm"), *attention, part("post_attention_layernorm"), *mlp]
        return Layer._make(parts)


def _open_weights(path: Path) -> Any:
    from safetensors import SafetensorError, safe_open

    try:
        return safe_open(path, "numpy")
    except SafetensorError as error:
        raise RtacError(f"{path} is damaged: {error}") from error


def _folder_of(model: str) -> Path:
    try:
        if folder := local_folder(model):
            return folder
        from huggingface_hub import snapshot_download

        return Path(snapshot_download(model, allow_patterns=_NEEDED_FILES))
    except (OSError, ValueError) as error:
        cause = str(error).strip().splitlines()[0]
        raise RtacError(f"cannot load the model {model!r}: {cause}") from error


def _read_json(path: Path) -> dict[str, Any]:
    try:
        return dict(json.loads(read_text(path)))
    except (ValueError, TypeError) as error:
        raise RtacError(f"{path} is damaged: {error}") from error
