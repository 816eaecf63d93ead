"""JSON, JSON Lines and YAML text as plain JSON values."""

import json
import re
from typing import Any

from rtac.errors import RtacError

# What aliases may add to a YAML document, in characters.
MAX_ALIAS_GROWTH = 10_000_000
_SPACE = re.compile(r"\s*")
_YAML_BOOLEAN = re.compile(r"(?i)true|false")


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
    except json.JSONDecodeError as error:
        raise RtacError(f"{place}:{error.lineno}: not valid JSON: {error.msg}") from None
    except ValueError as error:
        raise RtacError(f"{place}:{line}: not valid JSON: {error}") from None
    return [(place, values[0][1])] if len(values) == 1 else values


def parse_yaml(text: str, place: str) -> list[tuple[str, Any]]:
    import yaml

    values = []
    try:
        loader = yaml.SafeLoader(text)
        for node in yaml.compose_all(text, yaml.SafeLoader):
            if _prepare(node, {}) > 2 * len(text) + MAX_ALIAS_GROWTH:
                raise RtacError(f"{place}: its aliases expand past {MAX_ALIAS_GROWTH:,} characters")
            values.append((place, _plain(loader.construct_document(node))))
    except (yaml.YAMLError, ValueError, TypeError, LookupError) as error:
        reason = " ".join(str(error).replace('in "<unicode string>",', "at").split())
        raise RtacError(f"{place}: not valid YAML: {reason}") from None
    return [(place, value) for place, value in values if value is not None]


def _prepare(node: Any, sizes: dict[int, float]) -> float:
    """The node's size with its aliases expanded, which is endless if it holds itself.

    On the way it keeps `no`, `on`, `12:30` and dates as text, as YAML 1.2 and OpenAPI do.
    """
    if node.id == "scalar":
        kind = node.tag.rpartition(":")[2]
        word = kind == "bool" and not _YAML_BOOLEAN.fullmatch(node.value)
        if word or kind in ("timestamp", "value") or (kind == "int" and ":" in node.value):
            node.tag = "tag:yaml.org,2002:str"
        return len(node.value) + 1
    if id(node) not in sizes:
        sizes[id(node)] = float("inf")
        pairs = node.id == "mapping"
        children = [each for pair in node.value for each in pair] if pairs else node.value
        sizes[id(node)] = 1 + sum(_prepare(child, sizes) for child in children)
    return sizes[id(node)]


def _plain(value: Any) -> Any:
    """Makes every key text, and refuses what could not be printed, such as half an emoji."""
    return json.loads(json.dumps(value, ensure_ascii=False).encode())


def _end_of_space(text: str, position: int) -> int:
    space = _SPACE.match(text, position)
    return space.end() if space else position
