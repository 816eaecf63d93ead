"""Chat messages as token ids, through the model's own chat template."""

import re
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from transformers import PreTrainedTokenizerBase

Tokens = tuple[int, ...]

# For base models that have no chat template of their own.
_PLAIN_TEMPLATE = (
    "{% for m in messages %}{{ m.role }}:\n{{ m.content }}\n\n{% endfor %}assistant:\n"
)
# A Unicode noncharacter, reserved for such internal use; it fences text within a rendered prompt.
_FENCE = "\ufdd0"


class Encoder:
    def __init__(self, tokenizer: "PreTrainedTokenizerBase") -> None:
        self._tokenizer = tokenizer
        controls = [token for token in tokenizer.added_tokens_decoder.values() if token.special]
        self._control = re.compile("|".join(re.escape(t.content) for t in controls) or "(?!)")
        self.stop_token: int = tokenizer.eos_token_id

    def prompt(
        self, messages: Sequence[Mapping[str, Any]], tools: list[Any] | None = None
    ) -> Tokens:
        """Up to where the answer starts. `tools` are for a template with its own tool format.

        A control token that is spelt out in a message stays text, so a request cannot end a turn.
        """
        rendered = self._tokenizer.apply_chat_template(
            self._fence(list(messages)),
            tools=tools,
            chat_template=None if self._tokenizer.chat_template else _PLAIN_TEMPLATE,
            add_generation_prompt=True,
            tokenize=False,
        )
        pieces = enumerate(str(rendered).split(_FENCE))
        return tuple(t for i, piece in pieces for t in self._encode(piece, as_text=i % 2 == 1))

    def answer(self, code: str) -> Tokens:
        return (*self._encode(code, as_text=True), self.stop_token)

    def decode(self, tokens: Sequence[int]) -> str:
        return str(self._tokenizer.decode(list(tokens), clean_up_tokenization_spaces=False))

    def _fence(self, messages: list[Mapping[str, Any]]) -> list[dict[str, Any]]:
        def fenced(text: str) -> str:
            return self._control.sub(rf"{_FENCE}\g<0>{_FENCE}", text.replace(_FENCE, ""))

        return [
            {**message, "content": fenced(message.get("content") or "")} for message in messages
        ]

    def _encode(self, text: str, as_text: bool) -> list[int]:
        text = text.encode(errors="replace").decode()  # the tokenizer takes no half surrogate pair
        tokens: list[int] = self._tokenizer.encode(
            text, add_special_tokens=False, split_special_tokens=as_text, verbose=False
        )
        return tokens


def shared_length(first: Sequence[int], second: Sequence[int]) -> int:
    """How many tokens the two begin with in common."""
    for index, (one, other) in enumerate(zip(first, second, strict=False)):
        if one != other:
            return index
    return min(len(first), len(second))
