"""The loss of a pack of examples."""

from typing import Any

import torch

from rtac.train import attention
from rtac.train.base import can_share_prefix
from rtac.train.kernels import summed_cross_entropy, use_lean_layers
from rtac.train.packing import Pack


def prepare_for_packs(model: Any) -> None:
    """Call once the adapters are in place. Afterwards the model serves `pack_loss` alone."""
    use_lean_layers(model)
    if can_share_prefix(model.config):
        model.set_attn_implementation(attention.NAME)


def pack_loss(model: Any, pack: Pack) -> torch.Tensor:
    """Summed over the labels. Where the model cannot share a prefix, a pack holds one example."""
    sharing = {}
    if can_share_prefix(model.config):
        sharing["tiles"] = attention.make_tiles(pack.visible, pack.tokens, model.dtype)
    logits = model(
        input_ids=pack.tokens[None],
        position_ids=pack.positions[None],
        # Through the model rather than its `lm_head`, as some models go on to scale their logits.
        logits_to_keep=pack.label_indices,
        use_cache=False,
        **sharing,
    ).logits
    return summed_cross_entropy(logits.squeeze(0), pack.labels)
