"""A conversation as a model is told it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import islice

from rtac.agent.turn import Call, Turn
from rtac.plan import ToolCall
from rtac.prompts import Example, Message
from rtac.prompts.feedback import result_line
from rtac.prompts.form import turns as request_messages
from rtac.tools import Toolset

MAX_PLAN_TURNS = 6
MAX_EARLIER_CHARACTERS = 12_000
MAX_RESULT_LINES = 12


def plan_prompt(turn: Turn, earlier: Sequence[Turn], notes: str, tools: Toolset) -> Example:
    """Asks for a plan for the turn or, after its failed attempts, for what remains of it."""
    planned = (each for each in reversed(earlier) if each.mode == "plan" and each.attempts)
    messages = _newest(islice(planned, MAX_PLAN_TURNS), _plan_exchange)
    context = "\n".join(filter(None, [notes, turn.context]))
    if not turn.attempts:
        return Example(turn.request, tools=tools, messages=tuple(messages), context=context)
    messages += _plan_exchange(replace(turn, context=context))
    return Example(_feedback(turn, len(turn.attempts) - 1), tools=tools, messages=tuple(messages))


def text_messages(turns: Sequence[Turn]) -> list[Message]:
    return _newest((turn for turn in reversed(turns) if turn.text), _text_exchange)


def latest_results(turns: Sequence[Turn]) -> str:
    """What "those" can refer to: the results of the last turn that has any."""
    return next(filter(None, ("\n".join(result_lines(x.calls)) for x in reversed(turns))), "")


def result_lines(calls: Iterable[Call | ToolCall]) -> list[str]:
    answered = [call for call in calls if call.error is None]
    return [result_line(call.tool, call.result) for call in answered[-MAX_RESULT_LINES:]]


def _plan_exchange(turn: Turn) -> list[Message]:
    """The request and each attempt at it, with the feedback between attempts."""
    messages = request_messages(Example(turn.request, context=turn.context))
    for number, attempt in enumerate(turn.attempts):
        if number:
            messages.append(Message(role="user", content=_feedback(turn, number - 1)))
        messages.append(Message(role="assistant", content=attempt.text))
    return messages


def _feedback(turn: Turn, attempt: int) -> str:
    calls = (call for call in turn.calls if call.attempt == attempt)
    return "\n".join([*result_lines(calls), turn.attempts[attempt].error or ""])


def _text_exchange(turn: Turn) -> list[Message]:
    reply = "\n".join([turn.text, *result_lines(turn.calls)])
    return [Message(role="user", content=turn.request), Message(role="assistant", content=reply)]


def _newest(
    newest_first: Iterable[Turn], exchange: Callable[[Turn], list[Message]]
) -> list[Message]:
    """As many whole turns as fit, so that a conversation can go on for ever."""
    messages: list[Message] = []
    for turn in newest_first:
        longer = [*exchange(turn), *messages]
        if sum(len(message["content"]) for message in longer) > MAX_EARLIER_CHARACTERS:
            break
        messages = longer
    return messages
