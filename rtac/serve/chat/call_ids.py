"""Ids of tool calls. They are the one thing that every client sends back, so they hold the plan."""

import base64
import re
import secrets
import zlib
from dataclasses import dataclass, field

from rtac.plan.limits import MAX_PROGRAM_CHARS

_ID = re.compile(r"call_([0-9a-f]{16})_(\d)_(\d{1,5})(?:_([\w-]+))?", re.ASCII)


@dataclass(frozen=True)
class PlanId:
    """`attempt` counts the plans that failed before this one, for the same request."""

    attempt: int = 0
    token: str = field(default_factory=lambda: secrets.token_hex(8))


@dataclass(frozen=True)
class CallId:
    plan: PlanId
    number: int
    # Only in the first call that a plan hands out.
    packed_program: str | None = None

    @classmethod
    def parse(cls, text: str) -> "CallId | None":
        """None for an id that some other server, or the client, made up."""
        found = _ID.fullmatch(text)
        return found and cls(PlanId(int(found[2]), found[1]), int(found[3]), found[4])

    def __str__(self) -> str:
        text = f"call_{self.plan.token}_{self.plan.attempt}_{self.number}"
        return f"{text}_{self.packed_program}" if self.packed_program else text


def pack(program: str) -> str:
    return base64.urlsafe_b64encode(zlib.compress(program.encode(), 9)).decode().rstrip("=")


def unpack(packed: str) -> str | None:
    """None if it was cut short or altered, or would grow past the limit of a program."""
    reader = zlib.decompressobj()
    try:
        data = reader.decompress(base64.urlsafe_b64decode(f"{packed}=="), MAX_PROGRAM_CHARS)
        return data.decode() if reader.eof else None
    except (ValueError, zlib.error):
        return None
