"""Tools that exist only as schemas, made to run.

A result is made up from the tool's `returns`, and is the same for the same call. The only error is
an ID that does not exist. Reference plans tell the simulation which parameters take IDs, and which
IDs a request's world holds; an error names the bad value and never the right one.
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

from rtac.agent.effects import identity
from rtac.errors import RtacError
from rtac.plan import ToolCall, compile_plan
from rtac.tools import Schema, Tool, Toolset

# A tool's name, and one of its parameters.
Place = tuple[str, str]

_SAYS_ID = re.compile(r"(?<![A-Za-z])(?i:ids?|code|key|ref(?:erence)?|number)\b|[a-z]Ids?\b")
_MADE_UP = re.compile(r"ZX-\d{5}")


class World:
    """The tools of one request. Run the reference plan first, so that its IDs exist."""

    def __init__(self, schemas: Toolset, id_places: Iterable[Place] = ()) -> None:
        self.tools = Toolset(replace(x, function=partial(self._call, x)) for x in schemas.values())
        self._id_places = set(id_places)
        self._ids: set[str] = set()
        self._is_open = True

    def run_reference(self, code: str) -> list[ToolCall]:
        """Its calls, up to its question if it has one."""
        execution = compile_plan(code, self.tools).start()
        while (ready := execution.ready) and ready[0].tool in self.tools:
            call = ready[0]
            execution.give(call.number, self._call(self.tools[call.tool], **call.arguments))
        self._is_open = False
        return execution.trace

    def _call(self, tool: Tool, /, **arguments: Any) -> Any:
        for name, value in arguments.items():
            if self._is_open:
                self._ids.update(_texts(value))
            elif (tool.name, name) in self._id_places:
                for unknown in (text for text in _texts(value) if text not in self._ids):
                    raise RtacError(f"{name}: there is no record with the ID {unknown!r}")
        return self._value(tool.returns or _described(tool), Random(identity(tool, arguments)))

    def _value(self, schema: Schema, random: Random) -> Any:
        if "enum" in schema:
            return random.choice(schema["enum"])
        match schema.get("type"):
            case "array":
                return [self._value(schema.get("items", {}), random) for _ in range(3)]
            case "object":
                return {k: self._value(v, random) for k, v in schema.get("properties", {}).items()}
            case "integer" | "number":
                return random.randint(1, 60)
            case "boolean":
                return random.random() < 0.5
            case "null":
                return None
        self._ids.add(made := f"ZX-{random.randint(10_000, 99_999)}")
        return made


def id_places(schemas: Toolset, references: Iterable[str]) -> set[Place]:
    """Parameters that speak of an ID, and that some reference plan fills from a result."""
    filled: set[Place] = set()
    for code in references:
        with suppress(RtacError):
            for call in World(schemas).run_reference(code):
                made = (k for k, v in call.arguments.items() if any(map(_MADE_UP.match, _texts(v))))
                filled.update((call.tool, name) for name in made)
    parameters = ((tool.name, each) for tool in schemas.values() for each in tool.parameters)
    return filled & {
        (tool, x.name) for tool, x in parameters if _SAYS_ID.search(f"{x.name} {x.description}")
    }


def _described(tool: Tool) -> Schema:
    """For a tool that declares no result."""
    if re.search(r"\b(?:list of|lists|IDs)\b", tool.description, re.IGNORECASE):
        return {"type": "array"}
    is_number = re.search(r"\b(?:number of|a number|how many|count)\b", tool.description, re.I)
    return {"type": "number" if is_number else "string"}


def _texts(value: Any) -> list[str]:
    return [x for x in (value if isinstance(value, list) else [value]) if isinstance(x, str)]
