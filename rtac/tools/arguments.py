"""A plan's JSON values as the objects that a function's type hints ask for."""

import enum
from collections.abc import Mapping
from functools import cache
from typing import Any, Literal, get_args, get_origin

from rtac.tools.hints import schema_of_class
from rtac.tools.live_types import UNIONS, class_hints, is_model, is_record, unwrapped
from rtac.tools.values import to_json


def from_json(value: Any, hint: Any) -> Any:
    """Raises `ValueError` or `TypeError` for a value that does not fit."""
    if (inner := unwrapped(hint)) is not hint:
        return from_json(value, inner)
    kind, arguments = get_origin(hint) or hint, get_args(hint)
    if kind in UNIONS:
        return _first_fit(value, arguments)
    if kind is Literal:
        return _literal(value, arguments)
    if not isinstance(kind, type) or (type(value) is kind and not arguments):
        return value
    if is_record(kind):
        hinted = class_hints(kind)
        fields = _expect(value, Mapping).items()
        return kind(**{name: from_json(item, hinted.get(name)) for name, item in fields})
    json_type = schema_of_class(kind.__module__, kind.__name__).get("type")
    if json_type == "array":
        return _collection(_expect(value, list), kind, arguments)
    if json_type == "object":
        key_hint, item_hint = arguments or (Any, Any)
        pairs = _expect(value, Mapping).items()
        return {from_json(key, key_hint): from_json(item, item_hint) for key, item in pairs}
    if json_type or is_model(kind) or issubclass(kind, enum.Enum):
        return _validated(value, kind)
    return value


def _first_fit(value: Any, options: tuple[Any, ...]) -> Any:
    if type(value) in options:
        return value
    faults = []
    for option in options:
        try:
            return from_json(value, option)
        except (ValueError, TypeError) as error:
            faults.append(str(error))
    raise ValueError("; or ".join(faults))


def _literal(value: Any, options: tuple[Any, ...]) -> Any:
    for option in options:
        if to_json(option) == value:
            return option
    raise ValueError(f"{value!r} is not one of {to_json(options)}")


def _collection(items: list[Any], kind: type, arguments: tuple[Any, ...]) -> Any:
    if kind is tuple and arguments and ... not in arguments:
        if len(items) != len(arguments):
            raise ValueError(f"expected {len(arguments)} items, not {len(items)}")
        return tuple(map(from_json, items, arguments))
    converted = [from_json(item, arguments[0] if arguments else Any) for item in items]
    return kind(converted) if kind in (tuple, set, frozenset) else converted


def _validated(value: Any, kind: type) -> Any:
    from pydantic import ValidationError

    try:
        return _adapter(kind).validate_python(value)
    except ValidationError as error:
        faults = [" ".join([*map(str, each["loc"]), each["msg"]]) for each in error.errors()]
        raise ValueError("; ".join(faults)) from None


@cache
def _adapter(kind: type) -> Any:
    from pydantic import TypeAdapter

    return TypeAdapter(kind)


def _expect(value: Any, kind: Any) -> Any:
    if not isinstance(value, kind):
        raise TypeError(f"expected a {kind.__name__.lower()}, not {type(value).__name__}")
    return value
