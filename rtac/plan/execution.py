"""A plan under way. It hands out the calls that are ready, and goes on when given their results.

Nothing here calls a tool. The same results always lead to the same calls with the same numbers,
so a server can keep nothing between requests and rebuild an execution from the results so far.
"""

from collections.abc import Generator, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from rtac.errors import RtacError
from rtac.plan.calculator import Calculator
from rtac.plan.limits import MAX_CALLS, MAX_OVERLAP, MAX_STEPS
from rtac.plan.meter import EvaluationError, LimitError
from rtac.plan.tree import (
    Block,
    Call,
    Compute,
    Expression,
    For,
    If,
    LoopItem,
    Result,
    Step,
    Value,
    Variable,
)
from rtac.tools import Tool

_T = TypeVar("_T")
# Yields whenever it needs the results of the calls handed out so far.
_Walk = Generator[None, None, _T]
_NAMED_IN_ERROR = 20


@dataclass
class ToolCall:
    """One call of a run: first a request for a result, then its record in the trace."""

    number: int  # from 0, in the order that Python would call them
    step: str  # the step's path in the JSON plan, such as `[1].loop[0]`
    tool: str
    arguments: dict[str, Any]
    done: bool = False
    result: Any = None
    error: str | None = None
    seconds: float = 0.0

    def to_json(self) -> dict[str, Any]:
        outcome = {"result": self.result} if self.error is None else {"error": self.error}
        call = {"step": self.step, "tool_name": self.tool, "arguments": self.arguments}
        return call | outcome | {"seconds": round(self.seconds, 6)}


class RunError(RtacError):
    """The plan stopped at `step`. `trace` holds the calls made, whose effects remain."""

    def __init__(self, cause: str, step: str, trace: Iterable[ToolCall]) -> None:
        self.cause, self.step, self.trace = cause, step, list(trace)
        super().__init__(cause, step, self.trace)

    def __str__(self) -> str:
        ran = [f"{call.step} {call.tool}" for call in self.trace if call.error is None]
        if len(ran) > _NAMED_IN_ERROR:
            ran[:-_NAMED_IN_ERROR] = [f"{len(ran) - _NAMED_IN_ERROR:,} earlier calls"]
        return f"step {self.step}: {self.cause}\nalready run: {', '.join(ran) or 'nothing'}"


class Execution:
    """Answer each call in `ready` with `give` or `fail`, until `done`; then read `result`.

    `ready` holds several calls only if all are read-only and none needs another's result.
    """

    def __init__(self, steps: Block, tools: Mapping[str, Tool]) -> None:
        self.trace: list[ToolCall] = []
        self.done = False
        self.result: Any = None
        self._walker = _Walker(tools)
        self._walk = self._walker.plan(steps)
        self._go_on()

    @property
    def ready(self) -> list[ToolCall]:
        return [call for call in self._walker.waiting if not call.done]

    def give(self, number: int, result: Any) -> None:
        self._finish(number, result, None)

    def fail(self, number: int, error: str) -> None:
        """Stops the plan with a `RunError`, once the other ready calls are answered too."""
        self._finish(number, None, error)

    def replay(self, results: Mapping[int, Any]) -> None:
        """Gives recorded results, by the numbers of their calls."""
        for number in sorted(results):
            self.give(number, results[number])

    def _finish(self, number: int, result: Any, error: str | None) -> None:
        call = next((call for call in self.ready if call.number == number), None)
        if call is None:
            raise RtacError(f"call {number} is not waiting for a result")
        call.done, call.result, call.error = True, result, error
        if not self.ready:
            self._go_on()

    def _go_on(self) -> None:
        answered, self._walker.waiting = self._walker.waiting, []
        self.trace += answered
        for call in answered:
            if call.error is not None:
                raise RunError(f"{call.tool} failed: {call.error}", call.step, self.trace)
        try:
            next(self._walk)
        except StopIteration as end:
            self.done, self.result = True, end.value
        except EvaluationError as error:
            raise RunError(str(error), self._walker.path, self.trace) from None


