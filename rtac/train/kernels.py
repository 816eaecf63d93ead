"""The model's own arithmetic in fewer passes over memory, so that matrix products dominate."""

from functools import partial
from typing import Any

import torch
from peft.tuners import lora

# Listed by name, since layers that look alike, such as Gemma's norm, compute something else.
_FAMILIES = ("Llama", "Granite", "GraniteMoeHybrid", "Qwen2", "Qwen3")
_RMS_NORMS = {f"{family}RMSNorm" for family in _FAMILIES}
_LOSS_ROWS = 16


def use_lean_layers(model: Any) -> None:
    for module in model.modules():
        if type(module) is lora.Linear:
            module.forward = partial(_lora_forward, module)  # type: ignore[method-assign]
        elif type(module).__name__ in _RMS_NORMS:
            module.forward = partial(_norm_forward, module)


def summed_cross_entropy(logits: torch.Tensor, labels: torch.Tensor) -> torch.Tensor:
    """Uses up `logits`: their memory comes to hold the gradient."""
    loss: torch.Tensor = _CrossEntropy.apply(logits, labels)  # type: ignore[no-untyped-call]
    return loss


def _lora_forward(layer: Any, inputs: torch.Tensor) -> torch.Tensor:
    """peft casts the activations to the adapter's float32; this casts the adapter instead."""
    flat = inputs.flatten(0, -2)
    output: torch.Tensor = layer.base_layer(flat)
    for name in layer.active_adapters:
        down, up = layer.lora_A[name].weight, layer.lora_B[name].weight
        # A frozen adapter is part of the model that is being adapted, and gets no dropout.
        source = layer.lora_dropout[name](flat) if down.requires_grad else flat
        low_rank = source @ down.to(flat.dtype).T
        output.addmm_(low_rank, (up * layer.scaling[name]).to(flat.dtype).T)
    return output.view(*inputs.shape[:-1], -1)


def _norm_forward(norm: Any, hidden: torch.Tensor) -> torch.Tensor:
    unit = _Normalise.apply(hidden, norm.variance_epsilon)  # type: ignore[no-untyped-call]
    return torch.mul(unit, norm.weight)


class _Normalise(torch.autograd.Function):
    """x / rms(x), keeping no float32 copy of x for the way back."""

    @staticmethod
    def forward(ctx: Any, hidden: torch.Tensor, epsilon: float) -> torch.Tensor:
        wide = hidden.float()
        length = torch.linalg.vector_norm(wide, dim=-1, keepdim=True)
        scale = torch.rsqrt(length.square() / hidden.shape[-1] + epsilon)
        unit = (wide * scale).to(hidden.dtype)
        ctx.save_for_backward(unit, scale.to(hidden.dtype))
        return unit

    @staticmethod
    def backward(ctx: Any, grad: torch.Tensor) -> tuple[torch.Tensor, None]:
        unit, scale = ctx.saved_tensors
        along = (grad * unit).sum(-1, keepdim=True) / unit.shape[-1]
        return torch.addcmul(grad, unit, along, value=-1).mul_(scale), None


class _CrossEntropy(torch.autograd.Function):
    """A few rows at a time, so that their float32 copies stay in the processor's cache."""

    @staticmethod
    def forward(ctx: Any, logits: torch.Tensor, labels: torch.Tensor) -> torch.Tensor:
        loss = logits.new_zeros((), dtype=torch.float32)
        ctx.gradient = logits.detach()
        parts = zip(ctx.gradient.split(_LOSS_ROWS), labels[:, None].split(_LOSS_ROWS), strict=True)
        for rows, wanted in parts:
            log_chances = rows.log_softmax(-1, dtype=torch.float32)
            chosen = log_chances.gather(1, wanted)
            loss -= chosen.sum()
            rows.copy_(log_chances.exp_().scatter_(1, wanted, chosen.expm1()))
        return loss

    @staticmethod
    def backward(ctx: Any, grad: torch.Tensor) -> tuple[torch.Tensor, None]:
        gradient, ctx.gradient = ctx.gradient, None
        return gradient.mul_(grad), None
