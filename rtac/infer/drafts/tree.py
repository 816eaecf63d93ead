"""Guessed text as a tree of tokens, each with the chance that the model gets that far."""

from collections.abc import Callable
from dataclasses import dataclass, field

from rtac.infer.drafts.guesser import END, Guesser

# Guesses are followed down to this share of the chance that a token needs, as they may add up.
_FOLLOWED = 0.3
_LONGEST = 200


@dataclass
class Branch:
    chance: float = 0.0
    children: dict[int, "Branch"] = field(default_factory=dict)


def draft_tree(
    guesser: Guesser, written: str, tokenize: Callable[[str], list[int]], least: float
) -> Branch:
    root = Branch(1.0)

    def count(tokens: list[int], chance: float) -> None:
        branch = root
        for token in tokens:
            branch = branch.children.setdefault(token, Branch())
            branch.chance += chance

    open_ends = [("", 1.0)]
    while open_ends:
        text, chance = open_ends.pop()
        left = chance
        follow = chance >= least and len(text) < _LONGEST
        for piece, share in guesser.guesses(written + text) if follow else ():
            if share * chance < least * _FOLLOWED:
                continue
            left -= share * chance
            if piece == END:
                count(tokenize(text), share * chance)
            else:
                open_ends.append((text + piece, share * chance))
        if left > 0.01 and text:
            # Closing punctuation tends to join what follows it in one token.
            count(tokenize(text)[: None if text[-1].isalnum() else -1], left)
    return root
