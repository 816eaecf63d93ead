"""What a planner is asked, and what it gives back."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from rtac.data.grounding import ungrounded_values
from rtac.errors import RtacError
from rtac.infer.confidence import Evidence
from rtac.plan import Plan
from rtac.prompts import Example
from rtac.tools import Toolset


@dataclass(frozen=True)
class Question:
    # Its `tools` are those that the model is shown.
    example: Example
    # All of the caller's tools, which the plan is checked against.
    tools: Toolset
    must_call: bool = False
    # Called with the whole program so far, from another thread.
    on_text: Callable[[str], None] | None = None

    @property
    def shown(self) -> Toolset:
        return self.example.toolset(self.tools)

    def held_to_a_call(self, answer: "Answer") -> "Answer":
        """No grammar sees to all of `must_call`: a plan may only compute."""
        if not (self.must_call and answer.plan):
            return answer
        if any(call.tool in self.tools for call in answer.plan.calls()):
            return answer
        failure = RtacError("a call was required, and the model made none")
        return replace(answer, plan=None, failure=failure)

    def ungrounded(self, plan: Plan) -> tuple[Any, ...]:
        return tuple(ungrounded_values(plan, self.tools, self.example.said, self.example.context))


@dataclass(frozen=True)
class Answer:
    """`code` is what the model wrote. Exactly one of `plan` and `failure` is set."""

    code: str = ""
    plan: Plan | None = None
    failure: RtacError | None = None
    seconds: float = 0.0
    prompt_tokens: int = 0
    completion_tokens: int = 0
    # How often the model was run for it.
    passes: int = 0
    evidence: Evidence | None = None
    # The chance that the plan is wholly right; None where an endpoint wrote it.
    confidence: float | None = None
    # Values of the plan that stand in neither the request nor its context.
    ungrounded: tuple[Any, ...] = ()
    # In dollars, where an endpoint has prices.
    cost: float | None = None
    handed_over: bool = False

    def __post_init__(self) -> None:
        if self.plan:
            self.plan.confidence, self.plan.ungrounded = self.confidence, self.ungrounded

    @property
    def error(self) -> str | None:
        return None if self.failure is None else str(self.failure)

    @property
    def too_long(self) -> bool:
        return isinstance(self.failure, TooLongError)

    def declined(self, least: float) -> "Answer":
        reason = f"declined: the confidence, {self.confidence:.2f}, is below {least:g}"
        return replace(self, plan=None, failure=RtacError(reason))


class TooLongError(RtacError):
    """The prompt leaves the model no room for an answer."""
