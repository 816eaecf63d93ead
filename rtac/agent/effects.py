"""What the attempts at one job have changed, so that a repair never does it again."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from rtac.agent.turn import Call, Turn
from rtac.errors import RtacError
from rtac.plan import Plan
from rtac.plan.tree import Block, If
from rtac.tools import Tool, Toolset

_NO_VERDICT = re.compile(
    r"timeouterror|timeout:|timed out|no answer within|\b504\b|disconnected"
    r"|connection ?(?:reset|closed|aborted)",
    re.IGNORECASE,
)
_READING_VERBS = {"get", "list", "search", "find", "fetch", "lookup", "look", "read", "count"}
_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+")


class RepeatError(RtacError):
    """A plan would take again a step that an earlier one took."""


class Effects:
    """Ask `earlier` before each call of an attempt, and `record` the attempt once it has stopped.

    `before` are the calls that earlier turns made for the same job.
    """

    def __init__(self, tools: Toolset, before: Iterable[Call] = ()) -> None:
        self._tools = tools
        self._made: dict[str, list[Call]] = defaultdict(list)
        self._reused: Counter[str] = Counter()  # in the attempt under way
        self._closed_tools: set[str] = set()
        self.remember(filter(self._had_effect, before))

    def changes_things(self, tool: str) -> bool:
        return tool in self._tools and not self._tools[tool].read_only

    def earlier(self, tool: str, arguments: dict[str, Any]) -> Call | None:
        """The same call, if it was made before. Each stands for one call of an attempt.

        A model that repeats a step often rewords it, so a tool that an attempt had finished with
        is refused whatever its arguments.
        """
        if self._made:
            key = identity(self._tools[tool], arguments)
            if unused := self._made.get(key, [])[self._reused[key] :]:
                self._reused[key] += 1
                return replace(unused[0], reused=True)
        if tool in self._closed_tools:
            raise RepeatError("this step has already been done, or may have; do only what remains")
        return None

    def record(self, calls: Sequence[Call], remaining: Block) -> None:
        """Notes an attempt that made `calls`, and stopped before it finished `remaining`."""
        finished = {call.tool for call in calls if call.error is None}
        finished -= {call.tool for call in Plan(remaining).calls()}
        self._closed_tools |= set(filter(self._likely_changes_things, finished))
        self._closed_tools |= {call.tool for call in calls if self.is_in_doubt(call)}
        self.remember(filter(self._had_effect, calls))
        self._reused.clear()

    def remember(self, calls: Iterable[Call]) -> None:
        """Has `earlier` answer with these calls, whatever came of them."""
        for call in calls:
            if call.tool in self._tools and not call.reused:
                self._made[identity(self._tools[call.tool], call.arguments)].append(call)

    def is_in_doubt(self, call: Call) -> bool:
        """A call that failed for want of an answer may have had its effect all the same."""
        return self._likely_changes_things(call.tool) and bool(_NO_VERDICT.search(call.error or ""))

    def _had_effect(self, call: Call) -> bool:
        return call.error is None and self.changes_things(call.tool)

    def _likely_changes_things(self, tool: str) -> bool:
        return tool in self._tools and not is_look_up(self._tools[tool])


def calls_of_same_job(turn: Turn, earlier: Sequence[Turn]) -> Iterator[Call]:
    """An answer to a question, a "try again" and a fix all go on with the job before."""
    job: list[Turn] = []
    for before in reversed(earlier):
        if not (turn.is_fix or before.is_unfinished):
            break
        job.append(before)
        turn = before
    return (call for each in reversed(job) for call in each.calls)


def steps_left(steps: Block, path: str) -> Block:
    """The step at a path such as `[1].true[0]`, those after it, and all of a loop around it."""
    place, _, inner = path.partition(".")
    index = int(place.strip("[]"))
    if inner and isinstance(step := steps[index], If):
        branch = step.then if inner.startswith("true") else step.otherwise
        return (*steps_left(branch, inner[inner.index("[") :]), *steps[index + 1 :])
    return steps[index:]


def is_look_up(tool: Tool) -> bool:
    """Few tools declare that they only read, but most names say so."""
    words = [word.lower() for word in _WORD.findall(tool.name)]
    reads = bool(words) and words[0] in _READING_VERBS and not {"and", "or"} & set(words)
    return tool.read_only or reads


def identity(tool: Tool, arguments: dict[str, Any]) -> str:
    """The same for a call whether a default is spelt out or not, and for 5 as for 5.0."""
    defaults = {x.name: x.schema.get("default") for x in tool.parameters}
    text = json.dumps([tool.name, defaults | arguments], default=repr)
    return json.dumps(json.loads(text, parse_float=_plain_number), sort_keys=True)


def _plain_number(text: str) -> float:
    number = float(text)
    return int(number) if number.is_integer() else number
