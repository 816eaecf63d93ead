"""Keys and values for many sequences at once, with the tokens that they share stored once."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

import torch

from rtac.prompts.encoder import Tokens, shared_length
from rtac.train.attention import make_tiles


@dataclass
class Branch:
    """A sequence in the cache: a slot for each token, the first `computed` of them filled."""

    tokens: list[int] = field(default_factory=list)
    slots: list[int] = field(default_factory=list)
    computed: int = 0


class SharedCache:
    def __init__(self, model: Any) -> None:
        self._model = model
        self._layers: dict[torch.nn.Module, torch.Tensor] = {}
        self._capacity = 0
        self._free: list[int] = []
        self._live: list[Branch] = []
        # Kept between calls: the next prompt most likely begins with the same tool list.
        self._last = Branch()

    @property
    def slots_in_use(self) -> int:
        return self._capacity - len(self._free)

    def open(self, prompt: Tokens) -> Branch:
        # The last token is always computed, since its logits are needed.
        shared, donor = max(
            (
                (shared_length(other.tokens, prompt[:-1]), other)
                for other in (self._last, *self._live)
            ),
            key=lambda match: match[0],
        )
        branch = Branch(donor.tokens[:shared], donor.slots[:shared], shared)
        self._live.append(branch)
        self.extend(branch, prompt[shared:])
        return branch

    def extend(self, branch: Branch, tokens: Sequence[int]) -> None:
        if len(self._free) < len(tokens):
            added = max(len(tokens), self._capacity // 2)
            self._free[:0] = reversed(range(self._capacity, self._capacity + added))
            self._capacity += added
        branch.tokens += tokens
        branch.slots += [self._free.pop() for _ in tokens]

    def close(self, branch: Branch) -> None:
        dropped, self._last = self._last, branch
        self._live = [other for other in self._live if other is not branch]
        kept = (other.slots for other in (branch, *self._live))
        self._free += set(dropped.slots).difference(*kept)

    def next_logits(self, branches: Iterable[Branch]) -> torch.Tensor:
        """One pass over the tokens not yet computed; the logits after each branch's last."""
        tokens: list[int] = []
        positions: list[int] = []
        slots: list[int] = []
        lasts, sights = [], []
        for branch in branches:
            new = range(branch.computed, len(branch.tokens))
            tokens += branch.tokens[new.start :]
            slots += branch.slots[new.start :]
            positions += new
            lasts.append(len(tokens) - 1)
            sights += [self._position_by_slot(branch)] * len(new)
            branch.computed = new.stop
        inputs, places, targets = torch.tensor(
            [tokens, positions, slots], device=self._model.device
        )

        def visible(queries: slice) -> torch.Tensor:
            return torch.le(torch.stack(sights[queries]), places[queries, None])

        def remember(layer: torch.nn.Module, new: torch.Tensor) -> torch.Tensor:
            return self._store(layer, new).index_copy_(2, targets, new)

        logits: torch.Tensor = self._model(
            input_ids=inputs[None],
            position_ids=places[None],
            logits_to_keep=inputs.new_tensor(lasts),
            use_cache=False,
            tiles=make_tiles(visible, inputs, self._model.dtype),
            remember=remember,
        ).logits[0]
        return logits

    def _position_by_slot(self, branch: Branch) -> torch.Tensor:
        """Slots of other branches count as lying beyond every position."""
        positions = torch.full((self._capacity,), self._capacity, device=self._model.device)
        positions[branch.slots] = torch.arange(len(branch.slots), device=self._model.device)
        return positions

    def _store(self, layer: torch.nn.Module, like: torch.Tensor) -> torch.Tensor:
        """The layer's keys and values, as [2, heads, slots, head size]."""
        store = self._layers.get(layer, like[:, :, :0])
        if missing := self._capacity - store.shape[2]:
            store = self._layers[layer] = torch.nn.functional.pad(store, (0, 0, 0, missing))
        return store
