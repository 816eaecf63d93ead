"""Loading a base model, in the precision that this machine computes fast."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import torch
import transformers
from safetensors import SafetensorError
from transformers import PreTrainedConfig, PreTrainedModel, PreTrainedTokenizerBase

from rtac.errors import RtacError, first_line
from rtac.train.downloads import local_folder
from rtac.train.quantization import import_without_remote_code, keep_trainable, loading_options

# Architectures in which tokens meet only in plain causal attention; each has an exactness test.
SHARING_ARCHITECTURES = ("llama", "granite", "granitemoehybrid", "qwen2", "qwen3")
_DTYPES = {"bf16": torch.bfloat16, "fp16": torch.float16, "fp32": torch.float32}


def best_device() -> str:
    return "cuda" if torch.cuda.is_available() else "cpu"


def current_device() -> torch.device:
    """Of several GPUs, the one that this process was given."""
    on_gpu = torch.cuda.is_available()
    return torch.device("cuda", torch.cuda.current_device()) if on_gpu else torch.device("cpu")


def choose_dtype(precision: str = "auto") -> torch.dtype:
    """bfloat16 is four times faster where the hardware has it, and far slower where emulated."""
    if precision != "auto":
        return _DTYPES[precision]
    if torch.cuda.is_available():
        native = torch.cuda.is_bf16_supported(including_emulation=False)
        return torch.bfloat16 if native else torch.float16
    features = torch.cpu.get_capabilities()
    native = any(features.get(name) for name in ("avx512_bf16", "amx_bf16"))
    return torch.bfloat16 if native else torch.float32


def load_config(name: str) -> PreTrainedConfig:
    with loading(name):
        config: PreTrainedConfig = transformers.AutoConfig.from_pretrained(
            local_folder(name) or name, trust_remote_code=False
        )
    if type(config) not in transformers.MODEL_FOR_CAUSAL_LM_MAPPING:
        raise RtacError(f"{name!r} is a {config.model_type} model, not a causal language model")
    return config


def load_tokenizer(name: str) -> PreTrainedTokenizerBase:
    with loading(name):
        tokenizer: PreTrainedTokenizerBase = transformers.AutoTokenizer.from_pretrained(
            local_folder(name) or name, trust_remote_code=False
        )
    return tokenizer


def load_model(
    name: str, dtype: torch.dtype, quantization: str = "none", device: torch.device | None = None
) -> PreTrainedModel:
    import_without_remote_code()
    with loading(name):
        model: PreTrainedModel = transformers.AutoModelForCausalLM.from_pretrained(
            local_folder(name) or name,
            dtype=dtype,
            device_map=device or current_device(),
            use_safetensors=True,
            trust_remote_code=False,
            **loading_options(quantization, dtype),
        )
    # peft saves this as the adapter's base, so it must not be a path into this machine's cache.
    model.name_or_path = model.config.name_or_path = name
    keep_trainable(model)
    return model


def compute_in(model: Any, dtype: torch.dtype) -> None:
    """For float32 weights that are trained: products in `dtype`, updates at full precision."""
    if dtype != torch.float32:
        model.autocast_dtype = dtype
        model.forward = torch.autocast(best_device(), dtype)(model.forward)


def compute_dtype(model: Any) -> torch.dtype:
    dtype: torch.dtype = getattr(model, "autocast_dtype", model.dtype)
    return dtype


def context_length(config: PreTrainedConfig) -> int:
    return int(getattr(config.get_text_config(), "max_position_embeddings", None) or 2048)


def can_share_prefix(config: PreTrainedConfig) -> bool:
    """Whether examples that are run together give exactly what they give apart."""
    return obstacle_to_sharing(config) is None


def obstacle_to_sharing(config: PreTrainedConfig) -> str | None:
    layers = set(getattr(config, "layer_types", None) or ()) - {"attention", "full_attention"}
    rope = (getattr(config, "rope_parameters", None) or {}).get("rope_type", "default")
    if layers:
        return f"it has {' and '.join(sorted(layers))} layers"
    if rope in ("dynamic", "longrope"):
        return f"its {rope} RoPE scaling depends on the length of the whole pass"
    if config.model_type not in SHARING_ARCHITECTURES:
        return f"that is not known to be exact for the {config.model_type} architecture"
    if getattr(config, "attention_dropout", 0):
        return "it has attention dropout"
    return None


@contextmanager
def loading(name: str) -> Iterator[None]:
    transformers.logging.disable_progress_bar()
    try:
        yield
    except (OSError, ValueError, SafetensorError) as error:
        raise RtacError(f"cannot load the model {name!r}: {first_line(error)}") from error
