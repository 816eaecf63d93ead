"""What every kind of model is given, and what it offers."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from rtac.errors import UsageError
from rtac.evaluate.records import Prediction
from rtac.prompts import Example

WAYS = ("code", "json", "native")


@dataclass(frozen=True)
class ModelOptions:
    """The flags of `rtac eval` that say who answers, and how. None is the default."""

    model: str | None = None
    way: str | None = None
    pipeline: int | None = None
    batch_size: int | None = None
    budget: float | None = None
    train: str | None = None

    def refuse(self, *names: str, because: str) -> None:
        """An option that would be ignored is more likely a mistake."""
        for name in names:
            if getattr(self, name) is not None:
                raise UsageError(f"--{name.replace('_', '-')} does not apply to {because}")


@dataclass(frozen=True)
class Turn:
    """One reply. `tool_calls` are OpenAI's; a local model writes its calls in the text."""

    prediction: Prediction
    tool_calls: list[dict[str, Any]] = field(default_factory=list)


# Takes messages and OpenAI tool schemas.
Chat = Callable[[Sequence[Any], list[Any] | None], Turn]


class Model(ABC):
    name: str
    # All that changes the answers or their timing. A run resumes only with equal settings.
    settings: dict[str, Any]

    def load(self) -> None:  # noqa: B027
        """Does now what `answer` would otherwise do first, where that can fail."""

    @abstractmethod
    def answer(self, examples: Sequence[Example], folder: Path) -> Iterator[Prediction]:
        """One answer each, in order. `folder` is the run's."""
