"""Logged calls as a program, with references where an argument came from an earlier result."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from rtac.errors import RtacError
from rtac.plan import UNANSWERABLE, parse_plan

# Below these, an equal value is more likely chance than a result that was passed on.
_MIN_TEXT_LENGTH = 3
_MIN_WHOLE_NUMBER = 11
_MAX_DEPTH = 8


@dataclass
class LoggedCall:
    name: str
    arguments: dict[str, Any]
    id: str = ""
    result: Any = None
    answered: bool = False


def write_program(rounds: list[list[LoggedCall]], said: str) -> str:
    """The calls of one round were made together, so they can read only earlier rounds' results.

    A value that occurs in `said`, the conversation so far, stays a literal.
    """
    origins: dict[str, str] = {}
    lines: list[str] = []
    said = said.casefold()
    for calls in rounds:
        results = []
        for call in calls:
            variable = f"var_{len(lines) + 1}"
            arguments = (f"{k}={_written(v, origins, said)}" for k, v in call.arguments.items())
            lines.append(f"{variable} = {call.name}({', '.join(arguments)})")
            results.append((variable, call.result))
        for variable, result in results:
            # The latest result wins, and within one result the shortest path.
            origins |= reversed([(_key(part), path) for path, part in _parts(variable, result)])
    return _canonical("\n".join(lines)) if lines else UNANSWERABLE


def _canonical(code: str) -> str:
    try:
        return parse_plan(code).code
    except RtacError as error:
        raise RtacError(f"its calls cannot be written as a plan: {error}") from error


def _written(value: Any, origins: dict[str, str], said: str) -> str:
    if origins and (origin := origins.get(_key(value))) and _is_telling(value, said):
        return origin
    if isinstance(value, list):
        return f"[{', '.join(_written(item, origins, said) for item in value)}]"
    if isinstance(value, dict):
        fields = (f"{key!r}: {_written(item, origins, said)}" for key, item in value.items())
        return f"{{{', '.join(fields)}}}"
    return repr(value)


def _parts(variable: str, result: Any) -> Iterator[tuple[str, Any]]:
    """A result and all that is in it, outermost first, each with the expression that reads it."""
    level = [(variable, result)]
    for _ in range(_MAX_DEPTH):
        yield from level
        level = [
            (f"{path}[{key!r}]", part) for path, value in level for key, part in _children(value)
        ]


def _children(value: Any) -> list[tuple[Any, Any]]:
    if isinstance(value, dict):
        return list(value.items())
    return list(enumerate(value)) if isinstance(value, list) else []


def _is_telling(value: Any, said: str) -> bool:
    """Whether the model can only have had the value from a result."""
    if isinstance(value, list | dict):
        return any(_is_telling(part, said) for _, part in _children(value))
    if isinstance(value, str):
        trivial = len(value.strip()) < _MIN_TEXT_LENGTH
    elif isinstance(value, bool) or not isinstance(value, int | float):
        trivial = True
    else:
        value = _whole(value)
        trivial = isinstance(value, int) and abs(value) < _MIN_WHOLE_NUMBER
    text = str(value).casefold()
    return not trivial and not (text in said and re.search(_alone(text), said))


def _alone(text: str) -> str:
    return rf"(?<![a-z0-9]){re.escape(text)}(?![a-z0-9])"


def _whole(value: Any) -> Any:
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _key(value: Any) -> str:
    return json.dumps(_whole(value), default=str)
