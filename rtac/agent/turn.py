"""One request of a conversation, and all that came of it."""

from dataclasses import dataclass, field
from typing import Any, Literal, get_args

from rtac.agent.loop import Attempt
from rtac.agent.usage import Usage

Mode = Literal["plan", "python", "text"]
MODES: tuple[Mode, ...] = get_args(Mode)
Status = Literal["done", "checked", "unanswerable", "question", "declined", "failed", "interrupted"]


@dataclass(frozen=True)
class Call:
    tool: str
    arguments: dict[str, Any]
    # Which of the turn's attempts made it, from 0.
    attempt: int = 0
    result: Any = None
    error: str | None = None
    # It had run already, so the result is the earlier one.
    reused: bool = False

    def __str__(self) -> str:
        return f"{self.tool}({', '.join(f'{k}={v!r}' for k, v in self.arguments.items())})"


@dataclass(repr=False)
class Turn:
    request: str
    mode: Mode = "plan"
    # What a planner was told before the request: the results of the turn before.
    context: str = ""
    # The request is an error, which the answer before led to.
    is_fix: bool = False
    status: Status = "interrupted"
    attempts: list[Attempt] = field(default_factory=list)
    calls: list[Call] = field(default_factory=list)
    # The last program or Python module that could be read.
    code: str = ""
    # A plan's result or question, the report of the tests, or the text of the reply.
    result: Any = None
    error: str | None = None
    confidence: float | None = None
    # Its seconds are the whole turn's, less the wait for a yes.
    usage: Usage = field(default_factory=Usage)

    @property
    def text(self) -> str:
        """What the model last wrote."""
        return self.attempts[-1].text if self.attempts else self.code

    @property
    def latest_error(self) -> str | None:
        return self.attempts[-1].error if self.attempts else None

    @property
    def is_unfinished(self) -> bool:
        return self.status in ("question", "declined", "failed", "interrupted")

    def _repr_markdown_(self) -> str:
        from rtac.agent.markdown import reply_markdown  # which imports this module

        return reply_markdown(self)

    __repr__ = _repr_markdown_
