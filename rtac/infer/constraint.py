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
        if self._matcher.is_error():
            raise RtacError(f"the tools' grammar failed: {self._matcher.get_error()[:300]}")
        return np.unpackbits(bits, count=self._size, bitorder="little").view(np.bool_)

    def push(self, token: int) -> None:
        if self._matcher:
            self._matcher.consume_token(token)

    def pop(self) -> None:
        if self._matcher:
            self._matcher.rollback(1)


class Grammars:
    def __init__(self, encoder: Encoder, size: int) -> None:
        self._encoder = encoder
        self._size = size
        self._compiled = lru_cache(_KEPT_GRAMMARS)(self._compile)

    def start(self, grammar: str | None) -> Constraint:
        return Constraint(self._size, self._compiled(grammar).deep_copy() if grammar else None)

    @cached_property
    def tokenizer(self) -> LLTokenizer:
        encoder = self._encoder
        return LLTokenizer(encoder.tokenizer.definition, self._size, encoder.stop_token)

    def _compile(self, grammar: str) -> LLMatcher:
        return LLMatcher(self.tokenizer, grammar, log_level=0, limits=_LIMITS)
