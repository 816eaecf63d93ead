"""Writing completions with a local model."""

from collections.abc import Callable, Iterator, Mapping
from collections.abc import Sequence as Items
from concurrent.futures import Future
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from jinja2 import TemplateError

from rtac.errors import RtacError
from rtac.infer.answer import TooLongError
from rtac.infer.completion import Completion
from rtac.infer.constraint import Grammars
from rtac.infer.drafts import Branch, Guesser, draft_tree
from rtac.infer.runtimes import load_runtime
from rtac.infer.scheduler import Job, Scheduler
from rtac.infer.sequence import Sequence
from rtac.prompts.encoder import Encoder, Tokens, shared_length

MAX_ANSWER_TOKENS = 512
# No tokenizer does this well on a whole prompt, so a longer text is refused without being encoded.
_MOST_CHARACTERS_A_TOKEN = 20
_ANY_REQUEST = {"role": "user", "content": "?"}

Messages = Items[Mapping[str, Any]]


@dataclass(frozen=True)
class Guidance:
    """What steers and speeds up a completion, and who follows it."""

    grammar: str | None = None
    guesser: Guesser | None = None
    # Called in the engine's thread after each pass, with all the text so far.
    on_text: Callable[[str], None] | None = None
    most_tokens: int | None = None


class Engine:
    def __init__(self, model: str | Path, precision: str = "auto", batch_size: int = 1) -> None:
        self._runtime = load_runtime(str(model), precision)
        self.encoder = Encoder(self._runtime.tokenizer)
        self.precision = self._runtime.precision
        self._grammars = Grammars(self.encoder, self._runtime.vocabulary_size)
        self._scheduler = Scheduler(self._runtime, batch_size)

    def complete(
        self, messages: Messages, tools: list[Any] | None = None, guidance: Guidance | None = None
    ) -> Completion:
        """Free text. `tools` are OpenAI schemas, for a chat template that has a place for them."""
        completion = Completion(self.prompt(messages, tools))
        opening = [message for message in messages[:1] if message["role"] == "system"]
        prefix = self.prefix(completion.prompt, opening, tools)
        done = self.write(iter([completion]), prefix, guidance)
        try:
            done.result()
        finally:
            done.cancel()
        return completion

    def prompt(self, messages: Messages, tools: list[Any] | None = None) -> Tokens:
        most = self._runtime.context_length
        size = sum(len(message.get("content") or "") for message in messages)
        if size > most * _MOST_CHARACTERS_A_TOKEN:
            length = f"{size:,} characters"
        elif len(prompt := self._encode(messages, tools)) < most:
            return prompt
        else:
            length = f"{len(prompt):,} tokens"
        raise TooLongError(
            f"the request and its tools take {length}, "
            f"which is more than the model reads ({most:,} tokens)"
        )

    def prefix(self, prompt: Tokens, opening: Messages, tools: list[Any] | None = None) -> Tokens:
        """The part of `prompt` that every other with these `opening` messages begins with."""
        other = self._encode([*opening, _ANY_REQUEST], tools)
        return prompt[: max(shared_length(prompt[:-1], other), 1)]

    def write(
        self, completions: Iterator[Completion], prefix: Tokens, guidance: Guidance | None = None
    ) -> Future[None]:
        """Writes each completion to its end, before it asks for the next one."""
        guidance = guidance or Guidance()
        current: Completion | None = None

        def next_sequence() -> Sequence | None:
            nonlocal current
            if current:
                current.finished = current.tokens[-1] == self.encoder.stop_token
                current.text = self._text(current.tokens)
            current = next(completions, None)
            return self._sequence(current, len(prefix), guidance) if current else None

        def on_pass() -> None:
            if guidance.on_text and current:
                guidance.on_text(self._text(current.tokens))

        job = Job(prefix, next_sequence, on_pass)
        self._scheduler.submit(job)
        return job.done

    def _sequence(self, completion: Completion, shared: int, guidance: Guidance) -> Sequence:
        def draft(tokens: list[int], least_chance: float) -> Branch:
            if guidance.guesser is None or not self._runtime.branches:
                return Branch()
            tokenize = self._grammars.tokenize
            return draft_tree(guidance.guesser, self._text(tokens), tokenize, least_chance)

        most = guidance.most_tokens or MAX_ANSWER_TOKENS
        room = min(most, self._runtime.context_length - completion.prompt_tokens)
        constraint = self._grammars.start(guidance.grammar)
        return Sequence(completion, shared, constraint, draft, self.encoder.stop_token, room)

    def _encode(self, messages: Messages, tools: list[Any] | None) -> Tokens:
        try:
            return self.encoder.prompt(messages, tools)
        except TemplateError as error:
            raise RtacError(f"the model's chat template refuses the messages: {error}") from error

    def _text(self, tokens: list[int]) -> str:
        return self.encoder.decode([token for token in tokens if token != self.encoder.stop_token])
