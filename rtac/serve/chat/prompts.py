"""A transcript as a planner is trained to read it, and the replies that the server words itself."""

import json
from collections.abc import Iterable
from dataclasses import replace

from rtac.agent.scrub import scrub
from rtac.data.references import LoggedCall, write_program
from rtac.errors import RtacError
from rtac.plan import ASK_USER, UNANSWERABLE
from rtac.prompts import Example, Message
from rtac.prompts.feedback import error_line, result_line
from rtac.serve.chat.replay import Failed
from rtac.serve.chat.transcript import PastCall, Transcript, Turn
from rtac.serve.limits import MAX_EARLIER_TURNS, MAX_RESULT_LINES
from rtac.tools import Toolset

CANNOT_ANSWER = "The tools cannot answer this request."
GAVE_UP = "The request could not be completed."
DONE = "Done."
_MAX_EARLIER_CHARACTERS = 4000


def first_prompt(transcript: Transcript, tools: Toolset, known: Iterable[PastCall] = ()) -> Example:
    """The results of earlier turns, and then those `known` from this one, are its context."""
    earlier = transcript.earlier[-MAX_EARLIER_TURNS:]
    latest = next((turn.calls for turn in reversed(earlier) if turn.calls), [])
    context = [transcript.instructions, *_result_lines([*latest, *known])]
    return Example(
        transcript.turn.request,
        tools=tools,
        messages=tuple(message for turn in earlier for message in _as_messages(turn)),
        context="\n".join(filter(None, context)),
    )


def repair_prompt(first: Example, turn: Turn, program: str, failure: Failed) -> Example:
    """Asks for a plan for what remains of the request."""
    request = "\n".join(filter(None, [first.context, first.query]))
    cause = scrub(failure.message, keep=f"{request}\n{program}")
    lines = [*_result_lines(turn.calls), error_line(cause, failure.tool)]
    messages = (*first.messages, *_exchange(request, program))
    return replace(first, query="\n".join(lines), messages=messages, context="")


def unfinished_calls(transcript: Transcript) -> list[PastCall]:
    """The calls of the turns just before, if those ended in a question or a failure.

    The user's answer, or "try again", goes on with that same job.
    """
    calls: list[PastCall] = []
    for turn in reversed(transcript.earlier):
        if not (turn.reply is None or turn.reply.startswith(GAVE_UP) or _ends_in_question(turn)):
            break
        calls[:0] = turn.calls
    return calls


def _ends_in_question(turn: Turn) -> bool:
    reply = turn.reply or ""
    last = turn.calls[-1].id if turn.calls else None
    if last and _asking(reply) in (turn.program(last.plan) or ""):
        return True
    # A plan that asks before its first call leaves no program behind.
    return reply.rstrip().endswith("?") and all(call.output != reply for call in turn.calls)


def _asking(question: str) -> str:
    return f"{ASK_USER.name}(question={json.dumps(question, ensure_ascii=False)})"


def _result_lines(calls: list[PastCall]) -> list[str]:
    latest = calls[-MAX_RESULT_LINES:]
    return [result_line(call.tool, call.result) for call in latest if call.succeeded]


def _as_messages(turn: Turn) -> list[Message]:
    return _exchange(turn.request, _program_of(turn)[:_MAX_EARLIER_CHARACTERS])


def _exchange(request: str, program: str) -> list[Message]:
    return [Message(role="user", content=request), Message(role="assistant", content=program)]


def _program_of(turn: Turn) -> str:
    if turn.calls:
        first = turn.calls[0].id
        return (first and turn.program(first.plan)) or _program_from_calls(turn.calls)
    reply = turn.reply or ""
    if _ends_in_question(turn):
        return f"var_1 = {_asking(reply)}"
    return UNANSWERABLE if reply.startswith((CANNOT_ANSWER, GAVE_UP)) else reply


def _program_from_calls(calls: list[PastCall]) -> str:
    """For a turn that another model answered."""
    readable = [call for call in calls if isinstance(call.arguments, dict)]
    try:
        return write_program([[LoggedCall(x.tool, x.arguments) for x in readable]], said="")
    except RtacError:
        return UNANSWERABLE
