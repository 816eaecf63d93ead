"""Other people's rows as ours: OpenAI `tool_calls` logs, ShareGPT and xLAM."""

import re
from dataclasses import dataclass, field
from typing import Any

from rtac.data.cells import decoded, list_cell, text_cell
from rtac.data.references import LoggedCall, write_program
from rtac.errors import RtacError
from rtac.plan import UNANSWERABLE
from rtac.rows import Row

_ROLES = {
    **dict.fromkeys(("system", "developer"), "system"),
    **dict.fromkeys(("user", "human"), "user"),
    **dict.fromkeys(("assistant", "gpt", "model"), "assistant"),
    **dict.fromkeys(("tool", "function", "observation", "function_response"), "result"),
    "function_call": "call",
}
# Hermes-style rows keep calls, results and the tool list in tags inside the text.
_TAGGED_CALL = re.compile(r"<tool_call>(.*?)(?:</tool_call>|\Z)", re.S)
_TAGGED_RESULT = re.compile(r"<tool_response>(.*?)(?:</tool_response>|\Z)", re.S)
_PROGRAM = re.compile(rf"\s*(var_1 ?=|for loop_var |{UNANSWERABLE})")


@dataclass
class _Turn:
    """A request and all that the assistant did about it."""

    request: str
    rounds: list[list[LoggedCall]] = field(default_factory=list)
    reply: str = ""

    def has_plan(self) -> bool:
        return bool(self.rounds or _PROGRAM.match(self.reply))


def is_conversation(row: Row) -> bool:
    if row.get("query") or "output" in row:
        return False
    request = row.get("request")
    return bool(row.get("messages") or row.get("conversations")) or isinstance(request, dict)


def from_conversation(row: Row) -> list[Row]:
    """A row for each turn with calls. If there is none, the last answered turn is unanswerable."""
    shared, turns = _read_turns(row)
    rows = _turn_rows(shared, turns)
    if planned := [own for own, turn in zip(rows, turns, strict=True) if turn.has_plan()]:
        return planned
    if replied := [own for own, turn in zip(rows, turns, strict=True) if turn.reply]:
        return replied[-1:]
    raise RtacError("the conversation holds no answer, and the row has no `code`")


def last_request(row: Row) -> Row:
    """The last user message is the query, and what came before it the earlier turns."""
    return _turn_rows(*_read_turns(row))[-1] | {"code": row.get("code")}


def from_xlam(row: Row) -> Row:
    answers = list_cell(row, "answers")
    if answers is None:
        raise RtacError("`answers` is empty; an unanswerable request has `[]`")
    return row | {"code": write_program([list(map(_call, answers))], said="")}


def read_calls(text: str, message: Row) -> list[LoggedCall]:
    """The calls of an assistant's message: in its own fields, or in tags within its `text`."""
    if message.get("function_call"):
        return [_call(message["function_call"])]
    if text.lstrip().startswith("<functioncall>"):
        raise RtacError("calls written as `<functioncall>` text are not supported")
    logged = list_cell(message, "tool_calls") or map(decoded, _TAGGED_CALL.findall(text))
    return list(map(_call, logged))


def _turn_rows(shared: Row, turns: list[_Turn]) -> list[Row]:
    rows = []
    history: list[Row] = []
    said = shared["context"]
    for turn in turns:
        said += f"\n{turn.request}"
        is_program = turn.has_plan() and not turn.rounds
        code = turn.reply if is_program else write_program(turn.rounds, said)
        rows.append(shared | {"query": turn.request, "code": code, "messages": history})
        history = [*history, {"role": "user", "content": turn.request}]
        if turn.reply or turn.rounds:
            history.append({"role": "assistant", "content": turn.reply or code})
        said += f"\n{turn.reply}"
    return rows


def _read_turns(row: Row) -> tuple[Row, list[_Turn]]:
    """What every row of the conversation shares, and its turns."""
    log = row["request"] if isinstance(row.get("request"), dict) else row
    messages = list_cell(log, "messages") or list_cell(log, "conversations") or []
    context = [text_cell(row, "context"), text_cell(row, "system")]
    turns: list[_Turn] = []
    for message in messages + _response(row):
        role, text = _role(message), _text(message)
        if role == "system":
            context.append(text)
        elif role == "user":
            turns.append(_Turn(text))
        elif turns:  # a greeting before the first request answers nothing
            _record(turns[-1], role, text, message)
    if not turns:
        raise RtacError("the conversation has no user message")
    return {
        "tools": log.get("functions") or log.get("tools"),
        "added_tools": row.get("added_tools"),
        "kind": row.get("kind"),
        # A system message that lists the tools is some other model's prompt, not a fact.
        "context": "\n".join(text for text in context if text and "<tools>" not in text),
    }, turns


def _response(row: Row) -> list[Any]:
    """The answer, in a log that keeps request and response apart."""
    response = row.get("response") or row
    choices = list_cell(response, "choices") if isinstance(response, dict) else None
    return [choice.get("message") for choice in (choices or [])[:1] if isinstance(choice, dict)]


def _role(message: Any) -> str:
    name = message.get("role") or message.get("from") if isinstance(message, dict) else None
    if (role := _ROLES.get(str(name).lower())) is None:
        raise RtacError(f"a message has the role {name!r}; known are {', '.join(_ROLES)}")
    return role


def _text(message: Row) -> str:
    content = message.get("content") or message.get("value")
    if content is None or isinstance(content, str):
        return content or ""
    parts = content if isinstance(content, list) else [content]
    if all(isinstance(part, dict) and part.get("type") == "text" for part in parts):
        return "\n".join(text_cell(part, "text") for part in parts)
    if _role(message) in ("call", "result"):
        return repr(content)
    raise RtacError("a message holds something other than text, such as an image")


def _record(turn: _Turn, role: str, text: str, message: Row) -> None:
    if role == "result":
        for result in _results(text):
            _attach(turn, result, str(message.get("tool_call_id") or ""))
    elif role == "call":
        value = decoded(text)
        turn.rounds.append(list(map(_call, value if isinstance(value, list) else [value])))
    elif calls := read_calls(text, message):
        turn.rounds.append(calls)
    else:
        turn.reply = text


def _call(logged: Any) -> LoggedCall:
    function = logged.get("function") or logged if isinstance(logged, dict) else None
    if not isinstance(function, dict) or not isinstance(function.get("name"), str):
        raise RtacError(f"a call needs a `name` and `arguments`, unlike {str(logged)[:60]!r}")
    arguments = function.get("arguments") or function.get("parameters") or {}
    if isinstance(arguments, str):
        arguments = decoded(arguments)
    if not isinstance(arguments, dict):
        raise RtacError(f"the arguments of {function['name']} are not a JSON object")
    return LoggedCall(function["name"], arguments, str(logged.get("id") or ""))


def _results(text: str) -> list[Any]:
    tagged = map(decoded, _TAGGED_RESULT.findall(text))
    found = [one.get("content", one) if isinstance(one, dict) else one for one in tagged]
    return found or [decoded(text)]


def _attach(turn: _Turn, result: Any, call_id: str) -> None:
    """A result belongs to the call with its id, or else to the first that still waits."""
    waiting = [call for calls in turn.rounds[-1:] for call in calls if not call.answered]
    if call_id:
        waiting = [call for call in waiting if call.id in (call_id, "")]
    # ShareGPT answers parallel calls with one list.
    together = not call_id and isinstance(result, list) and len(result) == len(waiting) > 1
    for call, value in zip(waiting, result if together else [result], strict=False):
        call.result, call.answered = value, True
