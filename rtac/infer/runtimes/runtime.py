"""What the decoding loop asks of a runtime."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rtac.prompts.encoder import Tokens
from rtac.prompts.tokenizer import ChatTokenizer

Mask = NDArray[np.bool_]
Scores = NDArray[np.float32]
# For the nth question of a pass: the allowed tokens that are worth a thought, and their logits.
Choices = Callable[[int], tuple[NDArray[np.intp], Scores]]

# A token this far below the best has a chance of under one in 100,000.
_MARGIN = 12
_MOST_CANDIDATES = 24


@dataclass(frozen=True)
class Pass:
    """Tokens to compute. Their keys and values take the memory's next slots, in order."""

    tokens: Sequence[int]
    positions: Sequence[int]
    # What each token attends to, as [tokens, slots before and in this pass].
    visible: Mask
    # The indices of the tokens whose successor is asked for, each with the tokens allowed there.
    questions: Sequence[tuple[int, Mask]]

    @classmethod
    def in_order(cls, tokens: Sequence[int], start: int) -> "Pass":
        """Tokens that go on from the `start` before them, with nothing asked."""
        end = start + len(tokens)
        return cls(tokens, range(start, end), np.tri(len(tokens), end, start, np.bool_), ())


@dataclass(frozen=True)
class Pace:
    """How full a pass should be. The defaults suit a CPU."""

    # Bounds the memory of a pass over a long prompt.
    pass_tokens: int = 192
    # Past this many slots of requests under way, others wait: each token pays for every slot.
    busy_slots: int = 256
    # The fixed cost of a pass, in drafted tokens.
    pass_cost: float = 3.5


class Memory(ABC):
    """Keys and values, a slot for each token. The first `length` slots are in use."""

    length = 0

    @property
    @abstractmethod
    def bytes(self) -> int: ...

    def on_prefix_read(self) -> None:  # noqa: B027
        """Called when the memory holds its prefix, and nothing else."""

    @abstractmethod
    def compute(self, work: Pass) -> Choices: ...

    @abstractmethod
    def shrink(self, length: int, moves: dict[int, int]) -> None:
        """Keeps `length` slots, after copying each slot in `moves` to its new place."""


class Runtime(ABC):
    tokenizer: ChatTokenizer
    vocabulary_size: int
    context_length: int
    precision: str
    # Whether a pass may hold a tree of tokens. If not, it continues the one sequence in memory.
    branches = True
    pace = Pace()

    @abstractmethod
    def new_memory(self, prefix: Tokens) -> Memory:
        """For prompts that begin with `prefix`. It is empty, or holds all of that already."""


def candidates(logits: NDArray[Any], allowed: Mask) -> NDArray[np.intp]:
    scores = np.where(allowed, logits, -np.inf)
    near = np.flatnonzero(scores >= scores.max() - _MARGIN)
    if len(near) > _MOST_CANDIDATES:
        near = near[np.argpartition(-scores[near], _MOST_CANDIDATES)[:_MOST_CANDIDATES]]
    return near
