"""Brings JSON Schema, as people and libraries write it, to the one form that rtac reads.

In that form there is no `$ref`, `allOf`, `oneOf`, `const` or `nullable`; `type` is one standard
name; alternatives stand in one flat `anyOf`; and a list's allowed values are those of its `items`.
"""

import json
import re
from typing import Any
from urllib.parse import unquote

from rtac.errors import RtacError
from rtac.tools.tool import Schema
from rtac.tools.type_names import schema_of_type_name

MAX_DEPTH = 64
MAX_PARTS_PER_SOURCE = 2_000_000
MAX_PARTS_PER_SCHEMA = 100_000
USUAL_PARTS = 5_000
# How deeply to follow references, and the size allowed: a schema that outgrows one takes the next.
_ATTEMPTS = ((16, USUAL_PARTS), (4, USUAL_PARTS), (2, USUAL_PARTS), (1, MAX_PARTS_PER_SCHEMA))
# Text is copied to each place that refers to it, so it counts as parts too.
_TEXTS = ("description", "default", "examples", "enum", "pattern")
_CHARACTERS_PER_PART = 200

_NUMBER = (int, float)
# Keywords copied as they are, if their value has the type given. All others are dropped.
_NOTES: dict[str, Any] = {
    "description": str, "default": object, "examples": list, "aliases": list, "readOnly": bool,
}  # fmt: skip
_BOUNDS = ("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf")
_CONSTRAINTS: dict[str, dict[str, Any]] = {
    "string": {"format": str, "pattern": str, "minLength": int, "maxLength": int},
    "integer": dict.fromkeys(_BOUNDS, _NUMBER),
    "number": dict.fromkeys(_BOUNDS, _NUMBER),
    "array": {"minItems": int, "maxItems": int, "uniqueItems": bool},
}
_NUMERIC = (*_BOUNDS, "minLength", "maxLength", "minItems", "maxItems")
_NUMBER_AS_TEXT = re.compile(r"-?(?:0|[1-9][0-9]{0,29})(?:\.[0-9]+)?")
_FLAGS = ("nullable", "readOnly", "uniqueItems")
_SYNONYMS = {
    "oneOf": "anyOf",
    "allowed_values": "enum",
    "possible_values": "enum",
    "choices": "enum",
    "default_value": "default",
}


class _TooLarge(Exception):
    pass


