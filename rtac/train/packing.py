"""Examples as a tree of tokens, in which whatever they begin with in common stands once.

The tool list is the trunk, added tools are limbs, and each request with its answer is a twig.
A token attends to its ancestors alone and keeps the position that it has in its own example, so
nothing changes but the cost. The tree is cut into packs, each one pass of the model.
"""

from array import array
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import torch

from rtac.prompts.encoder import Tokens, shared_length

# A shorter shared stretch is not worth a pass of its own.
_SHORTEST_TRUNK = 64


class Row(NamedTuple):
    """An example as tokens. The last inputs predict `labels`: the answer and stop token."""

    inputs: "array[int]"
    labels: Tokens

    @classmethod
    def of(cls, prompt: Tokens, answer: Tokens) -> "Row":
        return cls(array("i", prompt + answer[:-1]), answer)

    @property
    def unlabelled(self) -> "array[int]":
        return self.inputs[: len(self.inputs) - len(self.labels)]


@dataclass
class Pack:
    """A part of the tree, depth first. A trunk has no labels, but `branches` that continue it."""

    tokens: torch.Tensor
    positions: torch.Tensor
    # For each token, the index just past its last descendant.
    ends: torch.Tensor
    labels: torch.Tensor
    # For each label, the index of the token that predicts it.
    label_indices: torch.Tensor
    branches: list["Pack"]

    @property
    def total_tokens(self) -> int:
        return len(self.tokens) + sum(branch.total_tokens for branch in self.branches)

    def visible(self, queries: slice) -> torch.Tensor:
        """What the given tokens attend to, as [queries, tokens of the trunks and of this pack]."""
        index = torch.arange(len(self.tokens), device=self.tokens.device)
        own = (index <= index[queries, None]) & (index[queries, None] < self.ends)
        return torch.nn.functional.pad(own, (int(self.positions[0]), 0), value=True)


def make_packs(rows: Iterable[Row], max_tokens: int, device: torch.device | str) -> list[Pack]:
    """A trunk, or a single row, may be longer than `max_tokens`: nothing is ever cut off."""
    return list(_packs(sorted(rows), 0, max_tokens, device))


def pack_alone(row: Row, device: torch.device | str) -> Pack:
    return _Tree([row], 0).pack(device)


def idle_pack(position: int, device: torch.device | str) -> Pack:
    """One token and no label: a pass that adds nothing to the loss or the gradient."""
    return _Tree([Row(array("i", [0] * (position + 1)), ())], position).pack(device)


def _packs(
    rows: list[Row], start: int, max_tokens: int, device: torch.device | str
) -> Iterator[Pack]:
    """The sorted `rows` from position `start` on; what comes before is in a trunk already."""
    tree = _Tree([], start)
    for run in _runs(rows, start + _SHORTEST_TRUNK):
        size = len(_Tree(run, start).tokens)
        if size > max_tokens and len(run) > 1:
            end = min(shared_length(run[0].inputs, row.unlabelled) for row in run)
            trunk = _Tree([Row(run[0].inputs[:end], ())], start)
            yield trunk.pack(device, _packs(run, end, max_tokens, device))
            continue
        if tree.tokens and len(tree.tokens) + size > max_tokens:
            yield tree.pack(device)
            tree = _Tree([], start)
        tree.add(run)
    if tree.tokens:
        yield tree.pack(device)


def _runs(rows: list[Row], length: int) -> Iterator[list[Row]]:
    """Neighbours whose first `length` tokens are the same, and predict no label."""
    run = rows[:1]
    for row in rows[1:]:
        if shared_length(run[-1].unlabelled[:length], row.unlabelled) < length:
            yield run
            run = []
        run.append(row)
    yield run


class _Tree:
    """Takes rows in sorted order, so that each shares most with the one before it."""

    def __init__(self, rows: list[Row], start: int) -> None:
        self.tokens: list[int] = []
        self._start = start
        self._positions: list[int] = []
        self._ends: dict[int, int] = {}
        self._labels: list[int] = []
        self._label_indices: list[int] = []
        self._path: list[int] = []  # where the last row's tokens stand
        self.add(rows)

    def add(self, rows: list[Row]) -> None:
        for row in rows:
            inputs = row.inputs[self._start :]
            shared = shared_length([self.tokens[index] for index in self._path], inputs)
            self._close_path(shared)
            self._path += range(len(self.tokens), len(self.tokens) + len(inputs) - shared)
            self.tokens += inputs[shared:]
            self._positions += range(self._start + shared, len(row.inputs))
            self._labels += row.labels
            self._label_indices += self._path[len(inputs) - len(row.labels) :]

    def pack(self, device: torch.device | str, branches: Iterable[Pack] = ()) -> Pack:
        def tensor(values: list[int]) -> torch.Tensor:
            return torch.tensor(values, dtype=torch.long, device=device)

        self._close_path(0)
        return Pack(
            tokens=tensor(self.tokens),
            positions=tensor(self._positions),
            ends=tensor([self._ends[index] for index in range(len(self.tokens))]),
            labels=tensor(self._labels),
            label_indices=tensor(self._label_indices),
            branches=list(branches),
        )

    def _close_path(self, keep: int) -> None:
        self._ends |= dict.fromkeys(self._path[keep:], len(self.tokens))
        del self._path[keep:]
