"""A client's messages, read as turns: a request, the calls made for it, and the reply."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from rtac.serve.chat.bodies import ChatMessage, ToolCallEntry
from rtac.serve.chat.call_ids import CallId, PlanId, unpack
from rtac.serve.chat.results import error_in, read_result
from rtac.serve.errors import ApiError


class PastCall:
    """A call that was handed out, with what the client says came of it."""

    def __init__(self, entry: ToolCallEntry) -> None:
        self.entry = entry
        self.tool = entry.function.name
        self.id = CallId.parse(entry.id)
        self.output: str | None = None

    @cached_property
    def arguments(self) -> Any:
        return read_result(self.entry.function.arguments or "{}")

    @cached_property
    def result(self) -> Any:
        return read_result(self.output or "")

    @cached_property
    def error(self) -> str | None:
        return error_in(self.result)

    @property
    def succeeded(self) -> bool:
        return self.output is not None and self.error is None


@dataclass
class Turn:
    request: str
    calls: list[PastCall] = field(default_factory=list)
    reply: str | None = None

    def calls_of(self, plan: PlanId) -> dict[int, PastCall]:
        return {call.id.number: call for call in self.calls if call.id and call.id.plan == plan}

    def program(self, plan: PlanId) -> str | None:
        """Untrusted text, if the id that holds it came back whole."""
        ids = (call.id for call in self.calls_of(plan).values())
        packed = next((each.packed_program for each in ids if each and each.packed_program), None)
        return unpack(packed) if packed else None


@dataclass
class Transcript:
    instructions: str
    earlier: list[Turn]
    turn: Turn


def read_transcript(messages: list[ChatMessage]) -> Transcript:
    instructions: list[str] = []
    turns: list[Turn] = []
    calls: dict[str, PastCall] = {}
    for index, message in enumerate(messages):
        if message.role in ("system", "developer"):
            instructions.append(message.text)
        elif message.role == "user":
            _add_request(turns, message.text)
        elif message.role == "tool":
            _add_output(calls, message, f"messages.{index}")
        else:
            made = _new_calls(message, calls)
            calls.update(made)
            if turns:  # a greeting before the first request answers nothing
                turns[-1].calls += made.values()
                turns[-1].reply = None if message.tool_calls else message.text
    _check_last_turn(turns)
    return Transcript("\n".join(filter(None, instructions)), turns[:-1], turns[-1])


def _add_request(turns: list[Turn], text: str) -> None:
    if turns and not turns[-1].calls and turns[-1].reply is None:
        turns[-1].request += f"\n{text}"
    else:
        turns.append(Turn(text))


def _new_calls(message: ChatMessage, known: dict[str, PastCall]) -> dict[str, PastCall]:
    """Our ids never repeat, so a repeat is a message sent twice. Other servers reuse theirs."""
    made = {entry.id: PastCall(entry) for entry in message.tool_calls or ()}
    return {id: call for id, call in made.items() if not (call.id and id in known)}


def _add_output(calls: dict[str, PastCall], message: ChatMessage, place: str) -> None:
    call = calls.get(message.tool_call_id or "")
    if call is None:
        raise _invalid("its tool_call_id is in no earlier message's tool_calls", place)
    if call.output not in (None, message.text):
        raise _invalid(f"this call of {call.tool} already has another result", place)
    call.output = message.text


def _check_last_turn(turns: list[Turn]) -> None:
    if not turns or not turns[-1].request.strip():
        raise _invalid("there must be a user message, and the last must hold text", "messages")
    # To hand such a call out again might repeat its effect.
    if missing := [call.entry.id for call in turns[-1].calls if call.output is None]:
        raise _invalid(f"no tool message answers the call {', '.join(missing)}", "messages")


def _invalid(message: str, place: str) -> ApiError:
    return ApiError(400, f"{place}: {message}", "invalid_messages", place)
