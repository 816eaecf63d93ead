"""Earlier turns as a model is told them."""

from collections.abc import Callable, Sequence

from rtac.agent.turn import Call, Turn
from rtac.prompts import Example, Message
from rtac.prompts.feedback import result_line
from rtac.prompts.form import turns as request_messages

MAX_PLAN_TURNS = 4
MAX_EARLIER_CHARACTERS = 12_000
MAX_RESULT_LINES = 8


def latest_results(turns: Sequence[Turn]) -> str:
    """What "those" can refer to: the results of the last turn that has any."""
    return next(filter(None, ("\n".join(_result_lines(x.calls)) for x in reversed(turns))), "")


def plan_messages(turns: Sequence[Turn]) -> list[Message]:
    planned = [turn for turn in turns if turn.mode == "plan" and turn.attempts]
    return _newest(planned[-MAX_PLAN_TURNS:], plan_exchange)


def plan_exchange(turn: Turn) -> list[Message]:
    """The request and each attempt at it, with the feedback between attempts."""
    messages = request_messages(Example(turn.request, context=turn.context))
    for number, attempt in enumerate(turn.attempts):
        if number:
            messages.append(Message(role="user", content=feedback(turn, number - 1)))
        messages.append(Message(role="assistant", content=attempt.text))
    return messages


def feedback(turn: Turn, attempt: int) -> str:
    calls = [call for call in turn.calls if call.attempt == attempt]
    return "\n".join([*_result_lines(calls), turn.attempts[attempt].error or ""])


def text_messages(turns: Sequence[Turn]) -> list[Message]:
    return _newest([turn for turn in turns if turn.text], _text_exchange)


def _text_exchange(turn: Turn) -> list[Message]:
    reply = "\n".join([turn.text, *_result_lines(turn.calls)])
    return [Message(role="user", content=turn.request), Message(role="assistant", content=reply)]


def _result_lines(calls: Sequence[Call]) -> list[str]:
    answered = [call for call in calls if call.error is None]
    return [result_line(call.tool, call.result) for call in answered[-MAX_RESULT_LINES:]]


def _newest(turns: Sequence[Turn], exchange: Callable[[Turn], list[Message]]) -> list[Message]:
    """As many whole turns as fit, so that a conversation can go on for ever."""
    messages: list[Message] = []
    for turn in reversed(turns):
        longer = [*exchange(turn), *messages]
        if sum(len(message["content"]) for message in longer) > MAX_EARLIER_CHARACTERS:
            break
        messages = longer
    return messages
