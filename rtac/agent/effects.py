"""What the attempts at one job have changed, so that a repair never does it again."""

import json
import re
from collections.abc import Iterable
from typing import Any

from rtac.agent.turn import Call
from rtac.errors import RtacError
from rtac.plan import Plan
from rtac.plan.tree import Block
from rtac.tools import Tool, Toolset

_NO_VERDICT = re.compile(
    r"timeouterror|timeout:|timed out|no answer within|\b504\b|disconnected"
    r"|connection ?(?:reset|closed|aborted)",
    re.IGNORECASE,
)


class Effects:
    def __init__(self, tools: Toolset, earlier: Iterable[Call] = ()) -> None:
        self._tools = tools
        self._done: dict[str, Call] = {}
        self._finished_tools: set[str] = set()
        self._add(earlier)

    def changes_things(self, tool: str) -> bool:
        return tool in self._tools and not self._tools[tool].read_only

    def earlier(self, tool: str, arguments: dict[str, Any]) -> Call | None:
        """The same call, if an earlier attempt made it."""
        is_known = self._done and self.changes_things(tool)
        return self._done.get(identity(self._tools[tool], arguments)) if is_known else None

    def refuse_variant(self, tool: str) -> None:
        """A model that repeats a step often rewords it, so other arguments prove nothing."""
        if tool in self._finished_tools:
            raise RtacError("this step has already been done; do only what remains")

    def record(self, calls: list[Call], remaining: Block) -> None:
        """Notes an attempt that made `calls`, and failed before it finished `remaining`."""
        used = {call.tool for call in calls if call.error is None and not call.reused}
        self._finished_tools |= used - {call.tool for call in Plan(remaining).calls()}
        self._add(calls)

    def is_in_doubt(self, call: Call) -> bool:
        """A call that failed for want of an answer may have had its effect all the same."""
        return self.changes_things(call.tool) and bool(_NO_VERDICT.search(call.error or ""))

    def _add(self, calls: Iterable[Call]) -> None:
        for call in calls:
            if call.error is None and self.changes_things(call.tool):
                self._done[identity(self._tools[call.tool], call.arguments)] = call


def identity(tool: Tool, arguments: dict[str, Any]) -> str:
    """The same for a call whether a default is spelt out or not, and for 5 as for 5.0."""
    defaults = {x.name: x.schema.get("default") for x in tool.parameters}
    text = json.dumps([tool.name, defaults | arguments], default=repr)
    return json.dumps(json.loads(text, parse_float=_plain_number), sort_keys=True)


def _plain_number(text: str) -> float:
    number = float(text)
    return int(number) if number.is_integer() else number
