"""Typed values from a row, whether it came from JSON or from a table whose cells are all text."""

import ast
import json
from collections.abc import Mapping
from typing import Any

from rtac.errors import RtacError


def text_cell(row: Mapping[str, Any], column: str) -> str:
    value = row.get(column)
    if value is None:
        return ""
    if not isinstance(value, str):
        raise RtacError(f"`{column}` must be text, not {type(value).__name__}")
    try:
        value.encode()
    except UnicodeEncodeError:
        raise RtacError(f"`{column}` holds half of a surrogate pair, which is not text") from None
    return value


def list_cell(row: Mapping[str, Any], column: str) -> list[Any] | None:
    """A list, or its JSON or Python text. None where the cell is absent or blank."""
    value = row.get(column)
    if isinstance(value, str):
        value = decoded(value) if value.strip() else None
    if value is not None and not isinstance(value, list):
        raise RtacError(f"`{column}` must be a list, not {str(value)[:60]!r}")
    return value


def decoded(text: str) -> Any:
    """The value that JSON or a Python literal spells, or else the text itself."""
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        pass
    try:
        return ast.literal_eval(text.strip())
    except (ValueError, TypeError, SyntaxError, RecursionError, MemoryError):
        return text
