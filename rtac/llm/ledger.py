"""The record of calls, which is both the cache and the account that the budget is held to.

A call is entered at the most that it can cost before it is sent, and corrected when the reply
says what it did cost. So neither concurrent calls nor a killed process can overspend.
"""

import json
import threading
from dataclasses import asdict, astuple, dataclass
from operator import add
from pathlib import Path

from rtac.errors import RtacError
from rtac.llm.database import Database
from rtac.llm.reply import Reply, ToolCall

_VERSION = 1
_TABLES = """
CREATE TABLE IF NOT EXISTS calls (
    id INTEGER PRIMARY KEY, request TEXT, reply TEXT,
    prompt_tokens INTEGER, completion_tokens INTEGER, cost REAL, unconfirmed REAL
);
CREATE INDEX IF NOT EXISTS by_request ON calls (request);
"""


class BudgetError(RtacError):
    """The next call could take spending past the budget."""


@dataclass(frozen=True)
class Usage:
    calls: int
    prompt_tokens: int
    completion_tokens: int
    cost: float
    # The most that calls can have cost whose tokens are unknown, as after a timeout.
    unconfirmed: float

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(*map(add, astuple(self), astuple(other)))

    def __str__(self) -> str:
        text = (
            f"{self.calls:,} calls, {self.prompt_tokens:,} prompt and "
            f"{self.completion_tokens:,} completion tokens"
        )
        if self.cost:
            text += f", ${self.cost:.4f}"
        if self.unconfirmed:
            text += f", and up to ${self.unconfirmed:.4f} for calls of unknown cost"
        return text


@dataclass(frozen=True)
class Reservation:
    row: int
    dollars: float


class Ledger:
    def __init__(self, path: Path | None, budget: float | None) -> None:
        self._budget = budget
        self._changed = threading.Condition()
        self._in_flight = 0
        self._database = Database(path, _TABLES, _VERSION)
        calls, prompt, completion, cost, unconfirmed = self._database.run(
            "SELECT count(reply), total(prompt_tokens), total(completion_tokens), total(cost), "
            "total(unconfirmed) FROM calls"
        )[0]
        self.usage = Usage(calls, int(prompt), int(completion), cost, unconfirmed)
        # Spent, or set aside for calls in flight.
        self._committed = cost + unconfirmed

    def find(self, request: str) -> Reply | None:
        with self._changed:
            rows = self._database.run(
                "SELECT reply FROM calls WHERE request = ? AND reply IS NOT NULL", [request]
            )
        if not rows:
            return None
        stored = json.loads(rows[0][0])
        calls = tuple(ToolCall(**call) for call in stored["tool_calls"])
        return Reply(**{**stored, "tool_calls": calls, "cached": True})

    def reserve(self, request: str, dollars: float) -> Reservation:
        with self._changed:
            while self._budget is not None and self._committed + dollars > self._budget:
                if not self._in_flight:
                    raise BudgetError(
                        f"the budget of ${self._budget:g} is used up: ${self._committed:.4f} is "
                        f"spent, and the next call could cost ${dollars:.4f}"
                    )
                # Calls in flight nearly always cost less than was set aside for them.
                self._changed.wait()
            (row,) = self._database.run(
                "INSERT INTO calls (request, unconfirmed) VALUES (?, ?) RETURNING id",
                [request, dollars],
            )[0]
            self._committed += dollars
            self._in_flight += 1
            return Reservation(row, dollars)

    def settle(self, reservation: Reservation, reply: Reply | None, billed: bool) -> None:
        """`billed` is false where the server is known to have done no work."""
        stored = json.dumps(asdict(reply)) if reply else None
        known = reply or Reply()
        unconfirmed = reservation.dollars if billed and known.cost is None else 0.0
        amounts = (known.prompt_tokens, known.completion_tokens, known.cost or 0.0, unconfirmed)
        with self._changed:
            self._committed += (known.cost or 0) + unconfirmed - reservation.dollars
            self.usage += Usage(int(reply is not None), *amounts)
            self._in_flight -= 1
            self._changed.notify_all()
            self._database.run(
                "UPDATE calls SET reply = ?, prompt_tokens = ?, completion_tokens = ?, cost = ?, "
                "unconfirmed = ? WHERE id = ?",
                [stored, *amounts, reservation.row],
            )

    def close(self) -> None:
        with self._changed:
            self._database.close()