class _NotReadyError(Exception):
    """An expression reads the result of a call that has not been answered."""


@dataclass(slots=True)
class _Computed:
    result: Any
    done: bool = True


_Slot = ToolCall | _Computed


class _Walker(Calculator):
    """Runs ahead of read-only calls until it needs one's result, or meets another kind of call."""

    def __init__(self, tools: Mapping[str, Tool]) -> None:
        super().__init__()
        self.waiting: list[ToolCall] = []
        self.path = ""
        self._tools = tools
        self._blocks: list[dict[int, _Slot]] = []
        self._items: list[Any] = []
        self._variables: dict[int, _Slot] = {}
        self._last: _Slot = _Computed(None)
        self._steps = 0
        self._calls = 0

    def plan(self, steps: Block) -> _Walk[Any]:
        try:
            yield from self._block(steps, "")
        except EvaluationError:
            yield from self._wait()  # calls written before the fault still come first
            raise
        yield from self._wait()
        return self._last.result

    def look_up(self, reference: Expression) -> Any:
        if isinstance(reference, LoopItem):
            return self._items[reference.loop]
        if isinstance(reference, Result):
            slot = self._blocks[reference.depth][reference.index]
        else:
            assert isinstance(reference, Variable)
            slot = self._variables[reference.number]
        if not slot.done:
            raise _NotReadyError
        return slot.result

    def _block(self, steps: Block, path: str) -> _Walk[None]:
        self._blocks.append({})
        for index, step in enumerate(steps):
            yield from self._step(step, index, f"{path}[{index}]")
        self._blocks.pop()

    def _step(self, step: Step, index: int, path: str) -> _Walk[None]:
        self._count(path)
        match step:
            case If():
                is_true = yield from self._compute(step.condition)
                branch, name = (step.then, "true") if is_true else (step.otherwise, "false")
                yield from self._block(branch, f"{path}.{name}")
            case For():
                yield from self._loop(step, path)
            case Compute():
                self._keep(step, index, _Computed((yield from self._compute(step.value))))
            case Call():
                self._keep(step, index, (yield from self._call(step)))

    def _loop(self, step: For, path: str) -> _Walk[None]:
        items = yield from self._compute(step.items)
        if not isinstance(items, list | tuple | set | frozenset | range | Mapping):
            raise EvaluationError(f"for needs a list, not a value of type {type(items).__name__}")
        if len(items) > MAX_STEPS:
            raise LimitError(f"a loop is longer than the limit of {MAX_STEPS:,}")
        # A copy, since a tool in the body may change the list that another returned.
        for item in list(items):
            self._count(path)
            if step.variable is not None:
                self._variables[step.variable] = _Computed(item)
            self._items.append(item)
            yield from self._block(step.body, f"{path}.loop")
            self._items.pop()

    def _call(self, step: Call) -> _Walk[ToolCall]:
        if self._calls == MAX_CALLS:
            raise LimitError(f"more calls than the limit of {MAX_CALLS:,}")
        tool = self._tools.get(step.tool)
        may_overlap = tool is not None and tool.read_only
        if not may_overlap:
            yield from self._wait()
        arguments = {}
        for name, value in step.arguments.items():
            arguments[name] = yield from self._compute(value)
        call = ToolCall(self._calls, self.path, step.tool, arguments)
        self._calls += 1
        self.waiting.append(call)
        if not may_overlap or len(self.waiting) == MAX_OVERLAP:
            yield
        return call

    def _compute(self, value: Value) -> _Walk[Any]:
        try:
            return self.evaluate(value)
        except _NotReadyError:
            pass
        yield
        return self.evaluate(value)

    def _wait(self) -> _Walk[None]:
        if self.waiting:
            yield

    def _keep(self, step: Call | Compute, index: int, slot: _Slot) -> None:
        self._blocks[-1][index] = self._last = slot
        if step.variable is not None:
            self._variables[step.variable] = slot

    def _count(self, path: str) -> None:
        self.path = path
        self._steps += 1
        if self._steps > MAX_STEPS:
            raise LimitError(f"more steps than the limit of {MAX_STEPS:,}")
