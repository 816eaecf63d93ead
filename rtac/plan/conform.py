"""Fitting an argument to its parameter's schema: unchanged, repaired, or not at all."""

import math
import operator
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from rtac.plan.faults import Note, brief
from rtac.plan.names import listing, respell, suggest
from rtac.plan.schemas import alternatives, field_of, items_of, kinds, may_fit, type_name
from rtac.plan.tree import Expression, Value, is_literal
from rtac.tools import Schema
from rtac.tools.render import render_type

# No leading zeros: "007" is a code, and 7 would lose part of it.
_INTEGER = re.compile(r"-?(?:0|[1-9][0-9]{0,99})")
_DECIMAL = re.compile(rf"{_INTEGER.pattern}(?:\.[0-9]+)?(?:[eE][+-]?[0-9]+)?")
_WORDS: dict[str, dict[str, Value]] = {
    "boolean": {"true": True, "false": False},
    "null": {"none": None, "null": None},
}
_NUMBER_BOUNDS = {
    "minimum": (operator.ge, "at least {}"),
    "maximum": (operator.le, "at most {}"),
    "exclusiveMinimum": (operator.gt, "above {}"),
    "exclusiveMaximum": (operator.lt, "below {}"),
}
_BOUNDS = {
    "integer": _NUMBER_BOUNDS,
    "number": _NUMBER_BOUNDS,
    "string": {
        "minLength": (operator.ge, "at least {} characters long"),
        "maxLength": (operator.le, "at most {} characters long"),
    },
    "array": {
        "minItems": (operator.ge, "at least {} items long"),
        "maxItems": (operator.le, "at most {} items long"),
    },
}


