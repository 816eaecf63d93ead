"""Where an unfinished line stands: in which call, list or object, and at which of its parts."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from rtac.plan.schemas import alternatives, items_of
from rtac.tools import Schema, Tool

CALL = re.compile(r" *(\w+) = ([^ (]+)\(")
_MARK = re.compile(r'"(?:[^"\\]|\\.)*"?|[][(){}]|, |(?<![=!<>])=(?!=)|: ')
_CLOSERS = {"(": ")", "[": "]", "{": "}"}


@dataclass
class Frame:
    """An open bracket. Its parts are named if it has `fields`, and otherwise all of one type."""

    closer: str
    fields: Mapping[str, Schema] | None = None
    required: tuple[str, ...] = ()
    # The type of the value under way; None while its name is still being written.
    schema: Schema | None = None
    given: list[str] = field(default_factory=list)
    # Where the name or value under way begins.
    start: int = 0


def open_frames(line: str, start: int, tool: Tool) -> list[Frame]:
    """The brackets that are open at the end of a call whose arguments begin at `start`."""
    fields = {parameter.name: parameter.schema for parameter in tool.parameters}
    required = tuple(parameter.name for parameter in tool.parameters if parameter.required)
    frames = [Frame(")", fields, required, start=start)]
    for match in _MARK.finditer(line, start):
        mark, frame = match[0], frames[-1]
        if mark in _CLOSERS:
            is_literal = match.start() == frame.start and frame.schema is not None
            frames.append(_opened(mark, frame.schema if is_literal else None, match.end()))
        elif mark == frame.closer:
            frames.pop()
            if not frames:
                break
        elif mark == ", ":
            frame.start = match.end()
            frame.schema = frame.schema if frame.fields is None else None
        elif mark in ("=", ": ") and frame.fields is not None and frame.schema is None:
            frame.given.append(line[frame.start : match.start()].strip('"'))
            frame.schema, frame.start = frame.fields.get(frame.given[-1], {}), match.end()
    return frames


def _opened(bracket: str, schema: Schema | None, start: int) -> Frame:
    schema = alternatives(schema or {})[0]
    if bracket == "{" and schema.get("properties"):
        fields = {str(name): each for name, each in schema["properties"].items()}
        return Frame("}", fields, tuple(schema.get("required", ())), start=start)
    return Frame(_CLOSERS[bracket], schema=items_of(schema), start=start)
