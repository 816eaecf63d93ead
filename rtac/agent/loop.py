"""Write, check, and send the error back: the one repair loop, for plans, code and typed replies."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar, cast

from rtac.agent.scrub import scrub
from rtac.agent.usage import Usage
from rtac.errors import RtacError
from rtac.llm import Reply, ReplyError

CYCLES = 3
# Other reasons for a missing reply are the server's, and the model cannot mend them.
_MENDABLE = {
    "cut off": "the reply was cut off at the token limit; write a shorter one",
    "empty reply": "the reply was empty",
}

Value = TypeVar("Value")


class Stop(RtacError):
    """Raised by a check to end the loop without a repair, as after a user's no."""


@dataclass(frozen=True)
class Attempt:
    text: str
    # Scrubbed, as the model is told it. None if the attempt passed.
    error: str | None = None
    usage: Usage = field(default_factory=Usage)


@dataclass
class Outcome(Generic[Value]):
    attempts: list[Attempt] = field(default_factory=list)
    # What the check returned for the attempt that passed.
    value: Value | None = None

    @property
    def error(self) -> str | None:
        return self.attempts[-1].error

    @property
    def usage(self) -> Usage:
        return sum((attempt.usage for attempt in self.attempts), Usage())

    def result(self) -> Value:
        """The value, or else `RtacError` with the last error."""
        if self.error is not None:
            raise RtacError(f"attempt {len(self.attempts)}, the last, failed: {self.error}")
        return cast(Value, self.value)


def repair(
    write: Callable[[Sequence[Attempt]], Reply],
    check: Callable[[str], Value],
    cycles: int = CYCLES,
    on_attempt: Callable[[Attempt], object] = lambda _: None,
) -> Outcome[Value]:
    """One attempt, and at most `cycles` repairs.

    `write` is given the attempts that failed. `check` reads or runs the text, and raises
    `RtacError` for a fault. The loop ends early when a text fails the same way twice.
    """
    outcome: Outcome[Value] = Outcome()
    for _ in range(cycles + 1):
        reply, fault = _written(write, outcome.attempts)
        try:
            if fault is None:
                outcome.value = check(reply.text)
        except RtacError as error:
            fault = error
        told = scrub(str(fault), keep=reply.text) if fault else None
        attempt = Attempt(reply.text, told, Usage.of(reply))
        is_stuck = any((x.text, x.error) == (attempt.text, attempt.error) for x in outcome.attempts)
        outcome.attempts.append(attempt)
        on_attempt(attempt)
        if fault is None or isinstance(fault, Stop) or is_stuck:
            break
    return outcome


def _written(
    write: Callable[[Sequence[Attempt]], Reply], failed: Sequence[Attempt]
) -> tuple[Reply, RtacError | None]:
    try:
        return write(failed), None
    except ReplyError as error:
        advice = _MENDABLE.get(error.reason)
        return error.reply, RtacError(advice) if advice else Stop(str(error))
