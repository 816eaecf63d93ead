"""What Python's type hints mean as JSON Schema, whether read from source or from live objects."""

import math
import sys
from collections.abc import Mapping
from typing import Any

from rtac.tools.tool import Schema
from rtac.tools.type_names import schema_of_type_name

# Pydantic's `Field` options. A length gives both keywords; the one that misses the type is dropped.
FIELD_OPTIONS = {
    "description": ("description",),
    "gt": ("exclusiveMinimum",),
    "ge": ("minimum",),
    "lt": ("exclusiveMaximum",),
    "le": ("maximum",),
    "multiple_of": ("multipleOf",),
    "pattern": ("pattern",),
    "min_length": ("minLength", "minItems"),
    "max_length": ("maxLength", "maxItems"),
}
_KNOWN_PACKAGES = {*sys.stdlib_module_names, "pydantic", "typing_extensions"}


def schema_of_class(module: str, name: str) -> Schema:
    """For the standard library's and Pydantic's classes; a user's own `Time` or `Map` is `{}`."""
    return schema_of_type_name(name) if is_standard(module) and name != "object" else {}


def is_standard(module: str) -> bool:
    return module.partition(".")[0] in _KNOWN_PACKAGES


def schema_of_generic(base: Schema, arguments: list[Schema], fixed_length: bool) -> Schema:
    """`list[int]` from `list` and `int`. `fixed_length` is for a tuple without `...`."""
    if base.get("type") == "object" and arguments:
        return base | {"additionalProperties": arguments[-1]}
    if base.get("type") == "array" and arguments:
        length = {"minItems": len(arguments), "maxItems": len(arguments)} if fixed_length else {}
        return base | {"items": {"anyOf": arguments}} | length
    return base


def with_options(schema: Schema, options: Mapping[str, Any]) -> Schema:
    return schema | {
        keyword: options[option]
        for option, keywords in FIELD_OPTIONS.items()
        for keyword in keywords
        if options.get(option) is not None
    }


def record(fields: Mapping[str, Schema]) -> Schema:
    """An object whose fields each say whether they are `required`."""
    return {"type": "object", "properties": dict(fields)}


def field(schema: Schema, required: bool, default: Any = None) -> Schema:
    """A field for `record`. A default is kept only if it is plain JSON."""
    known = {"default": default} if default is not None and _is_json(default) else {}
    return schema | known | {"required": required}


def _is_json(value: Any) -> bool:
    if isinstance(value, dict):
        return all(isinstance(key, str) and _is_json(item) for key, item in value.items())
    if isinstance(value, list):
        return all(map(_is_json, value))
    if isinstance(value, float):
        return math.isfinite(value)
    return value is None or isinstance(value, str | int)
