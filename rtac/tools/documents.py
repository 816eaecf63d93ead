"""JSON, JSON Lines and YAML text as plain JSON values."""

import json
import re
from typing import Any

from rtac.errors import RtacError
from rtac.files import json_fault

_SPACE = re.compile(r"\s*")


def parse_json(text: str, place: str) -> list[tuple[str, Any]]:
    """Each top-level value with its place: one for JSON, one a line for JSON Lines."""
    decoder = json.JSONDecoder()
    values = []
    position, line = 0, 1
    try:
        while (start := _end_of_space(text, position)) < len(text):
            line += text.count("\n", position, start)
            value, position = decoder.raw_decode(text, start)
            values.append((f"{place}:{line}", _plain(value)))
            line += text.count("\n", start, position)
    except ValueError as error:
        raise RtacError(f"{place}:{getattr(error, 'lineno', line)}: {json_fault(error)}") from None
    return [(place, values[0][1])] if len(values) == 1 else values


def parse_yaml(text: str, place: str) -> list[tuple[str, Any]]:
    from rtac.yaml_text import parse_documents

    try:
        return [(place, _plain(value)) for value in parse_documents(text, place)]
    except (ValueError, TypeError) as error:
        raise RtacError(f"{place}: holds a value that JSON cannot: {error}") from None


def _plain(value: Any) -> Any:
    """Makes every key text and NaN null, and refuses what cannot be printed, as half an emoji."""
    return json.loads(json.dumps(value, ensure_ascii=False).encode(), parse_constant=lambda _: None)


def _end_of_space(text: str, position: int) -> int:
    space = _SPACE.match(text, position)
    return space.end() if space else position
