"""A plan, and the ways to get one."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from rtac.plan.compiler import compile_steps, compile_text
from rtac.plan.faults import Note
from rtac.plan.printer import program_text
from rtac.plan.to_json import steps_to_json
from rtac.plan.tree import Block, Call, For, If, walk
from rtac.tools import Tool


@dataclass
class Plan:
    """A program of tool calls. Two plans are equal if their steps are."""

    steps: Block
    repairs: tuple[Note, ...] = field(default=(), compare=False)
    # What the plan was checked against; None if it was not.
    tools: Mapping[str, Tool] | None = field(default=None, compare=False, repr=False)

    @classmethod
    def from_json(cls, steps: object, tools: Mapping[str, Tool] | None = None) -> "Plan":
        """Reads the `json` or `devrev` format. With `tools`, the plan is checked and repaired."""
        return cls(*compile_steps(steps, tools), tools)

    @cached_property
    def code(self) -> str:
        """The canonical program, the same for all ways of writing the same steps."""
        return program_text(self.steps)

    @property
    def has_control_flow(self) -> bool:
        return any(isinstance(step, If | For) for step in self.steps)

    def calls(self) -> list[Call]:
        """Every call, nested ones too, in written order."""
        return [step for step in walk(self.steps) if isinstance(step, Call)]

    def to_json(self, format: str = "json") -> list[dict[str, Any]]:
        return steps_to_json(self.steps, format)


def compile_plan(text: str, tools: Mapping[str, Tool]) -> Plan:
    """A program or JSON text, checked against `tools` and repaired. Raises `PlanError`."""
    return Plan(*compile_text(text, tools), tools)


def parse_plan(text: str) -> Plan:
    """A program or JSON text as written, checked against no tools. Raises `PlanError`."""
    return Plan(*compile_text(text, None))
