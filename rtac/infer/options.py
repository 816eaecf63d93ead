"""How a local model is run."""

from dataclasses import dataclass

from rtac.errors import UsageError

BATCH_SIZE = 24
PRECISIONS = ("auto", "int8", "fp32", "bf16")


@dataclass(frozen=True)
class Options:
    batch_size: int = BATCH_SIZE
    precision: str = "auto"
    # Turned off only to measure what they give.
    grammar: bool = True
    drafts: bool = True
    search: bool = True

    def __post_init__(self) -> None:
        if self.batch_size < 1:
            raise UsageError(f"a batch holds at least one request, not {self.batch_size}")
