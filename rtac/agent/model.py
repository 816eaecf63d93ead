"""Free text and typed replies from any `--model`, local or behind an endpoint."""

import json
import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from rtac.agent.fences import code_blocks
from rtac.agent.loop import CYCLES, Attempt, Outcome, repair
from rtac.errors import RtacError, field_faults
from rtac.infer import Planner
from rtac.infer.answer import TooLongError
from rtac.llm import Client, Endpoint, Reply, ReplyError, is_endpoint
from rtac.prompts import Message
from rtac.tools import Schema

if TYPE_CHECKING:
    from pydantic import BaseModel

LOCAL_REPLY_TOKENS = 1024
# With free white space, a small model may write nothing else until its tokens run out.
_JSON_OPTIONS: Any = {
    "whitespace_flexible": False,
    "item_separator": ", ",
    "key_separator": ": ",
    "lenient": True,
    "coerce_one_of": True,
}

Value = TypeVar("Value")
Shape = TypeVar("Shape", bound="BaseModel")
Prompt = str | Sequence[Message]


class Model:
    """`source` is a folder, a Hugging Face name or an endpoint, or a planner whose model to share.

    It loads at first use, and threads may share it. `max_tokens` bounds each reply; an endpoint's
    default is in its file.
    """

    def __init__(self, source: str | Path | Planner, max_tokens: int | None = None) -> None:
        self._planner = source if isinstance(source, Planner) else Planner(model=source)
        self.name = self._planner.model
        self._endpoint = Endpoint.load(self.name) if is_endpoint(self.name) else None
        self._max_tokens = max_tokens
        self._client: Client | None = None
        self._connecting = threading.Lock()

    def write(self, prompt: Prompt, schema: Schema | None = None) -> Reply:
        """One whole reply, or else `ReplyError`. With a `schema`, the text is JSON."""
        messages = _messages(prompt)
        if schema:
            *earlier, last = messages
            rule = f"Answer with JSON alone, of this schema:\n{json.dumps(schema)}"
            messages = [*earlier, Message(role="user", content=f"{last['content']}\n\n{rule}")]
        if self._endpoint:
            return self._ask_endpoint(self._endpoint, messages, schema)
        return self._complete(messages, schema)

    def solve(
        self,
        prompt: Prompt,
        check: Callable[[str], Value],
        cycles: int = CYCLES,
        on_attempt: Callable[[Attempt], object] = lambda _: None,
        schema: Schema | None = None,
    ) -> Outcome[Value]:
        """Writes until `check` raises no `RtacError`; the value is what it then returns."""

        def write(failed: Sequence[Attempt]) -> Reply:
            # The last attempt alone: each is whole, and a small model copies what it is shown.
            return self.write([*_messages(prompt), *_feedback(failed[-1:])], schema)

        return repair(write, check, cycles, on_attempt)

    def fill(
        self,
        prompt: Prompt,
        shape: type[Shape],
        check: Callable[[Shape], object] = lambda _: None,
        cycles: int = CYCLES,
        on_attempt: Callable[[Attempt], object] = lambda _: None,
    ) -> Outcome[Shape]:
        """A reply of a Pydantic type, repaired until it validates and passes `check`."""

        def read(text: str) -> Shape:
            value = _validated(text, shape)
            check(value)
            return value

        return self.solve(prompt, read, cycles, on_attempt, shape.model_json_schema())

    def _ask_endpoint(
        self, endpoint: Endpoint, messages: list[Message], schema: Schema | None
    ) -> Reply:
        with self._connecting:
            client = self._client = self._client or Client(endpoint)
        fields: dict[str, Any] = {"max_tokens": self._max_tokens or endpoint.max_tokens}
        if schema:
            held = {"type": "json_schema", "json_schema": {"name": "reply", "schema": schema}}
            try:
                return client.chat(messages, response_format=held, **fields)
            except ReplyError as error:
                # Older models refuse a schema; the prompt holds it too.
                if error.reason != "bad request":
                    raise
        return client.chat(messages, **fields)

    def _complete(self, messages: list[Message], schema: Schema | None) -> Reply:
        from llguidance import LLMatcher

        from rtac.infer.engine import Guidance

        grammar = LLMatcher.grammar_from_json_schema(schema, _JSON_OPTIONS) if schema else None
        guidance = Guidance(grammar, most_tokens=self._max_tokens or LOCAL_REPLY_TOKENS)
        try:
            done = self._planner.engine.complete(messages, guidance=guidance)
        except TooLongError as error:
            raise ReplyError("bad request", str(error), Reply(cost=0.0)) from error
        if done.grammar_error:
            raise RtacError(f"the model cannot be held to this schema: {done.grammar_error}")
        reply = Reply(
            text=done.text,
            finish_reason="stop" if done.finished else "length",
            prompt_tokens=done.prompt_tokens,
            completion_tokens=done.completion_tokens,
            cost=0.0,
            seconds=done.seconds,
        )
        if reply.fault:
            raise ReplyError(reply.fault, reply=reply)
        return reply


def _messages(prompt: Prompt) -> list[Message]:
    return [Message(role="user", content=prompt)] if isinstance(prompt, str) else list(prompt)


def correction(error: str) -> str:
    return f"That failed:\n{error}\n\nCorrect it, and write the whole answer again."


def _feedback(failed: Sequence[Attempt]) -> list[Message]:
    messages = []
    for attempt in failed:
        messages += [
            Message(role="assistant", content=attempt.text),
            Message(role="user", content=correction(attempt.error or "")),
        ]
    return messages


def _validated(text: str, shape: type[Shape]) -> Shape:
    from pydantic import ValidationError

    fenced = [] if text.lstrip().startswith("{") else code_blocks(text, "json")
    try:
        return shape.model_validate_json(fenced[-1] if fenced else text)
    except ValidationError as error:
        raise RtacError("\n".join(field_faults(error))) from error
