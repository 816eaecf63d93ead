"""Loading a base model, in the precision that this machine computes fast."""

from collections.abc import Iterator
from contextlib import contextmanager

import torch
import transformers
from transformers import PreTrainedConfig, PreTrainedModel, PreTrainedTokenizerBase

from rtac.errors import RtacError

# Architectures in which tokens meet only in plain causal attention; each has an exactness test.
SHARING_ARCHITECTURES = ("llama", "granite", "granitemoehybrid", "qwen2", "qwen3")


def best_device() -> str:
    return "cuda" if torch.cuda.is_available() else "cpu"


def choose_dtype(precision: str = "auto") -> torch.dtype:
    """bfloat16 is four times faster where the hardware has it, and far slower where emulated."""
    if precision == "auto":
        if torch.cuda.is_available():
            native = torch.cuda.is_bf16_supported(including_emulation=False)
        else:
            features = torch.cpu.get_capabilities()
            native = any(features.get(name) for name in ("avx512_bf16", "amx_bf16"))
        precision = "bf16" if native else "fp32"
    return torch.bfloat16 if precision == "bf16" else torch.float32


def load_tokenizer(name: str) -> PreTrainedTokenizerBase:
    with _loading(name):
        tokenizer: PreTrainedTokenizerBase = transformers.AutoTokenizer.from_pretrained(
            name, trust_remote_code=False
        )
    return tokenizer


def load_model(name: str, dtype: torch.dtype) -> PreTrainedModel:
    with _loading(name):
        model: PreTrainedModel = transformers.AutoModelForCausalLM.from_pretrained(
            name,
            dtype=dtype,
            device_map=best_device(),
            use_safetensors=True,
            trust_remote_code=False,
        )
    return model


def context_length(config: PreTrainedConfig) -> int:
    return int(getattr(config, "max_position_embeddings", None) or 2048)


def can_share_prefix(config: PreTrainedConfig) -> bool:
    """Whether examples that are run together give exactly what they give apart."""
    layers = set(getattr(config, "layer_types", None) or ())
    rope = (getattr(config, "rope_parameters", None) or {}).get("rope_type", "default")
    return (
        config.model_type in SHARING_ARCHITECTURES
        and layers <= {"attention", "full_attention"}
        # These two rescale every position by the longest sequence of the pass.
        and rope not in ("dynamic", "longrope")
        and not getattr(config, "attention_dropout", 0)
    )


@contextmanager
def _loading(name: str) -> Iterator[None]:
    transformers.logging.disable_progress_bar()
    try:
        yield
    except (OSError, ValueError) as error:
        cause = str(error).strip().splitlines()[0]
        raise RtacError(f"cannot load the model {name!r}: {cause}") from error
