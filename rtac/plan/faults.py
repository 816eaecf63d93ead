"""What the compiler has to say about a plan: faults that refuse it, and repairs that it made."""

from collections.abc import Iterable
from dataclasses import dataclass

from rtac.errors import RtacError

_EXCERPT_CHARS = 120


@dataclass(frozen=True)
class Note:
    """A fault or a repair. `line` and `column` count from 1, in characters; 0 is nowhere."""

    kind: str
    message: str
    suggestion: str = ""
    line: int = 0
    column: int = 0
    source_line: str = ""
    # The path of a step of a JSON plan, such as `[1].true[0]`. Line and column then refer to
    # the program that the JSON stands for.
    step: str = ""

    def __str__(self) -> str:
        text = f"{self.message}; {self.suggestion}" if self.suggestion else self.message
        if self.step:
            return f"step {self.step}: {text}"
        return f"line {self.line}, column {self.column}: {text}" if self.line else text

    def with_excerpt(self) -> str:
        """The note above its source line, with a caret at the column."""
        if not self.source_line.strip():
            return str(self)
        start = max(0, self.column - _EXCERPT_CHARS // 2) if self.column > _EXCERPT_CHARS else 0
        excerpt = self.source_line[start : start + _EXCERPT_CHARS]
        shown = "".join(char if char.isprintable() else " " for char in excerpt)
        return f"{self}\n    {shown}\n    {'^':>{self.column - start}}"


class PlanError(RtacError):
    """The plan is refused. `faults` holds every reason, in written order."""

    def __init__(self, faults: Iterable[Note]) -> None:
        distinct = dict.fromkeys(faults)
        self.faults = tuple(sorted(distinct, key=lambda fault: (fault.line, fault.column)))
        super().__init__(self.faults)

    def __str__(self) -> str:
        return "\n".join(fault.with_excerpt() for fault in self.faults)


def refusal(kind: str, message: str, suggestion: str = "") -> PlanError:
    """The error for one fault that belongs to no line."""
    return PlanError([Note(kind, message, suggestion)])


def brief(value: object) -> str:
    """A value as a message quotes it."""
    text = repr(value)
    return text if len(text) <= 80 else f"{text[:77]}..."
