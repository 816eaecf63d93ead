"""Writing one completion: what it adds to each pass, and what it takes from the result.

The next token is always the likeliest that the grammar allows. Forced and drafted tokens only let
a pass look further ahead, so they change the time and never the answer.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

import numpy as np

from rtac.infer.completion import Completion
from rtac.infer.constraint import Constraint
from rtac.infer.drafts import Branch
from rtac.infer.runtimes import Choices, Pass
from rtac.infer.runtimes.runtime import Mask
from rtac.prompts.encoder import shared_length

# Takes the answer's tokens so far, and the least chance that is worth a place in the pass.
Drafter = Callable[[list[int], float], Branch]

_MOST_DRAFTED = 48


@dataclass
class _Node:
    """A token that the next pass computes, and what may follow it."""

    constraint: Constraint
    children: dict[int, "_Node"] = field(default_factory=dict)
    slot: int = -1
    question: int = -1

    def __post_init__(self) -> None:
        self.allowed = self.constraint.allowed()
        self.forced = int(self.allowed.argmax()) if np.count_nonzero(self.allowed) == 1 else None


class PassBuilder:
    """Gathers tokens that all attend to the first `shared` slots."""

    def __init__(self, shared: int, length: int) -> None:
        self._shared, self._length = shared, length
        self._tokens: list[int] = []
        self._ancestors: list[list[int]] = []
        self._questions: list[tuple[int, Mask]] = []

    def __len__(self) -> int:
        return len(self._tokens)

    def add(self, token: int, ancestors: list[int]) -> int:
        """`ancestors` are the slots between the shared ones and this token. Gives its own slot."""
        self._tokens.append(token)
        self._ancestors.append([*ancestors, self._length + len(self._ancestors)])
        return self._ancestors[-1][-1]

    def ask(self, slot: int, allowed: Mask) -> int:
        self._questions.append((slot - self._length, allowed))
        return len(self._questions) - 1

    def build(self) -> Pass:
        visible = np.zeros((len(self), self._length + len(self)), np.bool_)
        visible[:, : self._shared] = True
        for row, slots in zip(visible, self._ancestors, strict=True):
            row[slots] = True
        positions = [self._shared + len(slots) - 1 for slots in self._ancestors]
        return Pass(self._tokens, positions, visible, self._questions)


class Sequence:
    def __init__(
        self,
        completion: Completion,
        shared: int,
        constraint: Constraint,
        drafter: Drafter,
        stop_token: int,
        most_tokens: int,
    ) -> None:
        self.completion = completion
        # Of the tokens after the `shared` ones, as far as they are computed.
        self.slots: list[int] = []
        self._request = list(completion.prompt[shared:])
        self._constraint = constraint
        self._drafter = drafter
        self._stop_token = stop_token
        self._most_tokens = most_tokens
        self._root: _Node | None = None
        for token in completion.tokens:
            constraint.push(token)

    @property
    def length(self) -> int:
        return len(self._request) + len(self.completion.tokens)

    @property
    def done(self) -> bool:
        tokens = self.completion.tokens
        return tokens[-1:] == [self._stop_token] or len(tokens) >= self._most_tokens

    def take_over(self, earlier: "Sequence") -> None:
        """Keeps the slots of what both begin with. The last token is computed for its choices."""
        common = shared_length(earlier._known, self._known[:-1])
        self.slots = earlier.slots[:common]

    @property
    def _known(self) -> list[int]:
        return [*self._request, *self.completion.tokens]

    def propose(self, work: PassBuilder, room: int, least_chance: float) -> None:
        """Adds at most `room` tokens that are certain and, if those are all, a tree of drafts."""
        known = self._known
        for token in known[len(self.slots) :][:room]:
            self.slots.append(work.add(token, self.slots))
        self._root = None
        if len(self.slots) == len(known):
            self._root = _Node(self._constraint, slot=self.slots[-1])
            drafts = self._drafter(self.completion.tokens, least_chance)
            self._grow(self._root, drafts, least_chance, iter(range(_MOST_DRAFTED)))
            self._add_tree(work, self._root, self.slots)

    def accept(self, choices: Choices) -> None:
        """Follows the model's own choices down the tree, as far as that goes."""
        node = self._root
        self.completion.passes += 1
        while node and not self.done:
            if (token := node.forced) is None:
                token = self.completion.write_best(*choices(node.question))
            else:
                self.completion.tokens.append(token)
            self._constraint.push(token)
            if node := node.children.get(token):
                self.slots.append(node.slot)
        self.write_forced()

    def write_forced(self) -> None:
        while not self.done and (token := _Node(self._constraint).forced) is not None:
            self.completion.tokens.append(token)
            self._constraint.push(token)
        self.completion.grammar_error = self._constraint.error

    def _grow(self, node: _Node, drafts: Branch, least: float, budget: Iterator[int]) -> None:
        if (forced := node.forced) is None:
            likely = [(x, b) for x, b in drafts.children.items() if b.chance >= least]
            offers = sorted(likely, key=lambda offer: -offer[1].chance)
        else:
            offers = [(forced, drafts.children.get(forced, Branch()))]
        for token, branch in offers:
            if token != self._stop_token and node.allowed[token] and next(budget, None) is not None:
                child = _Node(node.constraint.after(token))
                self._grow(child, branch, least, budget)
                if child.children or child.forced is None:  # else it leads to no choice
                    node.children[token] = child

    def _add_tree(self, work: PassBuilder, node: _Node, path: list[int]) -> None:
        if node.forced is None:
            node.question = work.ask(node.slot, node.allowed)
        for token, child in node.children.items():
            child.slot = work.add(token, path)
            self._add_tree(work, child, [*path, child.slot])
