"""A request, and the plan that answers it where that is known."""

from dataclasses import dataclass, field
from typing import TypedDict

from rtac.tools import Toolset


class Message(TypedDict):
    role: str
    content: str


@dataclass(frozen=True, slots=True)
class Example:
    query: str
    code: str = ""
    # The row's whole toolset, or None for the job's own. Equal toolsets should be one object.
    tools: Toolset | None = None
    # Earlier turns, oldest first. `code` still stands alone: it reads no earlier turn's variable.
    messages: tuple[Message, ...] = ()
    # What the caller knows beyond the request, such as "Today is Monday 2025-03-03."
    context: str = ""
    # "static", "dynamic" or "bonus", where the data says.
    kind: str = ""
    # Where the row was read, as `file:line`, for messages.
    source: str = field(default="", compare=False)

    @property
    def said(self) -> str:
        """The request, after the earlier turns."""
        return "\n".join([*(turn["content"] for turn in self.messages), self.query])

    def toolset(self, default: Toolset) -> Toolset:
        return default if self.tools is None else self.tools
