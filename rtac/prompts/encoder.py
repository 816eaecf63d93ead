"""Chat messages as token ids, through the model's own chat template."""

import re
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from rtac.errors import RtacError
from rtac.prompts.tokenizer import ChatTokenizer

if TYPE_CHECKING:
    from transformers import PreTrainedTokenizerBase

Tokens = tuple[int, ...]

# A Unicode noncharacter, reserved for such internal use; it fences text within a rendered prompt.
_FENCE = "\ufdd0"


class Encoder:
    def __init__(self, tokenizer: "PreTrainedTokenizerBase | ChatTokenizer") -> None:
        if not isinstance(tokenizer, ChatTokenizer):
            tokenizer = ChatTokenizer.of(tokenizer)
        self.tokenizer = tokenizer
        added = tokenizer.backend.get_added_tokens_decoder().values()
        controls = [token for token in added if token.special]
        self._control = re.compile("|".join(re.escape(t.content) for t in controls) or "(?!)")
        stop_token = tokenizer.backend.token_to_id(tokenizer.special.get("eos_token", ""))
        if stop_token is None:
            raise RtacError("the model's tokenizer has no token with which to end an answer")
        self.stop_token: int = stop_token
        # SentencePiece puts a space before a text, which does not belong before a part of one.
        twice = tokenizer.decode(tokenizer.encode("a", as_text=True) * 2)
        self._lead_in = "" if twice == "aa" else "\n"

    def prompt(
        self, messages: Sequence[Mapping[str, Any]], tools: list[Any] | None = None
    ) -> Tokens:
        """Up to where the answer starts. `tools` are for a template with its own tool format.

        A control token that is spelt out in a message stays text, so a request cannot end a turn.
        """
        rendered = self.tokenizer.render(self._fence(list(messages)), tools)
        first, *others = rendered.split(_FENCE)
        rest = (t for i, piece in enumerate(others) for t in self._go_on(piece, i % 2 == 0))
        return (*self.tokenizer.encode(first, as_text=False), *rest)

    def answer(self, code: str) -> Tokens:
        """Exactly `code`, as the grammar has it, and the stop token."""
        return (*self._go_on(code, as_text=True), self.stop_token)

    def decode(self, tokens: Sequence[int]) -> str:
        return self.tokenizer.decode(tokens)

    def _go_on(self, text: str, as_text: bool) -> list[int]:
        """The tokens of text that follows other text."""
        lead_in = self.tokenizer.encode(self._lead_in, as_text)
        tokens = self.tokenizer.encode(self._lead_in + text, as_text)
        return tokens[shared_length(lead_in, tokens) :]

    def _fence(self, messages: list[Mapping[str, Any]]) -> list[dict[str, Any]]:
        def fenced(text: str) -> str:
            return self._control.sub(rf"{_FENCE}\g<0>{_FENCE}", text.replace(_FENCE, ""))

        return [
            {**message, "content": fenced(message.get("content") or "")} for message in messages
        ]


def shared_length(first: Sequence[int], second: Sequence[int]) -> int:
    """How many tokens the two begin with in common."""
    for index, (one, other) in enumerate(zip(first, second, strict=False)):
        if one != other:
            return index
    return min(len(first), len(second))
