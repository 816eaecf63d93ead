"""One step on several processes: each takes a share of its rows, and they average the gradients.

A step calls backward once for each pack, and the shares differ in their packs. So gradients are
exchanged once a step rather than by DDP's hooks, and every process makes the same passes in the
same order, which FSDP needs since each pass gathers the weights.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, zip_longest
from typing import Any

import torch
from torch import distributed

from rtac.train import processes
from rtac.train.base import current_device
from rtac.train.packing import Pack, Row, idle_pack

_BUCKET_NUMBERS = 2**25


def split_rows(rows: Sequence[Row], count: int) -> list[list[Row]]:
    """Neighbours in sorted order stay together, as they share the most."""
    ordered = sorted(rows)
    cuts = [len(rows) * part // count for part in range(count + 1)]
    return [ordered[start:end] for start, end in pairwise(cuts)]


def in_step(shares: list[list[Pack]], own: int, device: torch.device, start: int = 0) -> list[Pack]:
    """The packs of share `own`, with an idle one wherever another share has one more."""
    trunks = [[pack for pack in packs if pack.branches] for packs in shares]
    leaves = [[pack for pack in packs if not pack.branches] for packs in shares]
    padded = [group[own] or idle_pack(start, device) for group in zip_longest(*leaves)]
    for group in zip_longest(*trunks):
        trunk = group[own] or idle_pack(start, device)
        below = [pack.branches if pack else [] for pack in group]
        branches = in_step(below, own, device, start + len(trunk.tokens))
        padded.append(replace(trunk, branches=branches))
    return padded


def mean(value: float) -> float:
    """Over the processes."""
    if processes.count() == 1:
        return value
    total = torch.tensor(value, dtype=torch.float64, device=current_device())
    distributed.all_reduce(total)
    return total.item() / processes.count()


def average_gradients(model: Any) -> None:
    """Of the weights that each process holds whole. FSDP averages the others by itself."""
    if processes.count() == 1:
        return
    buckets: list[list[torch.Tensor]] = []
    room = 0
    for weight in model.parameters():
        if weight.requires_grad and not _is_sharded(weight):
            if weight.grad is None:  # an expert that none of this share's tokens chose
                weight.grad = torch.zeros_like(weight)
            if weight.numel() > room:
                buckets.append([])
                room = _BUCKET_NUMBERS
            buckets[-1].append(weight.grad)
            room -= weight.numel()
    for bucket in buckets:
        flat = torch.cat([gradient.flatten() for gradient in bucket]).div_(processes.count())
        distributed.all_reduce(flat)
        parts = flat.split([gradient.numel() for gradient in bucket])
        for gradient, part in zip(bucket, parts, strict=True):
            gradient.copy_(part.view_as(gradient))


def shard(model: Any) -> None:
    """Spreads the base model over the processes, layer by layer. Adapters are small, and stay."""
    from torch.distributed.device_mesh import init_device_mesh
    from torch.distributed.fsdp import fully_shard

    device = current_device()
    mesh = init_device_mesh(device.type, (processes.count(),))
    adapters = {weight for name, weight in model.named_parameters() if ".lora_" in name}
    for weight in adapters:
        weight.data = weight.data.to(device)
    layers = [part for part in model.modules() if type(part).__name__ in model._no_split_modules]
    for module in (*reversed(layers), model):
        fully_shard(module, mesh=mesh, ignored_params=adapters, reshard_after_forward=True)


def whole(value: Any) -> Any:
    """A sharded tensor in one piece. All processes must ask; only the first keeps a copy."""
    if not _is_sharded(value):
        return value
    gathered = value.full_tensor()
    return gathered.cpu() if processes.is_first() else None


def sharded_like(weight: Any, tensor: torch.Tensor) -> torch.Tensor:
    """This process's part of `tensor`, if it has the shape of a sharded weight."""
    if not (_is_sharded(weight) and tensor.shape == weight.shape):
        return tensor
    from torch.distributed.tensor import distribute_tensor

    return distribute_tensor(tensor, weight.device_mesh, weight.placements, src_data_rank=None)


def _is_sharded(value: Any) -> bool:
    return hasattr(value, "device_mesh")
