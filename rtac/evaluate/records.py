"""What is known about one row: the answer that was given, and how it scored."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from rtac.infer import Answer

GoldState = Literal["valid", "rejected", "unreadable"]


@dataclass(frozen=True, slots=True)
class Prediction:
    """A program or a JSON plan, as text. None stands for a figure that nobody measured."""

    code: str
    # Why there is no plan, such as a cut-off reply. It fails the row whatever `code` is.
    error: str | None = None
    seconds: float | None = None
    prompt_tokens: float | None = None
    completion_tokens: float | None = None
    cost: float | None = None

    @classmethod
    def of(cls, answer: "Answer") -> "Prediction":
        tokens = answer.prompt_tokens, answer.completion_tokens
        return cls(answer.code, answer.error, answer.seconds, *tokens)


@dataclass(frozen=True, slots=True)
class Grade:
    # A metric that does not apply to the row is absent, as refusal recall is if gold has calls.
    scores: dict[str, float]
    # Why the row is not fully right: a short name to group by, and the particulars.
    cause: str = ""
    detail: str = ""
    gold_state: GoldState = "valid"
    # The tools that each plan calls, inside `if` and `for` too.
    gold_tools: list[str] = field(default_factory=list)
    predicted_tools: list[str] = field(default_factory=list)
