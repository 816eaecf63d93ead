"""How far a plan gets on the results that are known. No model is asked, and no tool is called."""

import json
import re
from collections import defaultdict, deque
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from rtac.plan import Execution, Plan, RunError, ToolCall
from rtac.serve.chat.results import as_text, fitted_arguments
from rtac.serve.chat.transcript import PastCall
from rtac.tools import Tool, Toolset

_READING_VERBS = {"get", "list", "search", "find", "fetch", "lookup", "look", "read", "count"}
_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+")


@dataclass(frozen=True)
class Ready:
    calls: list[ToolCall]


@dataclass(frozen=True)
class Asking:
    question: str


@dataclass(frozen=True)
class Finished:
    result: Any


@dataclass(frozen=True)
class Failed:
    message: str
    tool: str | None = None


Progress = Ready | Asking | Finished | Failed


def replay(
    plan: Plan, tools: Toolset, own: Mapping[int, PastCall], others: Iterable[PastCall]
) -> Progress:
    """`own` are the calls that this plan handed out, by number.

    Each of `others` answers one call with the same tool and arguments, which is then not made.
    """
    spare: dict[str, deque[PastCall]] = defaultdict(deque)
    for other in others:
        spare[_signature(other.tool, other.arguments)].append(other)
    try:
        used = {call.tool for call in plan.calls()} & tools.keys()
        execution = Execution(plan.steps, {name: _overlapping(tools[name]) for name in used})
        while not execution.done:
            if stop := _answer_ready(execution, tools, own, spare):
                return stop
    except RunError as error:
        return Failed(error.cause)
    return Finished(execution.result)


def _answer_ready(
    execution: Execution,
    tools: Toolset,
    own: Mapping[int, PastCall],
    spare: Mapping[str, deque[PastCall]],
) -> Progress | None:
    unanswered = []
    for call in execution.ready:
        if call.tool not in tools:  # the built-in ask_user
            return Asking(as_text(call.arguments["question"]))
        arguments = fitted_arguments(tools[call.tool], call.arguments)
        alike = spare.get(_signature(call.tool, arguments))
        past = own.get(call.number) or (alike.popleft() if alike else None)
        if past is None:
            unanswered.append(replace(call, arguments=arguments))
        elif past.tool != call.tool:
            return Failed(f"the plan calls {call.tool} where the conversation has {past.tool}")
        elif past.error is not None:
            return Failed(past.error, past.tool)
        else:
            execution.give(call.number, past.result)
    return Ready(unanswered) if unanswered else None


def _signature(tool: str, arguments: Any) -> str:
    """Equal for calls that differ only in the order of arguments, or as 5 does from 5.0."""
    plain = json.loads(json.dumps(arguments), parse_float=_whole_if_possible)
    return json.dumps([tool, plain], sort_keys=True)


def _whole_if_possible(text: str) -> float:
    number = float(text)
    return int(number) if number.is_integer() else number


def _overlapping(tool: Tool) -> Tool:
    """Clients run a message's calls in any order, so only look-ups are handed out together.

    OpenAI's schemas do not say which tools those are, but most names do.
    """
    words = [word.lower() for word in _WORD.findall(tool.name)]
    reads = bool(words) and words[0] in _READING_VERBS and not {"and", "or"} & set(words)
    return replace(tool, read_only=True) if reads else tool
