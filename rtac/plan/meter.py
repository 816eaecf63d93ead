"""Keeping what a plan computes within the limits."""

import dataclasses
import math
from collections.abc import Collection, Mapping
from typing import Any

from rtac.plan.limits import MAX_DEPTH, MAX_INT_BITS, MAX_VALUE_SIZE, MAX_WORK

# Looking at an item from Python costs about this many copies of one.
VISIT_COST = 25
_REMEMBERED = 64
_WORTH_REMEMBERING = 32


class EvaluationError(Exception):
    """An expression has no value; whoever catches this adds the place."""


class LimitError(EvaluationError):
    pass


def check_number(value: object) -> None:
    if isinstance(value, int):
        check_bits(value.bit_length())
    elif isinstance(value, float) and not math.isfinite(value):
        raise LimitError("a number is not finite, which is past the limit of JSON")
    elif isinstance(value, complex):
        raise EvaluationError("the result is not a real number")


def check_bits(bits: float) -> None:
    if bits > MAX_INT_BITS:
        raise LimitError(f"a number is larger than the limit of {MAX_INT_BITS:,} bits")


def check_size(size: int) -> None:
    if size > MAX_VALUE_SIZE:
        raise LimitError(f"a value is larger than the limit of {MAX_VALUE_SIZE:,}")


def fields_of(value: Any) -> Mapping[Any, Any] | None:
    """All that a plan may read from a mapping, a dataclass or a Pydantic model."""
    if isinstance(value, Mapping):
        return value
    if dataclasses.is_dataclass(type(value)):
        names = [field.name for field in dataclasses.fields(value)]
        return {name: getattr(value, name) for name in names if not name.startswith("_")}
    if hasattr(type(value), "model_fields"):
        # Schemas show a field under its alias, and Python code knows it by its name.
        fields = {name: item for name, item in value if not name.startswith("_")}
        declared = type(value).model_fields.items()
        return fields | {field.alias: fields[name] for name, field in declared if field.alias}
    return None


class Meter:
    """Counts work done, and measures values as if written out: a list held twice counts twice."""

    def __init__(self) -> None:
        self._work = 0
        # Growing a list in a loop would otherwise measure all of it on every turn. Each entry
        # holds its value, so that the id stays that value's.
        self._measured: dict[int, tuple[object, int, int]] = {}

    def spend(self, work: int) -> None:
        self._work += work
        if self._work > MAX_WORK:
            raise LimitError(f"the plan computes more than the limit of {MAX_WORK:,} items in all")

    def size(self, value: object) -> int:
        return self.measure(value)[0]

    def measure(self, value: object, room: int = MAX_DEPTH) -> tuple[int, int]:
        """Items plus characters, and levels of nesting."""
        if isinstance(value, str | bytes):
            return len(value), 0
        if isinstance(value, int):
            return value.bit_length() // 64, 0
        if id(value) in self._measured:
            _, size, depth = self._measured[id(value)]
        else:
            items = _items(value)
            if items is None:
                return 0, 0
            _check_depth(1, room)
            self.spend(VISIT_COST * len(items))
            size, depth = len(items), 1
            for item in items:
                item_size, item_depth = self.measure(item, room - 1)
                size, depth = size + item_size, max(depth, item_depth + 1)
            self.remember(value, size, depth)
        _check_depth(depth, room)
        return size, depth

    def remember(self, value: object, size: int, depth: int) -> None:
        if size >= _WORTH_REMEMBERING:
            if len(self._measured) >= _REMEMBERED:
                del self._measured[next(iter(self._measured))]
            self._measured[id(value)] = (value, size, depth)


def _items(value: object) -> Collection[object] | None:
    if isinstance(value, list | tuple | set | frozenset):
        return value
    fields = None if value is None or isinstance(value, float) else fields_of(value)
    return None if fields is None else [*fields, *fields.values()]


def _check_depth(depth: int, room: int) -> None:
    if depth > room:
        raise LimitError(f"a value is nested deeper than the limit of {MAX_DEPTH}")
