"""Logged calls as a program, with references where an argument came from an earlier result."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from rtac.plan import Plan
from rtac.plan.tree import Call, Index, Result, Value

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
    origins: dict[str, Value] = {}
    steps: list[Call] = []
    said = said.casefold()
    for calls in rounds:
        for call in calls:
            arguments = {k: _linked(v, origins, said) for k, v in call.arguments.items()}
            steps.append(Call(call.name, arguments))
        for index, call in enumerate(calls, len(steps) - len(calls)):
            parts = _parts(Result(0, index), call.result)
            # The latest result wins, and within one result the shortest path.
            origins.update(reversed([(_key(part), path) for path, part in parts]))
    return Plan(tuple(steps)).code


def _linked(value: Any, origins: dict[str, Value], said: str) -> Value:
    if origins and (origin := origins.get(_key(value))) and _is_telling(value, said):
        return origin
    if isinstance(value, list | tuple):
        return [_linked(item, origins, said) for item in value]
    if isinstance(value, dict):
        return {str(key): _linked(item, origins, said) for key, item in value.items()}
    return value if value is None or isinstance(value, int | float) else str(value)


def _parts(origin: Value, result: Any) -> Iterator[tuple[Value, Any]]:
    """A result and all that is in it, outermost first, each with the expression that reads it."""
    level = [(origin, result)]
    for _ in range(_MAX_DEPTH):
        yield from level
        level = [
            (Index(path, key), part) for path, value in level for key, part in _children(value)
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
    return repr(_whole(value))
