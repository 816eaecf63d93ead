"""Finds out what a source of tools is, and hands it to the right reader.

Readers are imported where they are used, so that a command pays only for the one it needs.
"""

import dataclasses
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from rtac.errors import RtacError, UsageError, needs_extra
from rtac.files import STDIN, read_text
from rtac.tools.devrev import BUNDLED
from rtac.tools.documents import parse_json, parse_yaml
from rtac.tools.json_schema import Normaliser
from rtac.tools.remote import Remote, is_url, shown
from rtac.tools.schemas import read_schema
from rtac.tools.tool import Tool

MCP_PREFIX = "mcp:"
_JSON_SUFFIXES = (".json", ".jsonl", ".ndjson")
_YAML_SUFFIXES = (".yaml", ".yml")
# Where request bodies, server replies and benchmark rows keep their lists of tools.
_LIST_KEYS = ("tools", "functions", "function", "function_declarations", "functionDeclarations")


def read_source(source: str | Path | Remote) -> list[Tool]:
    remote = source if isinstance(source, Remote) else Remote(source)
    try:
        tools = _read(remote)
    except RecursionError:
        raise RtacError(f"{label(source)}: nested too deeply") from None
    if not tools:
        raise RtacError(f"{label(source)}: no tools found; expected functions, schemas or a spec")
    return tools


def label(source: str | Path | Remote) -> str:
    """The source as messages name it."""
    text = str(source.source if isinstance(source, Remote) else source)
    return shown(text) if is_url(text.removeprefix(MCP_PREFIX)) else text


def read_content(text: str, suffix: str, remote: Remote) -> list[Tool]:
    """Reads a file's or a URL's text by its suffix or, without a known one, by its content."""
    place = label(remote)
    if suffix == ".py":
        from rtac.tools.python_file import read_python

        _refuse_settings(remote)
        return read_python(text, Path(remote.source))
    if suffix in _YAML_SUFFIXES:
        return _read_documents(parse_yaml(text, place), remote)
    if suffix in _JSON_SUFFIXES or text.lstrip("[ \t\n").startswith("{"):
        return _read_documents(parse_json(text, place), remote)
    from rtac.tools.docstring_text import has_definitions, read_docstring_text

    if not has_definitions(text):
        return _read_documents(parse_yaml(text, place), remote)
    _refuse_settings(remote)
    return read_docstring_text(text, place)


def _read(remote: Remote) -> list[Tool]:
    source = remote.source
    if isinstance(source, str):
        if source in BUNDLED:
            _refuse_settings(remote)
            return list(BUNDLED[source])
        if source.startswith(MCP_PREFIX) or _is_mcp_url(source):
            return _read_mcp(source.removeprefix(MCP_PREFIX).strip(), remote)
        if is_url(source):
            return read_content(_download(source, remote), "", remote)
    if source != STDIN and not Path(source).exists():
        bundled = " and ".join(BUNDLED)
        raise RtacError(f"{source}: no such file (the bundled toolsets are {bundled})")
    if Path(source).is_dir():
        _refuse_settings(remote)
        return _read_folder(Path(source))
    return read_content(read_text(source), Path(source).suffix.lower(), remote)


def _read_folder(folder: Path) -> list[Tool]:
    """Packages above this one register a function from a folder to its tools, or to none."""
    from importlib.metadata import entry_points

    for reader in entry_points(group="rtac.tool_folders"):
        if tools := reader.load()(folder):
            return list(tools)
    raise RtacError(f"{folder}: a folder that `rtac build` did not write; name a file in it")


def _is_mcp_url(source: str) -> bool:
    return is_url(source) and shown(source).rstrip("/").endswith("/mcp")


def _read_mcp(target: str, remote: Remote) -> list[Tool]:
    _refuse_settings(
        remote, "operations", "timeout", "headers" if is_url(target) else "environment"
    )
    with needs_extra("mcp"):
        from rtac.tools.mcp_client import read_mcp

    return read_mcp(target, remote)


def _download(url: str, remote: Remote) -> str:
    from rtac.tools.http import Service, origin

    # The credentials are the service's, and its spec may be kept by someone else.
    if origin(url) != origin(remote.base_url or url):
        remote = Remote(url, timeout=remote.timeout)
    return Service(remote).text(url)


def _read_documents(documents: list[tuple[str, Any]], remote: Remote) -> list[Tool]:
    first = documents[0][1] if documents else None
    if isinstance(first, dict) and first.keys() & {"openapi", "swagger"}:
        return _read_openapi(first, remote)
    if isinstance(first, dict) and "mcpServers" in first:
        raise RtacError(f"{label(remote)}: a file starts no server; pass --tools 'mcp:COMMAND'")
    if not isinstance(first, dict | list):
        return []
    _refuse_settings(remote)
    normaliser = Normaliser()
    found: dict[str, tuple[str, Tool]] = {}
    for place, document in documents:
        for entry_place, entry in _entries(place, document):
            tool = read_schema(entry, normaliser, entry_place)
            earlier_place, earlier = found.setdefault(tool.name, (entry_place, tool))
            if earlier != tool:
                places = f"{earlier_place} and {entry_place}"
                raise RtacError(f"two different tools are named {tool.name!r}: {places}")
    return [tool for _, tool in found.values()]


def _read_openapi(spec: dict[str, Any], remote: Remote) -> list[Tool]:
    from rtac.tools.openapi import read_openapi

    _refuse_settings(remote, "base_url", "headers", "query", "operations", "timeout")
    try:
        return read_openapi(spec, remote)
    except RtacError as error:
        raise RtacError(f"{label(remote)}: {error}") from None


def _entries(place: str, document: Any) -> Iterator[tuple[str, Any]]:
    """The schemas in a list, in an object that holds a list, or standing alone."""
    if isinstance(document, dict):
        holder = document["result"] if isinstance(document.get("result"), dict) else document
        lists = (holder[key] for key in _LIST_KEYS if isinstance(holder.get(key), list))
        document = next(lists, document)
    if not isinstance(document, list):
        yield place, document
        return
    for number, entry in enumerate(document, 1):
        yield from _entries(f"{place}, tool {number}", entry)


def _refuse_settings(remote: Remote, *usable: str) -> None:
    """A setting that a source would ignore was meant for another."""
    for field in dataclasses.fields(remote):
        value = getattr(remote, field.name)
        if value and value != field.default and field.name not in ("source", *usable):
            setting = field.name.replace("_", " ")
            raise UsageError(f"{label(remote)} takes no {setting}; put it after its own --tools")
