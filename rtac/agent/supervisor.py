"""The caller's say in a turn that is under way: a yes or a no, and cancelling."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from rtac.agent.loop import Stop
from rtac.agent.turn import Call, Status

if TYPE_CHECKING:
    from asyncio import AbstractEventLoop


@dataclass(frozen=True)
class Proposal:
    """What waits for a yes: one `call` of the plan in `code` or, without a call, Python `code`."""

    code: str
    call: Call | None = None
    # Where `code` is a repair, the error that it answers.
    error: str | None = None

    def __str__(self) -> str:
        return str(self.call or "this code and its tests")


Confirm = Callable[[Proposal], bool]


class Halt(Stop):
    """Ends a turn through no fault of the model's."""

    def __init__(self, status: Status, message: str) -> None:
        super().__init__(message)
        self.status = status


@dataclass
class Supervisor:
    confirm: Confirm | None
    # The caller's own, where async tools belong.
    loop: "AbstractEventLoop | None" = None
    cancelled: bool = False
    seconds_waited: float = 0.0

    def go_on(self) -> None:
        if self.cancelled:
            raise Halt("interrupted", "the turn was cancelled")

    def require_yes(self, proposal: Proposal) -> None:
        start = time.perf_counter()
        # True alone: the text "no", and a coroutine that nobody awaits, would both pass `if`.
        is_allowed = self.confirm is not None and self.confirm(proposal) is True
        self.seconds_waited += time.perf_counter() - start
        if not is_allowed:
            raise Halt("declined", f"not run without a yes: {proposal}")
        self.go_on()