class Normaliser:
    """Serves one source, so that the work that a small file can cause is bounded as a whole."""

    def __init__(self) -> None:
        self._parts = 0

    def normalise(self, schema: Any, root: Any = None) -> Schema:
        """`root` is the document that references point into; by default the schema itself."""
        self._root = schema if root is None else root
        for reference_depth, allowed in _ATTEMPTS:
            self._reference_depth, self._stop_at = reference_depth, self._parts + allowed
            try:
                return self._schema(schema, (), 0)
            except _TooLarge:
                continue
        raise RtacError(f"a schema expands to more than {MAX_PARTS_PER_SCHEMA:,} parts")

    def _count(self, parts: int) -> None:
        self._parts += parts
        if self._parts > MAX_PARTS_PER_SOURCE:
            raise RtacError(
                f"the schemas expand to more than {MAX_PARTS_PER_SOURCE:,} parts in all"
            )
        if self._parts > self._stop_at:
            raise _TooLarge

    def _schema(self, raw: Any, followed: tuple[str, ...], depth: int) -> Schema:
        """`followed` holds the references that led here."""
        flat, followed = self._flatten(raw, followed, depth)
        self._count(len(str([flat.get(key) for key in _TEXTS])) // _CHARACTERS_PER_PART)
        alternatives = _alternatives(flat)
        if alternatives:
            options = [self._schema(each, followed, depth + 1) for each in alternatives]
            return union(options) | _copied(flat, _NOTES)
        kind = flat.get("type")
        schema = schema_of_type_name(kind) if isinstance(kind, str) else {}
        if "properties" in flat or "items" in flat:
            schema.setdefault("type", "object" if "properties" in flat else "array")
        values = expect(flat, "enum", list)
        if schema.get("type") == "array" and not any(isinstance(each, list) for each in values):
            schema |= self._items(flat, followed, depth + 1)
        elif values:
            schema = _choice(values, schema.get("type"))
        elif schema.get("type") == "object":
            schema |= self._fields(flat, followed, depth + 1)
        constraints = _CONSTRAINTS.get(schema.get("type", ""), {})
        return schema | _copied(flat, constraints) | _copied(flat, _NOTES)

    def _items(self, flat: Schema, followed: tuple[str, ...], depth: int) -> Schema:
        items = flat.get("prefixItems") or flat.get("items")
        if isinstance(items, list):
            items = {"anyOf": items}
        if flat.get("enum"):
            items = {"allOf": [items, {"enum": flat["enum"]}]}
        schema = self._schema(items, followed, depth) if items else {}
        return {"items": schema} if schema else {}

    def _fields(self, flat: Schema, followed: tuple[str, ...], depth: int) -> Schema:
        properties = expect(flat, "properties", dict)
        listed = flat.get("required")
        required = set(map(str, listed)) if isinstance(listed, list) else set()
        required |= {name for name, field in properties.items() if _marked_required(field)}
        others = flat.get("additionalProperties")
        fields: Schema = {
            "properties": {
                name: self._schema(field, followed, depth) for name, field in properties.items()
            },
            "required": [name for name in properties if name in required],
            "additionalProperties": isinstance(others, dict)
            and self._schema(others, followed, depth),
        }
        fields = {key: value for key, value in fields.items() if value}
        if properties and isinstance(others, bool):
            fields["additionalProperties"] = others
        return fields

    def _flatten(
        self, raw: Any, followed: tuple[str, ...], depth: int
    ) -> tuple[Schema, tuple[str, ...]]:
        """One level of `raw` in standard spelling, with its `$ref` and `allOf` merged in."""
        if depth > MAX_DEPTH:
            raise RtacError(f"a schema is nested more than {MAX_DEPTH} levels deep")
        self._count(1)
        own = _respelt(raw)
        parts = [(part, followed) for part in expect(own, "allOf", list)]
        if reference := expect(own, "$ref", str):
            target = resolve(reference, self._root)
            if reference in followed or len(followed) >= self._reference_depth:
                target = _outline(target)
            parts.insert(0, (target, (*followed, reference)))
        flat: Schema = {}
        for part, path in parts:
            flat_part, path = self._flatten(part, path, depth + 1)
            flat = _merge(flat, flat_part)
            followed = tuple(dict.fromkeys(followed + path))
        own = {key: value for key, value in own.items() if key not in ("$ref", "allOf")}
        return _merge(flat, own) if flat else own, followed


def resolve(reference: str, root: Any) -> Any:
    """What a `$ref` points at. It never leaves the document, so a schema can fetch nothing."""
    if reference != "#" and not reference.startswith("#/"):
        raise RtacError(f"$ref {reference!r} points outside the document; bundle it into one file")
    target = root
    for token in reference.split("/")[1:]:
        key = unquote(token).replace("~1", "/").replace("~0", "~")
        try:
            target = target[int(key) if isinstance(target, list) else key]
        except (LookupError, TypeError, ValueError):
            raise RtacError(f"$ref {reference!r} points at nothing") from None
    return target


def union(options: list[Schema]) -> Schema:
    """A schema for any of `options`, with no nested or repeated alternative."""
    flat = [each for option in options for each in option.get("anyOf", [option])]
    distinct = list({json.dumps(option, sort_keys=True): option for option in flat}.values())
    if not all(option.keys() - _NOTES.keys() for option in distinct):
        return {}
    if len(distinct) > 1 and all("enum" in option for option in distinct):
        return _choice([value for option in distinct for value in option["enum"]])
    return {"anyOf": distinct} if len(distinct) > 1 else dict(*distinct)


def _choice(values: list[Any], kind: str | None = None) -> Schema:
    """A schema for exactly these values, with their type if they share one."""
    if kind == "string":
        values = [json.dumps(each) if isinstance(each, _NUMBER) else each for each in values]
    kinds = {schema_of_type_name(type(value).__name__).get("type") for value in values}
    if len(kinds) == 1:
        kind = kind or kinds.pop()
    elif None in values:
        kind = None
    return {"type": kind, "enum": values} if kind else {"enum": values}


def _respelt(raw: Any) -> Schema:
    if raw is None or isinstance(raw, bool):
        return {}
    if isinstance(raw, str):
        return {"type": raw}
    if not isinstance(raw, dict):
        raise RtacError(f"a schema must be an object, not {type(raw).__name__}")
    schema = {_SYNONYMS.get(str(key), str(key)): value for key, value in raw.items()}
    for key in schema.keys() & _NUMERIC:
        if isinstance(schema[key], str) and _NUMBER_AS_TEXT.fullmatch(schema[key]):
            schema[key] = json.loads(schema[key])
    for key in schema.keys() & _FLAGS:
        if isinstance(schema[key], str):
            schema[key] = is_true(schema[key])
    if "const" in schema:
        schema["enum"] = [schema.pop("const")]
    if "example" in schema:
        schema["examples"] = [schema.pop("example")]
    for flag, bound in (("exclusiveMinimum", "minimum"), ("exclusiveMaximum", "maximum")):
        # Before draft 6, and in OpenAPI 3.0, these were flags on the bound.
        if isinstance(schema.get(flag), bool):
            schema[flag] = schema.pop(bound, None) if schema[flag] else None
    return schema


def _alternatives(flat: Schema) -> list[Any]:
    """What a nullable schema, an `anyOf` or a list of types allows, each with the shared rules."""
    if not (flat.get("nullable") or flat.get("anyOf") or isinstance(flat.get("type"), list)):
        return []
    rules = {key: value for key, value in flat.items() if key not in _NOTES}
    if rules.pop("nullable", False):
        return [rules, "null"]
    if options := expect(rules, "anyOf", list):
        del rules["anyOf"]
        return [{"allOf": [rules, option]} for option in options]
    if rules.get("enum") and "array" not in rules["type"]:
        return [rules | {"type": None}]
    return ["null" if kind in ("null", None) else rules | {"type": kind} for kind in rules["type"]]


def _merge(first: Schema, second: Schema) -> Schema:
    """Both schemas in one. Fields and items add up; for any other keyword the second one wins."""
    merged = first | second
    if "items" in first and "items" in second:
        merged["items"] = {"allOf": [first["items"], second["items"]]}
    if "properties" in first and "properties" in second:
        ours, theirs = expect(first, "properties", dict), expect(second, "properties", dict)
        both = {name: {"allOf": [ours[name], theirs[name]]} for name in ours if name in theirs}
        merged["properties"] = ours | theirs | both
    if isinstance(first.get("required"), list):
        more = second.get("required")
        merged["required"] = first["required"] + (more if isinstance(more, list) else [])
    return merged


def _outline(target: Any) -> Schema:
    """Stands in for a schema that is not expanded; it accepts all that the schema does."""
    schema = _respelt(target)
    if "properties" in schema:
        schema.setdefault("type", "object")
    return {key: schema[key] for key in ("type", "nullable") if key in schema}


def _marked_required(field: Any) -> bool:
    return isinstance(field, dict) and is_true(field.get("required"))


def _copied(flat: Schema, keywords: dict[str, Any]) -> Schema:
    return {
        key: flat[key]
        for key, kind in keywords.items()
        if flat.get(key) is not None and isinstance(flat[key], kind)
    }


def is_true(flag: Any) -> bool:
    """People also write a flag as `yes`, which YAML 1.2 reads as text, or in quotes."""
    return flag is True or (isinstance(flag, str) and flag.lower() in ("true", "yes"))


def expect(schema: Schema, key: str, kind: type) -> Any:
    """The value of `key`, which must be a `kind`; an empty one if there is none."""
    value = schema.get(key) or kind()
    if not isinstance(value, kind):
        raise RtacError(f"{key!r} must be a {kind.__name__}, not {type(value).__name__}")
    return value
