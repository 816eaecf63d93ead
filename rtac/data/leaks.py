"""The check that training runs first: no test request, and no unseen tool, may be trained on."""

from collections.abc import Sequence
from dataclasses import dataclass

from rtac.data.duplicates import request_key
from rtac.prompts import Example
from rtac.tools import Toolset

_SHOWN = 5


@dataclass(frozen=True)
class LeakReport:
    rows: int  # training rows before the check
    dropped: list[str]  # where the rows stand whose request is in a test set
    test_tools: list[str]  # the added tools of the dynamic test rows
    shared_tools: list[str]  # those of them that training rows list

    def __str__(self) -> str:
        text = (
            f"Leak check: dropped {len(self.dropped):,} of {self.rows:,} training rows "
            "whose request is in a test set."
        )
        if self.test_tools:
            text += f" {describe_shared(self.shared_tools, len(self.test_tools))}."
        return text


def drop_leaks(
    train: Sequence[Example], test: Sequence[Example], tools: Toolset
) -> tuple[list[Example], LeakReport]:
    """The training rows whose request is in no test row, whatever its case and punctuation."""
    asked = set(map(request_key, test))
    kept, dropped = [], []
    for example in train:
        if request_key(example) in asked:
            dropped.append(example.source)
        else:
            kept.append(example)
    test_tools = {name for example in test for name in unseen_tools(example, tools)}
    toolsets = {id(example.tools): example.tools for example in kept}.values()
    shared = test_tools.intersection(name for toolset in toolsets for name in toolset or ())
    return kept, LeakReport(len(train), dropped, sorted(test_tools), sorted(shared))


def unseen_tools(example: Example, tools: Toolset) -> set[str]:
    """The added tools of a test row, if the row is meant to test tools that were never seen."""
    is_dynamic = example.kind in ("dynamic", "")
    return {name for name in example.tools or () if is_dynamic and name not in tools}


def describe_shared(shared: Sequence[str], total: int) -> str:
    text = f"{len(shared)} of the {total} added tools of dynamic test rows also occur in training"
    more = ", ..." if len(shared) > _SHOWN else ""
    return f"{text} ({', '.join(shared[:_SHOWN])}{more})" if shared else text
