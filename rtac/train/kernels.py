"""The model's own arithmetic in fewer passes over memory, so that matrix products dominate."""

from functools import partial
from typing import Any

import torch
from peft.tuners import lora

# Listed by name, since layers that look alike, such as Gemma's norm, compute something else.
_FAMILIES = ("Llama", "Granite", "GraniteMoeHybrid", "Qwen2", "Qwen3")
_RMS_NORMS = {f"{family}RMSNorm" for family in _FAMILIES}
_QUANTISED = ("Linear4bit", "Linear8bitLt")
_CPU_LOSS_ROWS = 16
_GPU_LOSS_ROWS = 256


def use_lean_layers(model: Any) -> None:
    for module in model.modules():
        if type(module) is lora.Linear:
            module.forward = partial(_lora_forward, module)  # type: ignore[method-assign]
        elif isinstance(module, lora.LoraLayer) and type(module).__name__ in _QUANTISED:
            module.forward = partial(_lora_beside_base, module)  # type: ignore[attr-defined]
        elif type(module).__name__ in _RMS_NORMS:
            module.forward = partial(_norm_forward, module)


def summed_cross_entropy(logits: torch.Tensor, labels: torch.Tensor) -> torch.Tensor:
    """Uses up `logits`: their memory comes to hold the gradient."""
    loss: torch.Tensor = _CrossEntropy.apply(logits, labels)  # type: ignore[no-untyped-call]
    return loss


def _lora_forward(layer: Any, inputs: torch.Tensor) -> torch.Tensor:
    """peft casts the activations to the adapter's float32; this casts the adapter instead."""
    drops = any(getattr(dropout, "p", 0) for dropout in layer.lora_dropout.values())
    if (drops and layer.training) or type(layer.base_layer) is not torch.nn.Linear:
        return (lora.Linear.forward if inputs.is_cpu else _lora_beside_base)(layer, inputs)
    flat = inputs.flatten(0, -2)
    # Side by side, stacked adapters take the same two products as one.
    downs = [layer.lora_A[name].weight for name in layer.active_adapters]
    ups = [layer.lora_B[name].weight * layer.scaling[name] for name in layer.active_adapters]
    down, up = torch.cat(downs).to(flat.dtype), torch.cat(ups, dim=1).to(flat.dtype)
    base = layer.base_layer
    output = _Lora.apply(flat, base.weight, base.bias, down, up)  # type: ignore[no-untyped-call]
    return torch.unflatten(output, 0, inputs.shape[:-1])


def _lora_beside_base(layer: Any, inputs: torch.Tensor) -> torch.Tensor:
    """For quantised weights, and for dropout on a GPU, where float32 products are slow."""
    output: torch.Tensor = layer.base_layer(inputs)
    for name in layer.active_adapters:
        down = layer.lora_A[name].weight.to(inputs.dtype)
        up = (layer.lora_B[name].weight * layer.scaling[name]).to(inputs.dtype)
        output = output + layer.lora_dropout[name](inputs) @ down.T @ up.T
    return output


class _Lora(torch.autograd.Function):
    """x (W + B A)^T, adding the low-rank part in place both ways. W and its bias are frozen."""

    @staticmethod
    def forward(
        ctx: Any,
        inputs: torch.Tensor,
        weight: torch.Tensor,
        bias: torch.Tensor | None,
        down: torch.Tensor,
        up: torch.Tensor,
    ) -> torch.Tensor:
        low_rank = inputs @ down.T
        ctx.save_for_backward(inputs, weight, down, up, low_rank)
        return torch.nn.functional.linear(inputs, weight, bias).addmm_(low_rank, up.T)

    @staticmethod
    def backward(ctx: Any, grad: torch.Tensor) -> tuple[torch.Tensor | None, ...]:
        inputs, weight, down, up, low_rank = ctx.saved_tensors
        grad_low_rank = grad @ up
        grad_inputs = (
            (grad @ weight).addmm_(grad_low_rank, down) if ctx.needs_input_grad[0] else None
        )
        return grad_inputs, None, None, grad_low_rank.T @ inputs, (low_rank.T @ grad).T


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
        size = _CPU_LOSS_ROWS if logits.is_cpu else _GPU_LOSS_ROWS
        parts = zip(ctx.gradient.split(size), labels[:, None].split(size), strict=True)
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
