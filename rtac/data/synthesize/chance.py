"""Every random choice, and the line between the train and test parts."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Literal, TypeVar

from rtac.data.synthesize.words import lexicon

Part = Literal["train", "test"]
T = TypeVar("T")
# One in this many values is kept for the test part.
_STRIDE = 5


class Unusable(Exception):
    """This draw led nowhere, such as to a value that breaks a constraint. Draw again."""


class Chance(Random):
    def __init__(self, seed: int, part: Part) -> None:
        super().__init__(f"{seed} {part}")
        self.part = part

    def maybe(self, probability: float) -> bool:
        return self.random() < probability

    def weighted(self, weights: Mapping[T, float]) -> T:
        return self.choices(list(weights), list(weights.values()))[0]

    def own(self, items: Sequence[T]) -> T:
        """An item that the other part never takes. A list too short to divide is shared."""
        return items[self.own_number(0, len(items) - 1)]

    def own_number(self, low: int, high: int) -> int:
        while True:
            number = self.randint(low, high)
            is_held_out = number % _STRIDE == _STRIDE - 1
            if high - low + 1 < _STRIDE or is_held_out == (self.part == "test"):
                return number

    def frame(self, name: str, /, *parts: object, **named: object) -> str:
        """One of this part's frames of that name in `frames.yaml`, filled in."""
        frames = lexicon("frames")[name]
        own = frames[self.part] if isinstance(frames, dict) else frames
        return str(self.choice(own)).format(*parts, **named)
