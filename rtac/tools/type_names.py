"""Types as they are named in schemas, type hints and docstrings."""

import re

from rtac.tools.tool import Schema

_NAMES = {
    "string": "str string text path emailstr httpurl anyurl",
    "integer": "int integer long",
    "number": "float number double decimal",
    "boolean": "bool boolean",
    "null": "none nonetype null",
    "array": "list array tuple set frozenset sequence iterable iterator collection",
    "object": "dict dictionary object mapping map",
}
_FORMATS = {"date": "date", "datetime": "date-time", "time": "time", "uuid": "uuid"}
_SCHEMAS: dict[str, Schema] = {
    **{name: {"type": kind} for kind, names in _NAMES.items() for name in names.split()},
    **{name: {"type": "string", "format": form} for name, form in _FORMATS.items()},
}
# "array of strings", "list[str]" and "integer (int32)" all begin with the type's name.
_NAME_AND_ITEM = re.compile(r"\s*(\w*)(?:(?:\s+of\s+|\s*[\[<])(\w+))?")


def schema_of_type_name(text: str) -> Schema:
    """A new schema for a name such as `int`, `Boolean` or `array of strings`; `{}` if unknown."""
    name, item = _NAME_AND_ITEM.findall(text.lower())[0]
    schema = dict(_SCHEMAS.get(name, {}))
    items = _SCHEMAS.get(item) or _SCHEMAS.get(item.removesuffix("s"))
    # "array of objects" is said of any things, so it does not demand dicts.
    if schema.get("type") == "array" and items and item != "objects":
        schema["items"] = dict(items)
    return schema
