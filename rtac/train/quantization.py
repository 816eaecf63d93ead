"""4-bit and 8-bit base weights, through bitsandbytes."""

import logging
import sys
from contextlib import suppress
from importlib import import_module
from typing import Any

import torch
from transformers import BitsAndBytesConfig

from rtac.errors import needs_extra


def import_without_remote_code() -> None:
    """Call before peft imports bitsandbytes, which would fetch a CPU kernel from the Hub."""
    # It warns of that kernel's absence, and at every 8-bit product of a cast to float16.
    for chatty in ("backends.cpu.ops", "autograd._functions"):
        logging.getLogger(f"bitsandbytes.{chatty}").setLevel(logging.ERROR)
    fetcher = sys.modules.get("kernels")
    sys.modules["kernels"] = None  # type: ignore[assignment]  # which makes its import fail
    with suppress(ModuleNotFoundError):
        import_module("bitsandbytes")
    del sys.modules["kernels"]
    if fetcher:
        sys.modules["kernels"] = fetcher


def loading_options(quantization: str, dtype: torch.dtype) -> dict[str, Any]:
    if quantization == "none":
        return {}
    with needs_extra("gpu"):
        import_module("bitsandbytes")
    config = BitsAndBytesConfig(
        load_in_8bit=quantization == "int8",
        load_in_4bit=quantization == "nf4",
        bnb_4bit_quant_type="nf4",
        bnb_4bit_use_double_quant=True,
        bnb_4bit_compute_dtype=dtype,
    )
    return {"quantization_config": config}


def keep_trainable(model: Any) -> None:
    """On a CPU, a validation pass would repack NF4 weights in a form that has no gradient."""
    for module in model.modules():
        if hasattr(module, "support_avx512bf16_for_cpu"):
            module.support_avx512bf16_for_cpu = False