@dataclass(slots=True)
class Fitting:
    """One attempt, with what it found. The checker gives the notes their place."""

    type_of: Callable[[Expression], Schema]
    faults: list[Note] = field(default_factory=list)
    repairs: list[Note] = field(default_factory=list)

    def fit(self, value: Value, schema: Schema, name: str) -> Value:
        options = alternatives(schema)
        if len(options) == 1:
            return self._fit_one(value, options[0], name)
        if isinstance(value, Expression):
            found = self.type_of(value)
            if "const" not in found and may_fit(found, schema):
                return value
        attempts = []
        for option in options:
            attempt = Fitting(self.type_of)
            attempts.append((attempt, attempt._fit_one(value, option, name)))
        best, fitted = min(attempts, key=lambda pair: pair[0]._cost())
        self.faults += best.faults
        self.repairs += best.repairs
        return fitted

    def _cost(self) -> tuple[int, int, int]:
        """Among failures, the alternative of the right type explains best."""
        mistyped = sum(fault.kind == "wrong type" for fault in self.faults)
        return mistyped, len(self.faults), len(self.repairs)

    def _fit_one(self, value: Value, schema: Schema, name: str) -> Value:
        if isinstance(value, Expression):
            return self._fit_expression(value, schema, name)
        kind, wanted = type_name(value), schema.get("type")
        if wanted not in (None, kind) and (kind, wanted) != ("integer", "number"):
            return self._convert(value, schema, name)
        if isinstance(value, list):
            value = self._fit_items(value, schema, name)
        elif isinstance(value, dict):
            value = self._fit_fields(value, schema, name)
        if "enum" in schema and is_literal(value):
            return self._fit_allowed(value, schema["enum"], name)
        self._check_bounds(value, kind, schema, name)
        return value

    def _fit_expression(self, value: Expression, schema: Schema, name: str) -> Value:
        found = self.type_of(value)
        if "const" in found:  # a variable that holds a literal is checked as that literal
            repairs = len(self.repairs)
            fitted = self._fit_one(found["const"], schema, name)
            return fitted if len(self.repairs) > repairs else value
        if may_fit(found, schema):
            return value
        is_one_value = kinds(found) != {"null"} and "array" not in kinds(found)
        if schema.get("type") == "array" and is_one_value and may_fit(found, items_of(schema)):
            self._repair("list", f"put the one value of {name} in a list")
            return [value]
        if "array" not in kinds(found) or schema.get("type") == "array":
            suggestion = "pass another value"
        elif name.endswith("]"):
            suggestion = "it is a list already, so leave out the brackets"
        else:
            suggestion = "pick one item, or loop over them"
        message = f"{name} takes {render_type(schema)}, not {render_type(found)}"
        self.faults.append(Note("wrong type", message, suggestion))
        return value

    def _convert(self, value: Value, schema: Schema, name: str) -> Value:
        wanted = schema["type"]
        is_list_as_text = isinstance(value, str) and value[:1] + value[-1:] == "[]"
        if wanted == "array" and value not in (None, "") and not is_list_as_text:
            self._repair("list", f"put the one value of {name} in a list")
            return self._fit_one([value], schema, name)
        for converted in _same_value_as(value, wanted):
            self._repair("type", f"read {brief(value)} as {converted!r} for {name}")
            return self._fit_one(converted, schema, name)
        shown = brief(value) if is_literal(value) else render_type({"type": type_name(value)})
        if wanted == "string" and isinstance(value, int | float):
            suggestion = "put it in quotes"
        else:
            suggestion = (
                "pass one value" if isinstance(value, list) else "pass a value of that type"
            )
        message = f"{name} takes {render_type(schema)}, not {shown}"
        self.faults.append(Note("wrong type", message, suggestion))
        return value

    def _fit_items(self, items: list[Value], schema: Schema, name: str) -> list[Value]:
        first, rest = schema.get("prefixItems", ()), items_of(schema)
        return [
            self.fit(item, first[index] if index < len(first) else rest, f"{name}[{index}]")
            for index, item in enumerate(items)
        ]

    def _fit_fields(self, fields: dict[str, Value], schema: Schema, name: str) -> Value:
        declared = schema.get("properties", {})
        fitted: dict[str, Value] = {}
        for key, value in fields.items():
            if field_of(schema, key) is None:
                meant = respell(key, zip(declared, declared, strict=True))
                if meant is None or meant in fields or meant in fitted:
                    message = f"{name} has no field {brief(key)}"
                    self.faults.append(
                        Note("unknown field", message, suggest(key, declared, "fields"))
                    )
                    continue
                self._repair("name", f"read the field {key!r} as {meant!r}")
                key = meant
            fitted[key] = self.fit(value, field_of(schema, key) or {}, f"{name}.{key}")
        for key in schema.get("required", ()):
            if key not in fitted:
                self.faults.append(Note("missing field", f"{name} needs {key!r}", "add it"))
        return fitted

    def _fit_allowed(self, value: Value, allowed: list[Value], name: str) -> Value:
        # To Python, True equals 1.
        if any(
            value == one and isinstance(value, bool) == isinstance(one, bool) for one in allowed
        ):
            return value
        if isinstance(value, str):
            by_text = {str(one): one for one in allowed}
            if (meant := respell(value, zip(by_text, by_text, strict=True))) is not None:
                self._repair("value", f"read {value!r} as {by_text[meant]!r} for {name}")
                return by_text[meant]
        message = f"{brief(value)} is not allowed for {name}"
        self.faults.append(Note("value not allowed", message, f"choose from {listing(allowed)}"))
        return value

    def _check_bounds(self, value: Any, kind: str, schema: Schema, name: str) -> None:
        for key, (holds, wording) in _BOUNDS.get(kind, {}).items():
            if key in schema and type(schema[key]) in (int, float):
                amount = len(value) if isinstance(value, str | list) else value
                if not holds(amount, schema[key]):
                    message = f"{name} must be {wording.format(schema[key])}, not {amount}"
                    self.faults.append(Note("value not allowed", message, "keep within that"))

    def _repair(self, kind: str, message: str) -> None:
        self.repairs.append(Note(kind, message))


def _same_value_as(value: Value, wanted: str) -> list[Value]:
    """The value in the wanted type if that loses nothing, as a list of one or none."""
    if isinstance(value, float) and wanted == "integer" and value.is_integer():
        return [int(value)]
    if not isinstance(value, str):
        return []
    if wanted in ("integer", "number") and _INTEGER.fullmatch(value):
        return [int(value)]
    if wanted == "number" and _DECIMAL.fullmatch(value) and math.isfinite(float(value)):
        return [float(value)]
    words = _WORDS.get(wanted, {})
    return [words[value.lower()]] if value.lower() in words else []
