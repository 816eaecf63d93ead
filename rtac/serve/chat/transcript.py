"""A client's messages, read as exchanges: a request, the calls made for it, and the reply."""

from dataclasses import dataclass, field
from functools import cached_property

from rtac.agent import Call
from rtac.serve.chat.bodies import ChatMessage, ToolCallEntry
from rtac.serve.chat.call_ids import CallId, PlanId, unpack
from rtac.serve.chat.results import error_in, read_result
from rtac.serve.errors import ApiError


class PastCall:
    """A call that was handed out, with what the client says came of it."""

    def __init__(self, entry: ToolCallEntry) -> None:
        self.entry = entry
        self.id = CallId.parse(entry.id)
        self.plan = self.id.plan if self.id else None
        self.output: str | None = None

    @cached_property
    def call(self) -> Call:
        """Read late, since most calls of a long conversation no longer count."""
        function = self.entry.function
        arguments, result = read_result(function.arguments), read_result(self.output or "")
        error = "it got no result" if self.output is None else error_in(result)
        arguments = arguments if isinstance(arguments, dict) else {}
        return Call(function.name, arguments, result=result, error=error)


@dataclass
class Exchange:
    request: str
    calls: list[PastCall] = field(default_factory=list)
    reply: str | None = None

    def calls_of(self, plan: PlanId) -> dict[int, Call]:
        return {each.id.number: each.call for each in self.calls if each.id and each.plan == plan}

    def program(self, plan: PlanId | None) -> str | None:
        """Untrusted text, if the id that holds it came back whole."""
        ids = (each.id for each in self.calls if each.id and each.plan == plan)
        packed = next((id.packed_program for id in ids if id.packed_program), None)
        return unpack(packed) if packed else None


@dataclass
class Transcript:
    instructions: str
    earlier: list[Exchange]
    current: Exchange


def read_transcript(messages: list[ChatMessage]) -> Transcript:
    instructions: list[str] = []
    exchanges: list[Exchange] = []
    calls: dict[str, PastCall] = {}
    for index, message in enumerate(messages):
        if message.role in ("system", "developer"):
            instructions.append(message.text)
        elif message.role == "user":
            _add_request(exchanges, message.text)
        elif message.role == "tool":
            _add_output(calls, message, f"messages.{index}")
        else:
            made = _new_calls(message, calls)
            calls.update(made)
            if exchanges:  # a greeting before the first request answers nothing
                exchanges[-1].calls += made.values()
                exchanges[-1].reply = None if message.tool_calls else message.text
    _check_last(exchanges)
    return Transcript("\n".join(filter(None, instructions)), exchanges[:-1], exchanges[-1])


def _add_request(exchanges: list[Exchange], text: str) -> None:
    if exchanges and not exchanges[-1].calls and exchanges[-1].reply is None:
        exchanges[-1].request += f"\n{text}"
    else:
        exchanges.append(Exchange(text))


def _new_calls(message: ChatMessage, known: dict[str, PastCall]) -> dict[str, PastCall]:
    """Our ids never repeat, so a repeat is a message sent twice. Other servers reuse theirs."""
    made = {entry.id: PastCall(entry) for entry in message.tool_calls or ()}
    return {id: call for id, call in made.items() if not (call.id and id in known)}


def _add_output(calls: dict[str, PastCall], message: ChatMessage, place: str) -> None:
    call = calls.get(message.tool_call_id or "")
    if call is None:
        raise _invalid("its tool_call_id is in no earlier message's tool_calls", place)
    if call.output not in (None, message.text):
        raise _invalid(f"this call of {call.entry.function.name} has another result", place)
    call.output = message.text


def _check_last(exchanges: list[Exchange]) -> None:
    if not exchanges or not exchanges[-1].request.strip():
        raise _invalid("there must be a user message, and the last must hold text", "messages")
    # To hand such a call out again might repeat its effect.
    if missing := [call.entry.id for call in exchanges[-1].calls if call.output is None]:
        raise _invalid(f"no tool message answers the call {', '.join(missing)}", "messages")


def _invalid(message: str, place: str) -> ApiError:
    return ApiError(400, f"{place}: {message}", "invalid_messages", place)
