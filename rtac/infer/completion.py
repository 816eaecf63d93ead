"""What a model wrote after a prompt, and what it nearly wrote."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from rtac.prompts.encoder import Tokens

_KEPT_CHOICES = 4


class Rival(NamedTuple):
    """A token that lost to the one written at `place` in the answer."""

    # Of the answer up to and with this token.
    log_chance: float
    place: int
    token: int


@dataclass
class Completion:
    prompt: Tokens
    tokens: list[int] = field(default_factory=list)
    # For each place where there was a choice, the logarithm of the chance of what was chosen.
    log_chances: dict[int, float] = field(default_factory=dict)
    rivals: list[Rival] = field(default_factory=list)
    text: str = ""
    # False if it ran into the token limit.
    finished: bool = False
    grammar_error: str = ""
    passes: int = 0
    # This completion's share of the passes that it was in.
    seconds: float = 0.0

    @property
    def prompt_tokens(self) -> int:
        return len(self.prompt)

    @property
    def completion_tokens(self) -> int:
        return len(self.tokens)

    @property
    def log_chance(self) -> float:
        return sum(self.log_chances.values())

    def write_best(self, tokens: NDArray[Any], logits: NDArray[Any]) -> int:
        best, *others = np.argsort(-logits, kind="stable")[:_KEPT_CHOICES]
        gaps, place = logits[best] - logits, len(self.tokens)
        self.log_chances[place] = -float(np.log(np.exp(-gaps).sum()))
        so_far = self.log_chance
        self.rivals += [Rival(so_far - float(gaps[x]), place, int(tokens[x])) for x in others]
        self.tokens.append(int(tokens[best]))
        return self.tokens[-1]

    def turned_to(self, rival: Rival) -> "Completion":
        """The same beginning, with the rival in place of the token that beat it."""
        chances = {place: x for place, x in self.log_chances.items() if place < rival.place}
        chances[rival.place] = rival.log_chance - sum(chances.values())
        return Completion(self.prompt, [*self.tokens[: rival.place], rival.token], chances)
