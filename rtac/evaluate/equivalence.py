"""Comparing plans by what they do, blind to the order of independent steps.

A step is described by its tool and arguments, and a reference by the step that it reads, never by
that step's place. Steps are independent if neither reads the other; side effects are not known.
"""

from collections import Counter
from collections.abc import Hashable
from dataclasses import fields
from typing import Any

from rtac.plan import ASK_USER
from rtac.plan.tree import (
    Block,
    Call,
    Compute,
    Expression,
    For,
    If,
    Placeholder,
    Result,
    Step,
    Variable,
)

_SPELLING = ("at", "dotted")


def same_plan(one: Block, other: Block) -> bool:
    if len(one) != len(other):
        return False
    numbers: dict[Hashable, int] = {}
    return _Describer(numbers).block(one) == _Describer(numbers).block(other)


def arguments(steps: Block) -> list[Hashable]:
    """Each argument with its tool; a call without any, a condition and a loop count as one each.

    A reference stands for the tool that it reads, so one wrong value costs one argument.
    """
    describer = _ArgumentLister()
    describer.block(steps)
    return describer.found


class _Describer:
    """Equal descriptions get one number, which keeps them small however deep references go."""

    def __init__(self, numbers: dict[Hashable, int]) -> None:
        self._numbers = numbers
        # For each enclosing block, its steps so far and how often each has been read.
        self._open: list[tuple[list[Hashable], Counter[int]]] = []
        self._variables: dict[int, Hashable] = {}

    def block(self, steps: Block) -> Hashable:
        described: list[Hashable] = []
        reads: Counter[int] = Counter()
        self._open.append((described, reads))
        for step in steps:
            described.append(self._step(step))
        self._open.pop()
        return frozenset(Counter((step, reads[i]) for i, step in enumerate(described)).items())

    def _step(self, step: Step) -> Hashable:
        description: tuple[Any, ...]
        match step:
            case If():
                condition = self._value(step.condition)
                description = "if", condition, self.block(step.then), self.block(step.otherwise)
                return self._identify(step, description)
            case For():
                description = "for", self._value(step.items), self.block(step.body)
            case Call(tool=ASK_USER.name):  # any wording will do, if the answer is put to use
                description = step.tool, self._value({})
            case Call():
                description = step.tool, self._value(step.arguments)
            case Compute():
                description = "=", self._value(step.value)
        if step.variable is None:
            return self._identify(step, description)
        # Steps that set one variable depend on each other, so each includes the one before.
        identity = self._identify(step, (*description, self._variables.get(step.variable)))
        self._variables[step.variable] = identity
        return identity

    def _identify(self, step: Step, description: tuple[Any, ...]) -> Hashable:
        return self._numbers.setdefault(description, len(self._numbers))

    def _value(self, value: object) -> Hashable:
        match value:
            case str():
                return value
            case list() | tuple():
                return "list", *map(self._value, value)
            case dict():
                return frozenset((key, self._value(item)) for key, item in value.items())
            case Result():
                described, reads = self._open[value.depth]
                reads[value.index] += 1
                return "result", described[value.index]
            case Variable():
                return "variable", self._variables.get(value.number)
            case Expression() | Placeholder():
                names = (each.name for each in fields(value) if each.name not in _SPELLING)  # type: ignore[arg-type]
                return type(value).__name__, *(self._value(getattr(value, name)) for name in names)
            case bool():  # Python holds True equal to 1
                return "bool", value
        return value


class _ArgumentLister(_Describer):
    """Knows a step only by its tool's name, and notes its arguments."""

    def __init__(self) -> None:
        super().__init__({})
        self.found: list[Hashable] = []

    def _identify(self, step: Step, description: tuple[Any, ...]) -> Hashable:
        name, given = description[:2]
        if isinstance(step, Call) and given:
            self.found += [(name, argument) for argument in given]
        else:
            self.found.append((name, given))
        return str(name)
