"""A plan, and the ways to get one."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from rtac.errors import RtacError
from rtac.plan.compiler import compile_steps, compile_text
from rtac.plan.execution import Execution, ToolCall
from rtac.plan.faults import Note
from rtac.plan.preview import preview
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
    # The calls of the latest `run` or `arun`, with their arguments, results and times.
    trace: list[ToolCall] = field(default_factory=list, init=False, compare=False, repr=False)
    # From a planner: the chance that the plan is right, and values that the request did not give.
    confidence: float | None = field(default=None, init=False, compare=False)
    ungrounded: tuple[Any, ...] = field(default=(), init=False, compare=False)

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

    def run(self, ask: Callable[[str], Any] | None = None) -> Any:
        """Calls the tools, and returns the result of the last step that ran. Raises `RunError`.

        `ask`, such as `input`, answers the plan's `ask_user` calls.
        """
        from rtac.plan import runner  # asyncio is slow to import, and compiling needs none

        functions = runner.functions_for(self.calls(), self._checked_tools(), ask)
        execution = self._start_traced()
        runner.run(execution, functions)
        return execution.result

    async def arun(self, ask: Callable[[str], Any] | None = None) -> Any:
        """`run`, with async tools on the caller's event loop."""
        from rtac.plan import runner

        functions = runner.functions_for(self.calls(), self._checked_tools(), ask)
        execution = self._start_traced()
        await runner.arun(execution, functions)
        return execution.result

    def start(self, results: Mapping[int, Any] | None = None) -> Execution:
        """The plan paused at its first calls, or at the first after those answered in `results`."""
        execution = Execution(self.steps, self.tools or {})
        execution.replay(results or {})
        return execution

    def dry_run(self) -> list[dict[str, Any]]:
        """Every call that a run might make. Nothing is called."""
        return list(preview(self.to_json(), self.tools or {}))

    def _start_traced(self) -> Execution:
        self.trace = []
        execution = self.start()
        self.trace = execution.trace
        return execution

    def _checked_tools(self) -> Mapping[str, Tool]:
        if self.tools is None:
            raise RtacError("this plan has no tools to run; make it with compile_plan(text, tools)")
        return self.tools


def compile_plan(text: str, tools: Mapping[str, Tool]) -> Plan:
    """A program or JSON text, checked against `tools` and repaired. Raises `PlanError`."""
    return Plan(*compile_text(text, tools), tools)


def parse_plan(text: str) -> Plan:
    """A program or JSON text as written, checked against no tools. Raises `PlanError`."""
    return Plan(*compile_text(text, None))
