"""A plan's tree while it is being built."""

import keyword
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, fields, is_dataclass, replace
from dataclasses import field as default
from typing import Any

from rtac.data.synthesize.chance import Unusable
from rtac.data.synthesize.reading.actions import Action
from rtac.data.synthesize.reading.catalog import Catalog
from rtac.data.synthesize.reading.slots import Slot
from rtac.plan import ASK_USER, Plan
from rtac.plan.tree import (
    Call,
    Comparison,
    For,
    Function,
    If,
    Index,
    LoopItem,
    Operation,
    Result,
    Slice,
    Step,
    Value,
)
from rtac.tools import Schema


@dataclass
class _Block:
    is_loop: bool = False
    steps: list[Step] = default(default_factory=list)


class Draft:
    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._open = [_Block()]
        self._returns: dict[str, Schema] = {}
        # The own names of the tools called, whatever the list shows them as.
        self.called: list[str] = []
        # What calls outside any block were told of where they work, such as a repository or a day.
        self.settings: dict[tuple[str, ...], list[Value]] = defaultdict(list)

    @property
    def steps(self) -> list[Step]:
        return self._open[0].steps

    def code(self) -> str:
        return Plan(tuple(self.steps)).code

    def settled(self, slot: Slot) -> list[Value]:
        """The values that earlier calls have for a parameter of this name and kind."""
        return self.settings[slot.name, slot.kind, str(slot.schema.get("type"))]

    def call(self, action: Action, arguments: Mapping[Slot, Value]) -> Result:
        self.called.append(action.tool.name)
        return self._add(self._node(action, arguments), len(self._open) - 1)

    def look_up(self, action: Action, arguments: Mapping[Slot, Value]) -> Result:
        """A call that is made only once, and before any loop that needs it."""
        node = self._node(action, arguments)
        for depth, block in enumerate(self._open):
            if node in block.steps:
                return Result(depth, block.steps.index(node))
        self.called.append(action.tool.name)
        loops = [depth for depth, block in enumerate(self._open) if block.is_loop]
        return self._add(node, (loops[0] if loops else len(self._open)) - 1)

    def ask(self, question: str) -> Result:
        return self._add(Call(ASK_USER.name, {"question": question}), 0)

    @contextmanager
    def when(self, condition: Value) -> Iterator[None]:
        self._open.append(_Block())
        yield
        body = tuple(self._open.pop().steps)
        self._open[-1].steps.append(If(condition, body))

    @contextmanager
    def otherwise(self) -> Iterator[None]:
        """The `else` of the `if` that has just ended."""
        self._open.append(_Block())
        yield
        body = tuple(self._open.pop().steps)
        last = self._open[-1].steps.pop()
        assert isinstance(last, If)
        self._open[-1].steps.append(replace(last, otherwise=body))

    @contextmanager
    def each(self, items: Value) -> Iterator[LoopItem]:
        item = LoopItem(sum(block.is_loop for block in self._open))
        self._open.append(_Block(is_loop=True))
        yield item
        body = tuple(self._open.pop().steps)
        self._open[-1].steps.append(For(items, body))

    def drop_unused(self) -> None:
        """Keeps the last step of a plan without blocks, and the steps that it needs."""
        needed = {len(self.steps) - 1}
        for index in reversed(range(len(self.steps))):
            if index in needed:
                rewritten(self.steps[index], Result, lambda used: needed.add(used.index))
        kept = sorted(needed)
        self.steps[:] = [
            rewritten(self.steps[index], Result, lambda old: Result(0, kept.index(old.index)))
            for index in kept
        ]

    def _node(self, action: Action, arguments: Mapping[Slot, Value]) -> Call:
        for slot, value in arguments.items() if len(self._open) == 1 else ():
            if _is_setting(action, slot) and value not in self.settled(slot):
                self.settled(slot).append(value)
        if action.reads and [self._is_at_hand(action, x) for x in arguments.values()] == [True]:
            raise Unusable  # it would teach a step that nobody needs
        tool = self._catalog.shown(action)
        self._returns[tool.name] = action.tool.returns
        pairs = zip(action.slots, tool.parameters, strict=True)
        return Call(tool.name, {p.name: arguments[slot] for slot, p in pairs if slot in arguments})

    def _is_at_hand(self, action: Action, value: Value) -> bool:
        """Whether `value` is the ID in an earlier result that is just what the action gives."""
        if not (isinstance(value, Index) and isinstance(record := value.target, Result)):
            return False
        step = self._open[record.depth].steps[record.index]
        is_alike = isinstance(step, Call) and self._returns.get(step.tool) == action.tool.returns
        return is_alike and value.key == action.result.field

    def _add(self, step: Step, depth: int) -> Result:
        steps = self._open[depth].steps
        steps.append(step)
        return Result(depth, len(steps) - 1)


def _is_setting(action: Action, slot: Slot) -> bool:
    """Whether a later call's parameter of the same name would mean the same thing."""
    is_place = bool(slot.noun) or slot.kind in ("date", "domain", "city", "repository", "software")
    is_named = slot.name.lower() not in ("id", "name", "number", "to", "from", "ref", "code")
    return is_place and is_named and not slot.many and slot is not action.key


def rewritten(node: Any, kind: type, change: Callable[[Any], Any]) -> Any:
    """A copy of any part of a tree, with `change` applied to each node of that kind."""
    if isinstance(node, kind):
        return change(node)
    if isinstance(node, list | tuple):
        return type(node)(rewritten(child, kind, change) for child in node)
    if isinstance(node, dict):
        return {key: rewritten(child, kind, change) for key, child in node.items()}
    if is_dataclass(node) and not isinstance(node, type):
        children = {f.name: rewritten(getattr(node, f.name), kind, change) for f in fields(node)}
        return replace(node, **children)
    return node


def field(record: Value, name: str) -> Value:
    is_plain = name.isascii() and name.isidentifier() and not name.startswith("_")
    return Index(record, name, dotted=is_plain and not keyword.iskeyword(name))


def part_of(items: Value, start: int, stop: int | None) -> Value:
    return Slice(items, (start, stop, None))


def count_of(items: Value) -> Value:
    return Function("len", (items,))


def negation(value: Value) -> Value:
    return Operation("not", (value,))


def compare(left: Value, operator: str, right: Value) -> Value:
    return Comparison((operator,), (left, right))
