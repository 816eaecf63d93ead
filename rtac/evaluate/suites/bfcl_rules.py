"""Whether calls answer a BFCL row, by the rules of that benchmark's own checker.

The rules are kept as they are, oddities included, so that scores agree with it row by row.
A gold call lists the accepted values of each parameter; `""` among them makes it optional.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

OPTIONAL = ""

_TYPES: dict[str, type] = {
    "string": str,
    "any": str,
    "integer": int,
    "float": float,
    "boolean": bool,
    "array": list,
    "tuple": list,
    "dict": dict,
}
_LOOSE_TEXT = str.maketrans("'", '"', " ,./-_*^")


class Call(NamedTuple):
    name: str
    arguments: dict[str, Any]


def find_fault(
    calls: Sequence[Call], gold: Sequence[Call], parameters: Mapping[str, Mapping[str, Any]]
) -> str:
    """Why `calls` fail, or "" if they pass. `parameters` holds each function's BFCL schema."""
    if len(calls) != len(gold):
        return "wrong number of calls"
    unused = list(calls)
    for wanted in gold:
        faults = [_call_fault(call, wanted, parameters[wanted.name]) for call in unused]
        if all(faults):
            return next((fault for fault in faults if fault != "wrong tool"), "wrong tool")
        del unused[faults.index("")]
    return ""


def _call_fault(call: Call, gold: Call, schema: Mapping[str, Any]) -> str:
    if call.name != gold.name:
        return "wrong tool"
    needed = [name for name, accepted in gold.arguments.items() if OPTIONAL not in accepted]
    if any(name not in call.arguments for name in [*schema.get("required", ()), *needed]):
        return "missing argument"
    for name, value in call.arguments.items():
        if name not in schema["properties"] or name not in gold.arguments:
            return "unexpected argument"
        if fault := _value_fault(value, gold.arguments[name], schema["properties"][name]):
            return fault
    return ""


def _value_fault(value: Any, accepted: list[Any], schema: Mapping[str, Any]) -> str:
    declared = _TYPES[schema["type"]]
    item_type = _TYPES[schema["items"]["type"]] if declared is list else None
    if declared is float and type(value) is int and value.bit_length() < 1024:
        value = float(value)
    gold_type = _first_type(accepted)
    if type(value) not in (declared, gold_type):
        return "wrong type"
    if item_type and isinstance(value, list) and not _items_fit(value, accepted, item_type):
        return "wrong type"
    # Gold of another type than the schema's stands for a variable, whose name must be exact.
    compare_as_is = gold_type not in (None, declared)
    matches = value in accepted if compare_as_is else _matches(value, accepted, item_type)
    return "" if matches else "wrong value"


def _first_type(accepted: list[Any]) -> type | None:
    return next((type(value) for value in accepted if value != OPTIONAL), None)


def _items_fit(items: list[Any], accepted: list[Any], item_type: type) -> bool:
    return any(
        not isinstance(option, list)
        or all(type(item) in (item_type, _first_type(option)) for item in items)
        for option in accepted
    )


def _matches(value: Any, accepted: list[Any], item_type: type | None) -> bool:
    if isinstance(value, dict):
        return any(_dict_matches(value, option) for option in accepted)
    if not isinstance(value, list):
        return _loose(value) in map(_loose, accepted)
    # An optional list also accepts `[]`, since "" has no items either.
    options = [option for option in accepted if isinstance(option, list | str)]
    if item_type is dict:
        return any(len(value) == len(o) and all(map(_dict_matches, value, o)) for o in options)
    return [*map(_loose, value)] in ([*map(_loose, option)] for option in options)


def _dict_matches(value: Any, option: Any) -> bool:
    return (
        isinstance(value, dict)
        and isinstance(option, dict)
        and all(_loose(item) in map(_loose, option.get(key, ())) for key, item in value.items())
        and all(key in value or OPTIONAL in accepted for key, accepted in option.items())
    )


def _loose(value: Any) -> Any:
    return value.translate(_LOOSE_TEXT).lower() if isinstance(value, str) else value
