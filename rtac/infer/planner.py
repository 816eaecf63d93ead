"""From a request to a checked plan."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from rtac.errors import RtacError
from rtac.plan import Plan, compile_plan
from rtac.prompts import Example, Message, PromptForm
from rtac.tools import Toolset
from rtac.train import folder

if TYPE_CHECKING:
    from rtac.infer.engine import Completion, Engine

BATCH_SIZE = 24
_BATCHES_AT_ONCE = 8


@dataclass(frozen=True)
class Answer:
    """`code` is what the model wrote. Exactly one of `plan` and `error` is set."""

    code: str
    plan: Plan | None
    error: str | None
    seconds: float
    prompt_tokens: int
    completion_tokens: int


class Planner:
    """Answers requests with plans on `tools`, which may change between requests.

    `model` is a trained folder (by default the one that `rtac train` writes) or a Hugging Face
    name. `tools` and `form` default to those that it was trained with.
    """

    def __init__(
        self,
        tools: Toolset | None = None,
        model: str | Path | None = None,
        form: PromptForm | None = None,
        batch_size: int = BATCH_SIZE,
    ) -> None:
        path = folder.default_folder() if model is None else Path(model)
        if folder.is_unfinished(path):
            raise RtacError(f"training in {path} has not finished; repeat its command to resume")
        record = folder.read_record(path)
        if model is None and record is None:
            raise RtacError(f"no model in {path}; train one with `rtac train`, or name a model")
        if tools is None:
            tools = folder.trained_tools(record) if record else Toolset.load("devrev")
        self.tools = tools
        self.form = form or (folder.trained_form(record) if record else PromptForm(pipeline=1))
        self.batch_size = batch_size
        self._model = model or path

    @cached_property
    def engine(self) -> "Engine":
        """Loaded at first use, so that bad input is refused before that wait."""
        from rtac.infer.engine import Engine

        return Engine(self._model)

    def plan(self, request: str, messages: Iterable[Message] = (), context: str = "") -> Plan:
        """Raises `RtacError` where the model writes no valid plan; `[]` means unanswerable."""
        if not request.strip():
            raise RtacError("the request is empty")
        example = Example(request, messages=tuple(messages), context=context)
        return self._compile(example, self._complete([example])[0])

    def answer_many(self, examples: Iterable[Example]) -> Iterator[Answer]:
        """One answer each, in order. A failure is in its answer, and stops nothing."""
        remaining = iter(examples)
        # Rows that wait take the places of those that finish, which keeps the batch full.
        at_once = self.batch_size * _BATCHES_AT_ONCE if self.batch_size > 1 else 1
        while chunk := list(islice(remaining, at_once)):
            for example, completion in zip(chunk, self._complete(chunk), strict=True):
                try:
                    plan, error = self._compile(example, completion), None
                except RtacError as failure:
                    plan, error = None, str(failure)
                tokens = (completion.prompt_tokens, completion.completion_tokens)
                yield Answer(completion.text, plan, error, completion.seconds, *tokens)

    def _complete(self, examples: list[Example]) -> list["Completion"]:
        conversations = (self.form.messages(example, self.tools) for example in examples)
        prompts = [self.engine.encoder.prompt(messages) for messages in conversations]
        return self.engine.complete_many(prompts, self.batch_size)

    def _compile(self, example: Example, completion: "Completion") -> Plan:
        if not completion.tokens:
            raise RtacError(
                f"the request and its tools take {completion.prompt_tokens} tokens, "
                f"and the model reads at most {self.engine.context_length}"
            )
        if not completion.finished:
            raise RtacError(f"the plan was cut off at {completion.completion_tokens} tokens")
        return compile_plan(completion.text, example.toolset(self.tools))
