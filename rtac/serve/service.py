"""What the operator set up: models, toolsets, a folder and a queue. Requests pick by name."""

import json
import logging
from collections.abc import AsyncGenerator, Iterator, Mapping
from contextlib import aclosing, contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Any

from rtac.agent.scrub import scrub
from rtac.errors import RtacError
from rtac.infer import Answer, Planner
from rtac.llm import ReplyError
from rtac.prompts import Example
from rtac.serve.errors import ApiError
from rtac.serve.limits import QUEUE
from rtac.serve.metrics import Metrics
from rtac.tools import Toolset

logger = logging.getLogger(__name__)

# Always stands for the first model, whatever its own name.
DEFAULT_MODEL = "rtac"
DEFAULT_TOOLSET = "default"
# An endpoint failed, which is not the same as a model that wrote no valid plan.
_NO_REPLY = ("timeout", "server error", "bad request")


class Service:
    """`toolsets` are offered beside the planners' own. `state` is made when first written to."""

    def __init__(
        self,
        planners: Mapping[str, Planner],
        state: Path,
        toolsets: Mapping[str, Toolset] | None = None,
        queue: int = QUEUE,
    ) -> None:
        self.planners = dict(planners)
        self.state = state
        self.toolsets = {**_own_toolsets(planners), **(toolsets or {})}
        self.metrics = Metrics()
        self._queue = queue
        self._taken = 0
        self.metrics.queue.set_function(lambda: self._taken)

    def model_name(self, name: str | None = None) -> str:
        if name in self.planners:
            return name
        if name in (None, DEFAULT_MODEL):
            return next(iter(self.planners))
        message = f"there is no model {name!r}; this server has {', '.join(self.planners)}"
        raise ApiError(404, message, "model_not_found", "model")

    def planner(self, name: str | None = None) -> Planner:
        return self.planners[self.model_name(name)]

    def toolset(self, name: str) -> Toolset:
        if name not in self.toolsets:
            message = f"there is no toolset {name!r}; this server has {', '.join(self.toolsets)}"
            raise ApiError(404, message, "toolset_not_found", "toolset")
        return self.toolsets[name]

    @contextmanager
    def slot(self) -> Iterator[None]:
        """A place in the queue, or 429 at once. Only for code on the event loop."""
        if self._taken >= self._queue:
            message = f"the queue is full, at {self._queue} requests; try again shortly"
            raise ApiError(429, message, "queue_full", headers={"Retry-After": "1"})
        self._taken += 1
        try:
            yield
        finally:
            self._taken -= 1

    async def answer(self, model: str, example: Example, must_call: bool = False) -> Answer:
        with _model_failures(model):
            return self._received(model, await self.planners[model].aanswer(example, must_call))

    async def stream(self, model: str, example: Example) -> AsyncGenerator[str | Answer, None]:
        with _model_failures(model):
            async with aclosing(self.planners[model].astream(example)) as events:
                async for event in events:
                    yield event if isinstance(event, str) else self._received(model, event)

    def _received(self, model: str, answer: Answer) -> Answer:
        self.metrics.count(model, answer)
        if isinstance(answer.failure, ReplyError) and answer.failure.reason in _NO_REPLY:
            raise answer.failure
        return answer


def client_tools(schemas: list[dict[str, Any]]) -> Toolset:
    """Tools that a request describes. They hold no function, so they can never run here."""
    try:
        return _read_tools(json.dumps(schemas))
    except RtacError as error:
        raise ApiError(400, str(error), "invalid_function_parameters", "tools") from error


@lru_cache(maxsize=32)  # clients send the same list with every request
def _read_tools(text: str) -> Toolset:
    return Toolset.from_schemas(json.loads(text))


def _own_toolsets(planners: Mapping[str, Planner]) -> dict[str, Toolset]:
    """The first model's tools, and under its name those of each model that has others."""
    default = next(iter(planners.values())).tools
    others = {name: each.tools for name, each in planners.items() if each.tools != default}
    return {DEFAULT_TOOLSET: default, **others}


@contextmanager
def _model_failures(model: str) -> Iterator[None]:
    try:
        yield
    except RtacError as error:
        logger.warning("model %s failed: %s", model, error)
        raise ApiError(502, f"model {model} failed: {scrub(str(error))}", "model_failed") from error
