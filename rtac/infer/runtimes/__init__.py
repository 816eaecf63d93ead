"""The arithmetic of a model: ONNX Runtime on a CPU, and transformers for whatever that lacks."""

import ctypes
import os

from rtac.errors import RtacError, UsageError
from rtac.infer.options import PRECISIONS
from rtac.infer.runtimes.checkpoint import Checkpoint
from rtac.infer.runtimes.runtime import Choices, Memory, Pace, Pass, Runtime
from rtac.prompts.chat_format import fitted

__all__ = ["Choices", "Memory", "Pace", "Pass", "Runtime", "load_runtime"]


def load_runtime(model: str, precision: str = "auto") -> Runtime:
    if precision not in PRECISIONS:
        raise UsageError(f"the precision is one of {', '.join(PRECISIONS)}, not {precision!r}")
    checkpoint = Checkpoint.find(model)
    runtime = _choose(checkpoint, precision)
    if not checkpoint.adapter:  # which is asked exactly as it was trained
        runtime.tokenizer = fitted(runtime.tokenizer)
    if "eos_token" not in runtime.tokenizer.special:
        raise RtacError(f"{model} has no token with which to end an answer")
    return runtime


def _choose(checkpoint: Checkpoint, precision: str) -> Runtime:
    on_cpu = precision == "int8" or (precision != "bf16" and not _has_gpu())
    if on_cpu and checkpoint.is_plain_llama:
        from rtac.infer.runtimes.onnx_runtime import OnnxRuntime

        return OnnxRuntime(checkpoint, quantised=precision != "fp32")
    if precision == "int8":
        raise UsageError("int8 is only for Llama-like and Granite models, with plain LoRA")
    from rtac.infer.runtimes.torch_runtime import TorchRuntime

    return TorchRuntime(checkpoint, precision)


def _has_gpu() -> bool:
    """Torch takes seconds to import, so it is asked only where there is a driver to ask."""
    try:
        ctypes.CDLL("nvcuda.dll" if os.name == "nt" else "libcuda.so.1")
    except OSError:
        return False
    import torch

    return torch.cuda.is_available()
