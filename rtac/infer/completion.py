"""What a model wrote after a prompt, and what it nearly wrote."""

from dataclasses import dataclass, field
from typing import NamedTuple

from rtac.prompts.encoder import Tokens


class Rival(NamedTuple):
    """A token that lost to the one written at `place` in the answer."""

    regret: float  # log chance given up against greedy decoding, on the whole way to this token
    place: int
    token: int
    log_chance: float  # of the answer up to and with this token


@dataclass
class Completion:
    prompt: Tokens
    # May be begun by the caller, for the model to go on from.
    tokens: list[int] = field(default_factory=list)
    log_chance: float = 0.0
    regret: float = 0.0
    rivals: list[Rival] = field(default_factory=list)
    text: str = ""
    # False if the answer ran into the token limit, or the prompt left no room for one.
    finished: bool = False
    # This completion's share of the passes that it was in.
    seconds: float = 0.0

    @property
    def prompt_tokens(self) -> int:
        return len(self.prompt)

    @property
    def completion_tokens(self) -> int:
        return len(self.tokens)

    def write_best(self, tokens: list[int], log_chances: list[float]) -> None:
        """Takes the likeliest next tokens, best first."""
        for token, log_chance in zip(tokens[1:], log_chances[1:], strict=True):
            regret = self.regret + log_chances[0] - log_chance
            self.rivals.append(Rival(regret, len(self.tokens), token, self.log_chance + log_chance))
        self.tokens.append(tokens[0])
        self.log_chance += log_chances[0]

    def turned_to(self, rival: Rival) -> "Completion":
        """The same beginning, with the rival in place of the token that beat it."""
        tokens = [*self.tokens[: rival.place], rival.token]
        return Completion(self.prompt, tokens, rival.log_chance, rival.regret)
