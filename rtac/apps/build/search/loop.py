"""Running nodes through joblib until the budget ends, with a checkpoint after each."""

import logging
import math
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from joblib import Parallel, delayed, effective_n_jobs

from rtac.apps.build.callbacks import Callback
from rtac.apps.build.search.advisor import Advisor
from rtac.apps.build.search.journal import Idea, Journal, Node, Result
from rtac.apps.build.search.policy import Policy
from rtac.apps.build.search.problem import OutOfTime, Problem
from rtac.errors import RtacError

if TYPE_CHECKING:
    from rtac.agent.model import Model

logger = logging.getLogger(__name__)

# A node during which the build died twice is probably what killed it.
_MOST_STARTS = 2
_ERROR_CHARS = 300


class NothingWorked(RtacError):
    """The cause lies outside the search, so such a search is not worth resuming."""


@dataclass(frozen=True)
class Budget:
    minutes: float = 2.0
    nodes: int | None = None
    # None leaves it to `joblib.parallel_config`, whose default is 1.
    jobs: int | None = None


class Search:
    def __init__(
        self,
        problem: Problem,
        journal: Journal,
        budget: Budget,
        callback: Callback,
        model: "Model | None" = None,
        seed: int = 0,
    ) -> None:
        self._problem, self._journal, self._budget = problem, journal, budget
        self._callback = callback
        self._policy = Policy(problem, journal, Advisor(model, problem) if model else None, seed)
        self._start = time.monotonic() - journal.seconds

    def run(self) -> None:
        self._callback.on_phase("baseline")
        self._begin()
        self._callback.on_phase("search")
        self._explore()

    def _begin(self) -> None:
        """Finishes what a killed build left, and runs the nodes that no budget rules out."""
        if self._journal.nodes:
            logger.info("Resuming after %d nodes.", len(self._journal.nodes))
        for node in self._journal.nodes:
            if node.result is None and node.starts >= _MOST_STARTS:
                self._finish(node, Result(error="the build died twice while this node ran"))
            elif node.result is None:
                self._run([node], math.inf)
        while essential := self._policy.add_essential():
            self._run([essential], math.inf)

    def _explore(self) -> None:
        journal = self._journal
        while not journal.closed and (batch := self._next_batch()):
            self._run(batch, self._seconds_left())
            if any(node.result is None for node in batch):
                break
        if not journal.ranked():
            raise NothingWorked(f"every node failed; the first: {journal.nodes[0].error}")
        self._forget_unfinished()
        journal.closed = True
        self._save()

    def _next_batch(self) -> list[Node]:
        batch: list[Node] = []
        while (
            len(batch) < effective_n_jobs(self._budget.jobs)
            and len(self._journal.nodes) < (self._budget.nodes or math.inf)
            and self._seconds_left() > 0
            and (node := self._policy.add_next(self._seconds_left()))
        ):
            batch.append(node)
        return batch

    def _run(self, batch: list[Node], seconds: float) -> None:
        for node in batch:
            node.starts += 1
        self._save()
        trial = self._problem.trial
        calls = (delayed(_attempt)(trial, node.number, node.idea, seconds) for node in batch)
        parallel = Parallel(self._budget.jobs, return_as="generator_unordered", batch_size=1)
        try:
            for attempt in parallel(calls):
                if attempt:
                    node = self._journal.nodes[attempt.number]
                    self._finish(node, self._judged(node, attempt))
        except OSError:  # a checkpoint could not be written
            raise
        except Exception as error:  # a worker died, which each backend tells in its own way
            for node in batch:
                if node.result is None:
                    self._finish(node, Result(error=_told(error)))

    def _judged(self, node: Node, attempt: "_Attempt") -> Result:
        if attempt.error:
            return Result(error=attempt.error, seconds=attempt.seconds)
        try:
            result = self._problem.judge(node, attempt.outcome)
        except RtacError as error:
            result = Result(error=_told(error))
        if result.score is not None and not math.isfinite(result.score):
            result = Result(error=f"its score is {result.score}")
        return replace(result, seconds=attempt.seconds)

    def _finish(self, node: Node, result: Result) -> None:
        node.result = result
        self._save()
        self._callback.on_node(node)

    def _forget_unfinished(self) -> None:
        """Nodes that the budget cut short. One before a finished node must keep its number."""
        nodes = self._journal.nodes
        while nodes[-1].result is None:
            nodes.pop()
        for node in nodes:
            node.result = node.result or Result(error="the time ran out")

    def _seconds_left(self) -> float:
        return 60 * self._budget.minutes - (time.monotonic() - self._start)

    def _save(self) -> None:
        self._journal.seconds = time.monotonic() - self._start
        self._journal.save()


@dataclass(frozen=True)
class _Attempt:
    number: int
    outcome: Any
    error: str | None
    seconds: float


def _attempt(
    trial: Callable[[Idea, float], Any], number: int, idea: Idea, seconds: float
) -> _Attempt | None:
    start = time.monotonic()
    outcome = error = None
    try:
        outcome = trial(idea, seconds)
    except OutOfTime:
        return None
    except Exception as fault:  # whatever a library raises, the search goes on
        error = _told(fault)
    return _Attempt(number, outcome, error, time.monotonic() - start)


def _told(error: Exception) -> str:
    kind = "" if isinstance(error, RtacError) else f"{type(error).__name__}: "
    return " ".join(f"{kind}{error}".split())[:_ERROR_CHARS]
