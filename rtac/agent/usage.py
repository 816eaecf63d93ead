"""What answering took."""

from dataclasses import dataclass

from rtac.llm import Reply


@dataclass(frozen=True)
class Usage:
    prompt_tokens: int = 0
    completion_tokens: int = 0
    seconds: float = 0.0
    # In dollars: 0 for a local model, and None where an endpoint has no prices.
    cost: float | None = 0.0

    @classmethod
    def of(cls, reply: Reply) -> "Usage":
        return cls(reply.prompt_tokens, reply.completion_tokens, reply.seconds, reply.cost)

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(
            self.prompt_tokens + other.prompt_tokens,
            self.completion_tokens + other.completion_tokens,
            self.seconds + other.seconds,
            None if self.cost is None or other.cost is None else self.cost + other.cost,
        )

    def __str__(self) -> str:
        cost = "cost unknown" if self.cost is None else f"${self.cost:.4f}"
        tokens = f"{self.prompt_tokens:,} tokens in, {self.completion_tokens:,} out"
        return f"{tokens}, {self.seconds:.1f} s, {cost}"
