"""How far a plan gets on the results that are known. No model is asked, and no tool is called."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from rtac.plan import Execution, Plan, RunError, ToolCall
from rtac.serve.chat.ledger import Ledger, is_look_up
from rtac.serve.chat.results import as_text, fitted_arguments
from rtac.serve.chat.transcript import PastCall
from rtac.tools import Toolset

_ALREADY_DONE = "this step has been done, or may have been; do only what remains"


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


def replay(plan: Plan, tools: Toolset, own: Mapping[int, PastCall], ledger: Ledger) -> Progress:
    """`own` are the calls that this plan handed out, by number."""
    # Clients run a message's calls in any order, so only look-ups are handed out together.
    used = [tools[call.tool] for call in plan.calls() if call.tool in tools]
    marked = {tool.name: replace(tool, read_only=is_look_up(tool)) for tool in used}
    try:
        execution = Execution(plan.steps, marked)
        while not execution.done:
            if stop := _answer_ready(execution, tools, own, ledger):
                return stop
    except RunError as error:
        return Failed(error.cause)
    return Finished(execution.result)


def _answer_ready(
    execution: Execution, tools: Toolset, own: Mapping[int, PastCall], ledger: Ledger
) -> Progress | None:
    unanswered = []
    for call in execution.ready:
        tool = tools.get(call.tool)
        if tool is None:  # the built-in ask_user
            return Asking(as_text(call.arguments["question"]))
        arguments = fitted_arguments(tool, call.arguments)
        past = own.get(call.number) or ledger.take(tool, arguments)
        if past is None:
            if ledger.is_closed(tool):
                return Failed(_ALREADY_DONE, call.tool)
            unanswered.append(replace(call, arguments=arguments))
        elif past.tool != call.tool:
            return Failed(f"the plan calls {call.tool} where the conversation has {past.tool}")
        elif past.error is not None:
            return Failed(past.error, past.tool)
        else:
            execution.give(call.number, past.result)
    return Ready(unanswered) if unanswered else None
