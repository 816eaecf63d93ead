"""Rows to answer, and how an answer to one of them is graded."""

import hashlib
import json
import random
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, ClassVar, Self

from rtac.errors import RtacError
from rtac.evaluate.records import Grade, Prediction
from rtac.evaluate.scoring import grade_row
from rtac.prompts import Example
from rtac.tools import Toolset


@dataclass(frozen=True)
class Suite:
    name: str
    # Each example's `kind` names its set.
    examples: list[Example]
    # The tools of an example that has none of its own.
    tools: Toolset
    # Where no gold answer could call `ask_user`, asking counts as an empty plan.
    knows_asking: bool = False
    # Called only when needed: rows that may be looked up, and pipeline 1's worked examples.
    training_rows: Callable[[], Sequence[Example]] = tuple
    shots: Callable[[], Sequence[Example]] = tuple

    # Whether a gold call may read an earlier call's result.
    has_references: ClassVar[bool] = True

    def grade(self, example: Example, prediction: Prediction) -> Grade:
        return grade_row(example, prediction, self.tools, self.knows_asking)

    def export(self, folder: Path, predictions: Sequence[Prediction]) -> None:
        """Writes what the suite's own scorer reads, where it has one."""

    def sample(self, limit: int) -> Self:
        """The same `limit` rows every time: one from each set, then in proportion to their size."""
        sets = defaultdict(list)
        for number, example in enumerate(self.examples):
            sets[example.kind].append(number)
        turns = []
        for numbers in sets.values():
            random.Random(0).shuffle(numbers)
            turns += [(place / len(numbers), number) for place, number in enumerate(numbers)]
        chosen = sorted(number for _, number in sorted(turns)[:limit])
        return replace(self, examples=[self.examples[number] for number in chosen])

    def data_hash(self) -> str:
        """Covers all that a score depends on but the model and its prompt."""
        digest = hashlib.sha256(json.dumps(self.knows_asking).encode())
        for example in self.examples:
            request = [example.query, example.messages, example.context, example.kind]
            tools = example.toolset(self.tools).fingerprint
            digest.update(json.dumps([request, tools, self.gold(example)]).encode())
        return digest.hexdigest()

    def gold(self, example: Example) -> Any:
        """What the answer is graded against, as JSON."""
        return example.code


@contextmanager
def layout_of(benchmark: str, place: str) -> Iterator[None]:
    """Names the row where an outside file is not laid out as its benchmark's are."""
    try:
        yield
    except (LookupError, TypeError, AttributeError, ValueError) as error:
        raise RtacError(f"{place}: not a row of {benchmark}: {error!r}") from error
    except RtacError as error:
        raise RtacError(f"{place}: {error}") from error
