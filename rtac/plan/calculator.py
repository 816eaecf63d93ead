"""The value of an expression: what Python would give, within the limits."""

import math
import operator
import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from rtac.plan.faults import brief
from rtac.plan.limits import MAX_STEPS, MAX_WIDTH
from rtac.plan.meter import (
    VISIT_COST,
    EvaluationError,
    LimitError,
    Meter,
    check_bits,
    check_number,
    check_size,
    fields_of,
)
from rtac.plan.names import listing
from rtac.plan.tree import (
    Comparison,
    Expression,
    FString,
    Function,
    Index,
    Operation,
    Placeholder,
    Slice,
    Value,
)


def _range(*bounds: int) -> list[int]:
    numbers = range(*bounds)
    if numbers[MAX_STEPS:]:
        raise LimitError(f"a range is longer than the limit of {MAX_STEPS:,}")
    return list(numbers)


def _round(number: float, digits: int | None = None) -> float:
    _check_width(abs(digits or 0))
    return round(number, digits)


def _sum(numbers: Any, start: Any = 0) -> Any:
    if isinstance(start, Sequence):
        raise TypeError("sum adds numbers; join lists with +")
    return sum(numbers, start)


def _power(base: Any, exponent: Any) -> Any:
    if isinstance(base, int) and isinstance(exponent, int) and abs(base) > 1:
        check_bits(math.log2(abs(base)) * exponent)
    return base**exponent


def _remainder(left: Any, right: Any) -> Any:
    if isinstance(left, str | bytes):
        raise TypeError("% does not format text; use an f-string")
    return left % right


class PureFunction(NamedTuple):
    apply: Callable[..., Any]
    most_operands: int = 1
    returns: str = ""  # a JSON Schema type, where it is always the same


FUNCTIONS = {
    "abs": PureFunction(abs),
    "all": PureFunction(all, returns="boolean"),
    "any": PureFunction(any, returns="boolean"),
    "bool": PureFunction(bool, returns="boolean"),
    "float": PureFunction(float, returns="number"),
    "int": PureFunction(int, returns="integer"),
    "len": PureFunction(len, returns="integer"),
    "list": PureFunction(list, returns="array"),
    "max": PureFunction(max, 100),
    "min": PureFunction(min, 100),
    "range": PureFunction(_range, 3, "array"),
    "round": PureFunction(_round, 2),
    "sorted": PureFunction(sorted, returns="array"),
    "str": PureFunction(str, returns="string"),
    "sum": PureFunction(_sum, 2),
}
_UNARY: dict[str, Callable[[Any], Any]] = {
    "+": operator.pos, "-": operator.neg, "not": operator.not_,
}  # fmt: skip
_BINARY: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv,
    "//": operator.floordiv, "%": _remainder, "**": _power,
    "==": operator.eq, "!=": operator.ne, "<": operator.lt, "<=": operator.le,
    ">": operator.gt, ">=": operator.ge, "is": operator.is_, "is not": operator.is_not,
    "in": lambda item, items: item in items, "not in": lambda item, items: item not in items,
}  # fmt: skip
_CONVERSIONS: dict[str, Callable[[Any], str]] = {"r": repr, "s": str, "a": ascii}
_SEQUENCES = (str, bytes, list, tuple)
_NODE_COST = 2 * VISIT_COST


