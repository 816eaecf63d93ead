"""The loss of a step's examples and its gradient, one pack at a time."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import torch

from rtac.train import attention, parallel, processes, sparse
from rtac.train.base import can_share_prefix, compute_dtype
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
    if not can_share_prefix(model.config):
        return [pack_alone(row, model.device) for row in rows]
    return make_packs(rows, max_tokens, model.device) if rows else []


def accumulate_loss(
    model: Any,
    rows: Sequence[Row],
    max_tokens: int,
    *,
    scale: float = 1,
    block_sparse: bool = False,
) -> float:
    """The mean loss over the rows' labels, of which each process computes a share.

    Unless gradients are off, `scale` times the loss is propagated back.
    """
    if processes.count() == 1:
        packs = packs_for(model, rows, max_tokens)
    else:
        shares = parallel.split_rows(rows, processes.count())
        all_packs = [packs_for(model, share, max_tokens) for share in shares]
        packs = parallel.in_step(all_packs, processes.rank(), model.device)
    weight = scale * processes.count() / sum(len(row.labels) for row in rows)
    passes = _Passes(model, weight, block_sparse)
    loss = sum(passes.loss(pack, {}) for pack in packs)
    if torch.is_grad_enabled():
        parallel.average_gradients(model)
    return parallel.mean(loss) / scale


@dataclass
class _Passes:
    model: Any
    weight: float
    block_sparse: bool

    def loss(self, pack: Pack, trunk: _Memory) -> float:
        logits, memory = self._forward(pack, trunk)
        training = torch.is_grad_enabled()
        if not pack.branches:
            loss = summed_cross_entropy(logits, pack.labels) * self.weight
            if training:
                loss.backward()
            return loss.item()
        # The branches' gradients gather in a detached copy, and then go through the trunk once.
        # So memory holds one branch at a time, however many examples a step has.
        copy = {layer: kept.detach().requires_grad_(training) for layer, kept in memory.items()}
        total = sum(self.loss(branch, copy) for branch in pack.branches)
        if training:
            outputs = list(memory.values())
            gradients: list[Any] = [kept.grad for kept in copy.values()]
            if processes.shard_weights():  # FSDP gathers a layer once its output has a gradient
                outputs.append(logits)
                gradients.append(torch.zeros_like(logits))
            torch.autograd.backward(outputs, gradients)
        return total

    def _forward(self, pack: Pack, trunk: _Memory) -> tuple[torch.Tensor, _Memory]:
        memory: _Memory = {}

        def remember(layer: torch.nn.Module, new: torch.Tensor) -> torch.Tensor:
            joined = torch.cat([trunk[layer], new], dim=2) if trunk else new
            if pack.branches:
                memory.setdefault(layer, joined)  # gradient checkpointing runs a layer again
            return joined

        sharing: dict[str, Any] = {}
        if can_share_prefix(self.model.config):
            sharing = {
                "position_ids": pack.positions[None],
                "tiles": self._sight(pack),
                "remember": remember,
            }
        logits = self.model(
            input_ids=pack.tokens[None],
            # Through the model, not its `lm_head`, as some models go on to scale their logits.
            logits_to_keep=pack.label_indices,
            use_cache=False,
            **sharing,
        ).logits
        return logits.squeeze(0), memory

    def _sight(self, pack: Pack) -> list[attention.Tile] | attention.Kernel:
        if self.block_sparse and len(pack.tokens) >= sparse.FEWEST_TOKENS:
            return sparse.kernel_for(pack)
        keep = not pack.branches and int(pack.positions[0]) + len(pack.tokens) <= _ROOMY_TOKENS
        return attention.make_tiles(pack.visible, pack.tokens, compute_dtype(self.model), keep)
