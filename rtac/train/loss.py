"""The loss of a step's examples and its gradient, one pack at a time."""

from collections.abc import Sequence
from typing import Any

import torch

from rtac.train import attention
from rtac.train.base import can_share_prefix
from rtac.train.kernels import summed_cross_entropy, use_lean_layers
from rtac.train.packing import Pack, Row, make_packs, pack_alone

# For each attention layer, its keys and values as [2, heads, tokens, head size].
_Memory = dict[torch.nn.Module, torch.Tensor]
# With more tokens than this in memory, trunks included, there is no room for attention weights.
_ROOMY_TOKENS = 1650


def prepare_for_packs(model: Any) -> None:
    """Call once the adapters are in place. Afterwards each pass needs its attention tiles."""
    use_lean_layers(model)
    if can_share_prefix(model.config):
        model.set_attn_implementation(attention.NAME)


def packs_for(model: Any, rows: Sequence[Row], max_tokens: int) -> list[Pack]:
    if can_share_prefix(model.config):
        return make_packs(rows, max_tokens, model.device)
    return [pack_alone(row, model.device) for row in rows]


def accumulate_loss(model: Any, rows: Sequence[Row], max_tokens: int) -> float:
    """The mean loss over the rows' labels. Unless gradients are off, it is also propagated back."""
    weight = 1 / sum(len(row.labels) for row in rows)
    return sum(_pack_loss(model, pack, weight, {}) for pack in packs_for(model, rows, max_tokens))


def _pack_loss(model: Any, pack: Pack, weight: float, trunk: _Memory) -> float:
    logits, memory = _forward(model, pack, trunk)
    training = torch.is_grad_enabled()
    if not pack.branches:
        loss = summed_cross_entropy(logits, pack.labels) * weight
        if training:
            loss.backward()
        return loss.item()
    # The branches' gradients gather in a detached copy, and then go through the trunk once.
    # So memory holds one branch at a time, however many examples a step has.
    copy = {layer: kept.detach().requires_grad_(training) for layer, kept in memory.items()}
    total = sum(_pack_loss(model, branch, weight, copy) for branch in pack.branches)
    if training:
        gradients: list[Any] = [kept.grad for kept in copy.values()]
        torch.autograd.backward(list(memory.values()), gradients)
    return total


def _forward(model: Any, pack: Pack, trunk: _Memory) -> tuple[torch.Tensor, _Memory]:
    memory: _Memory = {}

    def remember(layer: torch.nn.Module, new: torch.Tensor) -> torch.Tensor:
        memory[layer] = torch.cat([trunk[layer], new], dim=2) if trunk else new
        return memory[layer]

    sharing: dict[str, Any] = {}
    if can_share_prefix(model.config):
        keep = not pack.branches and int(pack.positions[0]) + len(pack.tokens) <= _ROOMY_TOKENS
        tiles = attention.make_tiles(pack.visible, pack.tokens, model.dtype, keep)
        sharing = {"tiles": tiles, "remember": remember}
    logits = model(
        input_ids=pack.tokens[None],
        position_ids=pack.positions[None],
        # Through the model rather than its `lm_head`, as some models go on to scale their logits.
        logits_to_keep=pack.label_indices,
        use_cache=False,
        **sharing,
    ).logits
    return logits.squeeze(0), memory
