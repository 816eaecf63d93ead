"""What a kind of task tells the search."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any, Protocol

from pydantic import BaseModel, ConfigDict

from rtac.apps.build.search.journal import Idea, Node, Result


class OutOfTime(Exception):
    """Raised by a trial that the end of the budget cut short."""


class Typed(BaseModel):
    """A plan, or a part of one. It holds settings within bounds, and never code."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


class Problem(Protocol):
    @property
    def plan_type(self) -> type[Typed]:
        """Has the fields of `Idea`."""

    @property
    def trial(self) -> Callable[[Idea, float], Any]:
        """Runs an idea within some seconds, perhaps on another machine."""

    def judge(self, node: Node, outcome: Any) -> Result:
        """Scores what `trial` returned."""

    def describe(self) -> str:
        """The task, as a model is told it."""

    def check(self, idea: Idea) -> None:
        """Raises `RtacError` if a model's idea does not suit the data."""

    def baselines(self) -> list[Idea]: ...

    def drafts(self) -> list[Idea]:
        """Different starting points, the likeliest first."""

    def variations(self, node: Node) -> Iterator[Idea]:
        """Ideas that each change one thing in a node that worked."""

    def repairs(self, node: Node) -> Iterator[Idea]:
        """Ideas for a node that failed, the mildest first."""


def changed(idea: Idea, hypothesis: str, **values: Any) -> Idea:
    """Each value goes to the plan that has a setting of its name."""

    def updated(plan: dict[str, Any]) -> dict[str, Any]:
        return {name: values.get(name, value) for name, value in plan.items()}

    return replace(
        idea, hypothesis=hypothesis, features=updated(idea.features), model=updated(idea.model)
    )


def steps(idea: Idea, name: str, ladder: Sequence[float], less: str, more: str) -> Iterator[Idea]:
    """One rung down and one up, with the hypothesis for each."""
    now = idea.settings[name]
    if below := [rung for rung in ladder if rung < now]:
        yield changed(idea, less, **{name: below[-1]})
    if above := [rung for rung in ladder if rung > now]:
        yield changed(idea, more, **{name: above[0]})
