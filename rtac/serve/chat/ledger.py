"""The calls that were made before a plan, and that it must not make again."""

import re
from collections import Counter, defaultdict, deque
from typing import Any

from rtac.agent.effects import Effects, identity
from rtac.agent.turn import Call
from rtac.plan import Plan, PlanError, parse_plan
from rtac.plan.tree import For, walk
from rtac.serve.chat.call_ids import PlanId
from rtac.serve.chat.transcript import PastCall, Turn
from rtac.tools import Tool, Toolset

_READING_VERBS = {"get", "list", "search", "find", "fetch", "lookup", "look", "read", "count"}
_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+")


def is_look_up(tool: Tool) -> bool:
    """OpenAI's schemas do not say which tools only read, but most names do."""
    words = [word.lower() for word in _WORD.findall(tool.name)]
    reads = bool(words) and words[0] in _READING_VERBS and not {"and", "or"} & set(words)
    return tool.read_only or reads


class Ledger:
    """For `plan`, in `turn`. `before` are the calls of earlier turns at the same job."""

    def __init__(self, tools: Toolset, turn: Turn, plan: PlanId, before: list[PastCall]) -> None:
        self._tools = tools
        self._spare: dict[str, deque[PastCall]] = defaultdict(deque)
        self._closed: set[str] = set()
        self._add([call for call in before if self._had_effect(call)])
        for other, calls in _by_plan(turn).items():
            if other == plan:
                continue
            if program := other and turn.program(other):
                self._add([call for call in calls if self._had_effect(call)])
                self._closed |= _finished_tools(program, calls) | self._in_doubt(calls)
            else:  # their plan is lost, so the one written in its place goes through them all
                self._add(calls)

    def take(self, tool: Tool, arguments: dict[str, Any]) -> PastCall | None:
        """An earlier call with the same arguments. Each answers one call."""
        alike = self._spare and self._spare.get(identity(tool, arguments))
        return alike.popleft() if alike else None

    def is_closed(self, tool: Tool) -> bool:
        """A model that repeats a step often rewords it, so other arguments prove nothing."""
        return tool.name in self._closed and not is_look_up(tool)

    def _add(self, calls: list[PastCall]) -> None:
        for call in calls:
            if call.tool in self._tools and isinstance(call.arguments, dict):
                self._spare[identity(self._tools[call.tool], call.arguments)].append(call)

    def _had_effect(self, call: PastCall) -> bool:
        return call.succeeded and call.tool in self._tools and not self._tools[call.tool].read_only

    def _in_doubt(self, calls: list[PastCall]) -> set[str]:
        is_in_doubt = Effects(self._tools).is_in_doubt
        return {x.tool for x in calls if is_in_doubt(Call(x.tool, x.arguments, error=x.error))}


def _by_plan(turn: Turn) -> dict[PlanId | None, list[PastCall]]:
    calls: dict[PlanId | None, list[PastCall]] = defaultdict(list)
    for call in turn.calls:
        calls[call.id.plan if call.id else None].append(call)
    return calls


def _finished_tools(program: str, calls: list[PastCall]) -> set[str]:
    """Those that a failed plan had no more use for. A loop may have had more items."""
    try:
        plan = parse_plan(program)
    except PlanError:
        return set()
    loops = Plan(tuple(step for step in walk(plan.steps) if isinstance(step, For)))
    made = Counter(call.tool for call in calls if call.succeeded)
    remaining = Counter(call.tool for call in plan.calls()) - made
    return made.keys() - remaining.keys() - {call.tool for call in loops.calls()}
