"""Reads type hints from live functions and classes."""

import dataclasses
import enum
import inspect
import sys
import types
import typing
from collections.abc import Callable
from functools import cache
from typing import Annotated, Any, Literal, NotRequired, Required, get_args, get_origin

from rtac.tools import hints
from rtac.tools.signature import Signature
from rtac.tools.tool import Schema
from rtac.tools.values import to_json

UNIONS = (typing.Union, types.UnionType)
_NO_DEFAULT = inspect.Parameter.empty


class LiveTypes:
    def __init__(self) -> None:
        self._definitions: dict[str, Schema] = {}
        self._seen: dict[Any, str] = {}

    def signature(self, function: Callable[..., Any]) -> Signature:
        hinted = function_hints(function)
        fields = {
            name: self._field(hinted[name], parameter.default)
            for name, parameter in named_parameters(function).items()
        }
        return Signature(fields, self._schema(hinted["return"]), self._definitions)

    def _schema(self, hint: Any) -> Schema:
        origin, arguments = get_origin(hint), get_args(hint)
        if origin is Annotated:
            schema = self._schema(arguments[0])
            for note in arguments[1:]:
                schema = hints.with_options(schema, _options(note))
            return schema
        if (inner := unwrapped(hint)) is not hint:
            return self._reference(hint, lambda: self._schema(inner))
        if origin is Literal:
            return {"enum": to_json(arguments)}
        if origin is not None:
            schemas = [self._schema(each) for each in arguments if each is not ...]
            if origin in UNIONS:
                return {"anyOf": schemas}
            fixed_length = origin is tuple and ... not in arguments
            return hints.schema_of_generic(self._schema(origin), schemas, fixed_length)
        if hint is None:
            return {"type": "null"}
        if not isinstance(hint, type):
            return {}
        if issubclass(hint, enum.Enum):
            return {"enum": to_json(list(hint))}
        if is_model(hint) or is_record(hint):
            return self._reference(hint, lambda: hints.record(self._fields(hint)))
        return hints.schema_of_class(hint.__module__, hint.__name__)

    def _reference(self, hint: Any, build: Callable[[], Schema]) -> Schema:
        if hint not in self._seen:
            key = self._seen[hint] = str(len(self._seen))
            self._definitions[key] = build()
        return {"$ref": f"#/$defs/{self._seen[hint]}"}

    def _fields(self, record: Any) -> dict[str, Schema]:
        if is_model(record):
            record.model_rebuild(raise_errors=False)
            return {
                info.alias or name: self._field(info.annotation, info)
                for name, info in record.model_fields.items()
            }
        hinted = class_hints(record)
        if dataclasses.is_dataclass(record):
            return {
                each.name: self._dataclass_field(hinted[each.name], each)
                for each in dataclasses.fields(record)
                if not each.name.startswith("_")
            }
        if issubclass(record, tuple):
            defaults = getattr(record, "_field_defaults", {})
            return {
                name: self._field(hint, defaults.get(name, _NO_DEFAULT))
                for name, hint in hinted.items()
            }
        return {
            name: hints.field(self._schema(hint), _key_is_required(record, name, hint))
            for name, hint in hinted.items()
        }

    def _dataclass_field(self, hint: Any, field: dataclasses.Field[Any]) -> Schema:
        if field.default is not dataclasses.MISSING:
            return self._field(hint, field.default)
        return hints.field(self._schema(hint), field.default_factory is dataclasses.MISSING)

    def _field(self, hint: Any, default: Any) -> Schema:
        schema, required = self._schema(hint), default is _NO_DEFAULT
        if is_field_info(default):
            schema = hints.with_options(schema, _options(default))
            required, default = default.is_required(), default.default
        # Anything richer is an object, which a plan could not write.
        plain = isinstance(default, str | int | float | list | tuple | dict | enum.Enum)
        return hints.field(schema, required, to_json(default) if plain else None)


def named_parameters(function: Callable[..., Any]) -> dict[str, inspect.Parameter]:
    return {
        name: each
        for name, each in inspect.signature(function).parameters.items()
        if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)
    }


def function_hints(function: Callable[..., Any]) -> dict[str, Any]:
    """Each parameter's hint, and the result's as `return`."""
    signature = inspect.signature(function)
    written = {name: each.annotation for name, each in signature.parameters.items()}
    written["return"] = signature.return_annotation
    names = getattr(inspect.unwrap(function), "__globals__", {})
    return {name: _evaluated(hint, names) for name, hint in written.items()}


@cache
def class_hints(record: type) -> dict[str, Any]:
    hinted = {}
    for base in reversed(record.__mro__):
        names = getattr(sys.modules.get(base.__module__), "__dict__", {}) | {base.__name__: base}
        for name, hint in inspect.get_annotations(base).items():
            hinted[name] = _evaluated(hint, names)
    return hinted


def unwrapped(hint: Any) -> Any:
    """The type inside `Annotated`, `Required`, a `NewType` or a `type` statement; else `hint`."""
    if get_origin(hint) in (Annotated, Required, NotRequired):
        return get_args(hint)[0]
    if isinstance(hint, typing.NewType):
        return hint.__supertype__
    return hint.__value__ if type(hint).__name__ == "TypeAliasType" else hint


def is_record(hint: type) -> bool:
    """A dataclass, a `TypedDict` or a `NamedTuple`."""
    return (
        dataclasses.is_dataclass(hint)
        or hasattr(hint, "__required_keys__")
        or (issubclass(hint, tuple) and hasattr(hint, "_fields"))
    )


# Pydantic's objects are known by their attributes, as importing it is slow.
def is_model(hint: type) -> bool:
    return hasattr(hint, "model_validate")


def is_field_info(value: Any) -> bool:
    return type(value).__name__ == "FieldInfo"


def _evaluated(hint: Any, names: dict[str, Any]) -> Any:
    """One hint at a time, so that a name imported only for type checkers spoils no other."""
    if hint is inspect.Parameter.empty:
        return Any
    holder = types.SimpleNamespace(__annotations__={"hint": hint})
    try:
        # Separate locals keep `typing` from reusing another module's meaning of a quoted name.
        return typing.get_type_hints(holder, names, {}, include_extras=True)["hint"]
    except (NameError, AttributeError, SyntaxError, TypeError):
        return Any


def _key_is_required(record: Any, name: str, hint: Any) -> bool:
    # With postponed annotations, `__required_keys__` knows only of `total`.
    origin = get_origin(hint)
    return origin is Required or (origin is not NotRequired and name in record.__required_keys__)


def _options(note: Any) -> dict[str, Any]:
    """What one of `Annotated`'s notes, or a `Field`, says."""
    if isinstance(note, str):
        return {"description": note}
    holders = [note, *getattr(note, "metadata", ())]
    return {
        option: getattr(holder, option)
        for holder in holders
        for option in hints.FIELD_OPTIONS
        if getattr(holder, option, None) is not None
    }
