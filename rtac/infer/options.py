"""How a local model is run."""

from dataclasses import dataclass

BATCH_SIZE = 24
PRECISIONS = ("auto", "int8", "fp32", "bf16")


@dataclass(frozen=True)
class Options:
    batch_size: int = BATCH_SIZE
    precision: str = "auto"
    # Turned off only to measure what they give.
    grammar: bool = True
    drafts: bool = True
