"""The tools that a plan may call, by name."""

import dataclasses
import hashlib
import json
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from rtac.errors import RtacError
from rtac.tools.schemas import read_schemas, write_schema
from rtac.tools.tool import Tool


class Toolset(Mapping[str, Tool]):
    """An ordered mapping of name to tool. Two different tools cannot share a name.

    Readers are imported where they are used, so that a command pays only for the one it needs.
    """

    def __init__(self, tools: Iterable[Tool] = ()) -> None:
        self._tools: dict[str, Tool] = {}
        self._fingerprint: str | None = None
        self.add(*tools)

    @classmethod
    def load(cls, *sources: str | Path) -> "Toolset":
        """Reads bundled names and files."""
        from rtac.tools.sources import read_source

        return cls(tool for source in sources for tool in read_source(source))

    @classmethod
    def from_schemas(cls, schemas: Iterable[Mapping[str, Any]]) -> "Toolset":
        """Reads function schemas of any supported shape. Opens no file, URL or command."""
        return cls(read_schemas(schemas))

    @classmethod
    def from_docstrings(cls, text: str) -> "Toolset":
        """Reads each `def` and its docstring from text that need not be valid Python."""
        from rtac.tools.docstring_text import read_docstring_text

        return cls(read_docstring_text(text))

    def to_schemas(self) -> list[dict[str, Any]]:
        """JSON that `from_schemas` reads back, without the functions and bound arguments."""
        return [write_schema(tool) for tool in self._tools.values()]

    @property
    def fingerprint(self) -> str:
        """A hash of all that a model can see of the tools, their order included."""
        if self._fingerprint is None:
            self._fingerprint = hashlib.sha256(json.dumps(self.to_schemas()).encode()).hexdigest()
        return self._fingerprint

    def add(self, *tools: Tool) -> None:
        """Adds all of `tools` or, if a name is taken by a different tool, none."""
        added: dict[str, Tool] = {}
        for tool in tools:
            known = added.setdefault(tool.name, self._tools.get(tool.name, tool))
            if known is not tool and not _same(known, tool):
                raise RtacError(f"two different tools are named {tool.name!r}; rename or drop one")
        self._tools.update(added)
        self._fingerprint = None

    def replace(self, tool: Tool) -> None:
        """Puts `tool` in the place of the tool with its name."""
        self._require(tool.name)
        self._tools[tool.name] = tool
        self._fingerprint = None

    def remove(self, name: str) -> None:
        self._require(name)
        del self._tools[name]
        self._fingerprint = None

    def bind(self, /, **values: Any) -> "Toolset":
        """A copy whose tools get these arguments from the caller; no plan sees or sets them."""
        known = {parameter.name for tool in self.values() for parameter in tool.parameters}
        for name in values:
            if name not in known:
                raise RtacError(f"cannot bind {name!r}: no tool has such a parameter")
        return Toolset(_bind(tool, values) for tool in self.values())

    def _require(self, name: str) -> None:
        if name not in self._tools:
            raise RtacError(f"there is no tool named {name!r}")

    def __getitem__(self, name: str) -> Tool:
        return self._tools[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._tools)

    def __len__(self) -> int:
        return len(self._tools)

    def __repr__(self) -> str:
        return f"Toolset({', '.join(self._tools)})"


def _same(one: Tool, other: Tool) -> bool:
    # Equality covers only what a model sees; a repeat must also run the same way.
    return one == other and one.function == other.function and one.bound == other.bound


def _bind(tool: Tool, values: Mapping[str, Any]) -> Tool:
    bound = {each.name: values[each.name] for each in tool.parameters if each.name in values}
    free = tuple(each for each in tool.parameters if each.name not in bound)
    return dataclasses.replace(tool, parameters=free, bound={**tool.bound, **bound})
