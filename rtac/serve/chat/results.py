"""The text of a tool message as a value or an error, and values as the arguments of a call."""

import json
import re
from typing import Any

from pydantic_core import from_json

from rtac.data.cells import decoded
from rtac.tools import Schema, Tool

# Several frameworks send `str(result)`. Python's parser is slow, so it gets only short texts.
_PYTHON_VALUE = re.compile(r"\s*(?:[\[{].{0,100000}|True|False|None)", re.DOTALL)
_ERROR_TEXT = re.compile(
    r"""\A\s*(?:
        (?:error|exception|[\w.]{1,80}(?-i:Error|Exception))(?::|\(|\s*\Z)
      | error\ (?:in|while|when|calling|executing|invoking|running|\d{3})\b
      | an\ error\ occurred | traceback\ \(most\ recent
    ) | fix\ (?:the\ errors\ and\ try\ again|your\ mistakes)\.\Z""",
    re.IGNORECASE | re.VERBOSE,
)


def read_result(text: str) -> Any:
    """JSON, or a list, dict or constant as Python prints it, or else the text itself."""
    try:
        value = decoded(text) if _PYTHON_VALUE.fullmatch(text) else from_json(text)
        # Whatever is passed on must be JSON again: no sets, NaN or half characters.
        return from_json(json.dumps(value, allow_nan=False))
    except (ValueError, TypeError, RecursionError):
        return text


def error_in(result: Any) -> str | None:
    """The API has no mark for a failed call, so this goes by the usual ways of writing one."""
    if isinstance(result, str):
        return result.strip() if _ERROR_TEXT.search(result) else None
    if not isinstance(result, dict):
        return None
    error, message = result.get("error"), result.get("message")
    if error and isinstance(error, str | dict):
        return as_text(error.get("message", error) if isinstance(error, dict) else error)
    is_marked = any(result.get(key) is True for key in ("error", "isError", "is_error"))
    is_explained = message and (result.get("status") == "error" or result.get("success") is False)
    return as_text(message or result) if is_marked or is_explained else None


def as_text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def fitted_arguments(tool: Tool, arguments: dict[str, Any]) -> dict[str, Any]:
    """With no result type declared, the compiler could not fit a result to its parameter."""
    schemas = {parameter.name: parameter.schema for parameter in tool.parameters}
    return {name: _fitted(value, schemas.get(name, {})) for name, value in arguments.items()}


def _fitted(value: Any, schema: Schema) -> Any:
    shapes = [shape for shape in schema.get("anyOf", [schema]) if shape.get("type") != "null"]
    if value is None or len(shapes) != 1:
        return value
    kind, item = shapes[0].get("type"), shapes[0].get("items", {})
    if kind == "string":  # such as the ID 1182, which was read as a number
        return as_text(value)
    if kind != "array":
        return value
    items = value if isinstance(value, list) else [value]
    if item.get("type") not in (None, "array"):  # `[var_1]`, where that is a list already
        items = [one for each in items for one in (each if isinstance(each, list) else [each])]
    return [_fitted(each, item) for each in items]
