"""The tools that a plan may call, by name."""

import dataclasses
import hashlib
import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from rtac.errors import RtacError
from rtac.tools.deferred import Deferred
from rtac.tools.remote import Remote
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
    def load(cls, *sources: str | Path | Remote) -> "Toolset":
        """Reads bundled names, files, URLs and `mcp:` servers. A `.py` file is not imported."""
        from rtac.tools.sources import label, read_source

        toolset = cls()
        for source in sources:
            tools = read_source(source)
            try:
                toolset.add(*tools)
            except RtacError as error:
                raise RtacError(f"{label(source)}: {error}") from None
        return toolset

    @classmethod
    def from_functions(cls, functions: Iterable[Callable[..., Any]]) -> "Toolset":
        """Reads each function's type hints and its Google, NumPy or Sphinx docstring."""
        from rtac.tools.functions import read_functions

        return cls(read_functions(functions))

    @classmethod
    def from_schemas(cls, schemas: Iterable[Mapping[str, Any]]) -> "Toolset":
        """Reads function schemas of any supported shape. Opens no file, URL or command."""
        return cls(read_schemas(schemas))

    @classmethod
    def from_docstrings(cls, text: str, *, warn: bool = True) -> "Toolset":
        """Reads each `def` and its docstring from text that need not be valid Python.

        A later `def` replaces an earlier one of its name; `warn` says so where they differ.
        """
        from rtac.tools.docstring_text import read_docstring_text

        return cls(read_docstring_text(text, "tool text", warn))

    def to_schemas(self) -> list[dict[str, Any]]:
        """JSON that `from_schemas` reads back, without the functions and bound arguments."""
        return [write_schema(tool) for tool in self._tools.values()]

    @property
    def fingerprint(self) -> str:
        """A hash of all that a model can see of the tools, their order included."""
        if self._fingerprint is None:
            self._fingerprint = hashlib.sha256(json.dumps(self.to_schemas()).encode()).hexdigest()
        return self._fingerprint

    def add(self, *tools: Tool | Callable[..., Any]) -> None:
        """Adds all of the tools or functions or, if a name is taken by a different tool, none."""
        added: dict[str, Tool] = {}
        for tool in map(_as_tool, tools):
            known = added.setdefault(tool.name, self._tools.get(tool.name, tool))
            if known is not tool and not _same(known, tool):
                raise RtacError(f"two different tools are named {tool.name!r}; rename or drop one")
        self._tools.update(added)
        self._fingerprint = None

    def replace(self, tool: Tool | Callable[..., Any]) -> None:
        """Puts a tool or function in the place of the tool with its name."""
        tool = _as_tool(tool)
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

    def prepare(self) -> None:
        """Imports tool files and checks credentials, so that neither fails mid-plan."""
        for tool in self._tools.values():
            if isinstance(tool.function, Deferred):
                tool.function.prepare()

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


def _as_tool(given: Tool | Callable[..., Any]) -> Tool:
    if isinstance(given, Tool):
        return given
    (tool,) = Toolset.from_functions([given]).values()
    return tool


def _same(one: Tool, other: Tool) -> bool:
    # Equality covers only what a model sees; a repeat must also run the same way.
    return one == other and one.function == other.function and one.bound == other.bound


def _bind(tool: Tool, values: Mapping[str, Any]) -> Tool:
    bound = {each.name: values[each.name] for each in tool.parameters if each.name in values}
    free = tuple(each for each in tool.parameters if each.name not in bound)
    return dataclasses.replace(tool, parameters=free, bound={**tool.bound, **bound})
