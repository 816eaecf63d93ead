"""Several examples as one sequence, in which whatever they begin with in common stands once.

The examples form a tree of tokens: the tool list is the trunk, added tools are limbs, and each
request with its answer is a twig. A pack lists that tree depth first. A token attends to its
ancestors alone and keeps the position that it has in its own example, so nothing changes but cost.
"""

from array import array
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import torch

from rtac.prompts.encoder import Tokens, shared_length


class Row(NamedTuple):
    """An example as tokens. The last inputs predict `labels`: the answer and stop token."""

    inputs: "array[int]"
    labels: Tokens

    @classmethod
    def of(cls, prompt: Tokens, answer: Tokens) -> "Row":
        return cls(array("i", prompt + answer[:-1]), answer)


@dataclass
class Pack:
    tokens: torch.Tensor
    positions: torch.Tensor
    # For each token, the index just past its last descendant.
    ends: torch.Tensor
    labels: torch.Tensor
    # For each label, the index of the token that predicts it.
    label_indices: torch.Tensor

    def visible(self, queries: slice) -> torch.Tensor:
        """Which tokens the given ones attend to, as [queries, tokens]."""
        index = torch.arange(len(self.tokens), device=self.tokens.device)
        return (index <= index[queries, None]) & (index[queries, None] < self.ends)


def make_packs(
    rows: Iterable[Row], max_tokens: int, device: torch.device | str = "cpu"
) -> Iterator[Pack]:
    """As many rows a pack as fit. A row longer than `max_tokens` goes alone, and whole."""
    tree = _Tree()
    for row in sorted(rows):
        if tree.tokens and len(tree.tokens) + len(row.inputs) - tree.shared(row) > max_tokens:
            yield tree.pack(device)
            tree = _Tree()
        tree.add(row)
    yield tree.pack(device)


class _Tree:
    """Takes rows in sorted order, so each shares most with the one before it."""

    def __init__(self) -> None:
        self.tokens: list[int] = []
        self._positions: list[int] = []
        self._ends: dict[int, int] = {}
        self._labels: list[int] = []
        self._label_indices: list[int] = []
        self._path: list[int] = []  # where the last row's tokens stand

    def shared(self, row: Row) -> int:
        return shared_length([self.tokens[index] for index in self._path], row.inputs)

    def add(self, row: Row) -> None:
        shared = self.shared(row)
        self._close_path(shared)
        self._path += range(len(self.tokens), len(self.tokens) + len(row.inputs) - shared)
        self.tokens += row.inputs[shared:]
        self._positions += range(shared, len(row.inputs))
        self._labels += row.labels
        self._label_indices += self._path[-len(row.labels) :]

    def pack(self, device: torch.device | str) -> Pack:
        self._close_path(0)
        ends = [self._ends[index] for index in range(len(self.tokens))]
        columns = (self.tokens, self._positions, ends, self._labels, self._label_indices)
        return Pack(*(torch.tensor(column, device=device) for column in columns))

    def _close_path(self, keep: int) -> None:
        self._ends |= dict.fromkeys(self._path[keep:], len(self.tokens))
        del self._path[keep:]
