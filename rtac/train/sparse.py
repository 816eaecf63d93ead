"""Attention over a pack as one block-sparse kernel, on GPUs where that beats the tiles."""

import logging
import time
from functools import cache
from typing import Any

import torch
from torch.nn.attention.flex_attention import BlockMask, create_block_mask, flex_attention

from rtac.errors import first_line
from rtac.train import attention
from rtac.train.base import compute_dtype
from rtac.train.packing import Pack

logger = logging.getLogger(__name__)

# Fewer queries fill no block, and would have another kernel compiled.
FEWEST_TOKENS = 128
_TIMED_PASSES = 5


def kernel_for(pack: Pack) -> attention.Kernel:
    mask = _block_mask(pack.visible(slice(None)))
    attend = _compiled() if pack.tokens.is_cuda else flex_attention

    def kernel(query_KTGD: torch.Tensor, memory_2KTD: torch.Tensor) -> torch.Tensor:
        query_HTD = query_KTGD.transpose(1, 2).flatten(0, 1)
        key, value = memory_2KTD.split(1)
        output = attend(query_HTD[None], key, value, block_mask=mask, scale=1.0, enable_gqa=True)
        return torch.unflatten(output[0].transpose(0, 1), 1, (len(query_KTGD), -1))

    return kernel


def is_faster(model: Any, pack: Pack) -> bool:
    """Times one layer's attention on `pack` both ways. A CPU has no backward for the kernel."""
    while pack.branches:
        pack = pack.branches[0]
    if not pack.tokens.is_cuda or len(pack.tokens) < FEWEST_TOKENS:
        return False
    config = model.config
    heads, tokens = config.num_key_value_heads, len(pack.tokens)
    size = getattr(config, "head_dim", None) or config.hidden_size // config.num_attention_heads
    dtype = compute_dtype(model)
    like = {"dtype": dtype, "device": model.device, "requires_grad": True}
    query = torch.ones(heads, tokens, config.num_attention_heads // heads, size, **like)
    memory = torch.ones(2, heads, int(pack.positions[0]) + tokens, size, **like)
    tiles = attention.make_tiles(pack.visible, pack.tokens, dtype)
    tiled = _seconds(attention.tiled(tiles), query, memory)
    try:
        return _seconds(kernel_for(pack), query, memory) < tiled
    except torch._dynamo.exc.TorchDynamoException as error:
        cause = first_line(error)
        logger.info("block-sparse attention does not compile here, so tiles are used: %s", cause)
        return False


def _block_mask(visible: torch.Tensor) -> BlockMask:
    def sees(batch: Any, head: Any, query: torch.Tensor, key: torch.Tensor) -> torch.Tensor:
        return visible[query, key]

    queries, keys = visible.shape
    return create_block_mask(sees, None, None, queries, keys, device=visible.device)


@cache
def _compiled() -> Any:
    return torch.compile(flex_attention, dynamic=True)  # every pack has another length


def _seconds(kernel: attention.Kernel, query: torch.Tensor, memory: torch.Tensor) -> float:
    for passes in (1, _TIMED_PASSES):  # the first compiles
        start = time.perf_counter()
        for _ in range(passes):
            kernel(query, memory).sum().backward()
        torch.cuda.synchronize()
    return time.perf_counter() - start
