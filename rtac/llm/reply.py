"""What a model answered."""

from dataclasses import dataclass
from typing import Any

from rtac.errors import RtacError
from rtac.llm.endpoint import Prices

_UNFINISHED = {"length": "cut off", "content_filter": "filtered"}


@dataclass(frozen=True)
class ToolCall:
    name: str
    # JSON text as the model wrote it, which need not parse.
    arguments: str
    id: str = ""


@dataclass(frozen=True)
class Reply:
    text: str = ""
    tool_calls: tuple[ToolCall, ...] = ()
    finish_reason: str = ""
    prompt_tokens: int = 0
    completion_tokens: int = 0
    # Dollars, or None without prices. A cached reply keeps its first cost and latency.
    cost: float | None = None
    seconds: float = 0.0
    cached: bool = False

    @property
    def fault(self) -> str | None:
        """Why this is not a whole reply, if it is not."""
        if self.finish_reason in _UNFINISHED:
            return _UNFINISHED[self.finish_reason]
        return None if self.text.strip() or self.tool_calls else "empty reply"


class ReplyError(RtacError):
    """One call gave no whole reply; other calls may still succeed.

    `reason` is "empty reply", "cut off", "filtered", "timeout", "server error" or "bad request".
    `reply` holds what did arrive, and what it cost.
    """

    def __init__(self, reason: str, detail: str = "", reply: Reply | None = None) -> None:
        super().__init__(f"{reason}: {detail}" if detail else reason)
        self.reason = reason
        self.detail = detail
        self.reply = reply or Reply()


def read_reply(body: dict[str, Any], seconds: float, prices: Prices | None) -> Reply:
    """Compatible servers differ in which fields they leave out or set to null."""
    choice = (body["choices"] or [{}])[0]
    message = choice.get("message") or {}
    usage = body.get("usage") or {}
    tokens = int(usage.get("prompt_tokens") or 0), int(usage.get("completion_tokens") or 0)
    content = message.get("content") or ""
    if not isinstance(content, str):
        content = "".join(part.get("text", "") for part in content)
    return Reply(
        text=content,
        tool_calls=tuple(
            ToolCall(call["function"]["name"], call["function"]["arguments"], call.get("id", ""))
            for call in message.get("tool_calls") or ()
        ),
        finish_reason=choice.get("finish_reason") or "",
        prompt_tokens=tokens[0],
        completion_tokens=tokens[1],
        cost=prices.cost(*tokens) if prices and any(tokens) else None,
        seconds=seconds,
    )
