"""Native function calling as a plan: a tool loop on placeholder results.

Where the model passes a placeholder on, the plan has a reference. A model that sees each result
needs no `if` or `for`, so this way never writes them.
"""

import json
from dataclasses import replace
from typing import Any

from rtac.data.conversations import read_calls
from rtac.data.references import LoggedCall, write_program
from rtac.errors import RtacError
from rtac.evaluate.models.model import Chat, Turn
from rtac.evaluate.records import Prediction
from rtac.evaluate.suites import Suite
from rtac.plan import ASK_USER
from rtac.prompts import Example
from rtac.tools import Schema, Toolset
from rtac.tools.schemas import openai_function

MAX_TURNS = 8
CALL_TAG = "<tool_call>"

_USAGE = ("seconds", "prompt_tokens", "completion_tokens", "cost")
# Far from the numbers that requests hold, so that an equal argument was passed on.
_FIRST_NUMBER = 730_101


def call_natively(chat: Chat, messages: list[Any], example: Example, suite: Suite) -> Prediction:
    tools = example.toolset(suite.tools)
    if suite.knows_asking:
        tools = Toolset({ASK_USER.name: ASK_USER, **tools}.values())
    schemas = [{"type": "function", "function": openai_function(tool)} for tool in tools.values()]
    log = _Log(tools)
    replies: list[Prediction] = []
    for _ in range(MAX_TURNS if suite.has_references else 1):
        turn = chat([*messages, *log.messages], schemas)
        replies.append(turn.prediction)
        try:
            if not log.add(turn):
                break
        except RtacError as error:
            text = json.dumps(turn.tool_calls) if turn.tool_calls else turn.prediction.code
            return _with_usage(Prediction(text, error=str(error)), replies)
    return _with_usage(log.prediction(), replies)


class _Log:
    """The calls so far, and the messages that tell the model of them and their results."""

    def __init__(self, tools: Toolset) -> None:
        self.messages: list[dict[str, Any]] = []
        self._tools = tools
        self._rounds: list[list[LoggedCall]] = []
        self._placeholders = 0

    def add(self, turn: Turn) -> bool:
        """Whether the turn made a new call. Raises where it is no usable reply."""
        text, error = turn.prediction.code, turn.prediction.error
        # The closing words are no part of the plan, so they may be empty or cut off.
        is_closing = self._rounds and not turn.tool_calls and CALL_TAG not in text
        if error and not (is_closing and error.startswith(("empty reply", "cut off"))):
            raise RtacError(error)
        # A model that is puzzled by a placeholder tries again, which a real result would spare it.
        made = [(call.name, call.arguments) for calls in self._rounds for call in calls]
        calls = read_calls(text, {"tool_calls": turn.tool_calls})
        calls = [call for call in calls if (call.name, call.arguments) not in made]
        if not calls:
            return False
        for number, call in enumerate(calls, len(made) + 1):
            returns = self._tools[call.name].returns if call.name in self._tools else {}
            call.id, call.result = f"call{number:05}", self._placeholder(returns)
        self._rounds.append(calls)
        self.messages.append({"role": "assistant", "tool_calls": list(map(_openai_call, calls))})
        self.messages += [
            {"role": "tool", "tool_call_id": call.id, "content": json.dumps(call.result)}
            for call in calls
        ]
        return True

    def prediction(self) -> Prediction:
        try:
            return Prediction(write_program(self._rounds, said=""))
        except RtacError as error:
            return Prediction(json.dumps(self.messages), error=str(error))

    def _placeholder(self, schema: Schema) -> Any:
        """A value of the declared shape, none of whose parts occurs anywhere else."""
        if fields := schema.get("properties"):
            return {name: self._placeholder(field) for name, field in fields.items()}
        if schema.get("type") == "array":
            return [self._placeholder(schema.get("items", {}))]
        self._placeholders += 1
        if schema.get("type") in ("integer", "number"):
            return _FIRST_NUMBER + 100 * self._placeholders
        return f"RESULT-{self._placeholders}"


def _openai_call(call: LoggedCall) -> dict[str, Any]:
    function = {"name": call.name, "arguments": json.dumps(call.arguments, default=str)}
    return {"id": call.id, "type": "function", "function": function}


def _with_usage(prediction: Prediction, replies: list[Prediction]) -> Prediction:
    totals: dict[str, Any] = {}
    for name in _USAGE:
        known = [value for reply in replies if (value := getattr(reply, name)) is not None]
        totals[name] = sum(known) if known else None
    return replace(prediction, **totals)
