"""Which tokens may come next."""

from functools import cached_property, lru_cache

import numpy as np
from llguidance import LLMatcher, LLParserLimits, LLTokenizer

from rtac.errors import RtacError
from rtac.infer.runtimes.runtime import Mask
from rtac.prompts.encoder import Encoder

_KEPT_GRAMMARS = 32
# Every variable's number, and every allowed value, is an item in one row of the parser.
_LIMITS = LLParserLimits(max_items_in_row=20_000, step_max_items=500_000, verbose_errors=False)


class Constraint:
    """The state of a grammar after some tokens; without a matcher, anything goes."""

    def __init__(self, size: int, matcher: LLMatcher | None = None) -> None:
        self._size = size
        self._matcher = matcher

    def allowed(self) -> Mask:
        """One token alone where the grammar forces the text that follows."""
        if self._matcher is None:
            return np.ones(self._size, np.bool_)
        bits = np.frombuffer(self._matcher.compute_bitmask(), np.uint8)
        return np.unpackbits(bits, count=self._size, bitorder="little").view(np.bool_)

    def push(self, token: int) -> None:
        if self._matcher:
            self._matcher.consume_token(token)

    def after(self, token: int) -> "Constraint":
        """A copy: after a rollback, llguidance may reuse the mask of another state."""
        other = Constraint(self._size, self._matcher and self._matcher.deep_copy())
        other.push(token)
        return other

    @property
    def error(self) -> str:
        """After an error, such as a grammar too large, only the stop token is allowed."""
        return self._matcher.get_error() if self._matcher else ""


class Grammars:
    def __init__(self, encoder: Encoder, size: int) -> None:
        self._encoder = encoder
        self._size = size
        self._compiled = lru_cache(_KEPT_GRAMMARS)(self._compile)

    def start(self, grammar: str | None) -> Constraint:
        return Constraint(self._size, self._compiled(grammar).deep_copy() if grammar else None)

    def tokenize(self, text: str) -> list[int]:
        """Drafts copy from the request, which may hold half a surrogate pair."""
        return self._tokenizer.tokenize_bytes(text.encode(errors="replace"))

    @cached_property
    def _tokenizer(self) -> LLTokenizer:
        encoder = self._encoder
        try:
            return LLTokenizer(encoder.tokenizer.definition, self._size, encoder.stop_token)
        except ValueError as error:
            raise RtacError(f"no grammar can steer this model's tokenizer: {error}") from error

    def _compile(self, grammar: str) -> LLMatcher:
        return LLMatcher(self._tokenizer, grammar, log_level=0, limits=_LIMITS)
