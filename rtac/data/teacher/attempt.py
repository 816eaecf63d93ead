"""One try at one row: what was asked of the teacher, and what came of it."""

from dataclasses import dataclass, field
from typing import Any

from rtac.prompts import Example
from rtac.tools import Toolset

SETS = ("static", "dynamic", "bonus", "unanswerable")
MAX_PROMPT_TOOLS = 40


@dataclass(frozen=True)
class Brief:
    """All that an attempt's prompts are made from, so that a resumed one finds its replies."""

    number: int
    round: int
    set_name: str
    # Which of `tool_groups` the teacher sees.
    group: int
    seed: int
    # The tools to build the request around, and what else to ask of its writer.
    focus: list[str]
    hints: list[str]
    context: str
    # Worked examples, each with the fields `query`, `code` and `context`.
    shots: list[dict[str, str]]
    # Schemas of tools invented earlier: examples for the inventor, and distractors in the row.
    invented: list[dict[str, Any]]


@dataclass
class Attempt:
    brief: Brief
    query: str = ""
    code: str = ""
    new_tool: dict[str, Any] | None = None
    # The new tool among its distractors.
    added_tools: list[dict[str, Any]] = field(default_factory=list)
    # Why it was rejected; empty for a kept row.
    reason: str = ""
    detail: str = ""
    reviewed: bool = False

    def toolset(self, base: Toolset) -> Toolset:
        if not self.added_tools:
            return base
        return Toolset([*base.values(), *Toolset.from_schemas(self.added_tools).values()])

    def example(self, groups: list[Toolset]) -> Example:
        has_own_tools = self.added_tools or len(groups) > 1
        return Example(
            query=self.query,
            code=self.code,
            tools=self.toolset(groups[self.brief.group]) if has_own_tools else None,
            context=self.brief.context,
            kind="static" if self.brief.set_name == "unanswerable" else self.brief.set_name,
        )


class Rejected(Exception):
    def __init__(self, reason: str, detail: str = "") -> None:
        self.reason = reason
        self.detail = detail


def tool_groups(tools: Toolset) -> list[Toolset]:
    """Lists short enough for a prompt. Neighbours stay together, as they tend to work together."""
    if len(tools) <= MAX_PROMPT_TOOLS:
        return [tools]
    listed = list(tools.values())
    count = -(-len(listed) // MAX_PROMPT_TOOLS)
    return [
        Toolset(listed[len(listed) * index // count : len(listed) * (index + 1) // count])
        for index in range(count)
    ]
