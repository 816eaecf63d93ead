"""Answering an execution's calls with the tools' own functions, sync or async."""

import asyncio
import contextvars
import inspect
import time
from collections.abc import Awaitable, Callable, Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, TypeVar

from rtac.errors import RtacError
from rtac.plan.checker import ASK_USER
from rtac.plan.execution import Execution, RunError, ToolCall
from rtac.plan.limits import MAX_OVERLAP
from rtac.plan.tree import Call
from rtac.tools import Tool, Toolset

_T = TypeVar("_T")
Ask = Callable[[str], Any]
Functions = Mapping[str, Callable[..., Any]]


def functions_for(calls: Iterable[Call], tools: Mapping[str, Tool], ask: Ask | None) -> Functions:
    """Found before the first call, so that a plan which cannot finish does not start."""
    functions: dict[str, Callable[..., Any]] = {}
    used: dict[str, Tool] = {}
    for call in calls:
        tool = tools.get(call.tool)
        if tool is not None and tool.function is not None:
            functions[call.tool] = partial(tool.function, **tool.bound)
            used[call.tool] = tool
        elif call.tool != ASK_USER.name:
            raise RtacError(f"cannot run {call.tool}: the toolset holds no function for it")
        elif ask is not None:
            functions[call.tool] = lambda question: ask(question)
        else:
            question = call.arguments.get("question")
            shown = f" {question!r}" if isinstance(question, str) else ""
            raise RtacError(f"the plan asks the user{shown}, and nobody is there to answer")
    Toolset(used.values()).prepare()
    return functions


def run(execution: Execution, functions: Functions) -> None:
    """A sync tool that runs alone does so in the caller's thread and outside any event loop, as
    if called by hand. All async tools share one loop."""
    runner = asyncio.Runner(loop_factory=asyncio.new_event_loop)
    try:
        while calls := execution.ready:
            if len(calls) > 1:
                outcomes = _off_loop(runner.run, _call_together(calls, functions))
            else:
                outcomes = [_call_here(calls[0], functions, runner)]
            _report(execution, calls, outcomes)
    finally:
        _off_loop(runner.close)


async def arun(execution: Execution, functions: Functions) -> None:
    """Async tools run on the caller's loop, and sync ones in threads so as not to block it."""
    while calls := execution.ready:
        _report(execution, calls, await _call_together(calls, functions))


class _Outcome:
    """Times a call, and keeps what it returned or raised."""

    result: Any = None
    error: BaseException | None = None

    def __enter__(self) -> "_Outcome":
        self._start = time.perf_counter()
        return self

    def __exit__(self, _: object, error: BaseException | None, __: object) -> bool:
        self.seconds = time.perf_counter() - self._start
        self.error = error
        return isinstance(error, Exception | SystemExit)


def _call_here(call: ToolCall, functions: Functions, runner: asyncio.Runner) -> _Outcome:
    with _Outcome() as outcome:
        outcome.result = functions[call.tool](**call.arguments)
        if inspect.isawaitable(outcome.result):
            outcome.result = _off_loop(runner.run, _awaited(outcome.result))
    return outcome


async def _call_together(calls: list[ToolCall], functions: Functions) -> list[_Outcome]:
    # The loop's own pool has few threads on a small machine, and these mostly wait.
    threads = ThreadPoolExecutor(MAX_OVERLAP)

    async def one(call: ToolCall) -> _Outcome:
        function = partial(functions[call.tool], **call.arguments)
        with _Outcome() as outcome:
            if inspect.iscoroutinefunction(function):
                outcome.result = function()
            else:
                in_context = contextvars.copy_context().run
                outcome.result = await asyncio.wrap_future(threads.submit(in_context, function))
            if inspect.isawaitable(outcome.result):
                outcome.result = await outcome.result
        return outcome

    try:
        return await asyncio.gather(*map(one, calls))
    finally:
        threads.shutdown(wait=False)


def _report(execution: Execution, calls: list[ToolCall], outcomes: list[_Outcome]) -> None:
    try:
        for call, outcome in zip(calls, outcomes, strict=True):
            call.seconds = outcome.seconds
            if outcome.error is None:
                execution.give(call.number, outcome.result)
            else:
                execution.fail(call.number, _describe(outcome.error))
    except RunError as error:
        raise error from next((outcome.error for outcome in outcomes if outcome.error), None)


def _describe(error: BaseException) -> str:
    return str(error) if isinstance(error, RtacError) else f"{type(error).__name__}: {error}"


async def _awaited(awaitable: Awaitable[_T]) -> _T:
    return await awaitable


def _off_loop(function: Callable[..., _T], *arguments: Any) -> _T:
    """Calls it where no event loop is running: here, or from a notebook in another thread."""
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        pass
    else:
        with ThreadPoolExecutor(1) as thread:
            return thread.submit(function, *arguments).result()
    return function(*arguments)