class Calculator:
    """Evaluates expressions. The interpreter overrides `look_up` to supply earlier results."""

    def __init__(self) -> None:
        self.meter = Meter()

    def look_up(self, reference: Expression) -> Any:
        raise EvaluationError("no step has run yet")

    def evaluate(self, value: Value) -> Any:
        try:
            return self._value(value)
        except OverflowError:
            raise LimitError("a number is larger than the limit of a float") from None
        except (ArithmeticError, LookupError, TypeError, ValueError) as error:
            raise EvaluationError(str(error)[:200]) from None

    def _value(self, value: Value) -> Any:
        self.meter.spend(_NODE_COST)
        match value:
            case list():
                return self._checked([self._value(item) for item in value])
            case dict():
                return self._checked({key: self._value(item) for key, item in value.items()})
            case Index():
                return _index(self._value(value.target), self._value(value.key))
            case Slice():
                part = self._value(value.target)[slice(*map(self._value, value.bounds))]
                self.meter.spend(len(part))
                return part
            case Operation():
                return self._operation(value)
            case Comparison():
                return self._comparison(value)
            case Function():
                return self._function(value.name, [self._value(item) for item in value.operands])
            case FString():
                return self._f_string(value)
            case Expression():
                return self.look_up(value)
        return value

    def _operation(self, node: Operation) -> Any:
        if node.operator in ("and", "or"):
            for operand in node.operands:
                result = self._value(operand)
                if bool(result) == (node.operator == "or"):
                    break
            return result
        if len(node.operands) == 1:
            return _UNARY[node.operator](self._value(node.operands[0]))
        left, right = map(self._value, node.operands)
        if node.operator == "*" and isinstance(right, _SEQUENCES):
            left, right = right, left
        if node.operator in ("+", "*") and isinstance(left, _SEQUENCES):
            return self._grow(node.operator, left, right)
        return self._checked(_BINARY[node.operator](left, right))

    def _grow(self, symbol: str, sequence: Any, other: Any) -> Any:
        """Joins or repeats a sequence, having worked out the size first."""
        size, depth = self.meter.measure(sequence)
        if symbol == "*":
            size *= max(0, operator.index(other))
        else:
            other_size, other_depth = self.meter.measure(other)
            size, depth = size + other_size, max(depth, other_depth)
        check_size(size)
        result = _BINARY[symbol](sequence, other)
        self.meter.spend(len(result))
        self.meter.remember(result, size, depth)
        return result

    def _comparison(self, node: Comparison) -> Any:
        left = self._value(node.operands[0])
        for symbol, operand in zip(node.operators, node.operands[1:], strict=True):
            right = self._value(operand)
            if symbol.endswith("in"):
                is_lookup = isinstance(right, Mapping)
                self.meter.spend(self.meter.size(left if is_lookup else right))
            elif type(left) is type(right):
                self.meter.spend(self.meter.size(right))
            if not _BINARY[symbol](left, right):
                return False
            left = right
        return True

    def _function(self, name: str, operands: list[Any]) -> Any:
        if name not in ("len", "bool"):
            size = sum(map(self.meter.size, operands))
            self.meter.spend(5 * size)
            if name == "str":
                check_size(size)
        return self._checked(FUNCTIONS[name].apply(*operands))

    def _f_string(self, node: FString) -> str:
        pieces, size = [], 0
        for part in node.parts:
            pieces.append(part if isinstance(part, str) else self._format(part))
            size += len(pieces[-1])
            check_size(size)
        self.meter.spend(5 * size)
        return "".join(pieces)

    def _format(self, placeholder: Placeholder) -> str:
        value = self._value(placeholder.value)
        size = self.meter.size(value)
        check_size(size)
        self.meter.spend(5 * size + len(placeholder.spec))
        for number in re.findall(r"\d+", placeholder.spec):
            _check_width(int(number))
        if placeholder.conversion:
            value = _CONVERSIONS[placeholder.conversion](value)
        text = format(value, placeholder.spec)
        text.encode()  # fails on half a character, which the spec `c` can make
        return text

    def _checked(self, value: Any) -> Any:
        check_number(value)
        check_size(self.meter.size(value))
        return value


def _index(target: Any, key: Any) -> Any:
    if isinstance(target, _SEQUENCES) and not isinstance(key, str):
        if not -len(target) <= operator.index(key) < len(target):
            raise IndexError(f"index {key} is out of range for {len(target)} item(s)")
        return target[key]
    if not isinstance(key, str | int | float):
        raise TypeError(f"a {type(key).__name__} cannot be a key")
    fields = fields_of(target)
    if fields is None:
        raise TypeError(f"cannot read {brief(key)} from a value of type {type(target).__name__}")
    if key not in fields:
        raise LookupError(f"no field {brief(key)}; the fields are {listing(fields) or 'none'}")
    return fields[key]


def _check_width(width: int) -> None:
    if width > MAX_WIDTH:
        raise LimitError(f"a width or precision is larger than the limit of {MAX_WIDTH:,}")
