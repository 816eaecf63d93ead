"""Questions about the JSON Schemas of parameters and results. `{}` is an unknown type."""

from collections.abc import Iterable

from rtac.tools import Schema

_TYPE_NAMES = {
    str: "string", bool: "boolean", int: "integer", float: "number", type(None): "null",
    list: "array", dict: "object",
}  # fmt: skip
_MOST_ALTERNATIVES = 8  # beyond which a type counts as unknown


def type_name(literal: object) -> str:
    return _TYPE_NAMES[type(literal)]


def alternatives(schema: Schema) -> list[Schema]:
    """Schemas of at most one type each, of which a value must fit one."""
    if schema.get("anyOf"):
        shared = {key: value for key, value in schema.items() if key != "anyOf"}
        return [one for option in schema["anyOf"] for one in alternatives(shared | option)]
    kind = schema.get("type")
    return [schema | {"type": one} for one in kind] if isinstance(kind, list) else [schema]


def either(schemas: Iterable[Schema]) -> Schema:
    """The type of a value that is any one of these."""
    distinct: list[Schema] = []
    for schema in schemas:
        for option in alternatives(schema):
            if "type" not in option or len(distinct) > _MOST_ALTERNATIVES:
                return {}
            if option not in distinct:
                distinct.append(option)
    return {"anyOf": distinct} if len(distinct) > 1 else next(iter(distinct), {})


def kinds(schema: Schema) -> set[str | None]:
    """The types that the value may have; None among them stands for any."""
    return {option.get("type") for option in alternatives(schema)}


def items_of(schema: Schema) -> Schema:
    items = schema.get("items")
    return items if isinstance(items, dict) and "prefixItems" not in schema else {}


def field_of(schema: Schema, name: str) -> Schema | None:
    """None if the object has no such field. One that lists its fields has no others, unless it
    says so: JSON Schema's own default would let any misspelt field pass."""
    properties: dict[str, Schema] = schema.get("properties") or {}
    if name in properties:
        return properties[name]
    others = schema.get("additionalProperties", not properties)
    if isinstance(others, dict):
        return others
    return {} if others else None


def may_fit(found: Schema, wanted: Schema) -> bool:
    """False only if no value of the type `found`, other than a missing one, is of type `wanted`."""
    options = [option for option in alternatives(found) if option.get("type") != "null"]
    return any(_may_fit(one, other) for one in options or [found] for other in alternatives(wanted))


def _may_fit(found: Schema, wanted: Schema) -> bool:
    kind, wanted_kind = found.get("type"), wanted.get("type")
    if kind is None or wanted_kind is None or (kind, wanted_kind) == ("integer", "number"):
        return True
    return kind == wanted_kind and (kind != "array" or may_fit(items_of(found), items_of(wanted)))
