"""The one tree of a plan. Variable names are gone: a value points at the step that made it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TypeAlias

# Where a node stood, as Python's parser counts. `Source` turns it into a line and column.
Position = tuple[int, int]
NOWHERE: Position = (0, 0)


class Expression:
    """A value that is known only when the plan runs."""

    __slots__ = ()


# Literals are plain Python data, so a value without an `Expression` in it is ready to use.
Value: TypeAlias = "bool | int | float | str | list[Value] | dict[str, Value] | Expression | None"


@dataclass(frozen=True, slots=True)
class Result(Expression):
    """The result of step `index` of the enclosing block at `depth`; the top level is 0."""

    depth: int
    index: int


@dataclass(frozen=True, slots=True)
class LoopItem(Expression):
    """The item of an enclosing loop; the outermost is 0."""

    loop: int


@dataclass(frozen=True, slots=True)
class Variable(Expression):
    """The value of whichever step with this `variable` number ran last."""

    number: int


@dataclass(frozen=True, slots=True)
class Operation(Expression):
    """Arithmetic, `and`, `or` or `not`. With one operand, `+` and `-` are signs."""

    operator: str
    operands: tuple[Value, ...]


@dataclass(frozen=True, slots=True)
class Comparison(Expression):
    """A chain such as `0 < a <= b`, with one operator fewer than operands."""

    operators: tuple[str, ...]
    operands: tuple[Value, ...]


@dataclass(frozen=True, slots=True)
class Function(Expression):
    """One of the pure functions, such as `len`."""

    name: str
    operands: tuple[Value, ...]


@dataclass(frozen=True, slots=True)
class Index(Expression):
    """`target[key]`, or `target.key` if `dotted`; the two mean the same."""

    target: Value
    key: Value
    dotted: bool = False
    at: Position = field(default=NOWHERE, compare=False, repr=False)


@dataclass(frozen=True, slots=True)
class Slice(Expression):
    target: Value
    bounds: tuple[Value, Value, Value]
    at: Position = field(default=NOWHERE, compare=False, repr=False)


@dataclass(frozen=True, slots=True)
class Placeholder:
    """`{value!conversion:spec}` in an f-string."""

    value: Value
    conversion: str = ""
    spec: str = ""


@dataclass(frozen=True, slots=True)
class FString(Expression):
    parts: tuple[str | Placeholder, ...]


@dataclass(frozen=True, slots=True)
class Call:
    tool: str
    # In written order. Until a plan is checked, its second argument is named `#2` if it has no
    # name, and `limit#2` if it repeats `limit`.
    arguments: dict[str, Value] = field(default_factory=dict)
    variable: int | None = None
    at: Position = field(default=NOWHERE, compare=False, repr=False)
    arguments_at: tuple[Position, ...] = field(default=(), compare=False, repr=False)


@dataclass(frozen=True, slots=True)
class Compute:
    """A step that calls no tool."""

    value: Value
    variable: int | None = None


@dataclass(frozen=True, slots=True)
class If:
    condition: Value
    then: "Block"
    otherwise: "Block" = ()


@dataclass(frozen=True, slots=True)
class For:
    items: Value
    body: "Block"
    variable: int | None = None
    at: Position = field(default=NOWHERE, compare=False, repr=False)


Step: TypeAlias = Call | Compute | If | For
Block: TypeAlias = tuple[Step, ...]


def positional_name(index: int) -> str:
    return f"#{index + 1}"


def walk(block: Block) -> Iterator[Step]:
    """Every step, nested ones too, in written order."""
    for step in block:
        yield step
        if isinstance(step, If):
            yield from walk(step.then)
            yield from walk(step.otherwise)
        elif isinstance(step, For):
            yield from walk(step.body)


def is_literal(value: Value) -> bool:
    if isinstance(value, list):
        return all(map(is_literal, value))
    if isinstance(value, dict):
        return all(map(is_literal, value.values()))
    return not isinstance(value, Expression)
