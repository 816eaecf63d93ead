"""Attention over a pack that never touches the whole square.

Queries go tile by tile, and a tile meets only the keys that some query in it may see: its prefix
and its own examples. The products are plain `bmm`, which on a CPU is several times faster than
the fused `sdpa` kernel. Shapes: K key heads, G query heads a key head, T tokens, D head size.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

import torch
from transformers import AttentionInterface

NAME = "rtac_packed"
# Small enough for a tile's scores to stay in the processor's cache.
_CPU_TILE = 128
_GPU_TILE = 1024
# The matrix library compiles a kernel for each shape, so key counts come in few sizes.
_KEY_MULTIPLE = 32
# The most that one layer keeps of its weights.
_KEPT_BYTES = 14 * 2**20

# Takes a layer's new keys and values, as [2, K, T, D], and returns all that it may attend to.
Remember = Callable[[torch.nn.Module, torch.Tensor], torch.Tensor]
# From queries as [K, T, G, D] and those keys and values, to the output as [T, K, G, D].
Kernel = Callable[[torch.Tensor, torch.Tensor], torch.Tensor]


class Tile(NamedTuple):
    queries: slice
    keys: torch.Tensor
    # Added to the scores of the last keys; every query sees the keys before those.
    bias: torch.Tensor
    # Whether its weights may be kept for the way back, rather than computed again.
    keep: bool


def make_tiles(
    visible_to: Callable[[slice], torch.Tensor],
    tokens: torch.Tensor,
    dtype: torch.dtype,
    keep: bool = False,
) -> list[Tile]:
    """`visible_to` says which keys some of the `tokens` attend to, as [queries, keys]."""
    size = _CPU_TILE if tokens.is_cpu else _GPU_TILE
    tiles = []
    for start in range(0, len(tokens), size):
        queries = slice(start, start + size)
        visible = visible_to(queries)
        to_all = visible.all(0)
        common, partial = to_all.nonzero()[:, 0], (visible.any(0) & ~to_all).nonzero()[:, 0]
        padding = partial.new_zeros(-(len(common) + len(partial)) % _KEY_MULTIPLE)
        allowed = torch.nn.functional.pad(visible[:, partial], (0, len(padding)))
        bias = torch.where(allowed, 0.0, -torch.inf).to(dtype)
        tiles.append(Tile(queries, torch.cat([common, partial, padding]), bias[:, None], keep))
    return tiles


def _gather(memory_2KTD: torch.Tensor, tile: Tile) -> list[torch.Tensor]:
    # Apart, since selecting along the third of four dimensions takes a slower kernel.
    return [half.index_select(1, tile.keys) for half in memory_2KTD]


def _weights(query_KND: torch.Tensor, key_KSD: torch.Tensor, tile: Tile) -> torch.Tensor:
    scores = torch.bmm(query_KND, key_KSD.mT)
    rows, _, masked = tile.bias.shape
    keys = len(tile.keys)
    scores.view(len(scores), rows, -1, keys)[..., keys - masked :].add_(tile.bias)
    return scores.softmax(-1, dtype=scores.dtype)  # or autocast would widen it


class _TiledAttention(torch.autograd.Function):
    @staticmethod
    def forward(
        ctx: Any, query_KTGD: torch.Tensor, memory_2KTD: torch.Tensor, tiles: list[Tile]
    ) -> torch.Tensor:
        heads, tokens, group, size = query_KTGD.shape
        output_TKGD = query_KTGD.new_empty(tokens, heads, group, size)
        room = _KEPT_BYTES
        ctx.tiles, ctx.kept = tiles, []
        for tile in tiles:
            query = query_KTGD[:, tile.queries].flatten(1, 2)
            key, value = _gather(memory_2KTD, tile)
            weights = _weights(query, key, tile)
            room -= weights.nbytes
            ctx.kept.append(weights if tile.keep and room >= 0 else None)
            mixed = torch.bmm(weights, value)
            output_TKGD[tile.queries] = mixed.view(heads, -1, group, size).transpose(0, 1)
        ctx.save_for_backward(query_KTGD, memory_2KTD)
        return output_TKGD

    @staticmethod
    def backward(ctx: Any, grad_TKGD: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor, None]:
        query_KTGD, memory_2KTD = ctx.saved_tensors
        grad_query = torch.empty_like(query_KTGD)
        # A prefix key gathers gradient from every tile; bfloat16 would lose the small terms.
        grad_memory = torch.zeros_like(memory_2KTD, dtype=torch.float32)
        for tile in ctx.tiles:
            query = query_KTGD[:, tile.queries].flatten(1, 2)
            key, value = _gather(memory_2KTD, tile)
            grad = grad_TKGD[tile.queries].transpose(0, 1).flatten(1, 2)
            if (weights := ctx.kept.pop(0)) is None:
                weights = _weights(query, key, tile)
            grad_scores = torch.ops.aten._softmax_backward_data(
                torch.bmm(grad, value.mT), weights, -1, weights.dtype
            )
            grad_query[:, tile.queries].flatten(1, 2).copy_(torch.bmm(grad_scores, key))
            grad_memory[0].index_add_(1, tile.keys, torch.bmm(grad_scores.mT, query).float())
            grad_memory[1].index_add_(1, tile.keys, torch.bmm(weights.mT, grad).float())
        return grad_query, grad_memory.to(memory_2KTD.dtype), None


def tiled(tiles: list[Tile]) -> Kernel:
    return lambda query, memory: _TiledAttention.apply(query, memory, tiles)  # type: ignore[no-untyped-call]


def _attend(
    module: torch.nn.Module,
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    attention_mask: None,
    *,
    scaling: float,
    tiles: list[Tile] | Kernel,
    remember: Remember,
    **unused: Any,
) -> tuple[torch.Tensor, None]:
    query, key = query.to(value.dtype), key.to(value.dtype)  # under autocast, RoPE widens them
    query_KTGD = (query[0] * scaling).unflatten(0, (key.shape[1], -1)).transpose(1, 2).contiguous()
    memory_2KTD = remember(module, torch.cat([key, value]).contiguous())
    kernel = tiled(tiles) if isinstance(tiles, list) else tiles
    return kernel(query_KTGD, memory_2KTD).flatten(1, 2)[None], None


AttentionInterface.register(NAME, _attend)
