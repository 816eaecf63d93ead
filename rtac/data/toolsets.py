"""The toolsets of rows. Equal tools and equal toolsets are one object, which keeps memory small."""

import json
from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache
from typing import Any
from weakref import WeakValueDictionary

from rtac.data.cells import list_cell
from rtac.data.manifest import TOOL_LISTS
from rtac.errors import RtacError
from rtac.tools import Tool, Toolset

# Keyed by the tools' ids, which stay valid because a living toolset holds its tools.
_toolsets: WeakValueDictionary[tuple[int, ...], Toolset] = WeakValueDictionary()


def shared_toolset(tools: Iterable[Tool], base: Toolset) -> Toolset | None:
    """The one toolset object that holds `tools`, or None if that is `base`."""
    # The base's own tool is preferred to an equal one: it has the function to run.
    listed = [base[tool.name] if base.get(tool.name) == tool else tool for tool in tools]
    if _is_base(listed, base):
        return None
    toolset = _toolsets.get(tuple(map(id, listed)))
    if toolset is None:
        toolset = Toolset(listed)
        _toolsets[tuple(map(id, toolset.values()))] = toolset
    return toolset


def row_toolset(row: Mapping[str, Any], base: Toolset) -> Toolset | None:
    """`tools` stands in place of the base, and `added_tools` extends it or replaces by name."""
    if row.get("tool_list"):
        raise RtacError(f"its `tool_list` is not in the {TOOL_LISTS} of the dataset's folder")
    whole, added = list_cell(row, "tools"), list_cell(row, "added_tools")
    if whole is None and not added:
        return None
    tools = list(base.values()) if whole is None else _read_tools(whole, base)
    if added:
        tools = list({tool.name: tool for tool in tools + _read_tools(added, base)}.values())
    return shared_toolset(tools, base)


def tool_cells(toolset: Toolset | None, base: Toolset, compact: bool) -> dict[str, list[Any]]:
    """What `row_toolset` reads back. Compact cells spell out only what the base lacks."""
    if toolset is None or _is_base(toolset.values(), base):
        return {}
    if not compact:
        return {"tools": toolset.to_schemas()}
    own = Toolset(tool for tool in toolset.values() if base.get(tool.name) != tool)
    if list(toolset)[: len(base)] == list(base):
        return {"added_tools": own.to_schemas()}
    schemas = dict(zip(own, own.to_schemas(), strict=True))
    return {"tools": [schemas.get(name, name) for name in toolset]}


def _is_base(tools: Collection[Tool], base: Toolset) -> bool:
    return len(tools) == len(base) and list(tools) == list(base.values())


def _read_tools(entries: list[Any], base: Toolset) -> list[Tool]:
    """An entry is a schema, the name of a base tool, or docstring text."""
    tools: list[Tool] = []
    for entry in entries:
        if not isinstance(entry, str):
            tools += _from_schema(json.dumps(entry, default=str))
        elif entry in base:
            tools.append(base[entry])
        elif found := Toolset.from_docstrings(entry, warn=False):
            tools += found.values()
        elif entry.strip():
            raise RtacError(f"{entry[:60]!r} is neither a known tool's name nor a definition")
    return tools


@lru_cache(maxsize=20_000)
def _from_schema(text: str) -> tuple[Tool, ...]:
    return tuple(Toolset.from_schemas([json.loads(text)]).values())
